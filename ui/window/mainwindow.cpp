#include "ui/window/mainwindow.h"

#include "core/speech/modellibrary.h"
#include "ui/forms/formspage.h"
#include "ui/operations/operationspage.h"
#include "ui/parts/actions.h"
#include "ui/parts/banner.h"
#include "ui/parts/button.h"
#include "ui/parts/layout.h"
#include "ui/parts/toast.h"
#include "ui/settings/settingspage.h"
#include "ui/suppliers/supplierspage.h"
#include "ui/team/teambadge.h"
#include "ui/window/actionfinder.h"
#include "ui/window/activity.h"
#include "ui/window/alerts.h"
#include "ui/window/intakebar.h"
#include "ui/window/reviewpage.h"
#include "ui/window/welcome.h"

#include <QActionGroup>
#include <QDropEvent>
#include <QFileInfo>
#include <QMenuBar>
#include <QMimeData>
#include <QPainter>
#include <QSettings>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace earmark {
namespace {

class DropTarget : public QWidget
{
public:
    using QWidget::QWidget;

protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        painter.fillRect(rect(), colors().surface);
        drawBox(painter, rect().adjusted(space::L, space::L, -space::L, -space::L),
                colors().wash(Tone::Accent, 0.6), colors().accent, space::M);
        painter.setFont(fontFor(TextStyle::Display));
        painter.setPen(colors().accent);
        painter.drawText(rect(), Qt::AlignCenter, MainWindow::tr("Drop to add"));
        painter.setFont(fontFor(TextStyle::Reading));
        painter.setPen(colors().text);
        painter.drawText(rect().adjusted(0, height() / 2 + controlHeight(), 0, 0), Qt::AlignHCenter,
                         accessibleDescription());
    }
};

QStringList localPaths(const QMimeData &data)
{
    QStringList paths;
    for (const QUrl &url : data.urls()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    return paths;
}

} // namespace

MainWindow::MainWindow(Desk &desk, const IntakeOptions &intake, QSettings &settings,
                       QWidget *parent)
    : QMainWindow(parent)
    , m_desk(desk)
    , m_settings(settings)
    , m_queue(new QueueModel(desk))
    , m_intake(new IntakeBar(desk, *m_queue, intake))
    , m_review(new ReviewPage(desk, *m_queue))
    , m_suppliers(new SuppliersPage(desk))
    , m_forms(new FormsPage(desk))
    , m_welcome(new Welcome(m_intake->addFilesAction(), m_intake->addSamplesAction(),
                            ModelLibrary(desk.modelFolder()).isComplete()))
    , m_teamBadge(new TeamBadge(desk))
    , m_places(new QTabBar)
    , m_pages(new QStackedWidget)
    , m_trouble(new Banner)
    , m_findAction(makeAction(
          this, {"findAction", tr("Find an &Action…"), u"Ctrl+K; Ctrl+Shift+P; F1"_s, u"keys"_s},
          [this] { (new ActionFinder(*menuBar(), this))->show(); }))
    , m_dismiss(makeAction(this, {"dismiss", tr("Dismiss the &Message"), u"Ctrl+."_s, u"close"_s},
                           [this] { m_dismiss->setEnabled(false); }))
{
    setWindowTitle(u"Earmark"_s);
    setAcceptDrops(true);
    makeMenus();

    // Blank until the queue has loaded, so that a full workspace never flashes the welcome.
    m_pages->addWidget(m_welcome);
    m_pages->setCurrentIndex(m_pages->addWidget(new QWidget));
    m_places->setAccessibleName(tr("Pages"));
    m_suppliers->setTenant(intake.tenant);
    m_trouble->setObjectName("trouble");
    QWidget *troubleRow = boxed(row({m_trouble}, 0, {space::M, 0, space::M, space::S}));
    m_trouble->addWidget(makeToolButton(m_dismiss));
    m_dismiss->setEnabled(false);
    connect(m_dismiss, &QAction::enabledChanged, troubleRow, &QWidget::setVisible);
    troubleRow->hide();
    setCentralWidget(boxed(column({makeTopBar(), troubleRow, rule(), Grow{m_pages}}, 0)));
    // After the pages, so that it outlives them.
    m_queue->setParent(this);
    m_dropTarget = new DropTarget(this);
    m_dropTarget->setObjectName("dropTarget");
    m_dropTarget->hide();

    connect(m_queue, &QueueModel::updated, this, &MainWindow::showPage);
    connect(m_places, &QTabBar::currentChanged, this, &MainWindow::showPage);
    connect(m_review, &ReviewPage::needed, this, [this] { goTo(m_review); });
    connect(m_suppliers, &SuppliersPage::needed, this, [this] { goTo(m_suppliers); });
    connect(new Alerts(desk, this), &Alerts::withdrawn, this, [this](const QString &message) {
        if (m_trouble->text() == message)
            m_dismiss->setEnabled(false);
    });
    connect(&desk, &Desk::added, this, [this](const QList<RecordId> &ids) {
        if (std::exchange(m_opensNextAdded, false))
            m_review->present(ids.first());
    });
    connect(m_intake, &IntakeBar::tenantChanged, this,
            [this] { m_suppliers->setTenant(m_intake->options().tenant); });
    connect(&desk, &Desk::told, new Toast(this), &Toast::say);
    connect(&desk, &Desk::troubled, this, [this](const QString &message) {
        m_trouble->setStatus({u"failed"_s, Tone::Bad, message});
        m_dismiss->setEnabled(true);
    });

    if (!restoreGeometry(settings.value("geometry").toByteArray())) {
        constexpr QSize Roomy(1360, 820);
        resize(Roomy.boundedTo(screen()->availableSize()));
        // At the screen's own size, the title bar would push Accept off the bottom.
        if (size() != Roomy)
            setWindowState(Qt::WindowMaximized);
    }
    m_review->restore(settings);
}

