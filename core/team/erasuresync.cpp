#include "core/team/erasuresync.h"

#include "core/erasure/erase.h"
#include "core/store/erasurestore.h"
#include "core/store/workspace.h"

namespace earmark {
namespace {

struct Text
{
    Q_DECLARE_TR_FUNCTIONS(ErasureSync)
};

constexpr qsizetype BatchSize = 1000;

/// A desk that has yet to erase a record.
struct Straggler
{
    RecordId record;
    QString desk;
};

QList<Straggler> listStragglers(Postgres &server, const QList<RecordId> &ids)
{
    return server.select(
        [](const Postgres::Row &row) {
            const auto person = row.get<std::optional<QString>>("person");
            const auto desk = row.get<QString>("desk");
            return Straggler{
                row.get<RecordId>("record"),
                person ? Text::tr("%3 (%1 on %2)").arg(*person, row.get<QString>("machine"), desk)
                       : Text::tr("%1 (a worker)").arg(desk)};
        },
        "SELECT record, desk, person, machine FROM earmark.erasures CROSS JOIN unnest(awaits) AS "
        "desk LEFT JOIN earmark.desks ON id = desk WHERE record = ANY ($1)",
        ids);
}

Result<QList<RecordId>> pendingAt(Workspace &workspace, Boundary boundary)
{
    return workspace.database().read([&] { return workspace.erasures().pendingAt(boundary); });
}

Result<> send(Session &session, const QList<RecordId> &ids)
{
    Postgres &server = *session.server;
    Workspace &workspace = session.workspace;
    QList<RecordId> erased;
    QList<Straggler> stragglers;
    const auto note = [&] {
        for (const RecordId id : ids) {
            const bool isDone = erased.contains(id);
            workspace.erasures().setBoundary(
                id, {Boundary::Team,
                     {},
                     isDone ? BoundaryState::Done : BoundaryState::Failed,
                     workspace.now(),
                     isDone ? QString() : Text::tr("You have no grant to that record.")});
        }
        for (const auto &[record, desk] : std::as_const(stragglers))
            workspace.erasures().setBoundary(record, {Boundary::Desk, desk});
    };
    const auto erase = [&](const QStringList &causes) {
        erased = server.values<RecordId>("SELECT earmark.erase($1, $2, $3)", ids, causes,
                                         session.membership.desk);
        stragglers = listStragglers(server, erased);
    };
    return workspace.database()
        .read([&] {
            QStringList causes;
            for (const RecordId id : ids)
                causes << nameOf(workspace.erasures().find(id).value_or(Erasure()).cause);
            return causes;
        })
        .and_then([&](const QStringList &causes) { return server.run([&] { erase(causes); }); })
        .and_then([&] { return workspace.database().write(note); })
        .transform([&] { session.report.sent += erased.size(); });
}

Result<> eraseHere(Session &session, const QList<Erasure> &erasures)
{
    Workspace &workspace = session.workspace;
    QList<Erasure> news = erasures;
    const auto erase = [&] {
        news.removeIf([&](const Erasure &e) { return workspace.erasures().contains(e.record); });
        return eraseAll(workspace, news).transform([&](const QList<RecordId> &changed) {
            for (const Erasure &erasure : std::as_const(news)) {
                workspace.erasures().setBoundary(
                    erasure.record, {Boundary::Team, {}, BoundaryState::Done, erasure.at});
            }
            return changed;
        });
    };
    return workspace.database().write(erase, Durability::Synced).transform([&](const auto &ids) {
        session.report.received += news.size();
        session.recordsChanged(ids);
    });
}

Result<> confirmOwn(Session &session)
{
    Postgres &server = *session.server;
    Workspace &workspace = session.workspace;
    const QUuid desk = session.membership.desk;
    const auto awaited = [&] {
        return server.values<RecordId>(
            "SELECT record FROM earmark.erasures WHERE awaits <> '{}' AND $1 = ANY (awaits)", desk);
    };
    return server.run(awaited)
        .and_then([&](QList<RecordId> ids) {
            return workspace.database().read([&] {
                ids.removeIf([&](RecordId id) { return !workspace.erasures().contains(id); });
                return ids;
            });
        })
        .and_then([&](const QList<RecordId> &ids) {
            return server.run([&] {
                if (!ids.isEmpty())
                    server.execute("SELECT earmark.confirm_erasures($1, $2)", ids, desk);
            });
        });
}

Result<> noteOthers(Session &session, const QList<RecordId> &ids)
{
    Workspace &workspace = session.workspace;
    const auto note = [&](const QList<Straggler> &stragglers) {
        QMultiHash<RecordId, QString> awaited;
        for (const auto &[record, desk] : stragglers)
            awaited.insert(record, desk);
        for (const RecordId id : ids) {
            for (const BoundaryStatus &line : workspace.erasures().boundaries(id)) {
                if (line.boundary == Boundary::Desk && line.state == BoundaryState::Pending
                    && !awaited.contains(id, line.party)) {
                    workspace.erasures().setBoundary(
                        id, {Boundary::Desk, line.party, BoundaryState::Done, workspace.now()});
                }
            }
        }
    };
    return session.server->run([&] { return listStragglers(*session.server, ids); })
        .and_then([&](const QList<Straggler> &stragglers) {
            return workspace.database().write([&] { note(stragglers); });
        });
}

} // namespace

Result<> pushErasures(Session &session)
{
    return pendingAt(session.workspace, Boundary::Team).and_then([&](const QList<RecordId> &ids) {
        Result<> result;
        for (qsizetype first = 0; result && first < ids.size(); first += BatchSize)
            result = send(session, ids.mid(first, BatchSize));
        return result;
    });
}

Result<bool> pullErasures(Session &session, const QString &since)
{
    const auto read = [](const Postgres::Row &row) {
        return Erasure{row.get<RecordId>("record"), row.get<Instant>("at"),
                       row.get<QString>("author"), row.get<ErasureCause>("cause")};
    };
    return session.server
        ->run([&] {
            return session.server->select(
                read,
                "SELECT *, (extract(epoch FROM erased_at) * 1000)::bigint AS at "
                "FROM earmark.erasures WHERE earmark.is_news(changed, $1)",
                since);
        })
        .and_then([&](const QList<Erasure> &erasures) {
            Result<> result;
            for (qsizetype first = 0; result && first < erasures.size(); first += BatchSize)
                result = eraseHere(session, erasures.mid(first, BatchSize));
            return result.transform([&] { return !erasures.isEmpty(); });
        });
}

Result<> followErasures(Session &session)
{
    return confirmOwn(session)
        .and_then([&] { return pendingAt(session.workspace, Boundary::Desk); })
        .and_then([&](const QList<RecordId> &ids) {
            return ids.isEmpty() ? Result<>() : noteOthers(session, ids);
        });
}

} // namespace earmark
