#pragma once

#include <QList>
#include <QString>

namespace earmark {

/// One published file of a model.
struct ModelFile
{
    QString name;   ///< Within the library's folder, such as "whisper-base/tokenizer.json".
    QString source; ///< Within the hub, at a pinned revision.
    qint64 bytes = 0;
    QByteArray sha256; ///< In hexadecimal.
};

struct Model
{
    QString name;
    QString repository;
    QList<ModelFile> files;
    bool isOptional = false; ///< Everyday work does without it.

    qint64 bytes() const;
};

QList<Model> modelCatalogue();
QList<ModelFile> filesOf(const QList<Model> &models);

/// Which model makes the transcript.
enum class Ear {
    Quick,   ///< Moonshine.
    Careful, ///< Whisper small, which is slower and is downloaded only for those who ask for it.
};

/// The files that hearing needs. The careful ear needs the quick one's too.
QList<ModelFile> speechCatalogue(Ear ear = Ear::Quick);

/// The files that scoring an interview needs.
QList<ModelFile> embeddingCatalogue();

} // namespace earmark
