-- Every write that a desk can make. These run as the schema's owner, so each checks the grants of
-- session_user, whom no statement can change. Notifications name no record.

SET LOCAL search_path = earmark, pg_temp;
-- A plan that was made while a table was empty is still in use when an import has filled it.
SET LOCAL enable_seqscan = off;

CREATE FUNCTION is_owner() RETURNS boolean STABLE
RETURN has_schema_privilege(session_user, 'earmark', 'CREATE');

-- The schema's owner can work too, as they could give themselves that duty.
CREATE FUNCTION worker_grants(tenant text, data_class text) RETURNS SETOF my_grants STABLE
BEGIN ATOMIC
    SELECT * FROM grants_to(tenant, data_class) WHERE duty = 'worker' OR is_owner();
END;

CREATE FUNCTION enrol(desk uuid, machine text) RETURNS void
SECURITY DEFINER SET search_path FROM CURRENT
BEGIN ATOMIC
    INSERT INTO desks SELECT desk, session_user, machine WHERE EXISTS (SELECT FROM my_grants)
    ON CONFLICT DO NOTHING;
END;

-- Erasures no longer wait for the desk.
CREATE FUNCTION dismiss(desk uuid) RETURNS boolean
SECURITY DEFINER SET search_path FROM CURRENT
BEGIN ATOMIC
    SELECT pg_notify('earmark_desks', '');
    WITH gone AS (
        DELETE FROM desks WHERE id = desk AND (person = session_user OR is_owner()) RETURNING id
    ), spared AS (
        UPDATE erasures SET awaits = array_remove(awaits, desk)
        WHERE awaits <> '{}' AND desk = ANY (awaits) AND (is_owner() OR EXISTS (SELECT FROM gone))
        RETURNING record
    )
    SELECT EXISTS (SELECT FROM gone) OR EXISTS (SELECT FROM spared);
END;

-- A form keeps its class for good, or a new version could move its records to where others see them.
CREATE FUNCTION put_form(data_class text, id text, file bytea) RETURNS void
SECURITY DEFINER SET search_path FROM CURRENT
BEGIN ATOMIC
    INSERT INTO forms (hash, id, data_class, file)
    SELECT encode(sha256(file), 'hex'), id, data_class, file
    WHERE EXISTS (SELECT FROM my_grants AS mine WHERE coalesce(mine.data_class = $1, true))
      AND NOT EXISTS (SELECT FROM forms WHERE forms.id = $2 AND forms.data_class <> $1)
    ON CONFLICT DO NOTHING RETURNING pg_notify('earmark_desks', '');
END;

-- Returns the tenants whose changes were taken.
CREATE FUNCTION put_suppliers(list jsonb) RETURNS SETOF text
SECURITY DEFINER SET search_path FROM CURRENT
BEGIN ATOMIC
    SELECT pg_notify('earmark_desks', '');
    WITH taken AS (
        INSERT INTO suppliers (tenant, folded_name, body)
        SELECT * FROM jsonb_to_recordset(list) AS given (tenant text, folded_name text, body text)
        WHERE EXISTS (SELECT FROM grants_to(given.tenant, 'finance')) ORDER BY 1, 2
        ON CONFLICT (tenant, folded_name) DO UPDATE SET body = excluded.body, changed = DEFAULT
        RETURNING tenant)
    SELECT DISTINCT tenant FROM taken;
END;

CREATE TYPE parcel AS (
    id uuid, tenant text, form text, data_class text, version bigint, lease uuid, recording text,
    job jsonb, is_copy_removed boolean, is_transcript_removed boolean, fits boolean,
    submits boolean, items jsonb
);

