#pragma once

namespace earmark {

/// A workspace's settings, with their defaults. SettingsStore::known() says what each means.
struct Settings
{
    int attempts = 5;
    int baseMs = 500;
    int capMs = 30'000;
    int rateLimits = 25;
    int maxAgeSeconds = 24 * 3600;
    int offlineWaitMs = 15'000;
    int polls = 1500;
    int tenantConcurrency = 200;
    int canaryJobs = 100;
    int rollbackFailures = 10;
    int rollbackQueueSeconds = 3600;
    int backlogSeconds = 4 * 3600;
    int hearsCarefully = 0;
    int suggestsScoresFirst = 0;
};

} // namespace earmark
