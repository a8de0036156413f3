#pragma once

#include "core/hearing/batcher.h"
#include "core/hearing/models.h"
#include "core/model/listening.h"

namespace earmark {

/// Hears passages a second time, with Whisper.
class Listener
{
public:
    struct Asked
    {
        Clip audio;
        QString prompt;
    };

    Listener(Models &models, QThreadPool &cores);

    /// Blocks until it has the answers. Questions may come in any order, and may overlap. With
    /// none, it only loads the model.
    Result<QList<Answer>> listen(AudioReader &reader, const QList<Question> &questions);

private:
    QList<QList<Word>> hear(const QList<Asked> &batch) const;

    Models &m_models;
    Batcher<Asked, QList<Word>> m_batcher;
};

} // namespace earmark
