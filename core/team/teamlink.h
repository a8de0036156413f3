#pragma once

#include "core/team/leases.h"
#include "core/team/teamservice.h"

#include <QSocketNotifier>
#include <QTimer>

namespace earmark {

/// The part of TeamService that lives on its thread, and makes its resources there.
class TeamLink : public QObject
{
    Q_OBJECT

public:
    TeamLink(const QString &workspaceFolder, std::optional<Millis> leaseTerm);
    ~TeamLink() override;

    void poke();
    void syncNow();
    void lookAt(RecordId id);

signals:
    void statusChanged(const earmark::TeamStatus &status);
    void recordsChanged(const QList<earmark::RecordId> &ids);
    void listsChanged();
    void companyChanged(earmark::RecordId id, const QStringList &people);
    void worked(bool isIdle);

private:
    void turn();
    Result<> takeStock();
    Result<> connectToTeam();
    Result<> exchange();
    void hearNotifications();
    void showPresence(bool hasMoved);
    void backOff(const Error &error);
    void hangUp();
    void turnWithin(Millis delay);

    QString m_workspaceFolder;
    std::unique_ptr<Workspace> m_workspace;
    std::optional<Session> m_session;
    std::optional<Leases> m_leases;
    std::unique_ptr<QSocketNotifier> m_notifier;
    QTimer m_timer{this};
    QDeadlineTimer m_nextTry; ///< Until then, a turn only counts what is waiting.
    Millis m_backOff{};
    TeamStatus m_status;
    RecordId m_open;
};

} // namespace earmark
