#include "tests/fuzz/targets.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

using namespace earmark;
using namespace earmark::test;

/// The fuzzers' seeds include all that they have found.
class TestSeeds : public QObject
{
    Q_OBJECT

private slots:
    void keepsItsPromises_data()
    {
        QTest::addColumn<qsizetype>("target");
        QTest::addColumn<QString>("path");
        for (const auto [index, target] : std::views::enumerate(fuzz::Targets)) {
            const QFileInfoList seeds = QDir(sourcePath("tests/fuzz/seeds") + u'/' + target.name)
                                            .entryInfoList(QDir::Files);
            QVERIFY(!seeds.isEmpty());
            for (const QFileInfo &seed : seeds) {
                QTest::addRow("%s/%s", target.name, qPrintable(seed.fileName()))
                    << qsizetype(index) << seed.filePath();
            }
        }
    }

    void keepsItsPromises()
    {
        QFETCH(qsizetype, target);
        QFETCH(QString, path);
        fuzz::Targets.at(target).run(readFile(path));
    }
};

EARMARK_SUITE(TestSeeds)
#include "tst_seeds.moc"
