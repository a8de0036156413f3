#include "core/team/teamservice.h"

#include "core/pipeline/queueservice.h"
#include "core/team/teamlink.h"

namespace earmark {

TeamService::TeamService(const QString &workspaceFolder, std::optional<Millis> leaseTerm,
                         QObject *parent)
    : QObject(parent)
    , m_link(new TeamLink(workspaceFolder, leaseTerm))
{
    m_link->moveToThread(&m_thread);
    connect(&m_thread, &QThread::started, m_link, &TeamLink::syncNow);
    connect(&m_thread, &QThread::finished, m_link, &QObject::deleteLater);
    connect(m_link, &TeamLink::statusChanged, this, [this](const TeamStatus &status) {
        m_status = status;
        emit statusChanged();
    });
    connect(m_link, &TeamLink::recordsChanged, this, &TeamService::recordsChanged);
    connect(m_link, &TeamLink::listsChanged, this, &TeamService::listsChanged);
    connect(m_link, &TeamLink::companyChanged, this, &TeamService::companyChanged);
    connect(m_link, &TeamLink::worked, this, &TeamService::worked);
    m_thread.setObjectName("team");
    m_thread.start();
}

TeamService::~TeamService()
{
    m_thread.requestInterruption();
    m_thread.quit();
    m_thread.wait();
}

void TeamService::attach(QueueService &queue)
{
    connect(&queue, &QueueService::recordsChanged, this, &TeamService::poke);
    connect(&queue, &QueueService::queueChanged, this, &TeamService::poke);
    connect(this, &TeamService::recordsChanged, &queue, &QueueService::announce);
    connect(this, &TeamService::listsChanged, &queue, &QueueService::announceQueue);
}

void TeamService::poke()
{
    QMetaObject::invokeMethod(m_link, &TeamLink::poke);
}

void TeamService::syncNow()
{
    QMetaObject::invokeMethod(m_link, &TeamLink::syncNow);
}

void TeamService::lookAt(RecordId id)
{
    QMetaObject::invokeMethod(m_link, &TeamLink::lookAt, id);
}

} // namespace earmark
