#include "core/suppliers/lessons.h"

#include "core/model/billkeys.h"
#include "core/model/doubt.h"
#include "core/store/supplierstore.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace earmark {
namespace {

struct Text
{
    Q_DECLARE_TR_FUNCTIONS(Lessons)
};

/// One record may be a slip or an exception.
constexpr int RecordsForAHabit = 2;

QString aliasOf(const QString &heard)
{
    static const QRegularExpression punctuation(R"([^\p{L}\p{N} ])");
    return heard.toCaseFolded().remove(punctuation).simplified();
}

QString patternOf(const QString &number)
{
    static const QRegularExpression digit("[0-9]");
    return number.toUpper().replace(digit, "#");
}

/// The number written as the pattern has it, if only its punctuation or its letters differ.
std::optional<QString> inPattern(const QString &number, QString pattern)
{
    QString digits = QString(number).removeIf([](QChar c) { return !c.isDigit(); });
    if (digits.size() != pattern.count(u'#'))
        return std::nullopt;
    for (const QChar digit : std::as_const(digits))
        pattern[pattern.indexOf(u'#')] = digit;
    return pattern;
}

/// The tax and the net amount, if the sheet tells both.
std::optional<std::pair<Decimal, Decimal>> taxAndNet(const Sheet &sheet)
{
    const auto tax = sheet.fields.value(bill::Tax).as<Decimal>();
    const auto total = sheet.fields.value(bill::Total).as<Decimal>();
    if (!tax || !total || *tax == *total)
        return std::nullopt;
    return std::pair(*tax, *total - *tax);
}

/// To a quarter of a percent, so that the rounding of small amounts hides no habit.
QString taxRateOf(Decimal tax, Decimal net)
{
    return ((tax * Decimal(400)).dividedBy(net, 0).value() * Decimal(25, 2)).trimmed().toString();
}

/// The most common of these lessons, unless `value` is among them or there is no habit yet.
std::optional<Lesson> brokenHabit(const QList<Lesson> &lessons, const QString &value)
{
    if (lessons.isEmpty() || lessons.first().records < RecordsForAHabit
        || std::ranges::contains(lessons, value, &Lesson::value))
        return std::nullopt;
    return lessons.first();
}

void doubt(Field &field, const QString &reason, const std::optional<Value> &alternative = {})
{
    makeDoubtful(field);
    field.reasons.prepend(reason);
    if (alternative) {
        field.alternatives.removeAll(*alternative);
        field.alternatives.prepend(*alternative);
        field.alternatives = field.alternatives.mid(0, MostAlternatives);
    }
}

void applyAlias(SupplierStore &store, Field &supplier)
{
    const QString heard = supplier.as<QString>().value();
    const QList<Lesson> lessons = store.lessonsWithAlias(aliasOf(heard));
    if (lessons.isEmpty() || store.find(heard))
        return;
    const Lesson &best = *std::ranges::max_element(lessons, {}, &Lesson::records);
    supplier.value = best.supplier;
    supplier.reasons.clear();
    supplier.alternatives.removeAll(*supplier.value);
    // It stays doubtful: the same words may one day be another firm's true name.
    doubt(supplier, Text::tr("Heard “%1”, which was accepted as this supplier before.").arg(heard),
          heard);
}

void applyNumberPattern(const QList<Lesson> &patterns, Field &number)
{
    const auto text = number.as<QString>();
    const auto habit = text ? brokenHabit(patterns, patternOf(*text)) : std::nullopt;
    if (habit) {
        doubt(number, Text::tr("This supplier's numbers usually look like %1.").arg(habit->value),
              inPattern(*text, habit->value));
    }
}

void applyTaxRate(const QList<Lesson> &rates, Sheet &sheet)
{
    const auto amounts = taxAndNet(sheet);
    if (!amounts)
        return;
    const QString rate = std::apply(taxRateOf, *amounts);
    if (const auto habit = brokenHabit(rates, rate)) {
        doubt(sheet.fields[bill::Tax],
              Text::tr("That is %1%, and this supplier usually charges %2%.")
                  .arg(rate, habit->value));
    }
}

QString listedName(SupplierStore &store, const QString &name)
{
    return store.find(name).value_or(Supplier{name}).name;
}

} // namespace

QList<Lesson> lessonsOf(SupplierStore store, const Form &form, const Sheet &machine,
                        const Sheet &accepted)
{
    const auto name = accepted.fields.value(form.supplierField).as<QString>();
    if (!name)
        return {};
    const QString supplier = listedName(store, *name);

    QList<Lesson> lessons;
    const auto heard = machine.fields.value(form.supplierField).as<QString>();
    if (heard && aliasOf(*heard) != aliasOf(supplier) && !store.find(*heard))
        lessons.append({supplier, LessonKind::Alias, aliasOf(*heard)});
    if (const auto number = accepted.fields.value(bill::Number).as<QString>())
        lessons.append({supplier, LessonKind::NumberPattern, patternOf(*number)});
    if (const auto amounts = taxAndNet(accepted))
        lessons.append({supplier, LessonKind::TaxRate, std::apply(taxRateOf, *amounts)});
    return lessons;
}

void applyLessons(SupplierStore store, const Form &form, Sheet &sheet)
{
    if (!sheet.fields.value(form.supplierField).as<QString>())
        return;
    applyAlias(store, sheet.fields[form.supplierField]);

    const QString supplier = sheet.fields[form.supplierField].as<QString>().value();
    if (sheet.fields.contains(bill::Number)) {
        applyNumberPattern(store.recentLessons(supplier, LessonKind::NumberPattern),
                           sheet.fields[bill::Number]);
    }
    applyTaxRate(store.recentLessons(supplier, LessonKind::TaxRate), sheet);
}

} // namespace earmark
