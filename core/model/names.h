#pragma once

#include <QString>

#include <algorithm>
#include <array>
#include <optional>

namespace earmark {

/// Specialise this with an enum's names, in order, as files, commands and the database spell them.
template <class Enum>
inline constexpr auto EnumNames = nullptr;

template <class Enum>
concept NamedEnum = EnumNames<Enum>.size() > 0;

template <NamedEnum Enum>
QString nameOf(Enum value)
{
    return QString::fromLatin1(EnumNames<Enum>.at(std::size_t(value)));
}

template <NamedEnum Enum>
constexpr auto allOf()
{
    std::array<Enum, EnumNames<Enum>.size()> values{};
    std::ranges::generate(values, [next = 0]() mutable { return Enum(next++); });
    return values;
}

template <NamedEnum Enum>
std::optional<Enum> fromName(QStringView name)
{
    const auto &names = EnumNames<Enum>;
    const auto found =
        std::ranges::find_if(names, [name](auto *n) { return name == QLatin1StringView(n); });
    return found == names.end() ? std::nullopt : std::optional(Enum(found - names.begin()));
}

} // namespace earmark
