#include "core/store/settingsstore.h"

#include "core/store/database.h"

namespace earmark {

SettingsStore::SettingsStore(Database &database)
    : m_database(database)
{
}

const QList<SettingSpec> &SettingsStore::known()
{
    static const QString hearing = tr("Transcribing");
    static const QString retries = tr("When something goes wrong");
    static const QString trial = tr("A new or changed provider's trial");
    static const QList<SettingSpec> settings{
        {"speech.careful", &Settings::hearsCarefully, 0, hearing, tr("Hear everything carefully"),
         tr("Use Whisper small for all that this device hears. It is slower, and a 1 GB "
            "download.")},
        {"backlog.hold_s", &Settings::backlogSeconds, 1, hearing, tr("Hold imports when behind by"),
         tr("Watched folders and large imports wait while a backlog is this long and growing."),
         tr("hours"), 3600},
        {"concurrency.tenant", &Settings::tenantConcurrency, 1, hearing,
         tr("Most for one tenant at once"),
         tr("At each provider and on this device, so that one tenant cannot crowd out the rest."),
         tr("recordings")},

        {"scores.suggest_first", &Settings::suggestsScoresFirst, 0, tr("Interviews"),
         tr("Show suggested scores first"),
         tr("Otherwise a suggestion stays hidden until the reviewer has given their own score.")},

        {"retry.attempts", &Settings::attempts, 1, retries, tr("Give up after"),
         tr("A recording fails when this many attempts have broken off."), tr("attempts")},
        {"retry.rate_limits", &Settings::rateLimits, 1, retries, tr("Accept being asked to wait"),
         tr("A recording fails when a busy provider has turned it away this often."), tr("times")},
        {"retry.max_age_s", &Settings::maxAgeSeconds, 1, retries, tr("Keep trying for"),
         tr("From a recording's first attempt, not counting pauses or time offline."), tr("hours"),
         3600},
        {"retry.base_ms", &Settings::baseMs, 1, retries, tr("First wait"),
         tr("The longest wait after the first failure. It doubles with each one after that."),
         tr("seconds"), 1000},
        {"retry.cap_ms", &Settings::capMs, 1, retries, tr("Longest wait"),
         tr("Between two attempts, unless a provider asks for more."), tr("seconds"), 1000},
        {"retry.offline_ms", &Settings::offlineWaitMs, 100, retries,
         tr("When offline, look again every"), tr("Waiting for the network costs no attempts."),
         tr("seconds"), 1000},
        {"retry.polls", &Settings::polls, 1, retries, tr("Ask whether a provider has finished"),
         tr("A recording fails when it is still not done after this many questions."), tr("times")},

        {"canary.jobs", &Settings::canaryJobs, 0, trial, tr("It passes after"),
         tr("Successes that end the trial. With 0 there is none."), tr("recordings")},
        {"canary.failures", &Settings::rollbackFailures, 1, trial, tr("It is set aside after"),
         tr("New recordings then go to the provider before it, or to this device."),
         tr("failures")},
        {"canary.queue_age_s", &Settings::rollbackQueueSeconds, 1, trial,
         tr("It is set aside after a wait of"),
         tr("For a recording that a person added. Large imports do not count."), tr("minutes"), 60},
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
