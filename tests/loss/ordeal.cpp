#include "tests/loss/ordeal.h"

#include "core/erasure/sweep.h"
#include "core/review/records.h"
#include "tests/support/desk.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

namespace earmark::test {
namespace {

Facts factsOf(Workspace &workspace, const Record &record)
{
    const Recording &recording = record.recording;
    const bool hasCopy = sha256Of(workspace.copyPath(recording.id)) == recording.sha256;
    Facts facts{hasCopy || recording.copyRemoved ? "has its file" : "has no file",
                "is " + nameOf(record.decision.state),
                "has the job " + nameOf(record.job.stage) + ' ' + nameOf(record.job.state)};
    if (record.transcript)
        facts << "says " + record.transcript->text();
    if (const QString total = textOf(record.sheet.fields.value("total")); !total.isEmpty())
        facts << "totals " + total;
    for (QString &fact : facts)
        fact.prepend(recording.name + ' ');
    return facts;
}

Result<Facts> factsOf(Workspace &workspace)
{
    Database &database = workspace.database();
    Facts facts;
    const auto gather = [&] {
        for (const QString table : {"batch_records", "deliveries", "erasures", "extractions",
                                    "jobs", "lessons", "review_entries", "transcripts"}) {
            const int rows = database.value<int>("SELECT count(*) FROM " + table);
            for (int row = 1; row <= rows; ++row)
                facts << QString("%1 has a row %2").arg(table).arg(row);
        }
        return forEachRecord(workspace, database.values<RecordId>("SELECT id FROM recordings"),
                             [&](const Record &record) { facts += factsOf(workspace, record); });
    };
    return checkIntegrity(database).and_then([&] { return database.read(gather); }).transform([&] {
        return facts;
    });
}

Facts without(Facts facts, const Facts &others)
{
    facts.removeIf([&others](const QString &fact) { return others.contains(fact); });
    return facts;
}

/// Each step meets a kill and one of the failing disks, or with EARMARK_EVERY_FAULT both.
bool isWorthTrying(Fault fault, const QStringList &steps, qsizetype step)
{
    if (qEnvironmentVariableIsSet("EARMARK_EVERY_FAULT"))
        return true;
    if (fault != Fault::Killed)
        return step % 2 == (fault == Fault::ReadOnly ? 1 : 0);
    // A kill leaves the same files as the last one did, if the step between them changed none.
    static const QRegularExpression idle("^(open|sync|draft) |-shm$|\\(deleted\\)$");
    return step == 1 || !steps[step - 2].contains(idle);
}

Output succeeded(const Output &output, const QStringList &command)
{
    if (output.status != 0)
        qFatal("%s: %s", qPrintable(command.join(u' ')), qPrintable(output.err));
    return output;
}

} // namespace

Output must(Program &program, const QStringList &command)
{
    return succeeded(program.run(command), command);
}

void copyFolder(const QString &from, const QString &to)
{
    QDir(to).removeRecursively();
    std::filesystem::copy(QDir(from).filesystemPath(), QDir(to).filesystemPath(),
                          std::filesystem::copy_options::recursive);
}

Facts factsOf(const QString &workspaceFolder)
{
    const auto facts =
        Workspace::open(workspaceFolder).and_then([](const auto &open) { return factsOf(*open); });
    return facts ? *facts : Facts{facts.error().message};
}

Ordeal::Ordeal()
{
    QDir().mkpath(path("disk"));
    environment.insert("EARMARK_WORKSPACE", path("disk/workspace"));
}

QString Ordeal::note(int number) const
{
    return writeFile(path(QString("note-%1.txt").arg(number)),
                     QString("Invoice from Tansy Dyeworks, invoice number 70%1, dated June 3rd "
                             "2026. The total is 1%1 dollars.")
                         .arg(number)
                         .toUtf8());
}

QString Ordeal::addInvoice(int number)
{
    return must(*this, {"extract", "--json", note(number)}).json()[0]["id"].toString();
}

void Ordeal::sweep(const QStringList &command, Fault fault)
{
    copyFolder(path("disk"), path("pristine"));
    m_before = facts();
    rewind();
    const QStringList steps = stepsOf(command);
    QVERIFY2(!steps.isEmpty(), "The faulty disk saw nothing of the command");
    m_after = facts();

    for (qsizetype step = 1; step <= steps.size(); ++step) {
        if (!isWorthTrying(fault, steps, step))
            continue;
        rewind();
        suffer(command, fault, step);
        QVERIFY2(!QTest::currentTestFailed(),
                 qPrintable(QString("At step %1, %2").arg(step).arg(steps[step - 1])));
    }
}

QStringList Ordeal::stepsOf(const QStringList &command)
{
    succeeded(runFaulty(command, Fault::Killed, 0), command);
    return QString::fromUtf8(readFile(path("steps")))
        .remove(QDir(path("disk")).canonicalPath() + u'/')
        .split(u'\n', Qt::SkipEmptyParts);
}

void Ordeal::suffer(const QStringList &command, Fault fault, qsizetype step)
{
    const Output output = runFaulty(command, fault, step);
    const Facts left = facts();
    if (output.status == 0) {
        QCOMPARE(left, m_after);
    } else if (fault != Fault::Killed) {
        static const QRegularExpression advice("(Check|Free) [^.]*(space|permissions)");
        QCOMPARE(output.status, 1);
        QVERIFY2(output.err.contains(advice) && !output.err.contains("damaged"),
                 qPrintable(output.err));
    }
    if (worksInStages) {
        QCOMPARE(without(without(m_before, left), without(m_before, m_after)), Facts());
        QCOMPARE(without(left, m_before + m_after).filter(QRegularExpression("^(?!.* job )")),
                 Facts());
    } else if (left != m_before) {
        QCOMPARE(left, m_after);
    }
    afterFault(output);

    const Output repeat = run(command);
    // It may refuse to do again what is done.
    QVERIFY2(repeat.status == 0 || (left == m_after && left != m_before), qPrintable(repeat.err));
    QCOMPARE(facts(), m_after);
    afterRepeat(repeat);
    verifyNoLitter();
}

Output Ordeal::runFaulty(const QStringList &command, Fault fault, qsizetype step)
{
    const auto restore = qScopeGuard([this, sound = environment] { environment = sound; });
    environment.insert("LD_PRELOAD", programPath("faultydisk.so"));
    environment.insert("ASAN_OPTIONS",
                       environment.value("ASAN_OPTIONS") + ":verify_asan_link_order=0");
    environment.insert("FAULTY_FOLDER", QDir(path("disk")).canonicalPath());
    environment.insert("FAULTY_LOG", writeFile(path("steps"), {}));
    environment.insert("FAULTY_KIND", nameOf(fault));
    environment.insert("FAULTY_STEP", QString::number(step));
    return run(command);
}

Facts Ordeal::facts()
{
    Facts all = factsOf(path("disk/workspace")) + moreFacts();
    all.sort();
    return all;
}

void Ordeal::rewind()
{
    copyFolder(path("pristine"), path("disk"));
    rewindMore();
}

/// Once the queue has kept house, there is no audio that an erasure would not know of.
void Ordeal::verifyNoLitter()
{
    const auto workspace = must(Workspace::open(path("disk/workspace")));
    VERIFY_OK(sweepFiles(*workspace));
    QStringList files = QDir(workspace->copiesFolder()).entryList(QDir::Files);
    for (const RecordSummary &record : must(loadSummaries(*workspace)))
        files.removeOne(record.recording.id.toString(QUuid::WithoutBraces));
    QCOMPARE(files + QDir(workspace->folder()).entryList({"copying-*"}), QStringList());
}

} // namespace earmark::test
