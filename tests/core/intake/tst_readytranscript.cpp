#include "core/intake/readytranscript.h"
#include "tests/support/suite.h"

#include <QStringEncoder>

using namespace earmark;
using namespace std::chrono_literals;

class TestReadyTranscript : public QObject
{
    Q_OBJECT

    static QStringList speakersOf(const QByteArray &file)
    {
        QStringList speakers;
        for (const Word &word : readTranscript(file).value().words)
            speakers.append(word.speaker);
        return speakers;
    }

private slots:
    void everyWayOfSavingGivesTheSameWords_data()
    {
        QTest::addColumn<QByteArray>("file");
        const auto row = [](const char *name, const QByteArray &file) {
            QTest::newRow(name) << file;
        };
        const QByteArray text = "Nuts & bolts,\n40 at £2";
        const QByteArray srt = "1\n00:00:01,000 --> 00:00:02,000\nNuts & bolts,\n\n"
                               "2\n00:00:03,000 --> 00:00:04,000\n40\nat £2\n";
        row("plain text", text);
        row("a byte-order mark", "\xEF\xBB\xBF" + text);
        row("UTF-16", QStringEncoder(QStringEncoder::Utf16LE,
                                     QStringEncoder::Flag::WriteBom)(QString::fromUtf8(text)));
        row("SRT", srt);
        row("Windows line ends", QByteArray(srt).replace("\n", "\r\n"));
        row("old Mac line ends", QByteArray(srt).replace("\n", "\r"));
        row("no blank lines", QByteArray(srt).replace("\n\n", "\n"));
        row("doubled blank lines", QByteArray(srt).replace("\n", "\n\n"));
        row("arrows that Word has mended", QByteArray(srt).replace("-->", "→"));
        row("arrows typed short", QByteArray(srt).replace("-->", "->"));
        row("Whisper's printout", "[00:00.000 --> 00:02.000]  Nuts & bolts,\n"
                                  "[00:02.000 --> 00:04.000]  40 at £2\n");
        row("SubViewer", "0:00:01.000,0:00:02.000\nNuts & bolts,\n\n"
                         "0:00:03.000,0:00:04.000\n40 at £2\n");
        row("a stamp before each line", "[00:14:01] Nuts & bolts,\n[00:14:03] 40 at £2");
        row("a stamp above each line", "0:01\nNuts & bolts,\n0:03\n40 at £2");
        row("one turn of one speaker", "Speaker 1  0:02\nNuts & bolts, 40 at £2\n");
        row("words above the first stamp", "Nuts\n(0:01) & bolts,\n(0:03) 40 at £2");
        row("styled SRT",
            QByteArray(srt).replace("Nuts", R"({\an8}<font color="red"><i>Nuts</i></font>)"));
        row("WebVTT with all its extras",
            "WEBVTT - A title\nKind: captions\n\nSTYLE\n::cue { color: red }\n\nfirst\n"
            "00:01.000 --> 00:02.000 align:start\n<c.loud>Nuts</c> &amp; <00:01.500>bolts,\n\n"
            "NOTE not spoken\nnor this\n\nab-12/3\n00:03.000 --> 00:04.000\n40&nbsp;at &#163;2\n");
    }

    void everyWayOfSavingGivesTheSameWords()
    {
        QFETCH(QByteArray, file);
        const Result<Transcript> transcript = readTranscript(file);
        VERIFY_OK(transcript);
        QCOMPARE(transcript->text(), "Nuts & bolts, 40 at £2");
    }

    void wordsLieInTheirCue()
    {
        const Transcript transcript =
            readTranscript("WEBVTT\n\n01:00:01.500 --> 01:00:03.500\nten pounds\n").value();
        QCOMPARE(transcript.time({0, 2}), (TimeSpan{1h + 1500ms, 1h + 3500ms}));
        QVERIFY(transcript.words[0].time.end <= transcript.words[1].time.start);
    }

    void namesSpeakers()
    {
        QCOMPARE(speakersOf(
                     "WEBVTT\n\n00:01.000 --> 00:02.000\n<v\u00A0Buyer One>Total?</v>\n<v.x B>Ten"),
                 (QStringList{"Buyer One", "B"}));
        QCOMPARE(speakersOf("Buyer: Net?\nSeller: Ten\nBuyer: Tax?\nSeller: Two"),
                 (QStringList{"Buyer", "Seller", "Buyer", "Seller"}));
        QCOMPARE(speakersOf("00:00:01 Speaker 1\nNet\n00:00:03 Speaker 2\nTen"),
                 (QStringList{"Speaker 1", "Speaker 2"}));
    }

