#pragma once

#include "core/model/names.h"

#include <QList>

namespace earmark {

enum class Health { Good, Warning, Bad };
template <>
inline constexpr std::array EnumNames<Health>{"ok", "warning", "failed"};

enum class Examined { Database, Recordings, Erasures, Models, Key, Provider };
template <>
inline constexpr std::array EnumNames<Examined>{"database", "recordings", "erasures",
                                                "models",   "key",        "provider"};

struct Finding
{
    Examined subject = Examined::Database;
    Health health = Health::Good;
    QString message; ///< For a person, with what to do if anything is wrong.
};

/// Reads every page of the database, hashes every recording and model, fetches each key, and asks
/// each provider whether it is ready. It repairs nothing. It blocks, as checkProvider() does.
QList<Finding> examine(const QString &workspaceFolder, const QString &modelFolder);

} // namespace earmark
