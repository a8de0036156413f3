#include "core/prompting/corroboration.h"

#include "core/extract/alike.h"
#include "core/extract/checks.h"
#include "core/extract/formfile.h"
#include "core/extract/supplierindex.h"
#include "core/model/doubt.h"
#include "core/prompting/replies.h"

#include <QCoreApplication>

namespace earmark {
namespace {

struct Text
{
    Q_DECLARE_TR_FUNCTIONS(Corroboration)
};

void doubt(Field &field, const QString &reason)
{
    makeDoubtful(field);
    field.reasons += reason;
}

Field compared(Field model, Field device)
{
    if (!model.value && !device.value)
        return model;
    if (!model.value) {
        doubt(device, model.reasons.value(0, Text::tr("The model did not find this.")));
        return device;
    }
    if (!device.value) {
        doubt(model, Text::tr("Only the model read this."));
        offer(model, {});
        return model;
    }
    if (!isAlike(*model.value, *device.value)) {
        doubt(model,
              Text::tr("The model read this, and the device read %1.").arg(toText(*device.value)));
        model.alternatives.prepend(*device.value);
        offer(model, device.alternatives);
        return model;
    }
    if (device.status == FieldStatus::Checked && !model.alternatives.isEmpty())
        doubt(device, Text::tr("The model also read %1.").arg(toText(model.alternatives.first())));
    else
        device.reasons += Text::tr("The model read the same.");
    offer(device, model.alternatives);
    return device;
}

Field suggested(Field score)
{
    if (score.value) {
        doubt(score, Text::tr("Suggested by a language model. Only a person can score."));
        offer(score, {});
    }
    return score;
}

/// The model has not seen the list, and spells a name as the recogniser did.
void lookUp(Field &name, const Field &byDevice, const Setting &setting)
{
    if (!name.value || !setting.suppliers)
        return;
    const QList<SupplierIndex::Hit> hits = setting.suppliers->match(toText(*name.value));
    const auto listed = std::ranges::find_if(hits, [&](const SupplierIndex::Hit &hit) {
        return hit.supplier->name == byDevice.as<QString>();
    });
    if (listed != hits.end()) {
        name.value = listed->supplier->name;
    } else if (hits.size() == 1 && hits.first().exact) {
        name.value = hits.first().supplier->name;
    } else {
        doubt(name, Text::tr("It is not on your supplier list."));
    }
}

/// How many cells two rows have alike, and in the same words.
qsizetype likeness(const Row &model, const Row &device)
{
    return std::ranges::count_if(model.cells.keys(), [&](const QString &column) {
        const Field ours = device.cells.value(column);
        const Field theirs = model.cells.value(column);
        return ours.value && theirs.value && isAlike(*theirs.value, *ours.value)
               && std::ranges::any_of(ours.evidence,
                                      std::bind_front(sharesWords, theirs.evidence.first()));
    });
}

QList<Row> compared(QList<Row> model, QList<Row> device, const TableSpec &table)
{
    const bool standsIn = model.isEmpty();
    if (standsIn)
        model.resize(device.size());
    for (const auto &[index, row] : std::views::enumerate(model)) {
        const auto likenessToRow = std::bind_front(likeness, row);
        const auto twin = std::ranges::max_element(device, {}, likenessToRow);
        const bool hasTwin = twin != device.end() && (standsIn || likenessToRow(*twin) > 0);
        const Row byDevice = hasTwin ? device.takeAt(twin - device.begin()) : Row();
        row.id = QString::number(index + 1);
        for (const FieldSpec &column : table.columns)
            row.cells[column.key] = compared(row.cells[column.key], byDevice.cells[column.key]);
    }
    return model;
}

/// The device's grounds may have been a sum, of figures that the model has since replaced.
void doubtWhatFails(Sheet &sheet, const Form &form)
{
    for (const Problem &problem : findProblems(form, sheet)) {
        for (const FieldPath &path : problem.fields) {
            Field &field = path.isCell()
                               ? sheet.tables[path.key][path.row.toInt() - 1].cells[path.column]
                               : sheet.fields[path.key];
            if (field.value && !field.reasons.contains(problem.message))
                doubt(field, problem.message);
        }
    }
}

} // namespace

Sheet corroborate(Sheet byModel, const Sheet &byDevice, const Form &form, const Setting &setting)
{
    if (!form.supplierField.isEmpty())
        lookUp(byModel.fields[form.supplierField], byDevice.fields[form.supplierField], setting);
    Sheet sheet = byDevice;
    for (const FieldSpec &spec : spokenFields(form)) {
        const Field &field = byModel.fields[spec.key];
        sheet.fields[spec.key] = spec.type == FieldType::Score
                                     ? suggested(field)
                                     : compared(field, byDevice.fields[spec.key]);
    }
    for (const TableSpec &table : form.tables)
        sheet.tables[table.key] =
            compared(byModel.tables[table.key], byDevice.tables[table.key], table);
    doubtWhatFails(sheet, form);
    return sheet;
}

} // namespace earmark
