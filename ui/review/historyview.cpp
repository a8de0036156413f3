#include "ui/review/historyview.h"

#include "ui/parts/wording.h"

#include <QHeaderView>

namespace earmark {
namespace {

/// Falls back on the key, for a field that the form's present version has dropped.
QString labelOf(const Form &form, const FieldPath &path)
{
    const TableSpec *table = form.table(path.key);
    if (const FieldSpec *field = table ? table->column(path.column) : form.field(path.key))
        return field->label;
    return table ? table->label : path.key;
}

} // namespace

HistoryView::HistoryView(QWidget *parent)
    : QTreeWidget(parent)
{
    setObjectName("history");
    setAccessibleName(tr("History"));
    setHeaderLabels({tr("What"), tr("Who"), tr("When")});
    setHeaderHidden(true);
    setFrameShape(NoFrame);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
}

void HistoryView::setRecord(const Record &record)
{
    const auto byWhom = [](const QString &engine) {
        return engine == OnDevice ? tr("This device") : engine;
    };
    clear();
    for (const ReviewEntry &entry : record.history | std::views::reverse) {
        if (const QString what = describe(*record.form, entry.edit); !what.isEmpty())
            addLine(what, entry.author, Wording::moment(entry.at));
    }
    if (!record.extraction.isNull()) {
        addLine(tr("Read as %1, version %2").arg(record.form->title).arg(record.form->version),
                record.reader ? tr("%1 (%2)").arg(record.reader->provider, record.reader->model)
                              : byWhom(OnDevice),
                {});
    }
    if (record.transcript && !record.transcript->model.isEmpty())
        addLine(tr("Heard by %1").arg(record.transcript->model), byWhom(record.transcript->engine),
                {});
    addLine(tr("Added"), {}, Wording::moment(record.recording.added));
}

void HistoryView::addLine(const QString &what, const QString &who, const QString &when)
{
    auto *line = new QTreeWidgetItem(this, {what, who, when});
    line->setToolTip(0, plainToolTip(what));
    for (const int column : {1, 2})
        line->setFont(column, fontFor(TextStyle::Small));
}

QString HistoryView::describe(const Form &form, const Edit &edit)
{
    const QString label = labelOf(form, edit.target);
    if (const auto *set = std::get_if<SetValue>(&edit.change)) {
        const FieldSpec *spec = form.field(edit.target.key);
        if (!set->value && spec && spec->type == FieldType::Score)
            return tr("%1: no evidence").arg(label);
        return set->value ? tr("%1 set to %2").arg(label, Wording::value(*set->value))
                          : tr("%1 left empty").arg(label);
    }
    if (std::holds_alternative<SetEvidence>(edit.change))
        return tr("%1: evidence changed").arg(label);
    if (edit.target == SetSpeakers::target())
        return tr("Speakers changed");
    if (const auto *place = std::get_if<PlaceRow>(&edit.change))
        return (place->position ? tr("%1: row added or moved") : tr("%1: row removed")).arg(label);
    if (const auto *decision = std::get_if<Decision>(&edit.change))
        return Wording::decision(*decision).text;
    if (const auto *filing = std::get_if<Filing>(&edit.change)) {
        return tr("Filed as %1 for %2, %3, recorded %4")
            .arg(filing->formId, filing->tenant, filing->locale.name(QLocale::TagSeparator::Dash),
                 Wording::value(filing->recorded));
    }
    if (std::holds_alternative<Withdrawal>(edit.change))
        return label.isEmpty() ? tr("Decision undone") : tr("%1: change undone").arg(label);
    return {};
}

} // namespace earmark
