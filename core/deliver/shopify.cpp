#include "core/deliver/shopify.h"

#include "core/deliver/csv.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace earmark {
namespace {

struct Text
{
    Q_DECLARE_TR_FUNCTIONS(Shopify)
};

QString slugOf(const QString &name)
{
    static const QRegularExpression silent(R"([\x{300}-\x{36F}'’])");
    static const QRegularExpression gaps(R"([^\p{L}\p{M}\p{N}]+)");
    return name.normalized(QString::NormalizationForm_KD)
        .toLower()
        .remove(silent)
        .normalized(QString::NormalizationForm_C)
        .split(gaps, Qt::SkipEmptyParts)
        .join(u'-');
}

QString capitalised(const QString &text)
{
    return text.left(1).toUpper() + text.mid(1);
}

/// Shopify takes a description for HTML.
QString htmlOf(const QString &text)
{
    QString html;
    for (const QString &line : text.split(u'\n', Qt::SkipEmptyParts))
        html += "<p>" + line.toHtmlEscaped() + "</p>";
    return html;
}

std::optional<Decimal> gramsOf(const QString &weight)
{
    static const QHash<QString, Decimal> gramsIn{{"g", Decimal(1)},
                                                 {"kg", Decimal(1000)},
                                                 {"oz", Decimal(28'349'523, 6)},
                                                 {"lb", Decimal(45'359'237, 5)}};
    const std::optional<Decimal> amount = Decimal::fromString(weight.section(u' ', 0, 0));
    const auto unit = gramsIn.find(weight.section(u' ', 1));
    if (!amount || unit == gramsIn.end())
        return std::nullopt;
    return (*amount * *unit).rounded(0);
}

/// Two pairs of a name and a value. A product without options has Shopify's stand-in for them.
QList<Value> optionsOf(const QString &color, const QString &size)
{
    QList<Value> cells;
    if (!color.isEmpty())
        cells << "Color" << capitalised(color);
    if (!size.isEmpty())
        cells << "Size" << capitalised(size);
    if (cells.isEmpty())
        cells << "Title" << "Default Title";
    cells.resize(4);
    return cells;
}

} // namespace

bool ShopifyCsv::suits(const Form &form)
{
    return form.field(u"title") && form.field(u"price");
}

QByteArray ShopifyCsv::heading()
{
    return csvLine({"Title", "URL handle", "Description", "Vendor", "Type", "Tags", "Status", "SKU",
                    "Option1 name", "Option1 value", "Option2 name", "Option2 value", "Price",
                    "Inventory tracker", "Inventory quantity", "Weight value (grams)"});
}

QByteArray ShopifyCsv::row(const Record &record)
{
    const auto field = [&record](const char *key) { return record.sheet.fields.value(key); };
    const auto text = [&](const char *key) {
        return field(key).value.transform(toText).value_or(QString());
    };
    const auto figure = [&](const char *key, std::optional<Decimal> number, const QString &fault) {
        if (!number && field(key).value)
            m_notes += record.recording.name + ": " + fault.arg(text(key));
        return number ? Value(*number) : QString();
    };
    const auto whole = field("quantity").as<Decimal>().and_then([](Decimal count) {
        return count == count.rounded(0) ? std::optional(count.rounded(0)) : std::nullopt;
    });
    if (field("price").as<Decimal>().value_or(Decimal()) < Decimal())
        m_notes += record.recording.name + ": " + Text::tr("Its price is below zero.");
    if (!field("price").value)
        m_notes += record.recording.name + ": " + Text::tr("With no price, Shopify puts 0.00.");
    if (field("currency").value && !m_currencies.contains(text("currency")))
        m_currencies += text("currency");

    QList<Value> cells{capitalised(text("title")),
                       uniqueHandle(text("title") + u' ' + text("sku"), record.recording.id),
                       htmlOf(text("description")),
                       text("brand"),
                       text("type"),
                       text("material"),
                       "draft",
                       text("sku")};
    cells << optionsOf(text("color"), text("size"))
          << figure("price", field("price").as<Decimal>(),
                    Text::tr("The price “%1” is left out, as it is not a number."))
          << (whole ? "shopify" : "")
          << figure("quantity", whole,
                    Text::tr("The quantity “%1” is left out, as it is not a whole number."))
          << figure("weight", gramsOf(text("weight")),
                    Text::tr("The weight “%1” is left out, as it is not in g, kg, oz or lb."));
    return csvLine(cells);
}

QStringList ShopifyCsv::notes() const
{
    if (m_currencies.size() < 2)
        return m_notes;
    return QStringList{Text::tr("The prices are in %1, and Shopify takes them all to be in the "
                                "store’s currency.")
                           .arg(m_currencies.join(", "))}
           + m_notes;
}

/// Rows with one handle would become variants of one product.
QString ShopifyCsv::uniqueHandle(const QString &name, RecordId id)
{
    QString handle = slugOf(name);
    if (handle.isEmpty() || m_handles.contains(handle))
        handle = slugOf(handle + u' ' + id.toString(QUuid::Id128).right(8));
    m_handles += handle;
    return handle;
}

} // namespace earmark
