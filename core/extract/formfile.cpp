#include "core/extract/formfile.h"

#include "core/extract/rubricfile.h"
#include "core/extract/rules/formparser.h"
#include "core/extract/rules/rules.h"
#include "core/model/inputlimits.h"
#include "core/model/textfile.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QResource>

namespace earmark {
namespace {

struct Text
{
    Q_DECLARE_TR_FUNCTIONS(FormFile)
};

} // namespace

Result<QJsonObject> parseFormJson(const QByteArray &file)
{
    if (file.size() > limits::TextFileBytes)
        return fail(ErrorKind::Input, Text::tr("It is over the limit of 10 MB for a form."));
    return decodeText(file).and_then([](const QString &text) -> Result<QJsonObject> {
        const QByteArray json = text.toUtf8();
        QJsonParseError error;
        const QJsonDocument document = QJsonDocument::fromJson(json, &error);
        if (document.isObject())
            return document.object();
        if (document.isArray()) {
            return fail(ErrorKind::Input, Text::tr("It is a list. A file holds one form or "
                                                   "rubric, between { and }."));
        }
        return fail(
            ErrorKind::Input,
            Text::tr("It is not valid JSON at line %1 (%2). JSON has straight quotation marks, "
                     "no comments, and a comma between entries but not after the last.")
                .arg(json.left(error.offset).count('\n') + 1)
                .arg(error.errorString()));
    });
}

Result<Form> parseForm(const QByteArray &file)
{
    return parseFormJson(file).and_then([](const QJsonObject &json) {
        return isRubric(json) ? parseRubric(json) : reading::parseFields(json);
    });
}

QList<FieldSpec> spokenFields(const Form &form)
{
    QList<FieldSpec> fields = form.fields;
    fields.removeIf([&form](const FieldSpec &spec) {
        return spec.type != FieldType::Score
               && std::ranges::none_of(form.rules->fields, [&spec](const reading::FieldRule &rule) {
                      return !rule.isColumn && rule.spec.key == spec.key;
                  });
    });
    return fields;
}

QList<QByteArray> builtInFormFiles()
{
    QList<QByteArray> files;
    for (const QString name : {"invoice", "product", "transcript"})
        files += QResource(":/forms/" + name + ".json").uncompressedData();
    return files;
}

} // namespace earmark
