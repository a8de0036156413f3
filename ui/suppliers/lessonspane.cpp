#include "ui/suppliers/lessonspane.h"

#include "core/suppliers/suppliers.h"
#include "ui/desk/desk.h"
#include "ui/parts/actions.h"
#include "ui/parts/button.h"
#include "ui/parts/label.h"
#include "ui/parts/layout.h"
#include "ui/parts/texttable.h"

using namespace Qt::StringLiterals;

namespace earmark {
namespace {

constexpr qsizetype MostRows = 1000;

QString idOf(const Lesson &lesson)
{
    return QStringList{lesson.supplier, nameOf(lesson.kind), lesson.value}.join(u'\n');
}

QString sentenceOf(const Lesson &lesson)
{
    const std::array sentences{LessonsPane::tr("Its name was heard as “%1”"),
                               LessonsPane::tr("Its numbers look like %1"),
                               LessonsPane::tr("Its tax is %1%")};
    return sentences.at(std::size_t(lesson.kind)).arg(lesson.value);
}

} // namespace

LessonsPane::LessonsPane(Desk &desk, QWidget *parent)
    : QWidget(parent)
    , m_desk(desk)
    , m_table(new TextTable("lessons", tr("What was learned"),
                            {tr("Supplier"), tr("Records"), tr("What was learned")}))
    , m_forget(makeAction(this, {"forgetLesson", tr("Forget &This"), u"Del"_s},
                          [this] { forget(false); }))
    , m_forgetAll(makeAction(
          this, {"forgetSupplier", tr("Forget &All About This Supplier"), u"Shift+Del"_s},
          [this] { forget(true); }))
{
    addActions({m_forget, m_forgetAll});
    m_table->setEmptyText(tr("Nothing yet. Earmark learns from the records that you accept."));
    auto *effect = new Label(tr("This can cast doubt on a value or offer a name, but never marks "
                                "a value as checked."),
                             TextStyle::Small, Tone::Muted);
    setLayout(
        column({Grow{m_table}, row({Grow{effect}, new Button(m_forgetAll), new Button(m_forget)})},
               space::M, {0, 0, 0, space::L}));
    setFocusProxy(m_table);
    connect(m_table, &TextTable::chosen, this, &LessonsPane::offer);
    offer();
}

void LessonsPane::load(const QString &tenant)
{
    m_desk.fetch(this, std::bind_back(loadLessons, tenant),
                 [this, tenant](const QList<Lesson> &lessons) {
                     m_tenant = tenant;
                     m_lessons = lessons;
                     present();
                 });
}

void LessonsPane::narrow(const QString &text)
{
    m_wanted = text.trimmed();
    present();
}

void LessonsPane::present()
{
    QList<TextTable::Row> rows;
    for (const Lesson &lesson : std::as_const(m_lessons)) {
        if (rows.size() < MostRows && lesson.supplier.contains(m_wanted, Qt::CaseInsensitive))
            rows.append(
                {idOf(lesson),
                 {lesson.supplier, QLocale().toString(lesson.records), sentenceOf(lesson)}});
    }
    m_table->setRows(rows);
    offer();
}

void LessonsPane::offer()
{
    for (QAction *action : actions())
        action->setEnabled(isVisible() && !m_table->chosenId().isEmpty());
}

void LessonsPane::forget(bool isAll)
{
    const Lesson lesson = *std::ranges::find(m_lessons, m_table->chosenId(), idOf);
    const auto work = [=, tenant = m_tenant](Workspace &workspace) {
        return isAll ? forgetLessons(workspace, tenant, lesson.supplier)
                     : forgetLessons(workspace, tenant, lesson.supplier, lesson.kind, lesson.value);
    };
    m_desk.run(this, work, [this](const Result<> &forgotten) {
        if (forgotten)
            m_desk.tell(tr("Forgotten."));
        else
            m_desk.report(forgotten.error());
        load(m_tenant);
    });
}

} // namespace earmark
