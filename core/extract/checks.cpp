#include "core/extract/checks.h"

#include "core/extract/rules/sums.h"
#include "core/spoken/money.h"

#include <QCoreApplication>

namespace earmark {
namespace {

using namespace reading;

class Checker
{
    Q_DECLARE_TR_FUNCTIONS(Checker)

public:
    Checker(const FormRules &rules, const Sheet &sheet)
        : m_rules(rules)
        , m_sheet(sheet)
        , m_paths(rules.fields.size())
    {
    }

    QList<Problem> check()
    {
        Figures figures(m_rules.fields.size());
        for (const FieldId id : m_rules.fieldIds()) {
            if (const FieldRule &rule = m_rules.fields[id]; !rule.isColumn && !rule.hidden)
                figures[id] =
                    read(id, m_sheet.fields.value(rule.spec.key), {rule.spec.key}, m_paths);
        }
        for (const TableRule &table : m_rules.tables) {
            for (const Row &row : m_sheet.tables.value(table.key))
                addRow(table, checkRow(table, row), figures);
        }
        checkSums(m_rules.sums, figures, m_paths);
        return m_problems;
    }

    /// "No evidence" is a person's confirmed lack of a value, and is as good an outcome as a score.
    static std::optional<QString> faultOfScore(const FieldSpec &criterion, const Field &field)
    {
        if (!isScored(criterion, field)) {
            return (field.status == FieldStatus::Confirmed
                        ? tr("%1 has a score that this rubric does not.")
                        : tr("%1 needs your score, or “no evidence”."))
                .arg(criterion.label);
        }
        if (field.value && field.evidence.isEmpty())
            return tr("%1 has a score but no passage as evidence.").arg(criterion.label);
        return std::nullopt;
    }

private:
    using Paths = QList<QList<FieldPath>>; ///< By FieldId.

    int currencyPlaces() const
    {
        const auto currency = std::ranges::find_if(m_rules.fields, [](const FieldRule &rule) {
            return rule.spec.type == FieldType::Currency && !rule.isColumn;
        });
        const Field field =
            currency == m_rules.fields.end() ? Field() : m_sheet.fields.value(currency->spec.key);
        return spoken::currencyPlaces(field.as<QString>().value_or(QString()));
    }

    /// A price that is multiplied can be finer than any coin.
    bool isRate(FieldId id) const
    {
        const auto multiplies = [id](const Sum &sum) {
            return sum.kind == Sum::Kind::Multiply && sum.terms.contains(id);
        };
        return std::ranges::any_of(m_rules.sums, multiplies)
               || std::ranges::any_of(m_rules.tables, [&](const TableRule &table) {
                      return std::ranges::any_of(table.sums, multiplies);
                  });
    }

    std::optional<Decimal> read(FieldId id, const Field &field, const FieldPath &path, Paths &paths)
    {
        const FieldRule &rule = m_rules.fields[id];
        const bool empty = !field.value || toText(*field.value).trimmed().isEmpty();
        if (empty && rule.spec.required && rule.spec.type != FieldType::Score)
            m_problems += {tr("%1 is missing.").arg(rule.spec.label), {path}, true};
        if (!empty && rule.isFigure() && !field.as<Decimal>())
            m_problems += {tr("%1 is not a number.").arg(rule.spec.label), {path}, true};
        if (const auto amount = field.as<Decimal>();
            amount && rule.spec.type == FieldType::Money && !isRate(id)
            && amount->rounded(currencyPlaces()) != *amount)
            m_problems +=
                {tr("%1 has more decimals than its currency.").arg(rule.spec.label), {path}, true};
        paths[id] += path;
        return field.as<Decimal>();
    }

    Figures checkRow(const TableRule &table, const Row &row)
    {
        Figures figures(m_rules.fields.size());
        Paths paths(m_rules.fields.size());
        for (const FieldId id : table.columns) {
            const QString &column = m_rules.fields[id].spec.key;
            figures[id] = read(id, row.cells.value(column), {table.key, row.id, column}, paths);
            m_paths[id] += paths[id];
        }
        checkSums(table.sums, figures, paths);
        return figures;
    }

    void checkSums(const QList<Sum> &sums, Figures &figures, const Paths &paths)
    {
        for (const Outcome &outcome : settle(m_rules, sums, figures)) {
            // What a hidden field would have to be is nothing that a person could put right.
            if (!outcome.contradicts() || m_rules.fields[outcome.field].hidden)
                continue;
            Problem problem{complaint(m_rules, outcome, figures), paths[outcome.field], true};
            for (const FieldId input : outcome.inputs) {
                if (input != outcome.field)
                    problem.fields += paths[input];
            }
            m_problems += problem;
        }
    }

    const FormRules &m_rules;
    const Sheet &m_sheet;
    Paths m_paths;
    QList<Problem> m_problems;
};

} // namespace

QList<Problem> findProblems(const Form &form, const Sheet &sheet)
{
    QList<Problem> problems = Checker(*form.rules, sheet).check();
    for (const FieldSpec &spec : form.fields) {
        if (spec.type != FieldType::Score)
            continue;
        if (const auto fault = Checker::faultOfScore(spec, sheet.fields.value(spec.key)))
            problems += {*fault, {{spec.key}}, true};
    }
    return problems;
}

bool isScored(const FieldSpec &criterion, const Field &field)
{
    return field.status == FieldStatus::Confirmed
           && (!field.value || criterion.level(*field.value));
}

} // namespace earmark
