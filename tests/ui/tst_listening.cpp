#include "tests/support/files.h"
#include "tests/ui/bench.h"
#include "ui/player/player.h"
#include "ui/recorder/take.h"
#include "ui/transcript/transcriptview.h"

#include <QAudioBuffer>
#include <QAudioBufferOutput>

using namespace earmark;
using namespace earmark::test;
using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace {

constexpr int Rate = 16'000;
constexpr double StepPerSecond = 0.05;

/// A tone that is one step louder each second, so that any sample tells which word it is from.
QByteArray staircase(const QString &path)
{
    QAudioFormat format;
    format.setSampleRate(Rate);
    format.setChannelCount(1);
    format.setSampleFormat(QAudioFormat::Float);
    Take take(path, format);
    for (int second = 0; second < 9; ++second) {
        std::vector<float> samples(Rate);
        for (int at = 0; at < Rate; ++at)
            samples[at] =
                float(StepPerSecond * (second + 1) * std::sin(at * std::numbers::pi / 20));
        take.append(std::as_bytes(std::span(samples))).value();
    }
    return readFile(path);
}

/// How long each second of the staircase has been played for.
class Ear : public QAudioBufferOutput
{
public:
    explicit Ear(QMediaPlayer &player)
    {
        player.setAudioBufferOutput(this);
        connect(this, &Ear::audioBufferReceived, this, [this](const QAudioBuffer &buffer) {
            constexpr qsizetype TenMillis = Rate / 100;
            for (qsizetype at = 0; at + TenMillis <= buffer.sampleCount(); at += TenMillis) {
                const float peak =
                    std::ranges::max(std::span(buffer.constData<float>() + at, TenMillis));
                heard[qRound(peak / StepPerSecond) - 1] += 10ms;
            }
        });
    }

    QMap<int, Millis> heard;
};

} // namespace

class TestListening : public QObject
{
    Q_OBJECT

    static Seed spoken(Bench &bench)
    {
        Seed seed = Seed::invoice("Alder", "A-1");
        seed.audio = staircase(bench.path("tone.wav"));
        return seed.doubting("invoice_number", u"A-1"_s).doubting("tax", Decimal(2000, 2));
    }

    static void select(Bench &bench, const QString &words)
    {
        Bench::press("Ctrl+F");
        Bench::type(words);
        QCOMPARE(bench.find<TranscriptView>("transcript")->textCursor().selectedText(), words);
    }

private slots:
    void playsTheSpanOfTheFocusedField()
    {
        Bench bench;
        bench.add(spoken(bench));
        QVERIFY(bench.open());
        const auto *player = bench.window().findChild<Player *>();
        Ear ear(*player->findChild<QMediaPlayer *>());
        EVENTUALLY_EQUAL(Bench::focusName(), "invoice_number");
        QVERIFY2(!player->isPlaying(), "a window that has just opened keeps quiet");

        Bench::press("Return");
        QVERIFY(player->isPlaying());
        EVENTUALLY(!player->isPlaying());
        // The tax is the word at six seconds. Buffers do not begin and end just where it does.
        QCOMPARE(ear.heard.firstKey(), 5);
        QCOMPARE_LE(ear.heard[5], Player::LeadIn + 100ms);
        QCOMPARE_GE(ear.heard[6], 900ms);
        QCOMPARE_LE(ear.heard.lastKey(), 7);
        QCOMPARE_LT(ear.heard[7], 900ms);

        Bench::press("Ctrl+M");
        EVENTUALLY(ear.heard.contains(2));
    }

    void aFieldWithoutWordsEndsAPassageButNotTheRecording()
    {
        Bench bench;
        bench.add(spoken(bench));
        QVERIFY(bench.open());
        const auto *player = bench.window().findChild<Player *>();
        EVENTUALLY_EQUAL(Bench::focusName(), "invoice_number");
        EVENTUALLY(bench.find<QAction>("play")->isEnabled());
        Bench::press("Ctrl+L");
        QVERIFY(player->isPlaying());
        Bench::press("Down");
        QVERIFY(!player->isPlaying());
        Bench::press("Ctrl+Space");
        Bench::press("Down");
        QVERIFY(player->isPlaying());
    }

    void keepsQuietOnComingBackFromAnotherPage()
    {
        Bench bench;
        bench.add(spoken(bench));
        QVERIFY(bench.open());
        EVENTUALLY_EQUAL(Bench::focusName(), "invoice_number");
        Bench::press("Ctrl+,");
        Bench::press("Ctrl+0");
        EVENTUALLY_EQUAL(Bench::focusName(), "invoice_number");
        QVERIFY(!bench.window().findChild<Player *>()->isPlaying());
    }

    void enterLetsGoOfWhatWasFound()
    {
        Bench bench;
        bench.add(spoken(bench));
        QVERIFY(bench.open());
        EVENTUALLY_EQUAL(Bench::focusName(), "invoice_number");
        select(bench, "making");
        Bench::press("Ctrl+J");
        const auto *transcript = bench.find<TranscriptView>("transcript");
        QCOMPARE(transcript->selectedWords().count, 1);
        Bench::press("Return");
        QCOMPARE(transcript->selectedWords().count, 0);
    }

