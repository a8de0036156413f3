#include "ui/settings/upkeepsection.h"

#include "core/store/backupstore.h"
#include "core/store/workspace.h"
#include "ui/desk/desk.h"
#include "ui/parts/actions.h"
#include "ui/parts/button.h"
#include "ui/parts/filedialogs.h"
#include "ui/parts/layout.h"
#include "ui/parts/wording.h"

#include <QFormLayout>
#include <QtConcurrentRun>

using namespace Qt::StringLiterals;

namespace earmark {
namespace {

Result<QList<Backup>> loadBackups(Workspace &workspace)
{
    return workspace.database().read([&] {
        QList<Backup> backups = BackupStore(workspace.database()).all();
        backups.removeIf([](const Backup &backup) { return !QFileInfo::exists(backup.folder); });
        return backups;
    });
}

QString titleOf(Examined subject)
{
    const std::array titles{UpkeepSection::tr("Database"), UpkeepSection::tr("Recordings"),
                            UpkeepSection::tr("Erasures"), UpkeepSection::tr("Models"),
                            UpkeepSection::tr("Key"),      UpkeepSection::tr("Provider")};
    static_assert(titles.size() == EnumNames<Examined>.size());
    return titles.at(std::size_t(subject));
}

Status statusOf(const Finding &finding)
{
    if (finding.health == Health::Good)
        return {u"checked"_s, Tone::Good, titleOf(finding.subject)};
    return finding.health == Health::Bad
               ? Status{u"failed"_s, Tone::Bad, titleOf(finding.subject)}
               : Status{u"doubt"_s, Tone::Doubt, titleOf(finding.subject)};
}

} // namespace

UpkeepSection::UpkeepSection(Desk &desk, QWidget *parent)
    : Section(desk, "upkeep", tr("Backup and checks"),
              tr("The workspace is kept in %1. You can go on reviewing while any of these runs.")
                  .arg(QDir::toNativeSeparators(desk.workspaceFolder())),
              parent)
{
    QAction *backUp = makeAction(this, {"backUp", tr("Back &Up…")}, [this] {
        askForFolder(this, tr("Where to Put the Backup"),
                     std::bind_front(&UpkeepSection::backUpInto, this));
    });
    QAction *restore = makeAction(this, {"restore", tr("Rest&ore…")}, [this] {
        askForFolder(this, tr("The Backup to Restore"),
                     std::bind_front(&UpkeepSection::restoreFrom, this));
    });
    QAction *examine =
        makeAction(this, {"checkWorkspace", tr("&Check Workspace")}, [this] { check(); });
    addActions({backUp, restore, examine});

    addHeading(tr("Backup"));
    auto *first = new Button(backUp);
    m_latest = addRow(tr("Copy every record and recording into a new folder"), {}, first);
    m_latest->setObjectName("latestBackup");
    addRow(
        tr("Bring back what a backup holds"),
        tr("What has been erased stays erased. If newer work would be lost, nothing is changed."),
        new Button(restore));
    addHeading(tr("Health"));
    addRow(tr("Look for damage"),
           tr("Reads the database, every recording and the models, and asks each provider whether "
              "it is ready. It changes nothing."),
           new Button(examine));
    setFocusProxy(first);
}

void UpkeepSection::load()
{
    desk().fetch(this, loadBackups, [this](const QList<Backup> &backups) {
        const auto latest = std::ranges::max_element(backups, {}, &Backup::made);
        m_latest->setText(
            latest == backups.end()
                ? tr("No backup is within reach. It is not encrypted, so choose a private place.")
                : tr("The latest, of %1, is %2.")
                      .arg(Wording::moment(latest->made),
                           QDir::toNativeSeparators(latest->folder)));
    });
}

void UpkeepSection::backUpInto(const QString &parentFolder)
{
    const QString name =
        tr("Earmark backup %1").arg(QDateTime::currentDateTime().toString(u"yyyy-MM-dd HHmmss"));
    setBusy(tr("Backing up…"));
    desk().runAside(this, std::bind_back(backUp, QDir(parentFolder).filePath(name)),
                    [this](const Result<BackupReport> &outcome) {
                        report(outcome, tr("Records backed up: %L1."));
                    });
}

// This and check() open the workspace for themselves, as it may be too damaged for the desk.
void UpkeepSection::restoreFrom(const QString &backup)
{
    constexpr bool IsForced = false;
    setBusy(tr("Restoring…"));
    QtConcurrent::run(restore, desk().workspaceFolder(), backup, IsForced)
        .then(this, [this](const Result<BackupReport> &outcome) {
            report(outcome, tr("Records restored: %L1."));
            emit desk().suppliersChanged();
        });
}

void UpkeepSection::check()
{
    setBusy(tr("Checking…"));
    QtConcurrent::run(examine, desk().workspaceFolder(), desk().modelFolder())
        .then(this, [this](const QList<Finding> &findings) { present(findings); });
}

void UpkeepSection::setBusy(const QString &text)
{
    const bool isOver = text.isEmpty();
    // The page holds the focus meanwhile, or the disabled buttons would pass it to the top bar.
    if (!isOver && isAncestorOf(window()->focusWidget()))
        widget()->setFocus();
    for (QAction *action : actions())
        action->setEnabled(isOver);
    if (isOver && window()->focusWidget() == widget())
        setFocus();
    delete std::exchange(m_findings, nullptr);
    say({u"waiting"_s, Tone::Muted, text});
}

void UpkeepSection::report(const Result<BackupReport> &outcome, const QString &news)
{
    setBusy({});
    const BackupReport counts = outcome.value_or(BackupReport());
    QStringList sentences{news.arg(counts.records)};
    if (counts.erased > 0)
        sentences << tr("Erased since, and not brought back: %L1.").arg(counts.erased);
    if (counts.missingCopies > 0)
        sentences << tr("Without their file: %L1. Check the workspace to see which.")
                         .arg(counts.missingCopies);
    conclude(outcome.transform([](const BackupReport &) {}), sentences.join(u' '));
}

void UpkeepSection::present(const QList<Finding> &findings)
{
    setBusy({});
    const auto unsound =
        findings.size() - std::ranges::count(findings, Health::Good, &Finding::health);
    say(unsound == 0
            ? Status{u"checked"_s, Tone::Good, tr("Nothing is wrong.")}
            : Status{u"doubt"_s, Tone::Doubt, tr("Things that need a look: %L1.").arg(unsound)});

    constexpr qsizetype MostListed = 100;
    auto *lines = new QFormLayout;
    lines->setContentsMargins({});
    lines->setHorizontalSpacing(space::XL);
    lines->setVerticalSpacing(space::S);
    for (const Finding &finding : findings.mid(0, MostListed)) {
        auto *subject = new Label;
        subject->setStatus(statusOf(finding));
        lines->addRow(subject, paragraph(finding.message, TextStyle::Body, Tone::Plain));
    }
    m_findings = boxed(lines);
    m_findings->setObjectName("findings");
    add(m_findings);
}

} // namespace earmark
