#include "app/commands/statusformats.h"

#include "app/commands/command.h"
#include "core/model/isotime.h"
#include "core/model/jsonarray.h"
#include "core/queue/policy.h"
#include "core/queue/report.h"

namespace earmark {
namespace {

QJsonObject byName(const QMap<ErrorKind, qint64> &counts)
{
    QJsonObject object;
    for (const auto &[kind, count] : counts.asKeyValueRange())
        object[nameOf(kind)] = count;
    return object;
}

QJsonValue percentilesJson(const std::optional<Percentiles> &times)
{
    return times ? QJsonObject{{"p50", toSeconds(times->median)}, {"p95", toSeconds(times->p95)}}
                 : QJsonValue();
}

QJsonObject laneJson(const LaneStatus &status)
{
    const Backlog &backlog = status.backlog;
    QJsonObject json{
        {"name", status.lane.name},
        {"retries", status.retries},
        {"failed_jobs", byName(status.failedJobs)},
        {"failed_calls", byName(status.failedCalls)},
        {"remote_jobs", status.remoteJobs},
        {"hold", holdJson(status.hold)},
        {"rollback", status.lane.rollback.isEmpty() ? QJsonValue() : status.lane.rollback},
        {"backlog",
         QJsonObject{{"waiting", backlog.waiting},
                     {"arrivals", backlog.arrivals},
                     {"completions", backlog.completions},
                     {"growing", backlog.isGrowing()},
                     {"seconds_to_clear",
                      backlog.timeToClear ? toSeconds(*backlog.timeToClear) : QJsonValue()}}}};
    for (const JobState state : allOf<JobState>())
        json[nameOf(state)] = status.jobs.value(state);
    return json;
}

QStringList laneNotes(const LaneStatus &status)
{
    QStringList notes = warningsOf(status);
    if (!status.failedJobs.isEmpty())
        notes << Command::tr("Failed jobs: %1").arg(listed(status.failedJobs));
    if (!status.failedCalls.isEmpty())
        notes << Command::tr("Failed calls: %1").arg(listed(status.failedCalls));
    if (status.remoteJobs > 0)
        notes << Command::tr("Jobs that it holds, still to be deleted: %1").arg(status.remoteJobs);
    return notes;
}

/// Gathers samples under their metrics' headings, as the format demands.
class Gauges
{
public:
    void add(const QString &name, const QString &help, const QStringList &labels, double value)
    {
        QString &text = m_metrics[name];
        if (text.isEmpty())
            text = QString("# HELP earmark_%1 %2\n# TYPE earmark_%1 gauge\n").arg(name, help);
        text += QString("earmark_%1{%2} %3\n")
                    .arg(name, labels.join(','), QString::number(value, 'g', 15));
    }

    QString text() const { return m_metrics.values().join(QString()).trimmed(); }

private:
    QMap<QString, QString> m_metrics;
};

/// No value needs escaping: a provider's name holds no quote, backslash or line break.
QString label(const QString &name, const QString &value)
{
    return QString(R"(%1="%2")").arg(name, value);
}

void addLane(Gauges &gauges, const LaneStatus &status)
{
    const QString lane = label("lane", status.lane.name);
    for (const JobState state : allOf<JobState>())
        gauges.add("jobs", "Jobs by state.", {lane, label("state", nameOf(state))},
                   status.jobs.value(state));
    for (const auto &[kind, count] : status.failedJobs.asKeyValueRange())
        gauges.add("failed_jobs", "Failed jobs by class.", {lane, label("class", nameOf(kind))},
                   count);
    for (const auto &[kind, count] : status.failedCalls.asKeyValueRange())
        gauges.add("failed_calls", "Failed calls by class.", {lane, label("class", nameOf(kind))},
                   count);
    gauges.add("retries", "Attempts after a job's first.", {lane}, status.retries);
    gauges.add("remote_jobs", "Jobs that the provider still holds.", {lane}, status.remoteJobs);
    gauges.add("stalled", "1 while paused or offline.", {lane},
               status.hold && isStalled(*status.hold));
    gauges.add("rolled_back", "1 while new jobs go elsewhere.", {lane},
               !status.lane.rollback.isEmpty());
    gauges.add("backlog", "Recordings still to be transcribed.", {lane}, status.backlog.waiting);
    if (const auto time = status.backlog.timeToClear)
        gauges.add("backlog_seconds", "The time they need at the recent pace.", {lane},
                   toSeconds(*time));
}

} // namespace

QString statusText(const QueueStatus &status)
{
    QStringList lines;
    for (const LaneStatus &lane : status.lanes) {
        QString counts = Command::tr("%1 pending, %2 running, %3 succeeded, %4 failed, %5 retries");
        for (const JobState state : allOf<JobState>())
            counts = counts.arg(lane.jobs.value(state));
        lines << lane.lane.name + ": " + counts.arg(lane.retries);
        for (const QString &note : laneNotes(lane))
            lines << "  " + note;
    }
    const auto addTimes = [&](const QString &sentence, const std::optional<Percentiles> &times) {
        if (times)
            lines << sentence.arg(toSeconds(times->median), 0, 'f', 1)
                         .arg(toSeconds(times->p95), 0, 'f', 1);
    };
    addTimes(Command::tr("Queue age at start: p50 %1 s, p95 %2 s"), status.untilStarted);
    addTimes(Command::tr("Completion latency: p50 %1 s, p95 %2 s"), status.untilCompleted);
    return lines.join('\n');
}

QJsonObject statusJson(const QueueStatus &status)
{

    QJsonArray history;
    for (const auto &[time, waiting] : status.history)
        history.append(QJsonObject{{"time", isoTime(time)}, {"waiting", waiting}});
    return {{"lanes", arrayOf(status.lanes, laneJson)},
            {"queue_age_seconds", percentilesJson(status.untilStarted)},
            {"completion_seconds", percentilesJson(status.untilCompleted)},
            {"backlog_history", history}};
}

QString statusMetrics(const QueueStatus &status)
{
    Gauges gauges;
    for (const LaneStatus &lane : status.lanes)
        addLane(gauges, lane);
    const auto addTimes = [&](const QString &name, const QString &help,
                              const std::optional<Percentiles> &times) {
        if (!times)
            return;
        gauges.add(name, help, {label("percentile", "50")}, toSeconds(times->median));
        gauges.add(name, help, {label("percentile", "95")}, toSeconds(times->p95));
    };
    addTimes("queue_age_seconds", "From queued to started, in the last day.", status.untilStarted);
    addTimes("completion_seconds", "From queued to transcribed, in the last day.",
             status.untilCompleted);
    return gauges.text();
}

QJsonValue holdJson(const std::optional<Hold> &hold)
{
    if (!hold)
        return {};
    return QJsonObject{{"class", nameOf(hold->cause.kind)},
                       {"message", hold->cause.message},
                       {"paused", hold->cause.stopsLane},
                       {"until", hold->until ? isoTime(*hold->until) : QJsonValue()}};
}

} // namespace earmark
