#include "ui/settings/folderssection.h"

#include "core/watch/sweeper.h"
#include "ui/desk/desk.h"
#include "ui/parts/banner.h"
#include "ui/parts/button.h"
#include "ui/parts/filedialogs.h"
#include "ui/parts/layout.h"
#include "ui/parts/texttable.h"
#include "ui/settings/watchdialog.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace earmark {

FoldersSection::FoldersSection(Desk &desk, QWidget *parent)
    : Section(desk, "folders", tr("Watched folders"),
              tr("A file that arrives in one of these is added once it has been written, even if "
                 "it came while Earmark was closed. The original is left as it is."),
              parent)
    , m_list(new TextTable("watchedFolders", tr("Watched folders"),
                           {tr("Form"), tr("Tenant"), tr("Condition"), tr("Folder")}))
    , m_trouble(new Banner)
    , m_change(makeButton("changeFolder", tr("Change…")))
    , m_remove(makeButton("unwatchFolder", tr("Stop Watching")))
    , m_look(makeButton("lookNow", tr("Look Now")))
{
    auto *watch = makeButton("watchFolder", tr("Watch a Folder…"));
    watch->setDefault(true);
    m_list->setEmptyText(tr("No folder is watched. Choose the one where your voicemails arrive."));
    m_list->setTextElideMode(Qt::ElideLeft);
    m_list->setFixedHeight(7 * controlHeight());
    m_trouble->setObjectName("folderTrouble");
    add(row({watch, Stretch(), m_change, m_remove}));
    add(m_list);
    add(m_trouble);
    addHeading(tr("On a network drive"));
    addRow(tr("Look for files from other computers"),
           tr("The system does not tell of those, so they are found when Earmark starts, or here."),
           m_look);
    setFocusProxy(watch);

    connect(m_list, &TextTable::chosen, this, &FoldersSection::present);
    connect(watch, &Button::clicked, this, &FoldersSection::browse);
    connect(m_change, &Button::clicked, this, [this] { edit(*chosen()); });
    connect(m_remove, &Button::clicked, this, [this] {
        act(std::bind_back(unwatchFolder, chosen()->path),
            tr("It is no longer watched. What came from it stays."));
    });
    connect(m_look, &Button::clicked, this, &FoldersSection::lookNow);
    present();
}

void FoldersSection::load()
{
    desk().fetch(this, loadWatchedFolders, [this](const QList<WatchedFolder> &folders) {
        m_folders = folders;
        QList<TextTable::Row> rows;
        for (const WatchedFolder &folder : folders) {
            const auto form = std::ranges::find(desk().forms(), folder.formId, &Form::id);
            rows.append(
                {folder.path,
                 {form == desk().forms().end() ? folder.formId : (*form)->title, folder.tenant,
                  folder.trouble.isEmpty() ? tr("Watching") : tr("Needs a look"),
                  QDir::toNativeSeparators(folder.path)}});
        }
        m_list->setRows(rows);
        m_list->chooseFirstIfNone();
        present();
    });
}

void FoldersSection::present()
{
    QStringList troubles;
    for (const WatchedFolder &folder : std::as_const(m_folders)) {
        if (!folder.trouble.isEmpty())
            troubles << QDir(folder.path).dirName() + ": " + folder.trouble;
    }
    m_trouble->setStatus({u"doubt"_s, Tone::Doubt, troubles.join(u'\n')});
    m_change->setEnabled(chosen() != nullptr);
    m_remove->setEnabled(chosen() != nullptr);
    m_look->setEnabled(!m_folders.isEmpty());
}

const WatchedFolder *FoldersSection::chosen() const
{
    const auto found = std::ranges::find(m_folders, m_list->chosenId(), &WatchedFolder::path);
    return found == m_folders.end() ? nullptr : &*found;
}

void FoldersSection::browse()
{
    askForFolder(this, tr("Watch a Folder"), [this](const QString &path) { edit({path}); });
}

void FoldersSection::edit(const WatchedFolder &folder)
{
    auto *dialog = new WatchDialog(desk(), folder, this);
    connect(dialog, &WatchDialog::chosen, this, [this, folder](const IntakeOptions &options) {
        desk().run(this, std::bind_back(watchFolder, folder.path, options),
                   [this](const Result<QStringList> &notices) {
                       conclude(notices.transform([](const auto &) {}),
                                notices.value_or({}).join(u' '));
                   });
    });
    dialog->open();
}

void FoldersSection::lookNow()
{
    const auto announce = [queue = &desk().queue()](const QList<RecordId> &batch, qsizetype) {
        queue->announce(batch);
        return true;
    };
    m_look->setCaption(tr("Looking…"));
    desk().runAside(this, std::bind_back(sweepOnce, announce), [this](const Result<Sweep> &sweep) {
        m_look->setCaption(tr("Look Now"));
        conclude(sweep.transform([](const Sweep &) {}),
                 tr("New recordings: %L1.").arg(sweep.value_or({}).added));
    });
}

} // namespace earmark
