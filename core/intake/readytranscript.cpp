#include "core/intake/readytranscript.h"

#include "core/intake/stampedtext.h"
#include "core/model/textfile.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QSet>
#include <QXmlStreamReader>

namespace earmark {
namespace {

using namespace ready;

struct Text
{
    Q_DECLARE_TR_FUNCTIONS(ReadyTranscript)
};

std::optional<TimeSpan> readTiming(const QString &line)
{
    static const QRegularExpression timing("^(" + ClockPattern + ")" + ArrowPattern + "("
                                           + ClockPattern + R"()(\s|$))");
    const auto match = timing.match(line);
    if (!match.hasMatch())
        return std::nullopt;
    const Millis start = readClock(match.captured(1));
    return TimeSpan{start, std::max(start, readClock(match.captured(2)))};
}

QString withoutEntities(QString text)
{
    static const QRegularExpression entity(
        R"(&(#\d{1,7}|#x[[:xdigit:]]{1,6}|amp|lt|gt|quot|apos);)");
    static const QRegularExpression spacing("&(nbsp|lrm|rlm);");
    text.replace(spacing, " ");
    QString plain;
    qsizetype copied = 0;
    for (const auto &match : entity.globalMatch(text)) {
        QXmlStreamReader reader("<t>" + match.captured() + "</t>");
        reader.readNextStartElement();
        plain += QStringView(text).sliced(copied, match.capturedStart() - copied);
        plain += reader.readElementText();
        copied = match.capturedEnd();
    }
    return plain + QStringView(text).sliced(copied);
}

QString withoutMarkup(QString text)
{
    // Only the tags of subtitles, so that a "<" in what was said stays.
    static const QRegularExpression tag(
        R"(</?(?:[biucv]|lang|ruby|rt|font)(?:[ .][^<>]*)?>|<[\d:.]{9,}>|\{\\[^{}]*\})",
        QRegularExpression::CaseInsensitiveOption);
    return withoutEntities(text.remove(tag));
}

/// A cue may hold several voices. Each gets its share of the time.
void appendCue(TimeSpan time, const QString &payload, QList<Passage> &passages)
{
    static const QRegularExpression nextVoice(R"((?=<v[ .]))");
    static const QRegularExpression voice(R"(^<v(?:\.[^ >]*)? ([^>]*)>)");
    QList<Passage> voices;
    for (const QString &part : payload.split(nextVoice, Qt::SkipEmptyParts)) {
        voices.append({.speaker = withoutEntities(voice.match(part).captured(1)).trimmed(),
                       .text = withoutMarkup(part).trimmed()});
    }
    passages += spreadOver(time, std::move(voices));
}

Result<QList<Passage>> readCues(const QStringList &lines)
{
    static const QRegularExpression aside(R"(^(NOTE|STYLE|REGION)(\s|$))");
    const auto isTiming = [&lines](qsizetype i) {
        return lines.value(i).contains("-->") || readTiming(lines.value(i));
    };
    // A cue's identifier stands between a blank line and its timing. SRT's is the cue's number,
    // which is known for what it is even where blank lines were lost or doubled.
    int cues = 0;
    const auto isIdentifier = [&](qsizetype i) {
        const bool followsBlank = lines.value(i - 1).isEmpty();
        if (lines[i].toInt() == cues + 1)
            return isTiming(i + 1) || (followsBlank && isTiming(i + 2));
        return followsBlank && isTiming(i + 1);
    };

    QList<Passage> passages;
    std::optional<TimeSpan> time;
    QStringList payload;
    const auto endCue = [&] {
        if (time)
            appendCue(*time, payload.join(u' '), passages);
        time.reset();
        payload.clear();
    };
    for (qsizetype i = 0; i < lines.size(); ++i) {
        if (isTiming(i)) {
            endCue();
            ++cues;
            time = readTiming(lines[i]);
            if (!time) {
                return fail(
                    ErrorKind::Input,
                    Text::tr("Line %1 is not a cue's timing, such as 00:01.000 --> 00:04.000.")
                        .arg(i + 1));
            }
        } else if (lines.value(i - 1).isEmpty() && lines[i].contains(aside)) {
            endCue();
        } else if (time && !lines[i].isEmpty() && !isIdentifier(i)) {
            payload.append(lines[i]);
        }
    }
    endCue();
    std::ranges::stable_sort(passages, {}, [](const Passage &p) { return p.time.start; });
    return passages;
}

/// Zoom and people write "Name: words". It is taken for that if every passage starts so and names
/// recur, or if it is plainly a conversation. Then a passage without a name goes on from the last.
void adoptSpeakerLabels(QList<Passage> &passages)
{
    static const QRegularExpression label(R"(^(\p{L}[^:]{0,39}):\s+)");
    QList<Passage> labelled;
    QSet<QString> names;
    for (const Passage &passage : std::as_const(passages)) {
        if (!passage.speaker.isEmpty())
            return;
        const auto match = label.match(passage.text);
        names.insert(match.captured(1));
        labelled.append(
            {passage.time, match.captured(1), passage.text.mid(match.capturedLength())});
    }
    const bool isRegular = !names.contains(QString()) && names.size() * 2 <= passages.size();
    if (!isRegular && !isConversation(labelled))
        return;
    for (qsizetype i = 1; i < labelled.size(); ++i) {
        if (labelled[i].speaker.isEmpty())
            labelled[i].speaker = labelled[i - 1].speaker;
    }
    passages = labelled;
}

void appendWords(const Passage &passage, QList<Word> &words)
{
    const QString text = passage.text.simplified();
    const auto timeAt = [&](qsizetype offset) {
        return passage.time.start + passage.time.length() * offset / text.size();
    };
    for (const QStringView word : QStringView(text).tokenize(u' ', Qt::SkipEmptyParts)) {
        const qsizetype offset = word.data() - text.data();
        words.append(
            {word.toString(), {timeAt(offset), timeAt(offset + word.size())}, 1, passage.speaker});
    }
}

Result<Transcript> readText(const QString &text)
{
    if (text.trimmed().isEmpty())
        return fail(ErrorKind::Input, Text::tr("It is empty."));
    // TextEdit and WordPad save so unless told otherwise, and its commands are full of numbers.
    if (text.startsWith(R"({\rtf)"))
        return fail(ErrorKind::Input, Text::tr("It is rich text (RTF). Save it as plain text."));

    static const QRegularExpression lineEnd(R"(\R)");
    QStringList lines = text.split(lineEnd);
    for (QString &line : lines)
        line = line.simplified();

    Result<QList<Passage>> passages;
    if (text.trimmed().startsWith("WEBVTT") || std::ranges::any_of(lines, [](const QString &line) {
            return readTiming(line).has_value();
        })) {
        passages = readCues(lines);
    } else if (auto stamped = readStampedText(lines)) {
        passages = std::move(*stamped);
    } else {
        lines.removeAll(QString());
        for (const QString &line : std::as_const(lines))
            passages->append({.text = line});
    }

    return passages.transform([](QList<Passage> &all) {
        adoptSpeakerLabels(all);
        Transcript transcript{.engine = FromFile};
        for (const Passage &passage : std::as_const(all))
            appendWords(passage, transcript.words);
        return transcript;
    });
}

} // namespace

Result<Transcript> readTranscript(const QByteArray &file)
{
    return decodeText(file).and_then(readText);
}

} // namespace earmark
