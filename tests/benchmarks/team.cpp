// Times a team's database: how fast workers can lease and finish, and how long a sync takes.
// Give "workers" or "sync", and a number of records, for only that part.

#include "tests/support/team.h"

#include "core/store/sharestore.h"
#include "core/team/packing.h"

#include <QElapsedTimer>

#include <print>
#include <thread>

using namespace earmark;
using namespace earmark::test;
using namespace std::chrono_literals;

namespace {

constexpr int Tenants = 20;
constexpr int LeasesAtOnce = 8;
constexpr qsizetype FileBytes = 1000;
constexpr int Batch = 200;

double secondsFor(const std::function<void()> &work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return double(timer.nsecsElapsed()) / 1e9;
}

/// An invoice that was really read, with its transcript and its extraction.
Parcel makeSample(Team &team)
{
    Member &desk = team.owner();
    const RecordId id = desk.addInvoice(1);
    Session session = desk.connect();
    session.grants = {Grant()};
    Database &database = desk.workspace().database();
    return std::get<Parcel>(
        must(database.read([&] { return pack(session, *ShareStore(database).find(id), {}); })));
}

/// Gives a parcel the sample's items, under ids of its own.
void fill(Parcel &parcel, const Parcel &sample)
{
    parcel.items = sample.items;
    const QString transcript = QUuid::createUuidV7().toString(QUuid::WithoutBraces);
    for (Item &item : parcel.items) {
        item.facts.replace(sample.items.first().id, transcript);
        item.id = item.kind == ItemKind::Transcript
                      ? transcript
                      : QUuid::createUuidV7().toString(QUuid::WithoutBraces);
    }
}

void populate(Team &team, const Parcel &sample, int count, bool asTasks)
{
    const auto server = team.connect("olive");
    for (int first = 0; first < count; first += Batch) {
        QList<Parcel> parcels(Batch, sample);
        for (int i = first; Parcel &parcel : parcels) {
            parcel.id = QUuid::createUuidV7();
            parcel.tenant = QString::number(i++ % Tenants);
            parcel.recording.replace(QString(R"("%1")").arg(sample.tenant),
                                     '"' + parcel.tenant + '"');
            fill(parcel, sample);
            if (asTasks) {
                parcel.job = Job{.lane = TextLane};
                parcel.items.clear();
            }
        }
        must(server->transact([&] {
            pushParcels(*server, parcels);
            for (const Parcel &parcel : std::as_const(parcels))
                putFilePart(*server, parcel.id, 0, QByteArray(FileBytes, 'x'), true);
        }));
    }
    must(team.ask("olive", "ANALYZE"));
}

/// A worker's statements, with nothing between the file and the result. True while there is more.
bool workOnce(Postgres &server, const Parcel &sample)
{
    QHash<RecordId, QUuid> tokens;
    for (const auto &[record, token] : takeLeases(server, {}, {TextLane, LeasesAtOnce}, 1min))
        tokens[record] = token;
    QList<Parcel> parcels = fetchParcels(server, tokens.keys(), {});
    for (Parcel &parcel : parcels) {
        getFilePart(server, parcel.id, 0);
        parcel.lease = tokens[parcel.id];
        parcel.job = sample.job;
        fill(parcel, sample);
    }
    pushParcels(server, parcels);
    return !tokens.isEmpty();
}

void timeWorkers(Team &team, int workers, int tasks)
{
    team.reset();
    team.allow({.person = "sam", .duty = Duty::Worker});
    const Parcel sample = makeSample(team);
    populate(team, sample, tasks, true);
    const auto work = [&] {
        const auto server = team.connect("sam");
        while (must(server->run([&] { return workOnce(*server, sample); }))) {
        }
    };
    const double seconds = secondsFor([&] {
        std::vector<std::jthread> threads;
        std::ranges::generate_n(std::back_inserter(threads), workers,
                                [&] { return std::jthread(work); });
    });
    std::println("{:2} workers: {:5.0f} recordings leased and finished a second", workers,
                 team.count("records WHERE job ->> 'state' = 'succeeded'") / seconds);
}

void timeSync(Team &team, int records)
{
    team.reset();
    const Parcel sample = makeSample(team);
    team.owner().sync();
    populate(team, sample, records, false);
    const auto desk = team.admit({"dana"});
    SyncReport report;
    double seconds = secondsFor([&] { report = desk->sync(); });
    std::println("A first sync that receives {} records: {:.1f} s", report.received, seconds);

    QList<double> idle;
    while (idle.size() < 21) {
        desk->hangUp();
        idle << secondsFor([&] { desk->sync(); });
    }
    std::ranges::sort(idle);
    std::println("An idle sync, connecting included: {:.0f} ms (median)",
                 idle[idle.size() / 2] * 1000);

    team.reset();
    team.allow({"dana"});
    seconds = secondsFor([&] { report = desk->sync(); });
    std::println("A first sync that sends {} records: {:.1f} s", report.sent, seconds);
}

} // namespace

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (!RealServer::areInstalled())
        qFatal("EARMARK_TEST_SERVERS is not set; scripts/benchmark sets it");
    Team team({"fsync=on"});
    if (arguments.value(1, "workers") == "workers") {
        for (const int workers : {1, 2, 4, 8, 16})
            timeWorkers(team, workers, arguments.value(2, "8000").toInt());
    }
    if (arguments.value(1, "sync") == "sync")
        timeSync(team, arguments.value(2, "50000").toInt());
}
