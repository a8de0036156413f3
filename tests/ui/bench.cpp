#include "tests/ui/bench.h"

#include "core/review/records.h"
#include "core/speech/modellibrary.h"
#include "core/store/jobstore.h"
#include "core/store/readingstore.h"
#include "core/store/recordingstore.h"
#include "tests/support/files.h"
#include "ui/theme/theme.h"

#include <QAction>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QTreeWidget>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace earmark::test {

Seed Seed::invoice(const QString &supplier, const QString &number)
{
    Seed seed{.name = supplier + ".txt", .transcript = {.engine = OnDevice}};
    for (const QString &word :
         u"%1 bills %2 for 100 plus 20 making 120."_s.arg(supplier, number).split(u' ')) {
        const Millis start = 1s * seed.transcript.words.size();
        seed.transcript.words << Word{word, {start, start + 1s}};
    }
    const auto heard = [&seed](const Value &value, qsizetype word) {
        return Field{
            value, FieldStatus::Checked, {}, {}, {Evidence::of(seed.transcript, {word, 1})}};
    };
    seed.sheet.fields = {{"supplier", heard(supplier, 0)},
                         {"invoice_number", heard(number, 2)},
                         {"date", {QDate(2026, 3, 4), FieldStatus::Checked}},
                         {"currency", {u"USD"_s, FieldStatus::Checked}},
                         {"subtotal", heard(Decimal(10000, 2), 4)},
                         {"tax", heard(Decimal(2000, 2), 6)},
                         {"total", heard(Decimal(12000, 2), 8)}};
    return seed;
}

Seed &Seed::doubting(const QString &key, const Value &value, const QList<Value> &alternatives)
{
    Field &field = sheet.fields[key];
    field = {
        value, FieldStatus::Doubtful, {u"It was said quickly."_s}, alternatives, field.evidence};
    return *this;
}

Bench::Bench()
    : m_settings(path("settings.ini"), QSettings::IniFormat)
    , m_workspace(Workspace::open(path("workspace")).value())
{
    static std::once_flag themed;
    std::call_once(themed, installTheme);
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates));
}

RecordId Bench::add(const Seed &seed)
{
    Workspace &space = workspace();
    const Recording recording{.id = QUuid::createUuidV7(),
                              .name = seed.name,
                              .sha256 = seed.name.toUtf8(),
                              .medium = seed.audio.isEmpty() ? Medium::Text : Medium::Audio,
                              .tenant = seed.tenant,
                              .formId = seed.formId,
                              .engine = OnDevice,
                              .extractor = OnDevice,
                              .recorded = QDate(2026, 3, 9),
                              .added = space.now()};
    if (!seed.audio.isEmpty())
        writeFile(space.copyPath(recording.id), seed.audio);
    const auto stored = space.database().write([&] {
        space.recordings().insert(recording);
        space.jobs().enqueue(recording, Stage::Extract, TextLane, Priority::Prompt);
        const Job waiting = space.recordings().summary(recording.id).value().job;
        Job done = waiting;
        done.state = JobState::Succeeded;
        space.jobs().change(waiting, done);
        space.readings().addTranscript(recording.id, seed.transcript);
        space.readings().addExtraction(
            recording.id, space.readings().latestTranscript(recording.id)->id,
            space.forms().newest(seed.formId).value().hash, {seed.sheet});
        return refreshRecord(space, recording.id);
    });
    return stored.value().recording.id;
}

Record Bench::record(RecordId id)
{
    return loadRecord(workspace(), id).value();
}

QString Bench::value(RecordId id, const QString &key)
{
    return record(id).sheet.fields.value(key).value.transform(toText).value_or(QString());
}

bool Bench::open()
{
    m_desk = std::make_unique<Desk>(path("workspace"), ModelLibrary::defaultFolder());
    m_window = std::make_unique<MainWindow>(*m_desk, IntakeOptions(), m_settings);
    m_window->setWindowState(Qt::WindowNoState);
    m_window->resize(1280, 720);
    m_window->show();
    return QTest::qWaitForWindowActive(m_window.get(), 30s);
}

void Bench::close()
{
    m_window->close();
    m_window.reset();
    m_desk.reset();
}

QString Bench::text(const QString &name)
{
    const QWidget *widget = find(name);
    return widget && widget->isVisible() ? widget->property("text").toString() : QString();
}

QString Bench::openName()
{
    return text("recordingName");
}

QString Bench::cell(const QString &table, int row, int column)
{
    const QTreeWidgetItem *item = find<QTreeWidget>(table)->topLevelItem(row);
    return item ? item->text(column) : QString();
}

QString Bench::labelsIn(const QWidget *widget)
{
    QStringList texts;
    for (const QLabel *label : widget->findChildren<QLabel *>())
        texts << label->text();
    return texts.join(u'\n');
}

QString Bench::focusName()
{
    return QApplication::focusWidget() ? QApplication::focusWidget()->objectName() : QString();
}

void Bench::click(const QString &name)
{
    QTest::mouseClick(find(name), Qt::LeftButton);
}

void Bench::trigger(const QString &action)
{
    find<QAction>(action)->trigger();
}

void Bench::drop(const QStringList &paths)
{
    QList<QUrl> urls;
    std::ranges::transform(paths, std::back_inserter(urls), QUrl::fromLocalFile);
    QMimeData data;
    data.setUrls(urls);
    const QPoint middle = m_window->rect().center();
    QDragEnterEvent enter(middle, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent release(middle, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(m_window->windowHandle(), &enter);
    QApplication::sendEvent(m_window->windowHandle(), &release);
}

void Bench::press(const char *keys)
{
    QTest::keySequence(static_cast<QWidget *>(nullptr), QKeySequence(QString(keys)));
}

void Bench::type(const QString &text)
{
    for (const QChar key : text)
        QTest::keyClicks(QApplication::focusWidget(), key);
}

bool Bench::waitForDialog()
{
    return QApplication::activeModalWidget()
           && QTest::qWaitForWindowActive(QApplication::activeModalWidget(), 30s);
}

bool Bench::chooseFile(const QString &path)
{
    const auto dialog = [] {
        return qobject_cast<QFileDialog *>(QApplication::activeModalWidget());
    };
    if (!QTest::qWaitFor([&] { return dialog() != nullptr; }, 30s))
        return false;
    dialog()->findChild<QLineEdit *>("fileNameEdit")->setText(path);
    static_cast<QDialog *>(dialog())->accept();
    return true;
}

} // namespace earmark::test
