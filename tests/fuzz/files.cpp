#include "core/deliver/csv.h"
#include "core/intake/readytranscript.h"
#include "core/suppliers/csvreader.h"
#include "core/suppliers/suppliercsv.h"
#include "tests/fuzz/targets.h"

namespace earmark::fuzz {
namespace {

/// With a byte-order mark, and a carriage return before each line feed. Empty if it has either.
std::optional<QByteArray> asWindowsSaves(QByteArray file)
{
    if (file.contains('\r') || QStringConverter::encodingForData(file))
        return std::nullopt;
    return "\xEF\xBB\xBF" + file.replace('\n', "\r\n");
}

/// The cells that an export writes are those that a reader finds, but for the guard on formulas.
void writeAndRead(const QStringList &cells)
{
    const QString line = QString::fromUtf8(csvLine(QList<Value>(cells.begin(), cells.end())));
    CsvReader reader(line, u',');
    const QStringList again = reader.nextRow().value();
    REQUIRE(again.size() == cells.size() && !reader.isUnclosed() && !reader.nextRow());
    for (const auto [read, written] : std::views::zip(again, cells))
        REQUIRE((read == written || read == u'\'' + written) && !read.startsWith(u'='));
}

} // namespace

void transcriptFile(const QByteArray &file)
{
    const Result<Transcript> transcript = readTranscript(file);
    if (const auto saved = asWindowsSaves(file))
        REQUIRE(readTranscript(*saved) == transcript);
    if (!transcript)
        return REQUIRE(!transcript.error().message.isEmpty());
    for (const Word &word : transcript->words) {
        REQUIRE(!word.text.isEmpty()
                && std::ranges::none_of(word.text, [](QChar c) { return c.isSpace(); }));
        REQUIRE(Millis() <= word.time.start && word.time.start <= word.time.end);
    }
}

void csvFile(const QByteArray &file)
{
    const QString text = QString::fromUtf8(file).remove(QChar::ByteOrderMark);
    CsvReader reader(text, u';');
    while (const std::optional<QStringList> cells = reader.nextRow())
        writeAndRead(*cells);

    const Result<SupplierFile> list = readSupplierCsv(file);
    if (const auto saved = asWindowsSaves(file))
        REQUIRE(readSupplierCsv(*saved) == list);
    if (!list)
        return REQUIRE(!list.error().message.isEmpty());
    for (const Supplier &supplier : list->suppliers) {
        REQUIRE(!supplier.name.isEmpty() && supplier.name == supplier.name.simplified());
        REQUIRE(supplier.currency.isEmpty() || supplier.currency.size() == 3);
        REQUIRE(supplier.termsDays.value_or(0) >= 0);
    }
}

} // namespace earmark::fuzz