QLayout *MainWindow::makeTopBar()
{
    m_places->setUsesScrollButtons(false);
    QBoxLayout *ways =
        row({m_places, makeToolButton(m_findAction), new Button(m_review->exportAction())});
    QWidget *status =
        boxed(row({new Activity(m_desk, *m_queue), m_teamBadge}, space::M, {0, 0, space::L, 0}));
    // Beside the menus, where there is room, unless the desktop has taken them out of the window.
    if (menuBar()->isNativeMenuBar())
        ways->insertWidget(0, status);
    else
        menuBar()->setLayout(row({Stretch(), status})); // A corner widget would keep its size.
    QBoxLayout *bar = row({Grow{boxed(column({Gap{2}, m_intake, Stretch()}, 0))}, ways}, space::L,
                          {space::M, space::XS, space::L, space::S + 2});
    bar->setAlignment(ways, Qt::AlignTop);
    return bar;
}

void MainWindow::take(const QStringList &paths, const std::optional<IntakeOptions> &options)
{
    if (paths.isEmpty())
        return;
    // Whoever opens one file wants to see it, even if it was here already.
    m_opensNextAdded = paths.size() == 1 && QFileInfo(paths.first()).isFile();
    m_desk.add(paths, options.value_or(m_intake->options()));
}

void MainWindow::makeMenus()
{
    const Menus menus{.file = menuBar()->addMenu(tr("&File")),
                      .edit = menuBar()->addMenu(tr("&Edit")),
                      .view = menuBar()->addMenu(tr("&View")),
                      .review = menuBar()->addMenu(tr("&Review")),
                      .play = menuBar()->addMenu(tr("&Play"))};
    menus.file->addActions(m_intake->actions() << makeSeparator(this));
    addPlace({"showReview", tr("Re&view"), u"Ctrl+0"_s}, m_review, *menus.view);
    addPlace({"showSuppliers", tr("S&uppliers"), u"Ctrl+4"_s}, m_suppliers, *menus.view);
    connect(m_forms, &FormsPage::needed, this, [this] { goTo(m_forms); });
    menuBar()->addMenu(tr("F&orms"))->addActions(m_forms->actions());
    addPlace({"showForms", tr("&Forms"), u"Ctrl+7"_s}, m_forms, *menus.view);
    addPlace({"showOperations", tr("&Operations"), u"Ctrl+5"_s}, new OperationsPage(m_desk),
             *menus.view);
    auto *settings = new SettingsPage(m_desk);
    connect(settings, &SettingsPage::needed, this, [this, settings] { goTo(settings); });
    QMenu *settingsMenu = menuBar()->addMenu(tr("&Settings"));
    addPlace({"showSettings", tr("&Settings"), u"Ctrl+,"_s}, settings, *menus.view);
    settingsMenu->addActions(settings->actions());
    menus.view->addSeparator();
    menus.file->addAction(m_suppliers->importAction());
    m_review->addTo(menus);
    menus.edit->addActions(QList{makeSeparator(this)} + m_suppliers->actions());
    menus.file->addActions(QList{makeSeparator(this)} + m_teamBadge->actions());
    menus.file->addActions(
        {makeSeparator(this),
         makeAction(this, {"quit", tr("&Quit"), u"Ctrl+Q"_s}, [this] { close(); })});
    menus.view->addActions(
        {makeSeparator(this), makeAppearanceMenu()->menuAction(), m_dismiss, m_findAction});
}

