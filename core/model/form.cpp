#include "core/model/form.h"

namespace earmark {
namespace {

template <class Spec>
const Spec *findByKey(const QList<Spec> &specs, QStringView key)
{
    const auto found = std::ranges::find(specs, key, &Spec::key);
    return found == specs.end() ? nullptr : &*found;
}

} // namespace

const Level *FieldSpec::level(const Value &value) const
{
    const auto found = std::ranges::find(
        levels, value, [](const Level &each) { return Value(Decimal(each.score, 0)); });
    return found == levels.end() ? nullptr : &*found;
}

const FieldSpec *TableSpec::column(QStringView columnKey) const
{
    return findByKey(columns, columnKey);
}

const FieldSpec *Form::field(QStringView key) const
{
    return findByKey(fields, key);
}

const TableSpec *Form::table(QStringView key) const
{
    return findByKey(tables, key);
}

bool Form::hasScores() const
{
    return std::ranges::contains(fields, FieldType::Score, &FieldSpec::type);
}

} // namespace earmark
