-- Statements end at a semicolon that ends a line. Times are milliseconds since 1970, UTC.

CREATE TABLE forms (
    hash TEXT PRIMARY KEY,
    id TEXT NOT NULL,
    version INTEGER NOT NULL,
    file BLOB NOT NULL
) STRICT;

CREATE TABLE recordings (
    seq INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    sha256 BLOB NOT NULL,
    medium TEXT NOT NULL,
    tenant TEXT NOT NULL,
    form TEXT NOT NULL,
    engine TEXT NOT NULL,
    extractor TEXT NOT NULL,
    locale TEXT NOT NULL,
    recorded TEXT NOT NULL,
    recorded_source TEXT NOT NULL,
    duration INTEGER,
    excerpt_start INTEGER, -- Of a record that was split from a longer one.
    excerpt_end INTEGER,
    description TEXT, -- Written, and added with it.
    added_at INTEGER NOT NULL,
    copy_removed_at INTEGER, -- For good, by retention or an erasure. Nothing may fetch it again.
    transcript_removed_at INTEGER -- Likewise.
) STRICT;

-- Not unique: desks that are offline may add the same bytes.
CREATE INDEX recordings_by_content ON recordings (sha256);

CREATE TABLE watched_folders (
    path TEXT PRIMARY KEY,
    form TEXT NOT NULL,
    tenant TEXT NOT NULL,
    engine TEXT NOT NULL,
    extractor TEXT NOT NULL,
    locale TEXT,
    trouble TEXT NOT NULL DEFAULT ''
) STRICT;

-- The files that have been dealt with. There may be no such record: not all of them are added.
CREATE TABLE watched_files (
    folder TEXT NOT NULL REFERENCES watched_folders (path) ON DELETE CASCADE,
    stamp BLOB NOT NULL,
    record TEXT NOT NULL,
    PRIMARY KEY (folder, stamp)
) STRICT, WITHOUT ROWID;

CREATE INDEX watched_files_by_record ON watched_files (record);

-- A row is deleted at once, but its bytes are gone only when a scrub has taken these steps.
CREATE TABLE scrubs (
    scrub INTEGER PRIMARY KEY,
    asked_at INTEGER NOT NULL,
    files_removed_at INTEGER,
    rebuilt_at INTEGER,
    finished_at INTEGER
) STRICT;

CREATE INDEX scrubs_unfinished ON scrubs (scrub) WHERE finished_at IS NULL;

-- Tombstones. None is ever deleted, and none holds content.
CREATE TABLE erasures (
    seq INTEGER PRIMARY KEY,
    record TEXT NOT NULL UNIQUE,
    erased_at INTEGER NOT NULL,
    author TEXT NOT NULL,
    cause TEXT NOT NULL,
    sha256 BLOB,
    scrub INTEGER NOT NULL REFERENCES scrubs (scrub)
) STRICT;

CREATE INDEX erasures_by_content ON erasures (sha256);
CREATE INDEX erasures_by_scrub ON erasures (scrub);
CREATE TRIGGER erased_records_never_return BEFORE INSERT ON recordings
    WHEN EXISTS (SELECT 1 FROM erasures WHERE record = new.id)
    BEGIN SELECT RAISE(ABORT, 'an erased record never returns'); END;

-- The lines of a receipt that are about places beyond the workspace.
CREATE TABLE erasure_boundaries (
    record TEXT NOT NULL REFERENCES erasures (record),
    boundary TEXT NOT NULL,
    party TEXT NOT NULL,
    state TEXT NOT NULL,
    at INTEGER,
    detail TEXT NOT NULL,
    PRIMARY KEY (record, boundary, party)
) STRICT, WITHOUT ROWID;

-- An erased record's review log, without its values.
CREATE TABLE erased_entries (
    record TEXT NOT NULL REFERENCES erasures (record),
    author TEXT NOT NULL,
    at INTEGER NOT NULL,
    action TEXT NOT NULL,
    field TEXT NOT NULL
) STRICT;

CREATE INDEX erased_entries_by_record ON erased_entries (record);

CREATE TABLE retention_clocks (
    data_class TEXT NOT NULL,
    part TEXT NOT NULL,
    days INTEGER NOT NULL,
    PRIMARY KEY (data_class, part)
) STRICT;

