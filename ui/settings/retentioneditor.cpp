#include "ui/settings/retentioneditor.h"

#include "core/erasure/retention.h"
#include "core/store/workspace.h"
#include "ui/desk/desk.h"
#include "ui/parts/banner.h"
#include "ui/parts/layout.h"
#include "ui/parts/wording.h"

#include <QGridLayout>
#include <QLineEdit>
#include <QRegularExpressionValidator>

using namespace Qt::StringLiterals;

namespace earmark {
namespace {

constexpr std::chrono::days Lookahead(30);

} // namespace

RetentionEditor::RetentionEditor(Desk &desk, const QList<DataClass> &classes, QWidget *parent)
    : QWidget(parent)
    , m_desk(desk)
    , m_warning(new Banner)
{
    auto *grid = new QGridLayout;
    grid->setHorizontalSpacing(space::L);
    grid->setVerticalSpacing(space::S);
    auto *days = new QRegularExpressionValidator(QRegularExpression(u"[1-9][0-9]{0,4}"_s), this);
    for (const RetainedPart part : allOf<RetainedPart>()) {
        grid->addWidget(
            new Label(tr("%1, in days").arg(titleOf(part)), TextStyle::Small, Tone::Muted), 0,
            1 + int(part));
        grid->setColumnStretch(1 + int(part), 1);
    }
    for (int line = 1; const DataClass dataClass : classes) {
        const QString title = Wording::dataClass(dataClass);
        grid->addWidget(new Label(title), line, 0);
        for (const RetainedPart part : allOf<RetainedPart>()) {
            auto *edit = new QLineEdit;
            edit->setObjectName(nameOf(dataClass) + u'.' + nameOf(part));
            edit->setAccessibleName(tr("Days to keep: %1, %2").arg(title, titleOf(part)));
            edit->setPlaceholderText(tr("Until erased"));
            edit->setValidator(days);
            grid->addWidget(edit, line, 1 + int(part));
            m_boxes.append({dataClass, part, edit});
            connect(edit, &QLineEdit::textEdited, this, &RetentionEditor::preview);
        }
        ++line;
    }
    m_warning->setObjectName("retentionWarning");
    setLayout(column({grid, m_warning}, space::M));
    setFocusProxy(m_boxes.first().days);
    m_stored = typed();
}

void RetentionEditor::load()
{
    m_desk.fetch(this, loadRetention, [this](const Retention &all) {
        const bool isKept = isChanged();
        for (auto &&[dataClass, clocks] : m_stored.asKeyValueRange())
            clocks = all.value(dataClass);
        for (const Box &box : std::as_const(m_boxes)) {
            const int days = all.value(box.dataClass).value(box.part);
            if (!isKept)
                box.days->setText(days > 0 ? QString::number(days) : QString());
        }
        preview();
    });
}

Retention RetentionEditor::typed() const
{
    Retention retention;
    for (const Box &box : m_boxes) {
        Clocks &clocks = retention[box.dataClass];
        if (const int days = box.days->text().toInt(); days > 0)
            clocks[box.part] = std::min(days, LongestRetentionDays);
    }
    return retention;
}

void RetentionEditor::preview()
{
    const Retention retention = typed();
    using Due = std::pair<QList<Expiry>, QList<Expiry>>;
    const auto look = [retention](Workspace &workspace) {
        const Instant now = workspace.now();
        return previewRetention(workspace, retention, now).and_then([&](const auto &atOnce) {
            return previewRetention(workspace, retention, now + Lookahead)
                .transform([&atOnce](const auto &soon) { return Due(atOnce, soon); });
        });
    };
    m_desk.survey(this, look, [this, retention](const Result<Due> &due) {
        if (!due)
            return m_desk.report(due.error());
        if (retention != typed())
            return;
        m_dueNow = due->first.size();
        m_warning->setStatus(
            {u"doubt"_s, Tone::Doubt,
             m_dueNow > 0 ? tr("These would go at once, for good. %1").arg(summarize(due->first))
                          : QString()});
        emit previewed(due->second);
    });
}

std::function<Result<>(Workspace &)> RetentionEditor::saving() const
{
    Retention changes = typed();
    changes.removeIf([this](Retention::iterator it) { return *it == m_stored.value(it.key()); });
    return [changes, shown = m_dueNow](Workspace &workspace) {
        return previewRetention(workspace, changes, workspace.now())
            .and_then([&](const QList<Expiry> &due) -> Result<> {
                if (due.size() <= shown)
                    return saveRetention(workspace, changes);
                return fail(ErrorKind::Policy,
                            tr("Nothing was saved, as more would go at once than was shown. %1")
                                .arg(summarize(due)));
            });
    };
}

QString titleOf(RetainedPart part)
{
    return std::array{RetentionEditor::tr("Audio"), RetentionEditor::tr("Transcript"),
                      RetentionEditor::tr("Whole record")}
        .at(std::size_t(part));
}

} // namespace earmark
