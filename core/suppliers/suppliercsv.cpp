#include "core/suppliers/suppliercsv.h"

#include "core/extract/typedvalue.h"
#include "core/model/inputlimits.h"
#include "core/model/textfile.h"
#include "core/suppliers/csvreader.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace earmark {
namespace {

struct Text
{
    Q_DECLARE_TR_FUNCTIONS(SupplierCsv)
};

constexpr int MostTitleRows = 20;

enum class Column { Name, Aliases, Currency, Terms, TermsBasis, Account, TaxCode };

/// Best first. "Contact name" is the firm to Xero, and a person to everyone else. "Account number"
/// is absent on purpose: it is our number with the supplier.
const QMap<Column, QStringList> &headings()
{
    static const QMap<Column, QStringList> all{
        {Column::Name,
         {"suppliername", "vendorname", "supplier", "vendor", "vendordisplayname",
          "supplierdisplayname", "displayname", "name", "company", "companyname", "businessname",
          "payee", "suppliers", "vendors", "contactname"}},
        {Column::Aliases, {"aliases", "alias", "alsoknownas", "aka", "tradingname", "othernames"}},
        {Column::Currency, {"currency", "currencycode", "defaultcurrency"}},
        {Column::Terms,
         {"terms", "paymentterms", "termsdays", "paymenttermsdays", "creditterms",
          "duedatebillday"}},
        {Column::TermsBasis, {"duedatebillterm"}},
        {Column::Account,
         {"purchasesaccount", "accountcode", "expenseaccount", "defaultexpenseaccount",
          "nominalcode", "account"}},
        {Column::TaxCode, {"accountspayabletaxcodename", "taxcode", "taxtype", "vatcode"}},
    };
    return all;
}

struct Header
{
    QChar separator;
    qsizetype line = 0;
    QStringList cells;
    QMap<Column, qsizetype> columns;

    /// Prefers more known columns, then more columns, then the row below a title.
    auto rank() const { return std::tuple(columns.size(), cells.size(), line); }

    QString cellIn(const QStringList &row, Column column) const
    {
        static const QRegularExpression blank(R"(^(-+|n/?a|none|null)$)",
                                              QRegularExpression::CaseInsensitiveOption);
        QString cell = row.value(columns.value(column, -1));
        return column == Column::TaxCode && cell == "NONE" ? cell // One of Xero's tax types.
                                                           : cell.remove(blank);
    }