-- Adds to records. As with git, a desk must have seen the latest version, so what it says of the
-- whole record has taken every other desk's word into account. The outcomes are `taken`, `stale`,
-- `erased`, `forbidden`, and `late` for a lease that is no longer the worker's.
CREATE FUNCTION push(parcels jsonb)
RETURNS TABLE (id uuid, outcome text, version bigint, has_file boolean, is_shared boolean)
LANGUAGE plpgsql
SECURITY DEFINER SET search_path FROM CURRENT SET enable_seqscan FROM CURRENT AS $$
#variable_conflict use_column
DECLARE
    given parcel;
    stored records;
    is_new boolean;
    added bigint;
BEGIN
    -- Pushes never wait for each other here. An erasure waits for them, and they for it.
    PERFORM pg_advisory_xact_lock_shared('erasures'::regclass::oid::bigint);
    FOR given IN SELECT * FROM jsonb_populate_recordset(NULL::parcel, parcels) ORDER BY id LOOP
        SELECT * INTO stored FROM records WHERE id = given.id FOR NO KEY UPDATE;
        is_new := NOT FOUND;
        id := given.id;
        has_file := coalesce(stored.has_file, false) OR given.is_copy_removed;
        is_shared := given.fits OR NOT is_new AND stored.keeper IS NULL;
        version := NULL;
        outcome := CASE
            WHEN EXISTS (SELECT FROM erasures WHERE record = given.id) THEN 'erased'
            WHEN NOT EXISTS (SELECT FROM grants_to(given.tenant, given.data_class))
                OR EXISTS (SELECT FROM forms WHERE id = given.form AND data_class <> given.data_class)
                OR NOT is_new AND NOT EXISTS (
                    SELECT FROM grants_to(stored.tenant, stored.data_class, stored.keeper))
                THEN 'forbidden'
            WHEN NOT is_new AND stored.version IS DISTINCT FROM given.version THEN 'stale'
            ELSE 'taken' END;
        IF given.lease IS NOT NULL AND outcome IN ('taken', 'stale') THEN
            PERFORM FROM tasks WHERE record = given.id AND lease = given.lease FOR UPDATE;
            outcome := CASE WHEN FOUND THEN outcome ELSE 'late' END;
        END IF;
        IF outcome <> 'taken' THEN
            RETURN NEXT;
            CONTINUE;
        END IF;

        version := coalesce(stored.version, 0) + 1;
        added := octet_length(given.items::text);
        IF is_new THEN
            INSERT INTO records (id, tenant, data_class, keeper, recording, job, bytes, has_file,
                                 is_copy_removed, is_transcript_removed)
            VALUES (given.id, given.tenant, given.data_class,
                    CASE WHEN NOT given.fits THEN session_user END, given.recording,
                    coalesce(given.job, '{"stage": "extract", "lane": "text", "state": "succeeded"}'),
                    added, given.is_copy_removed, given.is_copy_removed,
                    given.is_transcript_removed);
        ELSE
            UPDATE records
            SET tenant = given.tenant, data_class = given.data_class, recording = given.recording,
                keeper = CASE WHEN NOT given.fits THEN keeper END, job = coalesce(given.job, job),
                version = version + 1, bytes = bytes + added, changed = DEFAULT,
                has_file = has_file OR given.is_copy_removed,
                is_copy_removed = is_copy_removed OR given.is_copy_removed,
                is_transcript_removed = is_transcript_removed OR given.is_transcript_removed
            WHERE id = given.id;
            IF (stored.tenant, stored.data_class) <> (given.tenant, given.data_class) THEN
                INSERT INTO moves VALUES (given.id)
                ON CONFLICT (record) DO UPDATE SET changed = DEFAULT;
                UPDATE tasks SET tenant = given.tenant, data_class = given.data_class
                WHERE record = given.id;
            END IF;
        END IF;

        INSERT INTO items
        SELECT given.id, item.id, (coalesce(stored.version, 0) << 32) + item.place, item.kind,
               session_user, item.is_sealed, item.facts, item.body
        FROM ROWS FROM (jsonb_to_recordset(given.items)
                        AS (id text, kind text, is_sealed boolean, facts text, body text))
             WITH ORDINALITY AS item (id, kind, is_sealed, facts, body, place)
        ON CONFLICT DO NOTHING;
        IF given.submits THEN
            INSERT INTO scorecards VALUES (given.id, session_user) ON CONFLICT DO NOTHING;
        END IF;
        IF given.is_copy_removed THEN
            DELETE FROM file_parts WHERE record = given.id;
        END IF;
        IF given.is_transcript_removed AND NOT stored.is_transcript_removed THEN
            PERFORM drop_words(given.id);
        END IF;

        IF given.job ->> 'state' <> 'pending' THEN
            DELETE FROM tasks WHERE record = given.id;
            IF FOUND THEN
                PERFORM pg_notify('earmark_workers', '');
            END IF;
        ELSIF stored.has_file THEN
            PERFORM queue_task(given.id);
        END IF;
        PERFORM pg_notify('earmark_desks', '');
        RETURN NEXT;
    END LOOP;
