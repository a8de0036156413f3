-- The team's database. People read its tables under row-level security, and write only through the
-- functions of functions.sql. Whoever owns the schema, by joining first, grants and revokes.
--
-- `changed` is the transaction that last wrote a row. A desk asks for what its last snapshot could
-- not see, so it misses nothing that commits late, and no clock has a say.

CREATE SCHEMA earmark;
SET LOCAL search_path = earmark;

CREATE TABLE team (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    format integer NOT NULL
);

CREATE TABLE grants (
    person name NOT NULL,
    tenant text, -- Null for every one.
    data_class text, -- Likewise.
    duty text NOT NULL CHECK (duty IN ('reviewer', 'lead', 'worker')),
    UNIQUE NULLS NOT DISTINCT (person, tenant, data_class)
);

CREATE TABLE approval_limits (
    tenant text PRIMARY KEY,
    amount numeric NOT NULL CHECK (amount >= 0)
);

CREATE TABLE desks (
    id uuid PRIMARY KEY,
    person name NOT NULL,
    machine text NOT NULL
);

CREATE TABLE forms (
    seq bigint GENERATED ALWAYS AS IDENTITY,
    hash text PRIMARY KEY CHECK (hash = encode(sha256(file), 'hex')),
    id text NOT NULL,
    data_class text NOT NULL,
    file bytea NOT NULL
);

CREATE TABLE suppliers (
    tenant text NOT NULL,
    folded_name text NOT NULL,
    body text, -- Null once it is removed.
    changed xid8 NOT NULL DEFAULT pg_current_xact_id(),
    PRIMARY KEY (tenant, folded_name)
);

CREATE INDEX ON suppliers (changed);

CREATE TABLE records (
    id uuid PRIMARY KEY,
    tenant text NOT NULL,
    data_class text NOT NULL,
    -- Who handed it to the workers. It is theirs alone until it is known to fit its form.
    keeper name,
    recording text NOT NULL,
    job jsonb NOT NULL,
    version bigint NOT NULL DEFAULT 1,
    bytes bigint NOT NULL DEFAULT 0, -- Of its items, so that a desk can size its requests.
    has_file boolean NOT NULL DEFAULT false, -- Or had: either way, no desk is to send it.
    is_copy_removed boolean NOT NULL,
    is_transcript_removed boolean NOT NULL,
    changed xid8 NOT NULL DEFAULT pg_current_xact_id()
);

CREATE INDEX ON records (changed);

-- Transcripts, second listens, extractions and review entries. Only retention changes one.
CREATE TABLE items (
    record uuid NOT NULL REFERENCES records ON DELETE CASCADE,
    id text NOT NULL,
    place bigint NOT NULL, -- The order of arrival, in a record.
    kind text NOT NULL,
    author name NOT NULL,
    is_sealed boolean NOT NULL, -- Part of its author's scorecard.
    facts text NOT NULL,
    body text NOT NULL,
    PRIMARY KEY (record, id)
);

-- Whose scorecards are in.
CREATE TABLE scorecards (
    record uuid NOT NULL REFERENCES records ON DELETE CASCADE,
    person name NOT NULL,
    PRIMARY KEY (record, person)
);

CREATE TABLE file_parts (
    record uuid NOT NULL REFERENCES records ON DELETE CASCADE,
    part integer NOT NULL,
    bytes bytea NOT NULL,
    PRIMARY KEY (record, part)
);

-- Audio is compressed already.
ALTER TABLE file_parts ALTER bytes SET STORAGE EXTERNAL;

-- Tombstones. They hold no content, and reach even those who have lost their grant to the record.
CREATE TABLE erasures (
    record uuid PRIMARY KEY,
    erased_at timestamptz NOT NULL DEFAULT now(),
    author name NOT NULL DEFAULT session_user,
    cause text NOT NULL,
    awaits uuid[] NOT NULL, -- The desks that have yet to erase it.
    changed xid8 NOT NULL DEFAULT pg_current_xact_id()
);

CREATE INDEX ON erasures (changed);
CREATE INDEX ON erasures (record) WHERE awaits <> '{}';

-- Records that were given another tenant or data class, which some desks must now let go of.
CREATE TABLE moves (
    record uuid PRIMARY KEY REFERENCES records ON DELETE CASCADE,
    changed xid8 NOT NULL DEFAULT pg_current_xact_id()
);

CREATE INDEX ON moves (changed);

-- Records that wait for a worker, or that one has leased.
CREATE TABLE tasks (
    record uuid PRIMARY KEY REFERENCES records ON DELETE CASCADE,
    tenant text NOT NULL,
    data_class text NOT NULL,
    lane text NOT NULL,
    -- A tenant's tasks count up from the turn being served, so taking the lowest has tenants take
    -- turns, with no row for workers to contend for.
    turn bigint NOT NULL,
    lease uuid UNIQUE,
    desk uuid,
    leased_until timestamptz,
    lapses integer NOT NULL DEFAULT 0
) WITH (autovacuum_vacuum_scale_factor = 0.01);

CREATE INDEX ON tasks (lane, turn) WHERE lease IS NULL;
CREATE INDEX ON tasks (lane, leased_until) WHERE lease IS NOT NULL;
CREATE INDEX ON tasks (tenant, turn);
CREATE INDEX ON tasks (turn) WHERE lease IS NULL;