    void playsFromAClickedWord()
    {
        Bench bench;
        bench.add(spoken(bench));
        QVERIFY(bench.open());
        Ear ear(*bench.window().findChild<QMediaPlayer *>());
        EVENTUALLY_EQUAL(bench.openName(), "Alder.txt");
        auto *view = bench.find<TranscriptView>("transcript");
        QTextCursor word = view->document()->find("making");
        word.setPosition(word.selectionStart() + 2);
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->cursorRect(word).center());
        EVENTUALLY(ear.heard.value(7) > 200ms);
        QCOMPARE_GE(ear.heard.firstKey(), 6);
    }

    void loopsWhatIsDraggedOnTheWaveform()
    {
        Bench bench;
        bench.add(spoken(bench));
        QVERIFY(bench.open());
        Ear ear(*bench.window().findChild<QMediaPlayer *>());
        QWidget *wave = bench.find("waveform");
        EVENTUALLY(wave->isVisible() && wave->isEnabled());
        const auto at = [wave](double seconds) {
            return QPoint(int(wave->width() * seconds / 9), 20);
        };
        QTest::mousePress(wave, Qt::LeftButton, {}, at(3.35));
        QTest::mouseMove(wave, at(3.6));
        QTest::mouseRelease(wave, Qt::LeftButton, {}, at(3.6));
        EVENTUALLY(ear.heard.value(3) > 1200ms);
    }

    void neverHandsThePlayerWhatTheEngineRefused()
    {
        Bench bench;
        Seed seed = spoken(bench);
        seed.audio = "ffconcat version 1.0\nfile tone.wav\n";
        writeFile(QFileInfo(bench.workspace().copyPath(bench.add(seed))).dir().filePath("tone.wav"),
                  readFile(bench.path("tone.wav")));
        QVERIFY(bench.open());
        EVENTUALLY(bench.text("playerTime").startsWith("Cannot be played"));
        QVERIFY(bench.window().findChild<QMediaPlayer *>()->source().isEmpty());
    }

    void makesSelectedWordsTheValue()
    {
        Bench bench;
        const RecordId id =
            bench.add(Seed::invoice("Alder", "A-1").doubting("total", Decimal(21000, 2)));
        QVERIFY(bench.open());
        EVENTUALLY_EQUAL(Bench::focusName(), "total");
        select(bench, "100");
        Bench::press("Ctrl+T");
        EVENTUALLY_EQUAL(bench.value(id, "total"), "100.00");
        QCOMPARE(bench.record(id).sheet.fields["total"].evidence.first().time, (TimeSpan{4s, 5s}));
        QCOMPARE(Bench::focusName(), "total");
        QCOMPARE(bench.find<TranscriptView>("transcript")->selectedWords().count, 0);
    }

    void showsMarkupAsItWasSaid()
    {
        Bench bench;
        bench.add(Seed::invoice("<b>Alder&amp;", "A-1"));
        QVERIFY(bench.open());
        EVENTUALLY_EQUAL(bench.openName(), "<b>Alder&amp;.txt");
        QCOMPARE(bench.find("recordingName")->property("textFormat"), Qt::PlainText);
        QVERIFY(bench.find<TranscriptView>("transcript")
                    ->toPlainText()
                    .startsWith("<b>Alder&amp; bills"));
    }

    void savesTheTranscript_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("expected");
        QTest::newRow("text has a paragraph a turn")
            << "out.txt" << "A: Ready? R&D <ready>\n\nB: Yes.\n"_ba;
        QTest::newRow("SRT is cut at sentences and turns")
            << "out.srt"
            << "1\n00:00:00,000 --> 00:00:00,500\nA: Ready?\n\n2\n00:00:00,500 --> "
               "00:00:02,000\nA: R&D <ready>\n\n"
               "3\n01:00:00,000 --> 01:00:00,250\nB: Yes.\n"_ba;
        QTest::newRow("WebVTT names voices and escapes markup")
            << "out.vtt"
            << "WEBVTT\n\n00:00:00.000 --> 00:00:00.500\n<v A>Ready?\n\n00:00:00.500 --> "
               "00:00:02.000\n"
               "<v A>R&amp;D &lt;ready&gt;\n\n01:00:00.000 --> 01:00:00.250\n<v B>Yes.\n"_ba;
    }
    void savesTheTranscript()
    {
        QFETCH(QString, name);
        QFETCH(QByteArray, expected);
        Bench bench;
        bench.add({.name = "call.vtt",
                   .transcript = {.engine = "file",
                                  .words = {{"Ready?", {0ms, 500ms}, 1, "A"},
                                            {"R&D", {500ms, 1s}, 1, "A"},
                                            {"<ready>", {1s, 2s}, 1, "A"},
                                            {"Yes.", {1h, 1h + 250ms}, 1, "B"}}}});
        QVERIFY(bench.open());
        EVENTUALLY_EQUAL(bench.openName(), "call.vtt");
        Bench::press("Ctrl+Shift+S");
        QVERIFY(Bench::chooseFile(bench.path(name)));
        EVENTUALLY(QFile::exists(bench.path(name)));
        QCOMPARE(readFile(bench.path(name)), expected);
    }
};

EARMARK_SUITE(TestListening)
#include "tst_listening.moc"
