#pragma once

#include <QStringList>

#include <optional>

namespace earmark {

/// Reads RFC 4180 rows one at a time, with any separator and line end. Cells are trimmed.
class CsvReader
{
public:
    static constexpr qsizetype LongestRow = 100'000;

    CsvReader(QStringView text, QChar separator);

    /// Empty at the end of the text.
    std::optional<QStringList> nextRow();

    /// Where the latest row began, counting from 1.
    qsizetype line() const { return m_rowLine; }
    /// The latest row opened a quotation that never closes.
    bool isUnclosed() const { return m_isUnclosed; }
    /// The latest row is longer than LongestRow characters. Nothing after it is read.
    bool isOverlong() const { return m_isOverlong; }

private:
    QString readCell();
    QString readQuoted();

    QStringView m_rest;
    QChar m_separator;
    qsizetype m_line = 1;
    qsizetype m_rowLine = 0;
    bool m_isUnclosed = false;
    bool m_isOverlong = false;
};

} // namespace earmark