CREATE TABLE backups (
    folder TEXT NOT NULL,
    made_at INTEGER NOT NULL
) STRICT;

CREATE TABLE jobs (
    job INTEGER PRIMARY KEY AUTOINCREMENT,
    record TEXT NOT NULL, -- No foreign key: the jobs that carry out an erasure outlive the record.
    job_tenant TEXT NOT NULL,
    stage TEXT NOT NULL,
    lane TEXT NOT NULL,
    priority INTEGER NOT NULL,
    state TEXT NOT NULL,
    attempts INTEGER NOT NULL DEFAULT 0,
    faults INTEGER NOT NULL DEFAULT 0,
    rate_limits INTEGER NOT NULL DEFAULT 0,
    polls INTEGER NOT NULL DEFAULT 0,
    age_from INTEGER,
    queued_at INTEGER NOT NULL,
    started_at INTEGER,
    finished_at INTEGER,
    next_attempt_at INTEGER,
    failure_kind TEXT,
    failure_message TEXT
) STRICT;

CREATE INDEX jobs_by_record ON jobs (record, job);
CREATE INDEX jobs_pending ON jobs (lane) WHERE state = 'pending';
CREATE INDEX jobs_delayed ON jobs (next_attempt_at) WHERE state = 'pending';
-- Ids grow with time, so a recording that is under way finishes before the next one starts.
CREATE INDEX jobs_due ON jobs (lane, priority, job_tenant, record)
    WHERE state = 'pending' AND next_attempt_at IS NULL;
CREATE INDEX jobs_running ON jobs (lane) WHERE state = 'running';
-- These let the queue be measured without reading its jobs.
CREATE INDEX jobs_by_lane ON jobs (lane, state);
CREATE INDEX jobs_retried ON jobs (lane, attempts) WHERE attempts > 1;
CREATE INDEX hearings_queued ON jobs (queued_at, lane) WHERE stage = 'transcribe';
CREATE INDEX hearings_finished ON jobs (finished_at, lane, started_at) WHERE stage = 'transcribe';
CREATE INDEX jobs_errands ON jobs (lane)
    WHERE stage IN ('delete', 'deliver') AND finished_at IS NULL;

-- The outbox.
CREATE TABLE deliveries (
    job INTEGER PRIMARY KEY REFERENCES jobs (job) ON DELETE CASCADE,
    event TEXT NOT NULL,
    message TEXT NOT NULL,
    at INTEGER NOT NULL
) STRICT;

-- One for each cause, so that the end of one never cuts another short.
CREATE TABLE holds (
    lane TEXT NOT NULL,
    kind TEXT NOT NULL,
    is_pause INTEGER NOT NULL,
    message TEXT NOT NULL,
    until INTEGER,
    PRIMARY KEY (lane, kind, is_pause)
) STRICT;

CREATE TABLE lanes (
    name TEXT PRIMARY KEY,
    allowance REAL NOT NULL,
    ceiling REAL NOT NULL,
    usual_seconds REAL NOT NULL,
    answers_averaged INTEGER NOT NULL,
    needs_probe INTEGER NOT NULL,
    rate_limits_in_a_row INTEGER NOT NULL,
    successes INTEGER NOT NULL,
    failures INTEGER NOT NULL,
    rollback_reason TEXT NOT NULL,
    stalled_for INTEGER NOT NULL,
    stalled_since INTEGER
) STRICT;

CREATE TABLE settings (
    name TEXT PRIMARY KEY,
    value ANY NOT NULL
) STRICT;

CREATE TABLE providers (
    seq INTEGER PRIMARY KEY,
    name TEXT NOT NULL UNIQUE,
    kind TEXT NOT NULL,
    url TEXT NOT NULL,
    model TEXT NOT NULL,
    region TEXT NOT NULL,
    storage TEXT NOT NULL,
    key_variable TEXT NOT NULL,
    key_in_keyring INTEGER NOT NULL,
    allows_plain_http INTEGER NOT NULL,
    concurrency INTEGER NOT NULL,
    timeout INTEGER NOT NULL,
    dollars_per_hour TEXT,
    tenant TEXT NOT NULL
) STRICT;

