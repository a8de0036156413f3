#include "ui/settings/retentionsection.h"

#include "core/erasure/retention.h"
#include "ui/desk/desk.h"
#include "ui/parts/button.h"
#include "ui/parts/label.h"
#include "ui/parts/layout.h"
#include "ui/parts/texttable.h"
#include "ui/parts/wording.h"
#include "ui/settings/retentioneditor.h"

namespace earmark {
namespace {

constexpr qsizetype MostListed = 200;
constexpr auto Classes = allOf<DataClass>();

} // namespace

RetentionSection::RetentionSection(Desk &desk, QWidget *parent)
    : Section(desk, "retention", tr("Retention"),
              tr("For how many days each part is kept after a recording is added, whether or not "
                 "it has been reviewed. What a clock removes cannot be brought back."),
              parent)
    , m_editor(new RetentionEditor(desk, {Classes.begin(), Classes.end()}))
    , m_save(makeButton("saveRetention", tr("Save")))
    , m_summary(paragraph())
    , m_upcoming(new TextTable("expiries", tr("What goes in the next 30 days"),
                               {tr("When"), tr("What"), tr("Recording")}))
{
    m_save->setEnabled(false);
    m_upcoming->setEmptyText(tr("Nothing is due to go."));
    m_upcoming->setFixedHeight(8 * controlHeight());
    add(m_editor);
    add(row({Stretch(), m_save}));
    addHeading(m_upcoming->accessibleName());
    add(m_summary);
    add(m_upcoming);
    setFocusProxy(m_editor);

    connect(m_editor, &RetentionEditor::previewed, this, &RetentionSection::present);
    // The clocks' work ends with a notice that names no record.
    connect(&desk.queue(), &QueueService::recordsChanged, this, [this](const QList<RecordId> &ids) {
        if (isVisible() && ids.isEmpty())
            load();
    });
    connect(m_save, &Button::clicked, this,
            [this] { act(m_editor->saving(), tr("The clocks are saved.")); });
}

void RetentionSection::load()
{
    m_editor->load();
}

void RetentionSection::present(const QList<Expiry> &expiries)
{
    m_save->setEnabled(m_editor->isChanged());
    m_save->setCaption(m_editor->removesAtOnce() ? tr("Save, and Remove These Now") : tr("Save"));
    m_summary->setText(summarize(expiries));
    m_summary->setVisible(!expiries.isEmpty());
    QList<TextTable::Row> rows;
    const Instant now = systemTime();
    for (const Expiry &expiry : expiries.mid(0, MostListed)) {
        rows.append({expiry.id.toString() + nameOf(expiry.part),
                     {expiry.due <= now ? tr("At once") : Wording::moment(expiry.due),
                      titleOf(expiry.part), expiry.name}});
    }
    m_upcoming->setRows(rows);
}

} // namespace earmark
