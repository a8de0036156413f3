#include "app/doorway.h"

#include "core/model/wire.h"
#include "core/store/workspace.h"

#include <QDeadlineTimer>
#include <QLocalSocket>
#include <QThread>

using namespace std::chrono_literals;

namespace earmark {
namespace {

/// The other window may itself be starting, as when many files are opened at once.
constexpr auto Patience = 20s;

auto members(IntakeOptions &v)
{
    return std::tie(v.formId, v.tenant, v.engine, v.extractor, v.locale, v.recorded, v.isBulk,
                    v.description, v.isForWorkers);
}

auto members(Visit &v)
{
    return std::tie(v.paths, v.intake, v.activationToken);
}

using Members = decltype([](auto &value) -> decltype(members(value)) { return members(value); });

} // namespace

Doorway::Doorway(const QString &workspaceFolder, QObject *parent)
    : QObject(parent)
    , m_folder(workspaceFolder)
    , m_seat(workspaceFolder, "window")
{
    connect(&m_seat.server(), &QLocalServer::newConnection, this, [this] {
        while (QLocalSocket *visitor = m_seat.server().nextPendingConnection())
            admit(visitor);
    });
}

bool Doorway::handOver(const Visit &visit)
{
    // The window says what is wrong with a workspace that cannot be opened.
    if (!Workspace::open(m_folder))
        return false;
    for (const QDeadlineTimer deadline(Patience); !deadline.hasExpired();
         QThread::sleep(Seat::RetryDelay)) {
        if (m_seat.take() != false) {
            // If it cannot listen, later starts show windows of their own, which does no harm.
            std::ignore = m_seat.listen();
            return false;
        }
        if (QLocalSocket window; m_seat.reach(window)) {
            wire::send<Members>(window, visit);
            if (window.waitForReadyRead(int(deadline.remainingTime())))
                return true;
        }
    }
    return false;
}

void Doorway::admit(QLocalSocket *visitor)
{
    connect(visitor, &QLocalSocket::disconnected, visitor, &QObject::deleteLater);
    connect(visitor, &QLocalSocket::readyRead, this, [this, visitor] {
        if (const std::optional<Visit> visit = wire::receive<Members, Visit>(*visitor)) {
            emit visited(*visit);
            visitor->putChar('\n');
            visitor->flush();
        }
    });
}

} // namespace earmark
