#pragma once

#include <QSet>
#include <QSocketNotifier>

namespace earmark {

/// The system's word that something in a folder has changed. QFileSystemWatcher will not do: it
/// says nothing when a file is closed, or is written over under its old name.
class FolderEvents : public QObject
{
    Q_OBJECT

public:
    explicit FolderEvents(QObject *parent = nullptr);
    ~FolderEvents() override;

    /// False if the system will follow no more folders. These two may be called from one other
    /// thread.
    bool follow(const QString &folder);
    /// Stops following the folders that follow() has not been given since the last call.
    void dropTheRest();

signals:
    void changed();

private:
    int m_descriptor;
    QSocketNotifier m_notifier;
    QSet<int> m_followed;
    QSet<int> m_renewed;
};

/// False also when the system cannot tell, as for another user's file or another machine's writer.
bool isOpenForWriting(const QString &path);

} // namespace earmark
