#pragma once

#include "core/model/job.h"

#include <QElapsedTimer>
#include <QSet>
#include <QWidget>

class QProgressBar;

namespace earmark {

class Desk;
class Label;
class Notifier;
class QueueModel;

/// One line on what goes on in the background: adding, downloading, transcribing or waiting.
class Activity : public QWidget
{
    Q_OBJECT

public:
    Activity(Desk &desk, const QueueModel &queue, QWidget *parent = nullptr);

private:
    void count();
    void finishBatch();
    QString workLeft() const;
    void refresh();

    Desk &m_desk;
    const QueueModel &m_queue;
    Label *m_text;
    QProgressBar *m_bar;
    Notifier *m_notifier;
    qsizetype m_filesToAdd = 0;
    qint64 m_received = 0;
    qint64 m_downloadSize = 0;
    qsizetype m_unfinished = 0;
    QSet<RecordId> m_batch; ///< All that were unfinished since the queue was last idle.
    QElapsedTimer m_pace;
    qsizetype m_doneBeforePace = 0;
    std::optional<Hold> m_hold; ///< Set when it keeps every unfinished job waiting.
};

} // namespace earmark
