#include "tests/core/interview/talk.h"

using namespace std::chrono_literals;

namespace earmark::test {

Transcript talk(const QStringList &lines, const QString &engine)
{
    Transcript transcript{.engine = engine};
    for (const QString &line : lines) {
        for (const QString &word : line.section(u'|', 1).split(u' ', Qt::SkipEmptyParts)) {
            const Millis start = 400ms * transcript.words.size();
            transcript.words.append({word, {start, start + 350ms}, 1, line.section(u'|', 0, 0)});
        }
    }
    return transcript;
}

} // namespace earmark::test