QMenu *MainWindow::makeAppearanceMenu()
{
    auto *menu = new QMenu(tr("App&earance"), this);
    auto *group = new QActionGroup(menu);
    const auto saved = Qt::ColorScheme(m_settings.value("colorScheme").toInt());
    const auto offer = [&](const ActionSpec &spec, Qt::ColorScheme scheme) {
        QAction *choice = makeAction(menu, spec, [this, scheme] {
            chooseColorScheme(scheme);
            m_settings.setValue("colorScheme", int(scheme));
        });
        menu->addAction(group->addAction(choice));
        choice->setCheckable(true);
        choice->setChecked(scheme == saved);
    };
    offer({"system", tr("&Follow the System")}, Qt::ColorScheme::Unknown);
    offer({"light", tr("&Light")}, Qt::ColorScheme::Light);
    offer({"dark", tr("&Dark")}, Qt::ColorScheme::Dark);
    chooseColorScheme(saved);
    return menu;
}

/// A page, with its tab in the top bar and its entry in the menu.
void MainWindow::addPlace(const ActionSpec &spec, QWidget *page, QMenu &menu)
{
    const int index = m_pages->addWidget(page);
    QAction *action = makeAction(this, spec, [this, index] { m_places->setCurrentIndex(index); });
    m_places->addTab(action->iconText());
    menu.addAction(action);
}

void MainWindow::goTo(QWidget *page)
{
    m_places->setCurrentIndex(m_pages->indexOf(page));
    showPage();
}

void MainWindow::showPage()
{
    QWidget *page = m_pages->widget(m_places->currentIndex());
    if (page == m_review && m_queue->rowCount() == 0)
        page = m_welcome;
    if (m_pages->currentWidget() != page) {
        m_pages->setCurrentWidget(page);
        if (page != m_review)
            page->setFocus();
    }
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    // What would be left undone is pointed out once. Closing again lets it go.
    const bool isSaved = m_review->commitDrafts() && !m_forms->hasUnsavedEdits();
    if ((!isSaved || m_desk.isAdding()) && !std::exchange(m_wasWarned, true)) {
        m_desk.report(
            {.message =
                 isSaved
                     ? tr("Files are still being added. Close again to stop.")
                     : tr("An edit to a value or a form is not saved. Close again to drop it.")});
        event->ignore();
        return;
    }
    m_intake->stopRecording();
    m_settings.setValue("geometry", saveGeometry());
    m_review->remember(m_settings);
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    if (localPaths(*event->mimeData()).isEmpty())
        return;
    event->setDropAction(Qt::CopyAction);
    event->accept();
    m_dropTarget->setGeometry(m_pages->geometry().translated(centralWidget()->pos()));
    m_dropTarget->setAccessibleDescription(m_intake->destination());
    m_dropTarget->show();
}

void MainWindow::dragLeaveEvent(QDragLeaveEvent *)
{
    m_dropTarget->hide();
}

void MainWindow::dropEvent(QDropEvent *event)
{
    m_dropTarget->hide();
    m_intake->add(localPaths(*event->mimeData()));
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

} // namespace earmark