    void readsAMeeting_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<Millis>("lastTurn");
        QTest::newRow("typed, with a line wrapped")
            << QByteArray("Al Roy: Why?\nBo: For\nfun.\n\nAl Roy: Good.\nBo: Yes.") << 0ms;
        QTest::newRow("Zoom's cues, one without a name") << QByteArray(
            "WEBVTT\n\n00:01.000 --> 00:02.000\nAl Roy: Why?\n\n"
            "00:02.000 --> 00:03.000\nBo: For\n\n00:03.000 --> 00:04.000\nfun.\n\n"
            "00:04.000 --> 00:05.000\nAl Roy: Good.\n\n00:09.000 --> 00:10.000\nBo: Yes.")
                                                         << 9000ms;
        QTest::newRow("Zoom's saved captions")
            << QByteArray("[Al Roy] 14:59:55\nWhy?\n\n[Bo] 14:59:57\nFor fun.\n\n"
                          "[Al Roy] 15:00:01\nGood.\n\n[Bo] 15:00:04\nYes.\n")
            << 9000ms;
        QTest::newRow("copied from Teams, under a title")
            << QByteArray("First round\n\nAl Roy   0:01\nWhy?\nBo   0:03\nFor\nfun.\n"
                          "Al Roy   59:05\nGood.\nBo   1:00:09\nYes.")
            << Millis(1h + 9s);
        QTest::newRow("a name and its time in brackets")
            << QByteArray("Al Roy (00:01):\nWhy?\nBo (00:03): For fun.\n"
                          "Al Roy (00:05):\nGood.\nBo (75:00): Yes.")
            << Millis(75min);
        QTest::newRow("a time and then a name")
            << QByteArray("00:00:01 Al Roy: Why?\n00:00:03 Bo: For fun.\n"
                          "00:00:05 Al Roy: Good.\n00:00:09 Bo: Yes.")
            << 9000ms;
        QTest::newRow("a time now and then")
            << QByteArray("00:00:00\nAl Roy: Why?\nBo: For fun.\nAl Roy: Good.\n00:05:00\nBo: Yes.")
            << Millis(5min);
    }

    void readsAMeeting()
    {
        QFETCH(QByteArray, file);
        const Transcript transcript = readTranscript(file).value();
        QCOMPARE(transcript.text(), "Why? For fun. Good. Yes.");
        QCOMPARE(speakersOf(file), (QStringList{"Al Roy", "Bo", "Bo", "Al Roy", "Bo"}));
        QTEST(transcript.words.last().time.start, "lastTurn");
    }

    void keepsLabelsAndTimesThatWereSaid_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("fields") << "Net: 10\nTax: 2\nTotal: 12";
        QTest::newRow("shifts") << "In 9:00\nOut 12:00\nIn 13:00\nOut 17:00\nItem: a\nItem: b";
        QTest::newRow("a day's log") << "9:00 arrived\n12:30 left";
        QTest::newRow("lengths of time") << "Travel 0:45\nLabour 1:30\nTotal 90";
        QTest::newRow("one length of time") << "Job 12\nTravel 0:45\nTotal 90";
    }

    void keepsLabelsAndTimesThatWereSaid()
    {
        QFETCH(QString, text);
        QCOMPARE(readTranscript(text.toUtf8())->text(), text.simplified());
    }

    void refusesWithTheCause_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("cause");
        QTest::newRow("empty") << QByteArray(" \n") << "empty";
        QTest::newRow("another encoding") << QByteArray("Total \xA3 40") << "UTF-8";
        QTest::newRow("another in the last byte") << QByteArray("From Caf\xE9") << "UTF-8";
        QTest::newRow("not text") << QByteArray("RIFF\0\0\0\0WAVE", 12) << "UTF-8";
        QTest::newRow("rich text") << QByteArray(R"({\rtf1\ansi Total 40})") << "plain text";
        QTest::newRow("a broken timing")
            << QByteArray("WEBVTT\n\n00:01.000 --> soon\nTen") << "Line 3";
    }

    void refusesWithTheCause()
    {
        QFETCH(QByteArray, file);
        QFETCH(QString, cause);
        const Result<Transcript> transcript = readTranscript(file);
        QVERIFY(!transcript);
        QVERIFY2(transcript.error().message.contains(cause),
                 qPrintable(transcript.error().message));
    }
};

EARMARK_SUITE(TestReadyTranscript)
#include "tst_readytranscript.moc"
