#include "tests/support/baker.h"

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace earmark::test::baker {
namespace {

QStringList turns()
{
    return {
        u"Welcome. Can you tell me about a time when your dough went wrong?"_s,
        u"Last winter our sourdough would not rise, so I measured the water, found it six "
        "degrees too cold, and changed the proofing time. We have not lost a batch since."_s,
        u"Thank you. How do you keep the <b>kitchen</b> clean?"_s,
        u"I scrub the benches after each bake and I log the fridge temperatures twice a day."_s};
}

} // namespace

QByteArray rubric()
{
    return R"({"id": "baker", "version": 1, "title": "Baker", "criteria": [
        {"id": "dough", "name": "Working with dough",
         "description": "Judges fermentation, and adjusts a recipe when the dough goes wrong.",
         "levels": [{"score": 1, "anchor": "Follows a recipe without knowing why."},
                    {"score": 2, "anchor": "Notices when a dough is off, and asks for help."},
                    {"score": 3, "anchor": "Finds the cause of a failed bake, and prevents it."}]},
        {"id": "hygiene", "name": "Hygiene & safety",
         "description": "Keeps the kitchen clean and food safe.",
         "levels": [{"score": 1, "anchor": "Cleans when told to."},
                    {"score": 2, "anchor": "Keeps a cleaning routine."},
                    {"score": 3, "anchor": "Sets the routine, and keeps records."}]}]})";
}

QByteArray talk()
{
    QString lines;
    for (qsizetype index = 0; const QString &turn : turns())
        lines += (index++ % 2 == 0 ? "Speaker 1: "_L1 : "Speaker 2: "_L1) + turn + u'\n';
    return lines.toUtf8();
}

Transcript transcript()
{
    Transcript heard{.engine = FromFile};
    for (qsizetype index = 0; const QString &turn : turns()) {
        const QString speaker = index++ % 2 == 0 ? role::Interviewer : role::Candidate;
        for (const QString &word : turn.split(u' ')) {
            const Millis start = 1s * heard.words.size();
            heard.words << Word{word, {start, start + 1s}, 1, speaker};
        }
    }
    return heard;
}

Sheet sheet()
{
    const Transcript heard = transcript();
    return {{{"dough",
              {Decimal(3, 0),
               FieldStatus::Doubtful,
               {u"It names a cause and an outcome."_s},
               {},
               {Evidence::of(heard, heard.turns().at(1).words)}}}}};
}

} // namespace earmark::test::baker
