#include "tests/core/speech/fixture.h"

using namespace earmark;
using namespace earmark::test;
using namespace std::chrono_literals;

class TestListening : public QObject
{
    Q_OBJECT

    /// From one word of the voicemail up to another.
    TimeSpan between(const char *first, const char *next) const
    {
        return {wordWith(m_words, first).time.start - 100ms,
                wordWith(m_words, next).time.start - 100ms};
    }

    Engine m_engine{readyModels()};
    QList<Word> m_words;

private slots:
    void initTestCase() { m_words = transcribe(m_engine, voicemail()).transcript.words; }

    void answersInTheOrderAsked()
    {
        const QList<Question> questions{{between("sales", "payment")},
                                        {between("hello", "dated")},
                                        {between("calling", "sales")}};
        const auto answers = await(m_engine.listen(voicemail(), questions));
        VERIFY_OK(answers);
        QCOMPARE(answers->size(), 3);
        for (const auto [question, answer] : std::views::zip(questions, *answers)) {
            QCOMPARE(answer.question, question);
            QCOMPARE_GE(answer.words.first().time.start, question.time.start);
        }
        QCOMPARE(countIn(answers->at(0).words, said::Total), 1);
        QCOMPARE(countIn(answers->at(0).words, said::Number), 0);
        QCOMPARE(countIn(answers->at(1).words, said::Supplier), 1);
        QCOMPARE(countIn(answers->at(2).words, said::Number), 1);
        QVERIFY(isNear(wordWith(answers->at(2).words, "dated").time.start,
                       wordWith(m_words, "dated").time.start));
    }

    void writesNumbersAsTheyWereSaidAfterAPrompt()
    {
        const TimeSpan time = between("sales", "payment");
        const auto answers = await(m_engine.listen(
            voicemail(), {{time}, {time, "Order number two oh one, total nine hundred and six."}}));
        VERIFY_OK(answers);
        QVERIFY(Transcript{.words = answers->at(0).words}.text().contains("432"));
        const QString prompted = Transcript{.words = answers->at(1).words}.text();
        QVERIFY2(prompted.contains(QRegularExpression("four hundred (and )?thirty.two")),
                 qPrintable(prompted));
    }

    void aLongPromptIsCutShort()
    {
        const Question question{between("sales", "payment"), QString("Long title. ").repeated(500)};
        const auto answers = await(m_engine.listen(voicemail(), {question}));
        VERIFY_OK(answers);
        QVERIFY(!answers->first().words.isEmpty());
    }

    void givesNoOpinion_data()
    {
        QTest::addColumn<TimeSpan>("time");
        QTest::newRow("past the end") << TimeSpan{1h, 1h + 5s};
        QTest::newRow("no length") << TimeSpan{3s, 3s};
        QTest::newRow("backwards") << TimeSpan{5s, 3s};
        QTest::newRow("longer than Whisper can hear") << TimeSpan{0s, 31s};
    }

    void givesNoOpinion()
    {
        QFETCH(TimeSpan, time);
        const auto answers = await(m_engine.listen(voicemail(), {{time}}));
        VERIFY_OK(answers);
        QVERIFY(answers->first().words.isEmpty());
    }

    void findsNoWordsInSilence()
    {
        const Studio studio;
        const QString path = studio.record("late.wav", "-i VOICEMAIL -af adelay=5000");
        QVERIFY(await(m_engine.listen(path, {{{0s, 4s}}}))->first().words.isEmpty());
    }
};

EARMARK_SUITE(TestListening)
#include "tst_listening.moc"
