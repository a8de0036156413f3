#include "app/commands/invocation.h"
#include "app/commands/reviewcommand.h"
#include "core/review/passages.h"
#include "core/review/records.h"

namespace earmark {
namespace {

/// Reads "FROM-TO".
std::optional<std::pair<double, double>> readRange(const QString &text)
{
    static const QRegularExpression range(R"(^(\d{1,7}(?:\.\d+)?)-(\d{1,7}(?:\.\d+)?)$)");
    const QRegularExpressionMatch match = range.match(text);
    if (!match.hasMatch())
        return std::nullopt;
    return std::pair(match.captured(1).toDouble(), match.captured(2).toDouble());
}

bool namesPassage(const Invocation &call)
{
    return call.has("time") != call.has("words")
           && readRange(call.value(call.has("time") ? "time" : "words"));
}

Result<WordRange> passageOf(const Invocation &call, const Record &record)
{
    const Transcript transcript = record.transcript.value_or(Transcript());
    const auto [from, to] = *readRange(call.value(call.has("time") ? "time" : "words"));
    const WordRange words = call.has("time")
                                ? transcript.wordsIn({fromSeconds(from), fromSeconds(to)})
                                : WordRange{qsizetype(from), qsizetype(to - from) + 1};
    if (words.count <= 0 || words.end() > transcript.words.size())
        return fail(ErrorKind::Input, Command::tr("The transcript has no words there."));
    return words;
}

Result<Revision> cite(const Invocation &call, Workspace &workspace, RecordId id)
{
    return loadRecord(workspace, id).and_then([&](const Record &record) {
        return passageOf(call, record).and_then([&](WordRange words) {
            const QString key = call.arguments().at(1);
            const QList<Evidence> before = record.sheet.fields.value(key).evidence;
            return Reviewer(workspace, id)
                .cite({key}, call.has("drop")
                                 ? withoutPassagesIn(before, words)
                                 : withPassage(before, Evidence::of(*record.transcript, words)));
        });
    });
}

Result<Revision> assign(const Invocation &call, Workspace &workspace, RecordId id)
{
    return loadRecord(workspace, id).and_then([&](const Record &record) {
        return passageOf(call, record).and_then([&](WordRange words) {
            return Reviewer(workspace, id).assignSpeakers({{words, call.arguments().at(1)}});
        });
    });
}

Result<Revision> swapSpeakers(const Invocation &, Workspace &workspace, RecordId id)
{
    return Reviewer(workspace, id).swapSpeakers();
}

Exit reviewPassage(const ReviewAction &act, Invocation &call)
{
    return namesPassage(call)
               ? review(act, call)
               : call.misuse(Command::tr("Give either --time or --words, such as --time 61.5-80."));
}

} // namespace

QList<Command> passageCommands()
{
    const QCommandLineOption time("time", Command::tr("The passage, in seconds."), "from-to");
    const QCommandLineOption words(
        "words", Command::tr("The passage, by the transcript's words from 0."), "first-last");
    const QCommandLineOption drop("drop", Command::tr("Drop the evidence that is there instead."));
    return {
        {"cite",
         "ID FIELD",
         Command::tr("Make a passage evidence for a field or a score."),
         {time, words, drop},
         std::bind_front(reviewPassage, cite)},
        {"speakers set",
         "ID SPEAKER",
         Command::tr("Say who spoke a passage."),
         {time, words},
         std::bind_front(reviewPassage, assign)},
        {"speakers swap",
         "ID",
         Command::tr("Swap the two speakers, such as interviewer and candidate."),
         {},
         std::bind_front(review, swapSpeakers)},
    };
}

} // namespace earmark
