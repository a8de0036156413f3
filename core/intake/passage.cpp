#include "core/intake/passage.h"

#include <QSet>

namespace earmark::ready {

Millis readClock(QString clock)
{
    double seconds = 0;
    for (const QStringView part : clock.replace(u',', u'.').tokenize(u':'))
        seconds = seconds * 60 + part.toDouble();
    return fromSeconds(seconds);
}

QList<Passage> spreadOver(TimeSpan time, QList<Passage> passages)
{
    passages.removeIf([](const Passage &passage) { return passage.text.isEmpty(); });
    qsizetype letters = 0;
    for (const Passage &passage : std::as_const(passages))
        letters += passage.text.size();
    const auto timeAt = [&](qsizetype letter) {
        return time.start + time.length() * letter / letters;
    };
    for (qsizetype done = 0; Passage &passage : passages) {
        passage.time = {timeAt(done), timeAt(done + passage.text.size())};
        done += passage.text.size();
    }
    return passages;
}

bool isConversation(const QList<Passage> &passages)
{
    QSet<QString> seen;
    QSet<QString> people;
    bool isAsked = false;
    for (const Passage &passage : passages) {
        if (passage.speaker.isEmpty())
            continue;
        (seen.contains(passage.speaker) ? people : seen).insert(passage.speaker);
        isAsked = isAsked || passage.text.contains(u'?');
    }
    return isAsked && people.size() > 1;
}

} // namespace earmark::ready
