#pragma once

#include "core/model/provider.h"

/// The system's store of secrets. Each call blocks. A key is filed under its owner's name and
/// address, so that a changed address is never sent the old one's key.
namespace earmark::keyring {

struct Slot
{
    Slot(const QString &owner, const QString &url)
        : name(owner)
        , address(url)
    {
    }
    Slot(const Provider &provider)
        : Slot(provider.name, provider.url.toString())
    {
    }

    QString name;
    QString address;
};

Result<QString> read(const Slot &slot);
Result<> write(const Slot &slot, const QString &key);
Result<> remove(const Slot &slot);

} // namespace earmark::keyring
