#include "core/extract/lattice/resemblance.h"

#include "core/spoken/codes.h"

namespace earmark::reading {
namespace {

QString symbolsOf(const Value &value)
{
    if (const auto *figure = std::get_if<Decimal>(&value))
        return spoken::codeKey(figure->trimmed().toString());
    if (const auto *date = std::get_if<QDate>(&value))
        return date->toString("MMdd");
    return spoken::codeKey(std::get<QString>(value));
}

/// "15" for "51", or for "50".
bool isOneSlip(QStringView a, QStringView b)
{
    const auto isTeenFor = [](QStringView teen, QStringView tens) {
        return teen[0] == u'1' && tens[1] == u'0' && teen[1] == tens[0];
    };
    return (a[0] == b[1] && a[1] == b[0]) || isTeenFor(a, b) || isTeenFor(b, a);
}

} // namespace

int slipsBetween(const Value &a, const Value &b)
{
    const QString x = symbolsOf(a);
    const QString y = symbolsOf(b);
    QList<QList<int>> slips(x.size() + 1, QList<int>(y.size() + 1));
    for (qsizetype i = 0; i <= x.size(); ++i) {
        for (qsizetype j = 0; j <= y.size(); ++j) {
            int &here = slips[i][j];
            if (i == 0 || j == 0) {
                here = int(i + j);
                continue;
            }
            here = std::min({slips[i - 1][j] + 1, slips[i][j - 1] + 1,
                             slips[i - 1][j - 1] + (x[i - 1] == y[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1
                && isOneSlip(QStringView(x).sliced(i - 2), QStringView(y).sliced(j - 2)))
                here = std::min(here, slips[i - 2][j - 2] + 1);
        }
    }
    return slips.last().last();
}

bool isPartOf(const Value &part, const Value &whole)
{
    const qsizetype length = symbolsOf(part).size();
    const qsizetype missing = symbolsOf(whole).size() - length;
    return missing > 0
           && (symbolsOf(whole).endsWith(symbolsOf(part)) || (length <= 3 && missing > 1)
               || length == 1);
}

bool isLeftOf(const Value &rest, const Value &whole)
{
    const qsizetype lost = symbolsOf(whole).size() - symbolsOf(rest).size();
    return lost > 0 && slipsBetween(rest, whole) == lost;
}

bool resembles(const Value &a, const Value &b)
{
    const auto *x = std::get_if<QDate>(&a);
    const auto *y = std::get_if<QDate>(&b);
    if (x && y)
        return x->month() == y->month() || x->day() == y->day();
    const qsizetype length = std::min(symbolsOf(a).size(), symbolsOf(b).size());
    return length > 1 && slipsBetween(a, b) <= (length >= 5 ? 2 : 1)
           && std::abs(symbolsOf(a).size() - symbolsOf(b).size()) <= 1;
}

} // namespace earmark::reading