    QString describe() const
    {
        QStringList known;
        for (const qsizetype column : columns)
            known << cells[column];
        return Text::tr("Columns read: %1.").arg(known.join(", "));
    }
};

QMap<Column, qsizetype> findColumns(QStringList cells)
{
    for (QString &cell : cells)
        cell = cell.toLower().removeIf([](QChar c) { return !c.isLetter() && c != u'#'; });
    QMap<Column, qsizetype> columns;
    for (const auto &[column, names] : headings().asKeyValueRange()) {
        const auto name = std::ranges::find_first_of(names, cells);
        if (name != names.end())
            columns[column] = cells.indexOf(*name);
    }
    return columns;
}

std::optional<Header> findHeader(const QString &text)
{
    std::optional<Header> best;
    for (const QChar separator : QStringView(u",;\t|")) {
        CsvReader reader(text, separator);
        for (int i = 0; i < MostTitleRows; ++i) {
            const QStringList cells = reader.nextRow().value_or(QStringList());
            const Header header{separator, reader.line(), cells, findColumns(cells)};
            const bool isRepeat = best && best->cells == cells;
            if (header.columns.contains(Column::Name) && !isRepeat
                && (!best || header.rank() > best->rank()))
                best = header;
        }
    }
    return best;
}

/// Terms that count from the end of a month are no number of days, and are left out.
std::optional<int> readTerms(const QString &terms, const QString &basis)
{
    static const QRegularExpression days(
        R"(^(?:.*\bnet\s*)?(\d{1,3})(?:[.,]0+)?\s*(?:days?)?(?:\s*net)?$)");
    static const QRegularExpression atOnce(R"(receipt|immediate|^cod$)");
    const QString text = terms.normalized(QString::NormalizationForm_KC).simplified().toLower();
    if (const double number = text.toDouble(); number >= 1 && number < 1000 && basis.isEmpty())
        return int(number);
    if (text.contains(atOnce))
        return 0;
    const auto match = days.match(text);
    if (!match.hasMatch() || basis.contains("month", Qt::CaseInsensitive))
        return std::nullopt;
    return match.captured(1).toInt();
}

/// Reports end with a total, or the time that they were printed.
bool isFooter(const QString &name)
{
    static const QRegularExpression footer(
        R"(^(grand )?totals?:?$|^```|^#\s|\b\d{4}\b.*\b\d?\d:\d\d\b)",
        QRegularExpression::CaseInsensitiveOption);
    return name.contains(footer);
}

/// Reading a currency by its name or sign is slow, and a list spells only a few.
class Currencies
{
public:
    Result<QString> read(const QString &text)
    {
        if (!m_known.contains(text))
            m_known.insert(text, readCurrency(text));
        return m_known.value(text);
    }

private:
    QHash<QString, Result<QString>> m_known;
};

Result<Supplier> readSupplier(const Header &header, const QStringList &cells,
                              Currencies &currencies)
{
    static const QRegularExpression aliasBreak(R"(\s*[;|\n]\s*)");
    const auto cell = [&](Column column) { return header.cellIn(cells, column); };
    if (!cells.mid(header.cells.size()).join(QString()).isEmpty()) {
        return fail(ErrorKind::Input,
                    Text::tr("It has more cells than the heading. Put quotes round a name that "
                             "holds “%1”.")
                        .arg(header.separator));
    }
    return currencies.read(cell(Column::Currency)).transform([&](const QString &currency) {
        return Supplier{cell(Column::Name).simplified(),
                        cell(Column::Aliases).split(aliasBreak, Qt::SkipEmptyParts),
                        currency,
                        readTerms(cell(Column::Terms), cell(Column::TermsBasis)),
                        cell(Column::Account),
                        cell(Column::TaxCode)};
    });
}

Result<SupplierFile> readRows(const QString &text, const Header &header)
{
    QList<Supplier> suppliers;
    QStringList unreadTerms; // Whose they are.
    Currencies currencies;
    CsvReader reader(text, header.separator);
    const auto failHere = [&reader](const QString &cause) {
        return fail(ErrorKind::Input, Text::tr("Line %1: %2").arg(reader.line()).arg(cause));
    };
    while (const std::optional<QStringList> cells = reader.nextRow()) {
        if (reader.isUnclosed())
            return failHere(Text::tr("A quotation mark opens and never closes."));
        if (reader.isOverlong()) {
            return failHere(Text::tr("It is over the limit of %L1 characters for a row.")
                                .arg(CsvReader::LongestRow));
        }
        const QString name = cells->value(header.columns[Column::Name]);
        if (reader.line() <= header.line || name.isEmpty() || *cells == header.cells
            || isFooter(name))
            continue;
        const Result<Supplier> supplier = readSupplier(header, *cells, currencies);
        if (!supplier)
            return failHere(supplier.error().message);
        if (supplier->name.isEmpty())
            continue;
        suppliers.append(*supplier);
        if (!supplier->termsDays && !header.cellIn(*cells, Column::Terms).isEmpty())
            unreadTerms << supplier->name;
        if (suppliers.size() > limits::SupplierRows)
            return fail(ErrorKind::Input, Text::tr("It is over the limit of 500,000 suppliers."));
    }
    if (suppliers.isEmpty())
        return fail(ErrorKind::Input, Text::tr("It has a heading, but no names under it."));
    QStringList notices{header.describe()};
    if (!unreadTerms.isEmpty()) {
        notices << Text::tr("Terms that are not a number of days were left out: %L1, the first "
                            "for “%2”.")
                       .arg(unreadTerms.size())
                       .arg(unreadTerms.first());
    }
    return SupplierFile{suppliers, notices};
}

} // namespace

Result<SupplierFile> readSupplierCsv(const QByteArray &file)
{
    const Result<QString> text = decodeText(file);
    if (!text) {
        return fail(ErrorKind::Input,
                    Text::tr("It is not UTF-8 text. In a spreadsheet, save it as “CSV UTF-8”."));
    }
    if (const std::optional<Header> header = findHeader(*text))
        return readRows(*text, *header);
    return fail(ErrorKind::Input,
                Text::tr("None of its first %1 rows has the heading Name, Supplier, Vendor or "
                         "ContactName. Add a heading row.")
                    .arg(MostTitleRows));
}

Result<QString> readCurrency(const QString &text)
{
    static const QRegularExpression code(R"(^([A-Z]{3}$|[A-Z]{3}(?= [-–(])))");
    const QString plain = text.normalized(QString::NormalizationForm_KC).simplified();
    if (const auto match = code.match(plain.toUpper()); match.hasMatch() || plain.isEmpty())
        return match.captured();
    // A bare dollar would take the locale's country, so two locales tell whether it is ambiguous.
    const auto read = [&plain](const char *locale) {
        return parseTypedValue(FieldType::Currency, plain, {QLocale(locale)}).transform(toText);
    };
    if (const Result<QString> currency = read("en-US"); currency && currency == read("en-AU"))
        return currency;
    return fail(ErrorKind::Input,
                Text::tr("“%1” does not name one currency. Use a code such as USD.").arg(plain));
}

} // namespace earmark
