#include "core/intake/stampedtext.h"

#include <QRegularExpression>

using namespace std::chrono_literals;

namespace earmark::ready {
namespace {

constexpr Millis SlowLetter{90}; // How long one takes to say, where only a turn's start is given.

struct Turn
{
    QString stamp; ///< As it was written.
    Millis start{};
    std::optional<Millis> end;
    QString speaker;
    QStringList lines;
};

struct Stamped
{
    QStringList preamble;
    QList<Turn> turns;
};

/// Every layout has the same groups. The first that fits a file is taken.
QList<QRegularExpression> makeLayouts()
{
    const QString start = "(?<start>" + ClockPattern + ")";
    const QString end = "(?<end>" + ClockPattern + ")";
    const QString name = R"((?<name>\p{L}[^:\[\]()?!]{0,59}?))";
    return {
        // "Name  0:03", "[Name] 14:30:03" or "Name (0:03):", above the words or before them.
        QRegularExpression(R"(^\[?)" + name + R"(\]?\s+[\[(]?)" + start
                           + R"((?:[\])]?:?$|[\])]:\s))"),
        // "00:00:03 Speaker 1", above the words.
        QRegularExpression("^" + start + R"(\s+(?<name>(?i:speaker)(?: \d+)?)$)"),
        // "0:03", "[00:00:03]" or "[0:03.0 --> 0:05.0]", above the words or before them.
        QRegularExpression(R"(^[\[(]?)" + start + "(?:(?:" + ArrowPattern + R"(|\s*[-–,]\s*))" + end
                           + R"()?[\])]?:?(?:\s+(?:[-–]\s)?|$))"),
    };
}

Stamped cutAtStamps(const QStringList &lines, const QRegularExpression &layout)
{
    Stamped text;
    for (QString line : lines) {
        if (const auto match = layout.match(line); match.hasMatch()) {
            text.turns.append({match.captured(), readClock(match.captured("start")),
                               match.hasCaptured("end")
                                   ? std::optional(readClock(match.captured("end")))
                                   : std::nullopt,
                               match.captured("name")});
            line = line.sliced(match.capturedLength()).trimmed();
        }
        if (!line.isEmpty())
            (text.turns.isEmpty() ? text.preamble : text.turns.last().lines).append(line);
    }
    return text;
}

bool isConversation(const QList<Turn> &turns)
{
    QList<Passage> passages;
    for (const Turn &turn : turns)
        passages.append({.speaker = turn.speaker, .text = turn.lines.join(u' ')});
    return ready::isConversation(passages);
}

/// A log of work says "9:00 arrived" and "Travel 0:45" too, but does not count up from the start
/// of a recording, or give the seconds.
bool countsUp(const Stamped &text)
{
    const QList<Turn> &turns = text.turns;
    const auto isPrecise = [](const Turn &turn) {
        static const QRegularExpression seconds(R"(\d:\d+[:.,]\d)");
        return turn.stamp.contains(seconds);
    };
    const auto namesNoWords = [](const Turn &turn) {
        return !turn.speaker.isEmpty() && turn.lines.isEmpty();
    };
    return !turns.isEmpty() && (turns.size() > 1 || text.preamble.isEmpty())
           && (turns.first().start < 1min || std::ranges::all_of(turns, isPrecise))
           && std::ranges::is_sorted(turns, {}, &Turn::start)
           && std::ranges::none_of(turns, namesNoWords);
}

QList<Passage> passagesOf(const QList<Turn> &turns)
{
    // Zoom, which puts the name in brackets, gives the time of day.
    static const QRegularExpression zoom(R"(^\[\p{L})");
    const Millis origin = turns.first().stamp.contains(zoom) ? turns.first().start : Millis();
    QList<Passage> passages;
    Millis start{};
    for (auto turn = turns.begin(); turn != turns.end(); ++turn) {
        start = std::max(start, turn->start - origin);
        Millis end = turn->end.value_or(start + SlowLetter * turn->lines.join(u' ').size());
        if (const auto next = std::next(turn); next != turns.end())
            end = std::min(end, next->start - origin);
        QList<Passage> lines;
        for (const QString &line : turn->lines)
            lines.append({.speaker = turn->speaker, .text = line});
        passages += spreadOver({start, std::max(start, end)}, std::move(lines));
    }
    return passages;
}

} // namespace

std::optional<QList<Passage>> readStampedText(const QStringList &lines)
{
    static const QList<QRegularExpression> layouts = makeLayouts();
    for (const QRegularExpression &layout : layouts) {
        const Stamped text = cutAtStamps(lines, layout);
        // What stands above a conversation is its title. Above a dictation, it may be a value.
        if (isConversation(text.turns))
            return passagesOf(text.turns);
        if (countsUp(text)) {
            QList<Passage> passages;
            for (const QString &line : text.preamble)
                passages.append({.text = line});
            return passages + passagesOf(text.turns);
        }
    }
    return std::nullopt;
}

} // namespace earmark::ready
