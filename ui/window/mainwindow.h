#pragma once

#include "ui/desk/desk.h"
#include "ui/queue/queuemodel.h"

#include <QMainWindow>

class QSettings;
class QStackedWidget;
class QTabBar;

namespace earmark {

struct ActionSpec;
class Banner;
class FormsPage;
class IntakeBar;
class ReviewPage;
class SuppliersPage;

/// Arranges the menus, the bar at the top and the pages, and takes files that are dropped on it.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    MainWindow(Desk &desk, const IntakeOptions &intake, QSettings &settings,
               QWidget *parent = nullptr);

    /// Adds files that the program was started with. With no options, the top bar says how.
    void take(const QStringList &paths, const std::optional<IntakeOptions> &options);

protected:
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dragLeaveEvent(QDragLeaveEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    QLayout *makeTopBar();
    void makeMenus();
    QMenu *makeAppearanceMenu();
    void addPlace(const ActionSpec &spec, QWidget *page, QMenu &menu);
    void goTo(QWidget *page);
    void showPage();

    Desk &m_desk;
    QSettings &m_settings;
    QueueModel *m_queue;
    IntakeBar *m_intake;
    ReviewPage *m_review;
    SuppliersPage *m_suppliers;
    FormsPage *m_forms;
    QWidget *m_welcome;
    QWidget *m_teamBadge;
    QTabBar *m_places;
    QStackedWidget *m_pages;
    Banner *m_trouble;
    QWidget *m_dropTarget = nullptr;
    QAction *m_findAction;
    QAction *m_dismiss;
    bool m_opensNextAdded = false;
    bool m_wasWarned = false;
};

} // namespace earmark
