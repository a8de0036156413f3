#include "core/forms/forms.h"

#include "core/extract/formfile.h"
#include "core/model/inputlimits.h"
#include "core/pipeline/requests.h"
#include "core/store/formstore.h"
#include "core/store/recordingstore.h"
#include "core/store/workspace.h"

#include <QFile>

namespace earmark {
namespace {

struct Text
{
    Q_DECLARE_TR_FUNCTIONS(Forms)
};

Result<QByteArray> readFile(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return fail(ErrorKind::Input, Text::tr("It cannot be read: %1.").arg(file.errorString()));
    return file.read(limits::TextFileBytes + 1); // Enough for the parser to refuse it.
}

/// A number names one content. An edited file that still has the newest version's, or has none,
/// gets the next. One that says no more than the newest does is that version.
QByteArray numbered(const QByteArray &file, FormStore &forms)
{
    QJsonObject json = parseFormJson(file).value_or(QJsonObject());
    const Result<StoredForm> newest = forms.newest(json.value("id").toString().trimmed());
    if (!newest)
        return file;
    const int version = newest->form->version;
    const QJsonValue given = json.take("version");
    if (!given.isUndefined() && (!given.isDouble() || given.toDouble() > version))
        return file;

    QByteArray newestFile = forms.file(newest->hash);
    QJsonObject stored = parseFormJson(newestFile).value_or(QJsonObject());
    stored.remove("version");
    if (json == stored)
        return newestFile;
    if (given.toDouble(version) != version)
        return file;
    json["version"] = version + 1;
    return QJsonValue(json).toJson();
}

/// What a file could spell, but a person cannot have meant.
Result<> checkNames(const QList<FieldDraft> &fields)
{
    for (const FieldDraft &field : fields) {
        if (field.label.isEmpty())
            return fail(ErrorKind::Input, Text::tr("Everything in the list needs a name."));
        QSet<QString> values;
        for (const ChoiceDraft &choice : field.choices) {
            if (field.type == FieldType::Choice
                && (choice.value.isEmpty() || values.contains(choice.value))) {
                return fail(
                    ErrorKind::Input,
                    Text::tr("Each choice of “%1” needs a value of its own.").arg(field.label));
            }
            values += choice.value;
        }
        if (Result<> named = checkNames(field.columns); !named)
            return named;
    }
    return {};
}

} // namespace

Result<std::shared_ptr<const Form>> importForm(Workspace &workspace, const QString &path)
{
    const auto add = [&workspace](const QByteArray &file) {
        FormStore &forms = workspace.forms();
        return workspace.database().write([&] { return forms.add(numbered(file, forms)); },
                                          Durability::Synced);
    };
    return readFile(path)
        .and_then(add)
        .transform([](const StoredForm &stored) { return stored.form; })
        .transform_error(
            [&](const Error &error) { return Error{error.kind, path + ": " + error.message}; });
}

Result<QByteArray> loadFormFile(Workspace &workspace, const QString &id)
{
    return workspace.database().read([&] {
        return workspace.forms().newest(id).transform(
            [&](const StoredForm &stored) { return workspace.forms().file(stored.hash); });
    });
}

Result<FormDraft> loadDraft(Workspace &workspace, const QString &id)
{
    return loadFormFile(workspace, id).and_then(parseFormJson).transform(FormDraft::of);
}

Result<FormDraft> saveDraft(Workspace &workspace, FormDraft draft)
{
    if (draft.title.isEmpty())
        return fail(ErrorKind::Input, Text::tr("It needs a title."));
    const auto save = [&] {
        FormStore &forms = workspace.forms();
        if (draft.id.isEmpty())
            draft.id = keyFor(draft.title, forms.ids());
        const Result<StoredForm> newest = forms.newest(draft.id);
        draft.version = newest ? newest->form->version + 1 : 1;
        return forms.add(draft.toFile()).and_then([&](const StoredForm &) {
            return loadDraft(workspace, draft.id);
        });
    };
    return checkNames(draft.fields).and_then([&] {
        return workspace.database().write(save, Durability::Synced);
    });
}

Result<QList<RecordId>> findOutdatedRecords(Workspace &workspace, const QString &id)
{
    return workspace.database().read([&] {
        return workspace.forms().newest(id).transform([&](const StoredForm &newest) {
            QList<RecordId> ids = workspace.forms().recordsBehind(newest);
            ids.removeIf([&](RecordId record) {
                const Result<RecordSummary> summary = workspace.recordings().summary(record);
                return !summary || summary->digest.review != ReviewState::Open
                       || !summary->job.isFinished();
            });
            return ids;
        });
    });
}

Result<QList<RecordId>> rereadOutdatedRecords(Workspace &workspace, const QString &id)
{
    const auto reread = [&](const QList<RecordId> &ids) {
        Result<> queued;
        for (const RecordId record : ids)
            queued = queued.and_then([&] { return reextract(workspace, record); });
        return queued.transform([&] { return ids; });
    };
    return workspace.database().write(
        [&] { return findOutdatedRecords(workspace, id).and_then(reread); }, Durability::Synced);
}

} // namespace earmark
