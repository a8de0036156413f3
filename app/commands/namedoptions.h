#pragma once

#include "app/commands/command.h"
#include "core/model/names.h"
#include "core/model/result.h"

/// Arguments that name a value of an enum.
namespace earmark {

template <NamedEnum Enum>
QString namesOf()
{
    return QStringList(EnumNames<Enum>.begin(), EnumNames<Enum>.end()).join(", ");
}

template <NamedEnum Enum>
Result<Enum> oneOf(const QString &name)
{
    if (const std::optional<Enum> value = fromName<Enum>(name))
        return *value;
    return fail(ErrorKind::Input, Command::tr("“%1” is not one of %2.").arg(name, namesOf<Enum>()));
}

} // namespace earmark