CREATE TABLE approvals (
    provider TEXT NOT NULL REFERENCES providers (name) ON DELETE CASCADE,
    data_class TEXT NOT NULL,
    region TEXT NOT NULL,
    retention TEXT NOT NULL,
    deletion TEXT NOT NULL,
    training TEXT NOT NULL,
    approved_at INTEGER NOT NULL,
    PRIMARY KEY (provider, data_class)
) STRICT;

-- What providers hold for us. Until that is deleted, its job cannot be.
CREATE TABLE remote_jobs (
    key TEXT PRIMARY KEY,
    provider TEXT NOT NULL REFERENCES providers (name) ON DELETE CASCADE,
    owner INTEGER NOT NULL REFERENCES jobs (job),
    start INTEGER NOT NULL,
    until INTEGER NOT NULL,
    begun_at INTEGER NOT NULL,
    upload TEXT NOT NULL,
    may_exist INTEGER NOT NULL,
    id TEXT NOT NULL,
    has_ended INTEGER NOT NULL
) STRICT;

CREATE INDEX remote_jobs_by_owner ON remote_jobs (owner);

CREATE TABLE calls (
    seq INTEGER PRIMARY KEY,
    at INTEGER NOT NULL,
    tenant TEXT NOT NULL,
    record TEXT NOT NULL,
    job INTEGER NOT NULL,
    stage TEXT NOT NULL,
    provider TEXT NOT NULL,
    attempt INTEGER NOT NULL,
    purpose TEXT NOT NULL,
    status INTEGER,
    failure TEXT,
    request_id TEXT,
    latency INTEGER,
    audio INTEGER,
    input_tokens INTEGER,
    output_tokens INTEGER,
    microdollars INTEGER,
    is_estimate INTEGER
) STRICT;

CREATE INDEX calls_by_record ON calls (record);

-- What an unfinished job has heard so far.
CREATE TABLE pieces (
    job INTEGER NOT NULL REFERENCES jobs (job) ON DELETE CASCADE,
    heard_until INTEGER NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (job, heard_until)
) STRICT;

-- What a language model has answered an unfinished job so far.
CREATE TABLE replies (
    job INTEGER NOT NULL REFERENCES jobs (job) ON DELETE CASCADE,
    prompt_key TEXT NOT NULL,
    body BLOB NOT NULL,
    PRIMARY KEY (job, prompt_key)
) STRICT;

CREATE TABLE transcripts (
    seq INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    record TEXT NOT NULL REFERENCES recordings (id) ON DELETE CASCADE,
    -- One more than the record's highest. With the id, it tells every desk which is the latest.
    generation INTEGER NOT NULL DEFAULT 0,
    body TEXT NOT NULL
) STRICT;

CREATE INDEX transcripts_by_record ON transcripts (record);
CREATE TRIGGER transcripts_never_change BEFORE UPDATE ON transcripts
    WHEN (SELECT transcript_removed_at FROM recordings WHERE id = old.record) IS NULL
    BEGIN SELECT RAISE(ABORT, 'a transcript never changes'); END;

-- A second listen to passages of a transcript.
CREATE TABLE answers (
    id TEXT NOT NULL UNIQUE DEFAULT (hex(randomblob(16))),
    transcript TEXT NOT NULL REFERENCES transcripts (id) ON DELETE CASCADE,
    body TEXT NOT NULL
) STRICT;

CREATE INDEX answers_by_transcript ON answers (transcript);

CREATE TABLE embeddings (
    transcript TEXT NOT NULL REFERENCES transcripts (id) ON DELETE CASCADE,
    text_sha256 BLOB NOT NULL,
    floats BLOB NOT NULL,
    PRIMARY KEY (transcript, text_sha256)
) STRICT;

CREATE TABLE extractions (
    seq INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    record TEXT NOT NULL REFERENCES recordings (id) ON DELETE CASCADE,
    transcript TEXT NOT NULL REFERENCES transcripts (id) ON DELETE CASCADE,
    form TEXT NOT NULL REFERENCES forms (hash),
    generation INTEGER NOT NULL DEFAULT 0, -- As a transcript's.
    body TEXT NOT NULL
) STRICT;

