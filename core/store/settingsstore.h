#pragma once

#include "core/model/result.h"
#include "core/model/settings.h"

#include <QCoreApplication>

namespace earmark {

class Database;

struct SettingSpec
{
    QString name;
    int Settings::*member = nullptr;
    int minimum = 0;
    QString topic; ///< Those of one topic stand together in known().
    QString title;
    QString meaning;
    QString unit;    ///< That the window shows it in, such as "minutes". Empty for a switch.
    int perUnit = 1; ///< The value of one of those.

    bool isSwitch() const { return unit.isEmpty(); }
};

class SettingsStore
{
    Q_DECLARE_TR_FUNCTIONS(SettingsStore)

public:
    explicit SettingsStore(Database &database);

    static const QList<SettingSpec> &known();
    static Result<SettingSpec> named(const QString &name);

    Settings load();
    Result<> set(const SettingSpec &setting, const QString &value);

private:
    Database &m_database;
};

} // namespace earmark