END $$;

-- This and the next are not the definer's, so they do nothing for anyone who calls them directly.
-- It does what a desk does when a transcript expires, also to the scorecards that it cannot see.
CREATE FUNCTION drop_words(whose uuid) RETURNS void
BEGIN ATOMIC
    DELETE FROM items WHERE record = whose AND kind = 'answer';
    UPDATE items SET body = CASE kind
        WHEN 'transcript' THEN jsonb_path_query_array(body::jsonb, '$[0 to 2]')::text
        ELSE regexp_replace(
            CASE kind WHEN 'entry' THEN body::jsonb
                      ELSE jsonb_path_query_array(body::jsonb, '$[0 to 1]') END::text,
            -- A piece of evidence: its words, its time and its quote.
            '\[\[\d+, \d+\], (\[\d+, \d+\]), "(?:[^"\\]|\\.)*"\]', '[[0, 0], \1, ""]', 'g')
        END
    WHERE record = whose;
END;

CREATE FUNCTION queue_task(waiting uuid) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO tasks (record, tenant, data_class, lane, turn)
    SELECT id, tenant, data_class, job ->> 'lane',
           greatest((SELECT max(turn) + 1 FROM tasks WHERE tasks.tenant = records.tenant),
                    (SELECT min(turn) FROM tasks WHERE lease IS NULL), 0)
    FROM records WHERE id = waiting AND job ->> 'state' = 'pending'
    ON CONFLICT DO NOTHING;
    IF FOUND THEN
        PERFORM pg_notify('earmark_workers', '');
    END IF;
END $$;

-- Stores a part of a record's audio or text. Whoever fetches the file checks its hash.
CREATE FUNCTION put_file_part(whose uuid, number integer, content bytea, is_last boolean)
RETURNS void LANGUAGE plpgsql
SECURITY DEFINER SET search_path FROM CURRENT SET enable_seqscan FROM CURRENT AS $$
BEGIN
    PERFORM FROM records
    WHERE id = whose AND NOT has_file AND EXISTS (SELECT FROM grants_to(tenant, data_class, keeper))
    FOR NO KEY UPDATE;
    IF NOT FOUND THEN
        RETURN;
    END IF;
    INSERT INTO file_parts VALUES (whose, number, content) ON CONFLICT DO NOTHING;
    IF is_last THEN
        UPDATE records SET has_file = true WHERE id = whose;
        PERFORM queue_task(whose), pg_notify('earmark_desks', '');
    END IF;
END $$;

-- The caller's own, under the policies. As a function it is planned once, and not for each part.
CREATE FUNCTION get_file_part(whose uuid, number integer) RETURNS bytea STABLE LANGUAGE plpgsql
SET search_path FROM CURRENT SET enable_seqscan FROM CURRENT AS $$
BEGIN
    RETURN (SELECT bytes FROM file_parts WHERE record = whose AND part = number);
END $$;

