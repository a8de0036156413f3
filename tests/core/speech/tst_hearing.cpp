#include "tests/core/speech/fixture.h"

using namespace earmark;
using namespace earmark::test;
using namespace std::chrono_literals;

/// The real engine and models, on recordings that trouble speech recognisers.
class TestHearing : public QObject
{
    Q_OBJECT

    Outcome hear(const QString &arguments)
    {
        return transcribe(m_engine, m_studio.record("made.wav", arguments));
    }

    static void verifyVoicemail(const Outcome &heard, qsizetype times = 1)
    {
        VERIFY_OK(heard.hearing);
        for (const char *value : {said::Supplier, said::Number, said::Total})
            QVERIFY2(countIn(heard.transcript.words, value) == times,
                     qPrintable(heard.transcript.text()));
        QCOMPARE(heard.hearing->language, "en");
    }

    static QString tune(int seconds)
    {
        return QString("-f lavfi -i \"aevalsrc='st(0,1646*pow(2,mod(floor(t*2.5)*7,12)/12)*t);"
                       "(sin(ld(0))+sin(2*ld(0))/2+sin(823*t)/2)*exp(-6*mod(t,0.4))/6':d=%1\" ")
            .arg(seconds);
    }

    Studio m_studio;
    Engine m_engine{readyModels()};
    Outcome m_clean;

private slots:
    void initTestCase() { m_clean = transcribe(m_engine, voicemail()); }

    void hearsWordsInOrderWithoutGaps()
    {
        verifyVoicemail(m_clean);
        QVERIFY(m_clean.transcript.unheard.isEmpty());
        Millis reached{};
        for (const Piece &piece : std::as_const(m_clean.pieces))
            QCOMPARE(piece.time.start, std::exchange(reached, piece.time.end));
        QCOMPARE(m_clean.hearing->duration, reached);
        QVERIFY(isNear(reached, await(m_engine.probe(voicemail()))->duration.value()));
        QVERIFY(std::ranges::is_sorted(m_clean.transcript.words, {},
                                       [](const Word &word) { return word.time.start; }));
        for (const Word &word : std::as_const(m_clean.transcript.words))
            QVERIFY(word.time.length() > 0ms && word.confidence > 0 && word.confidence <= 1);
    }

    void aWordsTimeHoldsThatWord()
    {
        const TimeSpan time = wordWith(m_clean.transcript.words, "printing").time;
        QCOMPARE_LT(time.length(), 1s);
        const Outcome muted =
            hear(QString("-i VOICEMAIL -t 5 -af \"volume=0:enable='between(t,%1,%2)'\"")
                     .arg(toSeconds(time.start))
                     .arg(toSeconds(time.end)));
        QCOMPARE(countIn(muted.transcript.words, "print"), 0);
        QCOMPARE(countIn(muted.transcript.words, "silver,? lake.*calling"), 1);
    }

    void hearsTheSameValues_data()
    {
        QTest::addColumn<QString>("filter");
        QTest::newRow("very quiet") << "volume=-50dB";
        QTest::newRow("clipped") << "volume=20dB";
        QTest::newRow("right side only") << "pan=stereo|c0=0*c0|c1=c0";
        QTest::newRow("cancelling channels") << "pan=stereo|c0=c0|c1=-1*c0";
        QTest::newRow("telephone band") << "highpass=300,aresample=8000";
        QTest::newRow("far from zero") << "volume=-20dB,dcshift=0.5";
    }

    void hearsTheSameValues()
    {
        QFETCH(QString, filter);
        verifyVoicemail(hear("-i VOICEMAIL -af " + filter));
    }

    void hearsOverOtherSounds_data()
    {
        QTest::addColumn<QString>("source");
        QTest::newRow("hiss") << "-f lavfi -i anoisesrc=d=20:c=pink:a=0.15:seed=1 ";
        QTest::newRow("music") << tune(20);
    }

    void hearsOverOtherSounds()
    {
        QFETCH(QString, source);
        const Outcome heard = hear("-ss 10 -i VOICEMAIL " + source + "-filter_complex amix");
        QVERIFY2(countIn(heard.transcript.words, said::Total) == 1,
                 qPrintable(heard.transcript.text()));
        QCOMPARE_LT(heard.transcript.words.last().time.end, 11s);
    }

