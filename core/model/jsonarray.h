#pragma once

#include <QJsonArray>

#include <functional>

namespace earmark {

/// What `convert` makes of each item.
template <class Items, class Convert>
QJsonArray arrayOf(const Items &items, Convert convert)
{
    QJsonArray array;
    for (const auto &item : items)
        array.append(std::invoke(convert, item));
    return array;
}

} // namespace earmark