-- Returns those that are now erased, which leaves out records beyond the caller's grants.
CREATE FUNCTION erase(ids uuid[], causes text[], desk uuid) RETURNS SETOF uuid
LANGUAGE plpgsql
SECURITY DEFINER SET search_path FROM CURRENT SET enable_seqscan FROM CURRENT AS $$
BEGIN
    PERFORM pg_advisory_xact_lock('erasures'::regclass::oid::bigint);
    INSERT INTO erasures (record, cause, awaits)
    SELECT given, why, ARRAY(
        SELECT id FROM desks WHERE id <> erase.desk AND records.id IS NOT NULL
        UNION SELECT tasks.desk FROM tasks WHERE record = given AND tasks.desk <> erase.desk)
    FROM unnest(ids, causes) AS asked (given, why) LEFT JOIN records ON id = given
    WHERE EXISTS (SELECT FROM my_grants)
      AND (records.id IS NULL OR EXISTS (SELECT FROM grants_to(tenant, data_class, keeper)))
    ON CONFLICT DO NOTHING;
    IF FOUND THEN
        DELETE FROM records
        WHERE id IN (SELECT record FROM erasures WHERE record = ANY (ids));
        PERFORM pg_notify('earmark_desks', ''), pg_notify('earmark_workers', '');
    END IF;
    RETURN QUERY SELECT record FROM erasures WHERE record = ANY (ids);
END $$;

-- Those that exist, and that the caller may not see. One that is merely absent is not for a desk to
-- let go of: it may be the only one that still has it.
CREATE FUNCTION out_of_reach(ids uuid[]) RETURNS SETOF uuid
SECURITY DEFINER SET search_path FROM CURRENT
BEGIN ATOMIC
    SELECT id FROM records
    WHERE id = ANY (ids) AND NOT EXISTS (SELECT FROM grants_to(tenant, data_class, keeper));
END;

CREATE FUNCTION confirm_erasures(ids uuid[], desk uuid) RETURNS void
SECURITY DEFINER SET search_path FROM CURRENT
BEGIN ATOMIC
    UPDATE erasures SET awaits = array_remove(awaits, desk)
    WHERE record = ANY (ids) AND awaits @> ARRAY[desk]
      AND coalesce((SELECT person = session_user FROM desks WHERE id = desk),
                   EXISTS (SELECT FROM my_grants));
    SELECT pg_notify('earmark_desks', '');
END;

-- Says which record this connection has open, or with null that it has none.
CREATE FUNCTION look_at(opened uuid) RETURNS void
SECURITY DEFINER SET search_path FROM CURRENT
BEGIN ATOMIC
    DELETE FROM presence
    WHERE backend = pg_backend_pid() OR backend NOT IN (SELECT pid FROM pg_stat_activity);
    INSERT INTO presence SELECT pg_backend_pid(), session_user, id FROM records
    WHERE id = opened AND EXISTS (SELECT FROM grants_to(tenant, data_class, keeper));
    SELECT pg_notify('earmark_presence', '');
END;

-- Leases up to `wanted` of a lane's tasks. With `places`, no more than that are ever out at once
-- among all workers, which is what keeps a provider's concurrency.
CREATE FUNCTION lease(worker uuid, in_lane text, wanted integer, places integer, term interval)
RETURNS TABLE (record uuid, lease uuid)
LANGUAGE plpgsql
SECURITY DEFINER SET search_path FROM CURRENT SET enable_seqscan FROM CURRENT AS $$
#variable_conflict use_column
DECLARE
    most_lapses CONSTANT integer := 10;
