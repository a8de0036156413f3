#include "core/extract/typedvalue.h"

#include "core/spoken/dates.h"
#include "core/spoken/measures.h"
#include "core/spoken/money.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace earmark {
namespace {

using namespace spoken;

/// How much likelier than any other a reading must be.
constexpr double ClearLead = 1;
/// An amount in words is read as speech is: "twelve fifty" is 12.50, but "four fifty" is open.
constexpr double SpokenLead = 0.3;

class Typed
{
    Q_DECLARE_TR_FUNCTIONS(Typed)

public:
    Typed(const QString &text, const Setting &setting)
        : m_text(text.trimmed())
        , m_setting(setting)
    {
    }

    Result<Value> figure(int places) const
    {
        static const QRegularExpression grouped(R"(\A-?[1-9]\d{0,2}\.\d{3}\z)");
        const bool decimalComma = m_setting.locale.decimalPoint() == u",";
        const bool inGroups = decimalComma && m_text.contains(grouped);
        const QString plain = inGroups ? QString(m_text).remove(u'.') : m_text;
        if (inGroups && places == 0) // A quantity often has three decimals, and money seldom.
            return ambiguous(m_text, plain);
        if (const auto number = Decimal::fromString(plain))
            return number->trimmed(places);

        static const QRegularExpression stray(R"([^\p{L}\p{Sc}\d\s.,-]|(?<!\d)[.,]\d)");
        const QString text = inEnglishNotation(decimalComma);
        const Tokens tokens(text);
        Readings<Money> readings = text.contains(stray) ? Readings<Money>() : readMoney(tokens, 0);
        return theOnly(
            readings, tokens, tr("“%1” is not a number."),
            [&](const Money &money) { return money.amount.trimmed(places); },
            places > 0 && tokens[0].isWord() ? SpokenLead : ClearLead);
    }

    Result<Value> date() const
    {
        if (const QDate iso = QDate::fromString(m_text, Qt::ISODate); iso.isValid())
            return iso;
        const Tokens tokens(m_text);
        const Calendar calendar{m_setting.recorded, writesDayFirst(m_setting.locale)};
        return theOnly(readDate(tokens, tokens.skip(0, {"the"}), calendar), tokens,
                       tr("“%1” is not a date."), [](const Day &day) { return day.date; });
    }

    Result<Value> currency() const
    {
        const auto isoCode = [](const QLocale &locale) {
            return locale.currencySymbol(QLocale::CurrencyIsoCode);
        };
        const auto locales = QLocale::matchingLocales(QLocale::AnyLanguage, QLocale::AnyScript,
                                                      QLocale::AnyTerritory);
        if (!m_text.isEmpty() && std::ranges::contains(locales, m_text.toUpper(), isoCode))
            return m_text.toUpper();
        const Tokens tokens(m_text);
        return theOnly(readCurrency(tokens, 0), tokens,
                       tr("“%1” is not a currency. Use a code such as EUR."),
                       [&](const Currencies &codes) {
                           return resolveCurrency(codes, isoCode(m_setting.locale));
                       });
    }

    /// A size can also be a name, such as "large".
    Value measure() const
    {
        const Tokens tokens(m_text);
        return wholeReading(readMeasure(tokens, 0), tokens).value_or(m_text);
    }

private:
    QString inEnglishNotation(bool decimalComma) const
    {
        static const QRegularExpression groupGap(R"((?<=\d)[\s\x{A0}\x{202F}'’](?=\d{3}(?!\d)))");
        static const QRegularExpression bracketed(R"(\A\((.*)\)\z)");
        static const QRegularExpression signAfterSymbol(R"(\A(\p{Sc})-)");
        QString text = m_text;
        text.remove(groupGap)
            .replace(bracketed, R"(-\1)")
            .replace(signAfterSymbol, R"(-\1)")
            .replace(u'−', u'-');
        if (decimalComma) {
            for (QChar &c : text)
                c = c == u',' ? u'.' : c == u'.' ? u',' : c;
        }
        return text;
    }

    std::unexpected<Error> ambiguous(const QString &one, const QString &other) const
    {
        return fail(ErrorKind::Input, tr("“%1” could be %2 or %3.").arg(m_text, one, other));
    }

    template <class T, class ToValue>
    Result<Value> theOnly(Readings<T> readings, const Tokens &tokens, const QString &otherwise,
                          ToValue toValue, double lead = ClearLead) const
    {
        readings.removeIf([&](const auto &reading) { return reading.end != tokens.size(); });
        if (readings.isEmpty())
            return fail(ErrorKind::Input, otherwise.arg(m_text));
        Value best = toValue(readings[0].value);
        for (const auto &reading : std::as_const(readings)) {
            if (const Value other = toValue(reading.value);
                other != best && reading.cost < readings[0].cost + lead)
                return ambiguous(toText(best), toText(other));
        }
        return best;
    }

    QString m_text;
    const Setting &m_setting;
};

} // namespace

Result<Value> parseTypedValue(FieldType type, const QString &text, const Setting &setting)
{
    const Typed typed(text, setting);
    switch (type) {
    case FieldType::Money:
        return typed.figure(2);
    case FieldType::Number:
    case FieldType::Score:
        return typed.figure(0);
    case FieldType::Date:
        return typed.date();
    case FieldType::Currency:
        return typed.currency();
    case FieldType::Measure:
        return typed.measure();
    case FieldType::Text:
    case FieldType::Name:
    case FieldType::Code:
    case FieldType::Choice:
        break;
    }
    return text;
}

Result<Value> parseTypedValue(const FieldSpec &field, const QString &text, const Setting &setting)
{
    if (field.type != FieldType::Choice)
        return parseTypedValue(field.type, text, setting);
    const QString typed = text.simplified();
    QStringList begun;
    for (const QString &choice : field.choices) {
        if (choice.compare(typed, Qt::CaseInsensitive) == 0)
            return choice;
        if (choice.startsWith(typed, Qt::CaseInsensitive))
            begun << choice;
    }
    if (begun.size() == 1)
        return begun.first();
    return fail(ErrorKind::Input,
                QCoreApplication::translate("Typed", "%1 is one of: %2.")
                    .arg(field.label, (begun.isEmpty() ? field.choices : begun).join(", ")));
}

} // namespace earmark
