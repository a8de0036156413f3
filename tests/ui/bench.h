#pragma once

#include "core/store/workspace.h"
#include "tests/support/suite.h"
#include "ui/window/mainwindow.h"

#include <QSettings>
#include <QTemporaryDir>

/// The machine may be busy, and waiting longer costs nothing when the condition comes true.
#define EVENTUALLY(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, 120'000)
#define EVENTUALLY_EQUAL(actual, expected) QTRY_COMPARE_WITH_TIMEOUT(actual, expected, 30'000)

namespace earmark::test {

/// A record as the machine might have left it, so that tests do not hang on what it makes of words.
struct Seed
{
    QString name;
    Transcript transcript;
    Sheet sheet;
    QByteArray audio; ///< Without it, the record is a ready transcript.
    QString tenant = DefaultTenant;
    QString formId = DefaultForm;

    /// A clean invoice for 100 and 20 of tax, whose words last a second each.
    static Seed invoice(const QString &supplier, const QString &number);
    Seed &doubting(const QString &key, const Value &value, const QList<Value> &alternatives = {});
};

/// The real window on a workspace of its own, driven by keys as a person would drive it.
class Bench
{
public:
    Bench();

    QString path(const QString &name) const { return m_folder.filePath(name); }
    Workspace &workspace() { return *m_workspace; }
    RecordId add(const Seed &seed);
    Record record(RecordId id);
    /// As the record's JSON would spell it.
    QString value(RecordId id, const QString &key);

    [[nodiscard]] bool open();
    void close();
    MainWindow &window() { return *m_window; }
    Desk &desk() { return *m_desk; }

    template <class T = QWidget>
    T *find(const QString &name)
    {
        return m_window->findChild<T *>(name);
    }
    QString text(const QString &name);
    QString openName();
    /// Of a TextTable. Empty if it has no such row.
    QString cell(const QString &table, int row, int column);
    /// The text of every label inside the widget, one a line.
    static QString labelsIn(const QWidget *widget);
    static QString focusName();

    void click(const QString &name);
    void trigger(const QString &action);
    void drop(const QStringList &paths);
    static void press(const char *keys);
    static void type(const QString &text);
    [[nodiscard]] static bool waitForDialog();
    /// Answers the file dialog that is open.
    [[nodiscard]] static bool chooseFile(const QString &path);

private:
    QTemporaryDir m_folder;
    QSettings m_settings;
    std::unique_ptr<Workspace> m_workspace;
    std::unique_ptr<Desk> m_desk;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace earmark::test