-- A provider's Retry-After, which one worker was told and all obey.
CREATE TABLE holds (
    lane text PRIMARY KEY,
    until timestamptz NOT NULL,
    message text NOT NULL
);

CREATE UNLOGGED TABLE presence (
    backend integer PRIMARY KEY,
    person name NOT NULL,
    record uuid NOT NULL
);

-- Rows that were restored from another cluster's dump may seem to be from the future. They are read
-- once, by the snapshot that sees nothing, with which every desk starts again after a restore.
CREATE FUNCTION is_news(changed xid8, since pg_snapshot) RETURNS boolean STABLE
RETURN changed >= pg_snapshot_xmin(since) AND NOT pg_visible_in_snapshot(changed, since)
    AND (changed < pg_snapshot_xmax(pg_current_snapshot()) OR pg_snapshot_xmax(since) = '1');

-- Changes with a restore from a dump, a recovery to an earlier time, or a standby's promotion.
CREATE FUNCTION epoch() RETURNS text SECURITY DEFINER
RETURN concat_ws(' ', (SELECT id FROM team), 'team'::regclass::oid,
                 (SELECT system_identifier FROM pg_control_system()),
                 left(pg_walfile_name(pg_current_wal_lsn()), 8));

CREATE VIEW my_grants WITH (security_barrier) AS SELECT * FROM grants WHERE person = session_user;

-- These return rows rather than a boolean so that the planner inlines them into the policies.
CREATE FUNCTION grants_to(tenant text, data_class text) RETURNS SETOF my_grants STABLE
BEGIN ATOMIC
    SELECT * FROM my_grants AS mine
    WHERE (mine.tenant IS NULL OR mine.tenant = grants_to.tenant)
      AND (mine.data_class IS NULL OR mine.data_class = grants_to.data_class);
END;

CREATE FUNCTION grants_to(tenant text, data_class text, keeper name) RETURNS SETOF my_grants STABLE
BEGIN ATOMIC
    SELECT * FROM grants_to(tenant, data_class) AS mine
    WHERE keeper IS NULL OR keeper = session_user OR mine.duty = 'worker';
END;

-- A scorecard is shown once it is in, to those whose own is in, and to a lead.
CREATE FUNCTION shows_scorecard(record uuid, author name) RETURNS boolean STABLE
RETURN author = session_user
    OR EXISTS (SELECT FROM scorecards AS s WHERE s.record = $1 AND s.person = author)
       AND (EXISTS (SELECT FROM scorecards AS s WHERE s.record = $1 AND s.person = session_user)
            OR EXISTS (SELECT FROM records AS r, grants_to(r.tenant, r.data_class) AS mine
                       WHERE r.id = $1 AND mine.duty = 'lead'));

CREATE POLICY granted ON records
    USING (EXISTS (SELECT FROM grants_to(tenant, data_class, keeper)));
CREATE POLICY granted ON items
    USING ((SELECT true FROM records WHERE records.id = record)
           AND (NOT is_sealed OR shows_scorecard(record, author)));
CREATE POLICY granted ON scorecards USING ((SELECT true FROM records WHERE id = record));
CREATE POLICY granted ON file_parts USING ((SELECT true FROM records WHERE id = record));
CREATE POLICY granted ON presence USING ((SELECT true FROM records WHERE id = record));
CREATE POLICY granted ON tasks USING (EXISTS (SELECT FROM grants_to(tenant, data_class)));
CREATE POLICY granted ON suppliers USING (EXISTS (SELECT FROM grants_to(tenant, 'finance')));
CREATE POLICY granted ON approval_limits USING (EXISTS (SELECT FROM grants_to(tenant, 'finance')));
CREATE POLICY granted ON forms USING (EXISTS (
    SELECT FROM my_grants AS mine WHERE coalesce(mine.data_class = forms.data_class, true)));
CREATE POLICY granted ON holds USING (EXISTS (SELECT FROM my_grants WHERE duty = 'worker'));
CREATE POLICY own ON grants USING (person = session_user);
CREATE POLICY members ON desks USING (person = session_user OR EXISTS (SELECT FROM my_grants));
CREATE POLICY members ON erasures
    USING (EXISTS (SELECT FROM desks) OR EXISTS (SELECT FROM my_grants));
CREATE POLICY members ON moves USING (EXISTS (SELECT FROM my_grants));
CREATE POLICY anyone ON team USING (true);

DO $$
DECLARE
    relation regclass;
BEGIN
    FOR relation IN
        SELECT oid FROM pg_class WHERE relnamespace = 'earmark'::regnamespace AND relkind = 'r'
    LOOP
        EXECUTE format('ALTER TABLE %s ENABLE ROW LEVEL SECURITY', relation);
    END LOOP;
END $$;

GRANT USAGE ON SCHEMA earmark TO PUBLIC;
GRANT SELECT ON ALL TABLES IN SCHEMA earmark TO PUBLIC;

INSERT INTO team (format) VALUES (1);
INSERT INTO grants (person, duty) VALUES (session_user, 'reviewer');