    void hearsBothSidesOfACall()
    {
        const Outcome heard =
            hear("-i VOICEMAIL -t 5 -i NOTE -filter_complex "
                 "[0]apad=pad_dur=6[near];[1]volume=-30dB,adelay=19500[far];[near][far]amerge");
        verifyVoicemail(heard);
        QCOMPARE(countIn(heard.transcript.words, "green,? valley"), 1);
    }

    void findsNoWords_data()
    {
        QTest::addColumn<QString>("source");
        QTest::newRow("silence") << "-f lavfi -i anullsrc=d=20";
        QTest::newRow("hiss") << "-f lavfi -i anoisesrc=d=20:c=pink:seed=1";
        QTest::newRow("hold music") << tune(10);
        QTest::newRow("a ringing tone")
            << "-f lavfi -i \"aevalsrc='(sin(2765*t)+sin(3016*t))*lt(mod(t,2),1)/4':d=8\"";
        QTest::newRow("an instant") << "-f lavfi -i sine=d=0.01";
    }

    void findsNoWords()
    {
        QFETCH(QString, source);
        const Outcome heard = hear(source);
        VERIFY_OK(heard.hearing);
        QCOMPARE(heard.transcript.text(), "");
        QCOMPARE(heard.hearing->language, "");
        QVERIFY(heard.transcript.unheard.isEmpty());
    }

    void keepsTimeAcrossLongSilence()
    {
        const Outcome heard = hear("-t 8 -i VOICEMAIL -af adelay=200000 -ar 16000");
        for (const char *text : {"hello", "dated"}) {
            QVERIFY(isNear(wordWith(heard.transcript.words, text).time.start,
                           wordWith(m_clean.transcript.words, text).time.start + 200s));
        }
    }

    void keepsWhatWasReallySaidAgain_data()
    {
        QTest::addColumn<int>("times");
        QTest::newRow("twice") << 2;
        QTest::newRow("so often that a model loses count") << 5;
    }

    void keepsWhatWasReallySaidAgain()
    {
        QFETCH(int, times);
        const QList<Word> &words = m_clean.transcript.words;
        const QString line = m_studio.record(
            "line.wav", QString("-i VOICEMAIL -ss %1 -to %2")
                            .arg(toSeconds(wordWith(words, "sales").time.start - 150ms))
                            .arg(toSeconds(wordWith(words, "sales").time.start + 2600ms)));
        const Outcome heard = hear(QString("-stream_loop %1 -i \"%2\"").arg(times - 1).arg(line));
        QVERIFY2(countIn(heard.transcript.words, "tax") == times,
                 qPrintable(heard.transcript.text()));
    }

    void marksSpeechItCannotMakeOut()
    {
        const Outcome heard =
            hear("-i VOICEMAIL -t 9 -i NOTE -filter_complex "
                 "[1]areverse,adelay=2500[backwards];[0][backwards]concat=v=0:a=1");
        verifyVoicemail(heard);
        QVERIFY2(std::ranges::any_of(heard.transcript.unheard,
                                     [](TimeSpan span) { return span.overlaps({25s, 28s}); }),
                 qPrintable(heard.transcript.text()));
    }

