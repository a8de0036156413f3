#include "core/store/deliverystore.h"

#include "core/store/database.h"
#include "core/store/jobstore.h"

namespace earmark {
namespace {

Delivery readDelivery(const Columns &row)
{
    Delivery delivery{row.get<DeliveryEvent>("event"), row.get<QUuid>("message"),
                      row.get<Instant>("at"), JobStore::read(row)};
    if (delivery.job.state == JobState::Succeeded)
        row.read("finished_at", delivery.delivered);
    return delivery;
}

QString selectDeliveries(const char *clause)
{
    return QString("SELECT * FROM deliveries JOIN jobs USING (job) %1 ORDER BY job").arg(clause);
}

} // namespace

DeliveryStore::DeliveryStore(Database &database, Clock clock)
    : m_database(database)
    , m_clock(std::move(clock))
{
}

void DeliveryStore::enqueue(const Recording &recording, const Delivery &message)
{
    const Job &job = message.job;
    m_database.execute("DELETE FROM jobs WHERE record = ? AND lane = ? AND stage = 'deliver' AND "
                       "state <> 'succeeded'",
                       recording.id, job.lane);
    JobStore(m_database, m_clock).enqueue(recording, Stage::Deliver, job.lane, job.priority);
    m_database.execute(
        "INSERT INTO deliveries (job, event, message, at) VALUES (last_insert_rowid(), ?, ?, ?)",
        message.event, message.id, message.at);
}

void DeliveryStore::dropUndelivered(RecordId record)
{
    m_database.execute(
        "DELETE FROM jobs WHERE record = ? AND stage = 'deliver' AND state <> 'succeeded'", record);
}

void DeliveryStore::drop(const Job &job)
{
    m_database.execute("DELETE FROM jobs WHERE job = ?", job.id);
}

std::optional<Delivery> DeliveryStore::of(const Job &job)
{
    return m_database.selectOne(readDelivery, selectDeliveries("WHERE job = ?"), job.id);
}

QList<Delivery> DeliveryStore::of(RecordId record)
{
    return m_database.select(readDelivery, selectDeliveries("WHERE record = ?"), record);
}

QList<Delivery> DeliveryStore::all()
{
    return m_database.select(readDelivery, selectDeliveries(""));
}

QList<Delivery> DeliveryStore::undeliveredSince(Instant since)
{
    return m_database.select(
        readDelivery,
        selectDeliveries("WHERE finished_at IS NULL OR (state = 'failed' AND finished_at >= ?)"),
        since);
}

QStringList DeliveryStore::receiversOf(RecordId record)
{
    return m_database.values<QString>(
        "SELECT DISTINCT provider FROM calls WHERE record = ? AND purpose = 'deliver'", record);
}

} // namespace earmark
