#include "core/speech/catalogue.h"

#include <QFile>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace earmark {
namespace {

QList<ModelFile> filesOf(const QStringList &models)
{
    QFile resource(":/models.json");
    if (!resource.open(QIODevice::ReadOnly))
        qFatal("The model catalogue was not built in");

    QList<ModelFile> files;
    for (const QJsonValue model : QJsonDocument::fromJson(resource.readAll()).array()) {
        if (!models.contains(model["name"].toString()))
            continue;
        for (const QJsonValue file : model["files"].toArray()) {
            const QString path = file["path"].toString();
            files.append(
                {model["name"].toString() + '/' + QFileInfo(path).fileName(),
                 QString("%1/resolve/%2/%3")
                     .arg(model["repository"].toString(), model["revision"].toString(), path),
                 file["bytes"].toInteger(), file["sha256"].toString().toLatin1()});
        }
    }
    return files;
}

} // namespace

QList<ModelFile> speechCatalogue(Ear ear)
{
    const QList<ModelFile> quick = filesOf({"moonshine-base", "whisper-base"});
    return ear == Ear::Careful ? quick + filesOf({"whisper-small"}) : quick;
}

QList<ModelFile> embeddingCatalogue()
{
    return filesOf({"minilm"});
}

} // namespace earmark