    void marksTheLostEndOfAFile_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("FLAC") << "cut.flac";
        QTest::newRow("WAV, whose length FFmpeg corrects") << "cut.wav";
    }

    void marksTheLostEndOfAFile()
    {
        QFETCH(QString, name);
        const QString path = m_studio.record(name, "-i VOICEMAIL");
        const Outcome heard =
            transcribe(m_engine, writeFile(path, readFile(path).left(QFileInfo(path).size() / 3)));
        QCOMPARE(countIn(heard.transcript.words, said::Supplier), 1);
        QVERIFY(heard.transcript.unheard.value(0).overlaps({15s, 16s}));
    }

    void marksAHoleInTheMiddleOfAWord()
    {
        const Millis time = wordWith(m_clean.transcript.words, "printing").time.start + 200ms;
        const QString filter =
            QString("\"aselect='not(between(t,%1,%1+1))'\"").arg(toSeconds(time));
        const Outcome heard =
            transcribe(m_engine, m_studio.record("hole.mka",
                                                 "-i VOICEMAIL -t 7 -c:a pcm_s16le -af " + filter));
        QCOMPARE(heard.transcript.unheard.size(), 1);
        QVERIFY(isNear(heard.transcript.unheard.first().start, time));
    }

    void namesAnotherLanguage()
    {
        const Outcome heard = transcribe(m_engine, sourcePath("tests/core/speech/french.opus"));
        VERIFY_OK(heard.hearing);
        QCOMPARE(heard.hearing->language, "fr");
        QVERIFY(!heard.transcript.unheard.isEmpty());
    }

    void resumesWhereAPieceEnded()
    {
        const Millis from = m_clean.pieces.first().time.end;
        const Outcome rest = transcribe(m_engine, voicemail(), from);
        QCOMPARE(rest.pieces.first().time.start, from);
        QCOMPARE(countIn(rest.transcript.words, said::Supplier), 0);
        QVERIFY(isNear(wordWith(rest.transcript.words, "payment").time.start,
                       wordWith(m_clean.transcript.words, "payment").time.start, 50ms));

        const Outcome nothing = transcribe(m_engine, voicemail(), m_clean.hearing->duration);
        QVERIFY(isNear(nothing.hearing->duration, m_clean.hearing->duration, 5ms));
        QCOMPARE(nothing.transcript.text(), "");
    }

    void hearsAlikeWhateverSharesTheBatch()
    {
        for (int others = 0; others < 2; ++others)
            m_engine.transcribe(sourcePath("resources/samples/delivery-note.opus"), {}, {});
        QVERIFY(transcribe(m_engine, voicemail()).transcript == m_clean.transcript);
    }

    void tellsVoicesApart()
    {
        const auto speakerOf = [](const Outcome &heard, const char *text) {
            return wordWith(heard.transcript.words, text).speaker;
        };
        QCOMPARE(speakerOf(m_clean, "hello") + speakerOf(m_clean, "thank"), "AA");

        const QString talk = sourcePath("resources/samples/sums-disagree.opus");
        const Outcome whole = transcribe(m_engine, talk);
        QCOMPARE(speakerOf(whole, "next") + speakerOf(whole, "north") + speakerOf(whole, "subtotal")
                     + speakerOf(whole, "says"),
                 "ABAB");

        const Outcome resumed =
            transcribe(m_engine, talk, wordWith(whole.transcript.words, "says").time.start);
        QList<Word> words = whole.transcript.words;
        std::ranges::for_each(words, &QString::clear, &Word::speaker);
        resumed.hearing->nameSpeakers(words);
        QVERIFY(words == whole.transcript.words);
    }

    void takesSpeakersFromChannels_data()
    {
        QTest::addColumn<QString>("second"); // How the same voice is panned the second time.
        QTest::addColumn<QString>("speakers");
        QTest::newRow("a channel each") << "c1=c0" << "AB";
        QTest::newRow("a quiet side, with an echo on the other") << "c0=0.02*c0|c1=0.2*c0" << "AB";
        QTest::newRow("one channel, and the other silent") << "c1=0*c0" << "AA";
    }

    void takesSpeakersFromChannels()
    {
        QFETCH(QString, second);
        const QString call = m_studio.record(
            "call.wav", "-i VOICEMAIL -i VOICEMAIL -filter_complex [0]pan=stereo|c0=c0[a];"
                        "[1]pan=stereo|"
                            + second + "[b];[a][b]concat=v=0:a=1");
        const Millis half = m_clean.hearing->duration;
        QList<Word> words = m_clean.transcript.words;
        for (const Word &word : std::as_const(m_clean.transcript.words))
            words.append({word.text, {word.time.start + half, word.time.end + half}});
        await(m_engine.findVoices(call, {0ms, 2 * half}))->nameSpeakers(words);

        QFETCH(QString, speakers);
        for (const Word &word : std::as_const(words))
            QCOMPARE(word.speaker, speakers[word.time.start < half ? 0 : 1]);
    }

    void hearsRealPeopleSpell()
    {
        SKIP_WITHOUT_SHARED("public/an4");
        const QRegularExpression spelled("^(cen2\\S+)\t([A-Z ]+)$",
                                         QRegularExpression::MultilineOption);
        const QString references = readFile(sharedPath("public/an4/refs.tsv"));
        int names = 0;
        int right = 0;
        for (const auto &name : spelled.globalMatch(references)) {
            const QString heard = transcribe(m_engine, sharedPath("public/an4/" + name.captured(1)))
                                      .transcript.text();
            right +=
                heard.toUpper().remove(QRegularExpression("\\W")) == name.captured(2).remove(' ');
            ++names;
        }
        QCOMPARE_GT(right, names * 3 / 4);
    }
};

EARMARK_SUITE(TestHearing)
#include "tst_hearing.moc"
