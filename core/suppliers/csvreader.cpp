#include "core/suppliers/csvreader.h"

namespace earmark {
namespace {

bool skip(QStringView &text, QChar character)
{
    const bool isThere = text.startsWith(character);
    if (isThere)
        text.slice(1);
    return isThere;
}

} // namespace

CsvReader::CsvReader(QStringView text, QChar separator)
    : m_rest(text)
    , m_separator(separator)
{
}

std::optional<QStringList> CsvReader::nextRow()
{
    if (m_rest.isEmpty())
        return std::nullopt;
    m_rowLine = m_line;
    const QStringView whole = m_rest;
    const QStringView window = whole.left(LongestRow + 1);
    m_rest = window;
    QStringList cells;
    do {
        cells.append(readCell());
    } while (skip(m_rest, m_separator));
    const qsizetype length = window.size() - m_rest.size();
    m_isOverlong = length > LongestRow;
    m_rest = m_isOverlong ? QStringView() : whole.sliced(length);
    skip(m_rest, u'\r');
    skip(m_rest, u'\n');
    ++m_line;
    return cells;
}

QString CsvReader::readCell()
{
    while (skip(m_rest, u' ')) {
    }
    const QString quoted = skip(m_rest, u'"') ? readQuoted() : QString();
    const auto *end = std::ranges::find_if(
        m_rest, [this](QChar c) { return c == m_separator || c == u'\n' || c == u'\r'; });
    const QStringView bare(m_rest.begin(), end);
    m_rest.slice(bare.size());
    return (quoted + bare).trimmed();
}

QString CsvReader::readQuoted()
{
    QString cell;
    for (;;) {
        const qsizetype close = m_rest.indexOf(u'"');
        if (close < 0) {
            m_isUnclosed = true;
            m_rest = {};
            return cell;
        }
        cell += m_rest.first(close);
        m_line += m_rest.first(close).count(u'\n');
        m_rest.slice(close + 1);
        if (!skip(m_rest, u'"'))
            return cell;
        cell += u'"';
    }
}

} // namespace earmark