CREATE INDEX extractions_by_record ON extractions (record);
CREATE INDEX extractions_by_transcript ON extractions (transcript);
CREATE TRIGGER extractions_never_change BEFORE UPDATE ON extractions
    WHEN (SELECT transcript_removed_at FROM recordings WHERE id = old.record) IS NULL
    BEGIN SELECT RAISE(ABORT, 'an extraction never changes'); END;

CREATE TABLE review_entries (
    seq INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    record TEXT NOT NULL REFERENCES recordings (id) ON DELETE CASCADE,
    author TEXT NOT NULL,
    at INTEGER NOT NULL,
    edit TEXT NOT NULL,
    supersedes TEXT NOT NULL
) STRICT;

CREATE INDEX review_entries_by_record ON review_entries (record);
-- But for its author's name, which becomes their role's when they join a team.
CREATE TRIGGER review_entries_never_change BEFORE UPDATE OF id, record, at, edit, supersedes
    ON review_entries
    WHEN (SELECT transcript_removed_at FROM recordings WHERE id = old.record) IS NULL
    BEGIN SELECT RAISE(ABORT, 'a review entry never changes'); END;

CREATE TABLE suppliers (
    tenant TEXT NOT NULL,
    folded_name TEXT NOT NULL,
    name TEXT NOT NULL,
    aliases TEXT NOT NULL, -- One a line.
    currency TEXT NOT NULL,
    terms_days INTEGER,
    account TEXT NOT NULL,
    tax_code TEXT NOT NULL,
    PRIMARY KEY (tenant, folded_name)
) STRICT, WITHOUT ROWID;

-- Grows with each change to a tenant's list, so that an index of it knows when it is stale.
CREATE TABLE supplier_revisions (
    tenant TEXT PRIMARY KEY,
    revision INTEGER NOT NULL
) STRICT;

-- What each accepted record has shown about its supplier.
CREATE TABLE lessons (
    tenant TEXT NOT NULL,
    supplier TEXT NOT NULL,
    kind TEXT NOT NULL,
    value TEXT NOT NULL,
    record TEXT NOT NULL REFERENCES recordings (id) ON DELETE CASCADE
) STRICT;

CREATE INDEX lessons_by_supplier ON lessons (tenant, supplier, kind);
CREATE INDEX lessons_by_alias ON lessons (tenant, value) WHERE kind = 'alias';
CREATE INDEX lessons_by_record ON lessons (record);

CREATE TABLE batches (
    batch INTEGER PRIMARY KEY AUTOINCREMENT,
    tenant TEXT NOT NULL,
    format TEXT NOT NULL,
    written_at INTEGER NOT NULL
) STRICT;

-- Which records have gone to a ledger, and a hash of their values as the ledger has them.
CREATE TABLE batch_records (
    batch INTEGER NOT NULL REFERENCES batches (batch),
    record TEXT NOT NULL REFERENCES recordings (id) ON DELETE CASCADE,
    fingerprint BLOB NOT NULL,
    outdated INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (batch, record)
) STRICT, WITHOUT ROWID;

CREATE INDEX batch_records_by_record ON batch_records (record);

-- One row, from the first time that the workspace joins a team.
CREATE TABLE team (
    address TEXT, -- Null once it has left.
    password_in_keyring INTEGER NOT NULL DEFAULT 0,
    person TEXT NOT NULL,
    desk TEXT NOT NULL,
    epoch TEXT NOT NULL DEFAULT '',
    grants TEXT NOT NULL DEFAULT '',
    lists_seen TEXT NOT NULL DEFAULT '',
    records_seen TEXT NOT NULL DEFAULT ''
) STRICT;

CREATE TABLE approval_limits (
    tenant TEXT PRIMARY KEY,
    amount TEXT NOT NULL
) STRICT;

