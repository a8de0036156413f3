#include "ui/review/historyview.h"

#include "ui/parts/layout.h"
#include "ui/parts/wording.h"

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

/// A cell goes by where its row stands now.
QString placeOf(const Record &record, const FieldPath &path)
{
    const QString label = labelOf(*record.form, path);
    const QList<Row> rows = record.sheet.tables.value(path.key);
    const auto row = std::ranges::find(rows, path.row, &Row::id);
    return path.column.isEmpty() || row == rows.end()
               ? label
               : HistoryView::tr("%2 in row %L1").arg(row - rows.begin() + 1).arg(label);
}

/// What the entry's author had seen in its place, if a person had put anything there.
Change replacedBy(const ReviewEntry &entry, const QList<ReviewEntry> &history)
{
    const auto former = std::ranges::find(history, entry.supersedes.value(0), &ReviewEntry::id);
    return former == history.end() ? Change() : former->edit.change;
}

QLayout *line(const QString &what, QStringList particulars)
{
    particulars.removeAll(QString());
    return column(
        {paragraph(what, TextStyle::Body, Tone::Plain), paragraph(particulars.join(u"  ·  "))}, 1);
}

} // namespace

HistoryView::HistoryView(QWidget *parent)
    : QScrollArea(parent)
{
    setObjectName("history");
    setAccessibleName(tr("History"));
    setFrameShape(NoFrame);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setBackgroundRole(QPalette::Base);
}

void HistoryView::setRecord(const Record &record)
{
    const auto byWhom = [](const QString &engine) {
        return engine == OnDevice ? tr("This device") : engine;
    };
    QBoxLayout *lines = column({}, space::M, {space::XL, space::L, space::XL, space::L});
    for (const ReviewEntry &entry : record.history | std::views::reverse) {
        if (const QString what = describe(record, entry); !what.isEmpty())
            lines->addLayout(line(what, {entry.author, Wording::moment(entry.at)}));
    }
    if (!record.extraction.isNull()) {
        const Reader reader = record.reader.value_or(Reader{OnDevice});
        lines->addLayout(
            line(tr("Read as %1, version %2").arg(record.form->title).arg(record.form->version),
                 {byWhom(reader.provider), reader.model}));
    }
    if (record.transcript && !record.transcript->model.isEmpty())
        lines->addLayout(line(tr("Heard by %1").arg(record.transcript->model),
                              {byWhom(record.transcript->engine)}));
    lines->addLayout(line(tr("Added"), {Wording::moment(record.recording.added)}));
    lines->addStretch();
    setWidget(boxed(lines));
}

QString HistoryView::describeEvidence(const QString &label, const QList<Evidence> &before,
                                      const QList<Evidence> &after)
{
    const auto onlyIn = [](QList<Evidence> some, const QList<Evidence> &others) {
        some.removeIf([&others](const Evidence &passage) { return others.contains(passage); });
        return some;
    };
    const QList<Evidence> added = onlyIn(after, before);
    const QList<Evidence> dropped = onlyIn(before, after);
    if (added.size() + dropped.size() != 1)
        return tr("%1: evidence changed").arg(label);
    return (added.isEmpty() ? tr("%1: dropped the passage “%2”") : tr("%1: added the passage “%2”"))
        .arg(label, (added + dropped).first().quote);
}

QString HistoryView::describe(const Record &record, const ReviewEntry &entry)
{
    const Form &form = *record.form;
    const Edit &edit = entry.edit;
    const Change former = replacedBy(entry, record.history);
    const QString label = placeOf(record, edit.target);
    if (const auto *set = std::get_if<SetValue>(&edit.change)) {
        if (const auto *was = std::get_if<SetValue>(&former);
            was && was->value == set->value && was->evidence != set->evidence)
            return describeEvidence(label, was->evidence, set->evidence);
        const FieldSpec *spec = form.field(edit.target.key);
        if (!set->value && spec && spec->type == FieldType::Score)
            return tr("%1: no evidence").arg(label);
        return set->value ? tr("%1 set to %2").arg(label, Wording::value(*set->value))
                          : tr("%1 left empty").arg(label);
    }
    if (const auto *cited = std::get_if<SetEvidence>(&edit.change)) {
        const auto *was = std::get_if<SetEvidence>(&former);
        return was ? describeEvidence(label, was->evidence, cited->evidence)
                   : tr("%1: evidence changed").arg(label);
    }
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
