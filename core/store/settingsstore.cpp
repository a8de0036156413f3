#include "core/store/settingsstore.h"

#include "core/store/database.h"

namespace earmark {

SettingsStore::SettingsStore(Database &database)
    : m_database(database)
{
}

const QList<SettingSpec> &SettingsStore::known()
{
    static const QList<SettingSpec> settings{
        {"retry.attempts", &Settings::attempts, 1,
         tr("Attempts that may break before a job fails")},
        {"retry.base_ms", &Settings::baseMs, 1, tr("The longest first wait after a failure")},
        {"retry.cap_ms", &Settings::capMs, 1,
         tr("The longest wait, unless a provider asks for more")},
        {"retry.rate_limits", &Settings::rateLimits, 1,
         tr("Rate limits that a job may meet before it fails")},
        {"retry.max_age_s", &Settings::maxAgeSeconds, 1,
         tr("How long a job is retried, not counting pauses or time offline")},
        {"retry.offline_ms", &Settings::offlineWaitMs, 100,
         tr("How often to see whether the network is back")},
        {"retry.polls", &Settings::polls, 1,
         tr("Times that a job may ask whether a provider has finished")},
        {"concurrency.tenant", &Settings::tenantConcurrency, 1,
         tr("One tenant's jobs at once, at each provider and on the device")},
        {"canary.jobs", &Settings::canaryJobs, 0,
         tr("Successes that end a new or changed provider's trial")},
        {"canary.failures", &Settings::rollbackFailures, 1,
         tr("Failed jobs, during its trial, that roll a provider back")},
        {"canary.queue_age_s", &Settings::rollbackQueueSeconds, 1,
         tr("A prompt job's wait, during its trial, that rolls a provider back")},
        {"backlog.hold_s", &Settings::backlogSeconds, 1,
         tr("The work in hand beyond which a growing backlog holds bulk intake")},
        {"speech.careful", &Settings::hearsCarefully, 0,
         tr("1 to have Whisper small, which is slower, hear all that the device hears")},
        {"scores.suggest_first", &Settings::suggestsScoresFirst, 0,
         tr("1 to show a suggested score before the reviewer has given their own")},
    };
    return settings;
}

Result<SettingSpec> SettingsStore::named(const QString &name)
{
    const auto found = std::ranges::find(known(), name, &SettingSpec::name);
    if (found == known().end())
        return fail(ErrorKind::Input, tr("There is no setting named “%1”.").arg(name));
    return *found;
}

Settings SettingsStore::load()
{
    Settings settings;
    const auto rows = m_database.select(
        [](const Columns &row) {
            return std::pair(row.get<QString>("name"), row.get<int>("value"));
        },
        "SELECT name, value FROM settings");
    for (const auto &[name, value] : rows) {
        if (const Result<SettingSpec> setting = named(name))
            settings.*setting->member = value;
    }
    return settings;
}

Result<> SettingsStore::set(const SettingSpec &setting, const QString &value)
{
    bool isNumber = false;
    const int number = value.toInt(&isNumber);
    if (!isNumber || number < setting.minimum) {
        return fail(ErrorKind::Input, tr("%1 must be a whole number from %2 to %3.")
                                          .arg(setting.name)
                                          .arg(setting.minimum)
                                          .arg(std::numeric_limits<int>::max()));
    }
    m_database.execute("REPLACE INTO settings (name, value) VALUES (?, ?)", setting.name, number);
    return {};
}

} // namespace earmark
