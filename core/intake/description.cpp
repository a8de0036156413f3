#include "core/intake/description.h"

#include "core/model/textfile.h"

#include <QDir>
#include <QRegularExpression>

namespace earmark {
namespace {

constexpr QLatin1StringView Ending(".description.txt");
constexpr qsizetype MostCharacters = 20'000;

struct Text
{
    Q_DECLARE_TR_FUNCTIONS(Description)
};

QString pathBeside(const QFileInfo &recording)
{
    return recording.absoluteDir().filePath(recording.completeBaseName() + Ending);
}

Result<QString> refuseAsTooLong()
{
    return fail(
        ErrorKind::Input,
        Text::tr("Its description is over the limit of %L1 characters.").arg(MostCharacters));
}

Result<QString> readBeside(const QFileInfo &recording)
{
    QFile file(pathBeside(recording));
    if (!file.exists())
        return QString();
    if (!QFileInfo(file).isFile() || !file.open(QIODevice::ReadOnly))
        return fail(ErrorKind::Input, Text::tr("Its description cannot be read."));
    // No encoding takes more than four bytes for a character.
    if (file.size() > 4 * (MostCharacters + 1))
        return refuseAsTooLong();
    return decodeText(file.readAll()).transform_error([](const Error &error) {
        return Error{error.kind, Text::tr("Its description is at fault. %1").arg(error.message)};
    });
}

} // namespace

bool isDescription(const QFileInfo &file)
{
    // Also one that is named nearly right, as when Windows hides the first ".txt". It must not
    // pass for a transcript.
    static const QRegularExpression ending(R"(\.description(\.txt)+$)",
                                           QRegularExpression::CaseInsensitiveOption);
    return file.fileName().contains(ending);
}

QList<QFileInfo> withoutDescriptions(QList<QFileInfo> files)
{
    QSet<QString> claimed;
    for (const QFileInfo &file : std::as_const(files))
        claimed += pathBeside(file);
    files.removeIf(
        [&](const QFileInfo &file) { return claimed.contains(file.absoluteFilePath()); });
    return files;
}

Result<QString> descriptionOf(const QFileInfo &recording, const QString &given)
{
    if (isDescription(recording))
        return fail(ErrorKind::Input,
                    Text::tr("It is a description. Add the recording that it goes with, and name "
                             "the two exactly as “mug.m4a” and “mug%1” are.")
                        .arg(Ending));
    return (given.isEmpty() ? readBeside(recording) : given)
        .and_then([](QString text) -> Result<QString> {
            if (text.size() > MostCharacters)
                return refuseAsTooLong();
            return text.replace("\r\n", "\n").replace(u'\r', u'\n').trimmed();
        });
}

} // namespace earmark
