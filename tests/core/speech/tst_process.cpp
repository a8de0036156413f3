#include "tests/core/speech/fixture.h"
#include "tests/support/sanitizers.h"

#include <QProcess>

using namespace earmark;
using namespace earmark::test;
using namespace std::chrono_literals;

constexpr auto Decoder = "/moonshine-base/decoder_model_merged_quantized.onnx";

/// The life and death of the engine's process.
class TestProcess : public QObject
{
    Q_OBJECT

    static QByteArray status(const Engine &engine, const char *file)
    {
        const qint64 id = engine.findChild<QProcess *>()->processId();
        return readFile(QString("/proc/%1/%2").arg(id).arg(file));
    }

    static qint64 peakKilobytes(const Engine &engine)
    {
        return QRegularExpression("VmHWM:\\s+(\\d+)")
            .match(status(engine, "status"))
            .captured(1)
            .toLongLong();
    }

    Studio m_studio;
    const QString m_models = readyModels();
    // Takes long to get through, but little of the models' time.
    const QString m_long =
        m_studio.record("long.mka", "-t 3 -i VOICEMAIL -af \"asetpts='PTS+gte(T,2.9)*40000/TB'\"");

private slots:
    void failsCallsWhenKilledAndStartsAgain()
    {
        Engine engine(m_models);
        const auto killed = await(engine.transcribe(
            m_long, {}, [&](const Piece &) { engine.findChild<QProcess *>()->kill(); }));
        QCOMPARE(killed.error().kind, ErrorKind::Engine);
        VERIFY_OK(await(engine.probe(voicemail())));
    }

    void answersWhileBusyAndStopsWhenCancelled()
    {
        Engine engine(m_models);
        int pieces = 0;
        const QString path = m_studio.record("talk.opus", "-stream_loop 180 -i VOICEMAIL -c copy");
        auto hearing = engine.transcribe(path, {}, [&](const Piece &) { ++pieces; });
        QTRY_VERIFY_WITH_TIMEOUT(pieces > 0, 120s);
        VERIFY_OK(await(engine.peaks(voicemail())));
        QVERIFY(!hearing.isFinished());
        QCOMPARE_GE(status(engine, "stat").split(' ').at(18).toInt(), 5); // How nice it is.

        hearing.cancel();
        const int before = pieces;
        VERIFY_OK(await(engine.peaks(voicemail())));
        QCOMPARE(pieces, before);
        QVERIFY(hearing.isFinished());
    }

    void endsWhenIdle()
    {
        Engine engine(m_models);
        engine.findChild<QTimer *>()->setInterval(1ms);
        VERIFY_OK(await(engine.probe(voicemail())));
        QTRY_VERIFY_WITH_TIMEOUT(!engine.findChild<QProcess *>(), 120s);
        VERIFY_OK(await(engine.probe(voicemail())));
    }

    void endsInMidWorkWhenItsParentGoes()
    {
        QProcess process;
        process.start(programPath("earmark-engine"), {m_models});
        protocol::send(process, protocol::Request{1, m_long, protocol::Transcribe()});
        QVERIFY(process.waitForReadyRead(120'000));
        process.closeWriteChannel();
        QVERIFY(process.waitForFinished(120'000));
        QCOMPARE(process.exitStatus(), QProcess::NormalExit);
        while (const auto reply = protocol::receive<protocol::Reply>(process))
            QVERIFY(std::holds_alternative<Piece>(reply->outcome));
    }

    void hearsTheEndOfALongFileInFlatMemory()
    {
        Engine engine(m_models);
        transcribe(engine, voicemail());
        const qint64 before = peakKilobytes(engine);
        // As samples, these 40 minutes would take 150 MB.
        const Outcome heard = transcribe(
            engine, m_studio.record(
                        "late.flac",
                        "-i VOICEMAIL -af aresample=16000,adelay=2400000 -compression_level 0"));
        QCOMPARE(countIn(heard.transcript.words, said::Total), 1);
        QCOMPARE_GT(wordWith(heard.transcript.words, "thank").time.start, 40min + 15s);
        if (!IsSanitized)
            QCOMPARE_LT(peakKilobytes(engine), before + 75'000);
    }

    void survivesBadModels_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::newRow("empty") << QByteArray();
        QTest::newRow("not a model") << QByteArray("<html>Sign in to this network</html>");
        QTest::newRow("half a model") << readFile(m_models + Decoder).left(20'000'000);
    }

    void survivesBadModels()
    {
        QFETCH(QByteArray, content);
        const QTemporaryDir folder;
        writeFile(folder.path() + Decoder, content);
        Engine engine(folder.path());
        const Outcome heard = transcribe(engine, voicemail());
        QCOMPARE(heard.hearing.error().kind, ErrorKind::Engine);
        QVERIFY2(heard.hearing.error().message.contains("model"),
                 qPrintable(heard.hearing.error().message));
    }
};

EARMARK_SUITE(TestProcess)
#include "tst_process.moc"
