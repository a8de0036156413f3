#include "core/speech/modellibrary.h"
#include "tests/core/speech/fixture.h"
#include "tests/support/httpserver.h"

#include <QCryptographicHash>
#include <QSignalSpy>

using namespace earmark;
using namespace earmark::test;

namespace {

/// Serves one file on the loopback address, as the hub does.
struct Hub
{
    explicit Hub(const QByteArray &served)
        : content(served)
    {
        qputenv("HF_ENDPOINT", server.url().toEncoded());
    }

    Response answer(const Request &request)
    {
        offsets << QString(request.headers["range"]).section('=', 1).remove('-').toLongLong();
        const QByteArray body = content.mid(honoursRanges ? offsets.last() : 0);
        return {
            .status = body.size() < content.size() ? 206 : status, .body = body, .manner = manner};
    }

    HttpServer server{std::bind_front(&Hub::answer, this)};
    QByteArray content;
    int status = 200;
    Manner manner = Manner::Whole;
    bool honoursRanges = true;
    QList<qint64> offsets; ///< Where each request asked to start.
};

} // namespace

class TestModelLibrary : public QObject
{
    Q_OBJECT

    QString path() const { return m_folder->filePath("toy/weights.bin"); }

    const QByteArray m_weights = QByteArray("0123456789abcdefg").repeated(20'000);
    const QList<ModelFile> m_catalogue{
        {"toy/weights.bin", "maker/toy/resolve/1/weights.bin", m_weights.size(),
         QCryptographicHash::hash(m_weights, QCryptographicHash::Sha256).toHex()}};
    const QByteArray m_mirror = qgetenv("HF_ENDPOINT");
    std::optional<QTemporaryDir> m_folder;
    std::optional<Hub> m_hub;
    std::optional<ModelLibrary> m_library;

private slots:
    void init()
    {
        m_library.reset();
        m_hub.emplace(m_weights);
        m_library.emplace(m_folder.emplace().path(), m_catalogue);
    }

    void cleanupTestCase() { qputenv("HF_ENDPOINT", m_mirror); }

    void importsAFileByItsContent()
    {
        const QTemporaryDir stick;
        writeFile(stick.filePath("toy/weights.bin"), QByteArray(m_weights).replace(5, 1, "!"));
        QVERIFY(
            m_library->importFrom(stick.path()).error_or(Error()).message.contains("no intact"));
        QCOMPARE(m_library->state(), ModelState::Missing);

        writeFile(stick.filePath(".cache/blobs/3f9a"), m_weights);
        QCOMPARE(m_library->importFrom(stick.path()), 1);
        QCOMPARE(ModelLibrary(m_folder->path(), m_catalogue).state(), ModelState::Installed);
        QVERIFY(readFile(path()) == m_weights);
        QCOMPARE(m_library->importFrom(stick.path()), 0);
        QVERIFY(m_hub->offsets.isEmpty());
    }

    void findsDamageThatLeftNoOtherTrace()
    {
        writeFile(path(), m_weights);
        VERIFY_OK(m_library->verify());
        QFile file(path());
        const QDateTime written = QFileInfo(file).lastModified();
        QVERIFY(file.open(QIODevice::ReadWrite | QIODevice::Unbuffered) && file.putChar('!')
                && file.setFileTime(written, QFile::FileModificationTime));
        QCOMPARE(m_library->state(), ModelState::Installed);

        QVERIFY(m_library->verify().error_or(Error()).message.contains("toy/weights.bin"));
        QCOMPARE(m_library->state(), ModelState::Incomplete);
        QVERIFY(await(m_library->require()));
        QVERIFY(readFile(path()) == m_weights);
    }

    void downloadsOnceForAllCallers()
    {
        const QSignalSpy progress(&*m_library, &ModelLibrary::downloadProgress);
        ModelLibrary other(m_folder->path(), m_catalogue);
        QVERIFY(!other.isComplete());
        for (const auto &call : {m_library->require(), m_library->require(), other.require()})
            VERIFY_OK(await(call));
        QCOMPARE(m_hub->offsets, {0});
        QCOMPARE(readFile(path()), m_weights);
        QCOMPARE(progress.last(), QVariantList({m_weights.size(), m_weights.size()}));
        QVERIFY(ModelLibrary(m_folder->path(), m_catalogue).isComplete());
    }

    void resumesAHalfDownload_data()
    {
        QTest::addColumn<bool>("honoursRanges");
        QTest::newRow("from where it stopped") << true;
        QTest::newRow("from the start, if the server insists") << false;
    }

    void resumesAHalfDownload()
    {
        m_hub->manner = Manner::Cut;
        QCOMPARE(await(m_library->require()).error().kind, ErrorKind::Offline);
        QVERIFY(!m_library->isComplete());

        QFETCH(bool, honoursRanges);
        m_hub->honoursRanges = honoursRanges;
        m_hub->manner = Manner::Whole;
        VERIFY_OK(await(m_library->require()));
        QCOMPARE_GT(m_hub->offsets.last(), 0);
        QCOMPARE(readFile(path()), m_weights);
    }

    void discardsTheWrongBytes()
    {
        m_hub->content[500] = '!';
        QCOMPARE(await(m_library->require()).error().kind, ErrorKind::Server);
        QVERIFY(!QFile::exists(path()));

        m_hub->content = m_weights;
        VERIFY_OK(await(m_library->require()));
        QCOMPARE(m_hub->offsets, QList<qint64>({0, 0}));
    }

    void reportsARefusal()
    {
        m_hub->status = 403;
        QVERIFY(await(m_library->require()).error().message.contains("403"));
        QCOMPARE(QFileInfo(path() + ".part").size(), 0);
    }

    void takesFilesPutThereByHandWhileOffline()
    {
        m_hub->server.close();
        QCOMPARE(await(m_library->require()).error().kind, ErrorKind::Offline);
        writeFile(path(), m_weights);
        QVERIFY(!m_library->isComplete());
        VERIFY_OK(await(m_library->require()));
        QVERIFY(m_library->isComplete());
    }

    void replacesAFileDamagedLater()
    {
        VERIFY_OK(await(m_library->require()));
        writeFile(path(), m_weights.left(1000));
        QVERIFY(!m_library->isComplete());
        VERIFY_OK(await(m_library->require()));
        QCOMPARE(readFile(path()), m_weights);
    }

    void saysWhenTheFolderCannotBeWritten()
    {
        ModelLibrary library(writeFile(m_folder->filePath("a file"), "") + "/models", m_catalogue);
        QCOMPARE(await(library.require()).error().kind, ErrorKind::Storage);
    }
};

EARMARK_SUITE(TestModelLibrary)
#include "tst_modellibrary.moc"
