#include "ui/parts/wording.h"

#include "core/model/lane.h"

#include <QDateTime>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace earmark {
namespace {

QDateTime localTime(Instant instant)
{
    return QDateTime::fromMSecsSinceEpoch(instant.time_since_epoch().count());
}

// A double would lose the last digits of a large amount.
QString decimalText(Decimal number)
{
    const QLocale locale;
    const QStringList parts = number.abs().toString().split(u'.');
    QString text = locale.toString(parts.first().toULongLong());
    if (parts.size() > 1) {
        text += locale.decimalPoint();
        for (const QChar digit : parts.last())
            text += locale.toString(digit.digitValue());
    }
    return number.units() < 0 ? locale.negativeSign() + text : text;
}

} // namespace

QString Wording::dateFormat()
{
    static const QRegularExpression weekday(u"[, ]*dddd[, ]*"_s);
    return QLocale().dateFormat().remove(weekday).replace("MMMM"_L1, "MMM"_L1);
}

QString Wording::value(const Value &value)
{
    if (const auto *number = std::get_if<Decimal>(&value))
        return decimalText(*number);
    if (const auto *date = std::get_if<QDate>(&value))
        return QLocale().toString(*date, dateFormat());
    return std::get<QString>(value);
}

QString Wording::amount(Decimal amount, const QString &currency)
{
    //: An amount and its currency's code, such as "540.00 GBP".
    return tr("%1 %2").arg(decimalText(amount), currency).trimmed();
}

QString Wording::position(Millis time)
{
    const QTime clock = QTime::fromMSecsSinceStartOfDay(int(time.count()));
    return clock.toString(clock.hour() > 0 ? u"H:mm:ss" : u"m:ss");
}

QString Wording::duration(Millis length)
{
    const double seconds = toSeconds(length);
    if (seconds < 100)
        return tr("%L1 s").arg(seconds, 0, 'f', 1);
    return seconds < 100 * 60 ? tr("%L1 min").arg(qRound(seconds / 60))
                              : tr("%L1 h").arg(seconds / 3600, 0, 'f', 1);
}

QString Wording::moment(Instant instant)
{
    const QDateTime at = localTime(instant);
    //: A date and a time of day.
    return tr("%1, %2").arg(value(at.date()), QLocale().toString(at.time(), QLocale::ShortFormat));
}

QString Wording::speaker(const QString &speaker)
{
    if (speaker == role::Interviewer)
        return tr("Interviewer");
    return speaker == role::Candidate ? tr("Candidate") : speaker;
}

QString Wording::dataClass(DataClass dataClass)
{
    return std::array{tr("Finance"), tr("Hiring"), tr("Catalog"), tr("General")}.at(
        std::size_t(dataClass));
}

Status Wording::outcome(const Result<> &outcome, const QString &news)
{
    return outcome ? Status{u"checked"_s, Tone::Good, news}
                   : Status{u"failed"_s, Tone::Bad, outcome.error().message};
}

Status Wording::decision(const Decision &decision)
{
    const auto noted = [&decision](const QString &plain, const QString &withNote) {
        return decision.note.isEmpty() ? plain : withNote.arg(decision.note);
    };
    switch (decision.state) {
    case ReviewState::Accepted:
        return {u"confirmed"_s, Tone::Good,
                noted(tr("Accepted"), tr("Accepted despite a check: %1"))};
    case ReviewState::Rejected:
        return {u"rejected"_s, Tone::Muted, noted(tr("Rejected"), tr("Rejected: %1"))};
    case ReviewState::Open:
        break;
    }
    return {u"hold"_s, Tone::Muted, noted(tr("Reopened"), tr("On hold: %1"))};
}

Status Wording::job(const Job &job, const std::optional<Hold> &hold, std::optional<double> progress)
{
    if (job.state == JobState::Failed)
        return {u"failed"_s, Tone::Bad, tr("Failed")};
    if (job.state == JobState::Running) {
        const QString hearing =
            progress ? tr("Transcribing, %1%").arg(qRound(*progress * 100)) : tr("Transcribing");
        const QString reading =
            job.stage == Stage::Listen ? tr("Listening again") : tr("Reading the fields");
        return {u"sound"_s, Tone::Accent, job.stage == Stage::Transcribe ? hearing : reading};
    }
    if (job.lane == TeamLane)
        return {u"team"_s, Tone::Muted, tr("With the workers")};
    if (const auto next = hold ? hold->until : job.nextAttemptAt;
        next && (hold || job.failure || job.polls > 0)) {
        const QString time = QLocale().toString(localTime(*next).time(), QLocale::ShortFormat);
        return {u"waiting"_s, Tone::Muted, tr("Next try at %1").arg(time)};
    }
    return {u"waiting"_s, Tone::Muted, hold ? tr("Paused") : tr("Waiting")};
}

QString Wording::cause(const Job &job, const std::optional<Hold> &hold)
{
    if (hold && job.state == JobState::Pending)
        return hold->cause.message;
    if (job.state == JobState::Pending && job.polls > 0 && !job.failure)
        return tr("%1 is working on it.").arg(job.lane);
    return job.failure && job.state != JobState::Running ? job.failure->message : QString();
}

} // namespace earmark