BEGIN
    -- Records are locked before their tasks, as in push().
    WITH hopeless AS (
        UPDATE records SET version = version + 1, changed = DEFAULT, job = job || jsonb_build_object(
            'state', 'failed', 'failure_kind', 'engine',
            'failure_message', 'Every worker that took it stopped before it had finished.')
        WHERE id IN (SELECT id FROM records JOIN tasks ON record = id
                     WHERE lane = in_lane AND lease IS NOT NULL AND leased_until < now()
                       AND lapses + 1 >= most_lapses FOR NO KEY UPDATE SKIP LOCKED)
        RETURNING id, pg_notify('earmark_desks', ''))
    DELETE FROM tasks WHERE record IN (SELECT id FROM hopeless);

    UPDATE tasks SET lease = NULL, desk = NULL, leased_until = NULL, lapses = lapses + 1
    WHERE record IN (SELECT record FROM tasks
                     WHERE lane = in_lane AND lease IS NOT NULL AND leased_until < now()
                     FOR UPDATE SKIP LOCKED);

    IF EXISTS (SELECT FROM holds WHERE lane = in_lane AND until > now()) THEN
        RETURN;
    END IF;
    IF places IS NOT NULL THEN
        PERFORM pg_advisory_xact_lock('tasks'::regclass::oid::integer, hashtext(in_lane));
        wanted := least(wanted, places - (
            SELECT count(*) FROM tasks WHERE lane = in_lane AND lease IS NOT NULL));
    END IF;
    RETURN QUERY
        UPDATE tasks SET lease = gen_random_uuid(), desk = worker, leased_until = now() + term
        WHERE record = ANY (ARRAY(
            SELECT record FROM tasks
            WHERE lane = in_lane AND lease IS NULL
              AND (SELECT true FROM worker_grants(tenant, data_class) LIMIT 1)
            ORDER BY turn LIMIT greatest(wanted, 0) FOR UPDATE SKIP LOCKED))
        RETURNING record, lease;
END $$;

-- Whether these lanes have tasks for the caller, and the milliseconds until a lease or a hold ends.
CREATE FUNCTION outlook(lanes text[]) RETURNS TABLE (has_work boolean, wait bigint)
SECURITY DEFINER SET search_path FROM CURRENT
BEGIN ATOMIC
    WITH own AS NOT MATERIALIZED (
        SELECT * FROM tasks
        WHERE lane = ANY (lanes) AND (SELECT true FROM worker_grants(tenant, data_class) LIMIT 1))
    SELECT EXISTS (SELECT FROM own WHERE lease IS NOT NULL)
               OR EXISTS (SELECT FROM own WHERE lease IS NULL),
           ceil(1000 * extract(epoch FROM least(
               (SELECT min(leased_until) FROM tasks WHERE lane = ANY (lanes) AND lease IS NOT NULL),
               (SELECT min(until) FROM holds WHERE lane = ANY (lanes) AND until > now())) - now()));
END;

-- Returns the leases that still stand. One that has run out does, until another worker asks.
CREATE FUNCTION renew(leases uuid[], term interval) RETURNS SETOF uuid
SECURITY DEFINER SET search_path FROM CURRENT
BEGIN ATOMIC
    UPDATE tasks SET leased_until = now() + term
    WHERE lease = ANY (leases) AND EXISTS (SELECT FROM worker_grants(tenant, data_class))
    RETURNING lease;
END;

CREATE FUNCTION release(leases uuid[]) RETURNS void
SECURITY DEFINER SET search_path FROM CURRENT
BEGIN ATOMIC
    UPDATE tasks SET lease = NULL, desk = NULL, leased_until = NULL
    WHERE lease = ANY (leases) AND EXISTS (SELECT FROM worker_grants(tenant, data_class));
    SELECT pg_notify('earmark_workers', '');
END;

-- Never shortens one that is there.
CREATE FUNCTION hold(lane text, term interval, message text) RETURNS void
SECURITY DEFINER SET search_path FROM CURRENT
BEGIN ATOMIC
    INSERT INTO holds SELECT lane, now() + term, message
    WHERE EXISTS (SELECT FROM my_grants AS mine, worker_grants(mine.tenant, mine.data_class))
    ON CONFLICT (lane)
    DO UPDATE SET until = greatest(holds.until, excluded.until), message = excluded.message;
    SELECT pg_notify('earmark_workers', '');
END;
