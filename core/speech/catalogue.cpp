#include "core/speech/catalogue.h"

#include <QFile>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace earmark {
namespace {

QList<ModelFile> filesOfNamed(const QStringList &names)
{
    QList<Model> models = modelCatalogue();
    models.removeIf([&names](const Model &model) { return !names.contains(model.name); });
    return filesOf(models);
}

} // namespace

qint64 Model::bytes() const
{
    qint64 total = 0;
    for (const ModelFile &file : files)
        total += file.bytes;
    return total;
}

QList<Model> modelCatalogue()
{
    QFile resource(":/models.json");
    if (!resource.open(QIODevice::ReadOnly))
        qFatal("The model catalogue was not built in");

    QList<Model> models;
    for (const QJsonValue entry : QJsonDocument::fromJson(resource.readAll()).array()) {
        Model model{.name = entry["name"].toString(),
                    .repository = entry["repository"].toString(),
                    .isOptional = entry["optional"].toBool()};
        for (const QJsonValue file : entry["files"].toArray()) {
            const QString path = file["path"].toString();
            model.files.append({model.name + '/' + QFileInfo(path).fileName(),
                                QString("%1/resolve/%2/%3")
                                    .arg(model.repository, entry["revision"].toString(), path),
                                file["bytes"].toInteger(), file["sha256"].toString().toLatin1()});
        }
        models << model;
    }
    return models;
}

QList<ModelFile> filesOf(const QList<Model> &models)
{
    QList<ModelFile> files;
    for (const Model &model : models)
        files += model.files;
    return files;
}

QList<ModelFile> speechCatalogue(Ear ear)
{
    const QList<ModelFile> quick = filesOfNamed({"moonshine-base", "whisper-base"});
    return ear == Ear::Careful ? quick + filesOfNamed({"whisper-small"}) : quick;
}

QList<ModelFile> embeddingCatalogue()
{
    return filesOfNamed({"minilm"});
}

} // namespace earmark