-- How each record stands with the team. Triggers count its changes, so no writer can forget to.
CREATE TABLE team_records (
    record TEXT PRIMARY KEY REFERENCES recordings (id) ON DELETE CASCADE,
    version INTEGER, -- The team's, as last merged. Null if it never had the record; 0 if not known.
    changes INTEGER NOT NULL DEFAULT 1,
    sent INTEGER NOT NULL DEFAULT 0, -- How many of those changes.
    worked_at_change INTEGER NOT NULL DEFAULT 0, -- The last of them that was a job's.
    kept TEXT,
    is_form_confirmed INTEGER NOT NULL DEFAULT 0,
    owes_file INTEGER NOT NULL DEFAULT 0,
    lease TEXT,
    is_borrowed INTEGER NOT NULL DEFAULT 0 -- It is here only for its lease.
) STRICT, WITHOUT ROWID;

CREATE INDEX team_records_unsent ON team_records (record) WHERE changes > sent OR owes_file;
CREATE INDEX team_records_kept ON team_records (kept) WHERE kept IS NOT NULL;
CREATE INDEX team_records_leased ON team_records (record) WHERE lease IS NOT NULL OR is_borrowed;

CREATE TRIGGER team_gets_recordings AFTER INSERT ON recordings WHEN EXISTS (SELECT 1 FROM team)
    BEGIN INSERT INTO team_records (record) VALUES (new.id); END;
CREATE TRIGGER team_gets_entries AFTER INSERT ON review_entries
    BEGIN UPDATE team_records SET changes = changes + 1, kept = NULL WHERE record = new.record; END;
CREATE TRIGGER team_gets_removals AFTER UPDATE OF copy_removed_at, transcript_removed_at
    ON recordings
    BEGIN UPDATE team_records SET changes = changes + 1, kept = NULL WHERE record = new.id; END;
CREATE TRIGGER team_gets_work AFTER UPDATE OF state, lane ON jobs
    WHEN new.stage NOT IN ('delete', 'deliver') AND (new.finished_at > 0 OR new.lane = '@team')
    BEGIN UPDATE team_records SET changes = changes + 1, worked_at_change = changes + 1, kept = NULL
    WHERE record = new.record; END;

-- The suppliers that were changed or removed here, and have yet to be sent.
CREATE TABLE team_suppliers (
    seq INTEGER PRIMARY KEY AUTOINCREMENT,
    tenant TEXT NOT NULL,
    folded_name TEXT NOT NULL,
    is_kept INTEGER NOT NULL DEFAULT 0, -- For want of a grant.
    UNIQUE (tenant, folded_name)
) STRICT;

CREATE TRIGGER team_gets_suppliers AFTER INSERT ON suppliers WHEN EXISTS (SELECT 1 FROM team)
    BEGIN REPLACE INTO team_suppliers VALUES (NULL, new.tenant, new.folded_name, 0); END;
CREATE TRIGGER team_loses_suppliers AFTER DELETE ON suppliers WHEN EXISTS (SELECT 1 FROM team)
    BEGIN REPLACE INTO team_suppliers VALUES (NULL, old.tenant, old.folded_name, 0); END;

-- An erasure's receipt is also its place in the outbox.
CREATE TRIGGER team_gets_erasures AFTER INSERT ON erasures WHEN EXISTS (SELECT 1 FROM team)
    BEGIN INSERT INTO erasure_boundaries VALUES (new.record, 'team', '', 'pending', NULL, ''); END;
CREATE INDEX erasure_boundaries_pending ON erasure_boundaries (boundary) WHERE state = 'pending';

-- The rest is derived from the tables above, for lists and searches.

CREATE TABLE digests (
    recording INTEGER PRIMARY KEY REFERENCES recordings (seq) ON DELETE CASCADE,
    review TEXT NOT NULL,
    on_hold INTEGER NOT NULL,
    headline TEXT NOT NULL,
    figure TEXT,
    currency TEXT NOT NULL,
    to_check INTEGER NOT NULL
) STRICT;

CREATE VIRTUAL TABLE search USING fts5 (
    words, content = '', contentless_delete = 1, tokenize = 'unicode61 remove_diacritics 2'
);

-- Records that share a key are duplicates.
CREATE TABLE duplicate_keys (
    key BLOB NOT NULL,
    recording INTEGER NOT NULL REFERENCES recordings (seq) ON DELETE CASCADE,
    PRIMARY KEY (key, recording)
) STRICT, WITHOUT ROWID;

CREATE INDEX duplicate_keys_by_recording ON duplicate_keys (recording);
