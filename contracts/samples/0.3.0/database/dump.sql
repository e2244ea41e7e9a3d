

SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

CREATE SCHEMA pgboss;

CREATE TYPE pgboss.job_state AS ENUM (
    'created',
    'retry',
    'active',
    'completed',
    'cancelled',
    'failed'
);

CREATE FUNCTION pgboss.create_queue(queue_name text, options json) RETURNS void
    LANGUAGE plpgsql
    AS $_$
    DECLARE
      table_name varchar := 'j' || encode(sha224(queue_name::bytea), 'hex');
      queue_created_on timestamptz;
    BEGIN

      WITH q as (
      INSERT INTO pgboss.queue (
        name,
        policy,
        retry_limit,
        retry_delay,
        retry_backoff,
        expire_seconds,
        retention_minutes,
        dead_letter,
        partition_name
      )
      VALUES (
        queue_name,
        options->>'policy',
        (options->>'retryLimit')::int,
        (options->>'retryDelay')::int,
        (options->>'retryBackoff')::bool,
        (options->>'expireInSeconds')::int,
        (options->>'retentionMinutes')::int,
        options->>'deadLetter',
        table_name
      )
      ON CONFLICT DO NOTHING
      RETURNING created_on
      )
      SELECT created_on into queue_created_on from q;

      IF queue_created_on IS NULL THEN
        RETURN;
      END IF;

      EXECUTE format('CREATE TABLE pgboss.%I (LIKE pgboss.job INCLUDING DEFAULTS)', table_name);

      EXECUTE format('ALTER TABLE pgboss.%1$I ADD PRIMARY KEY (name, id)', table_name);
      EXECUTE format('ALTER TABLE pgboss.%1$I ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES pgboss.queue (name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED', table_name);
      EXECUTE format('ALTER TABLE pgboss.%1$I ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES pgboss.queue (name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED', table_name);
      EXECUTE format('CREATE UNIQUE INDEX %1$s_i1 ON pgboss.%1$I (name, COALESCE(singleton_key, '''')) WHERE state = ''created'' AND policy = ''short''', table_name);
      EXECUTE format('CREATE UNIQUE INDEX %1$s_i2 ON pgboss.%1$I (name, COALESCE(singleton_key, '''')) WHERE state = ''active'' AND policy = ''singleton''', table_name);
      EXECUTE format('CREATE UNIQUE INDEX %1$s_i3 ON pgboss.%1$I (name, state, COALESCE(singleton_key, '''')) WHERE state <= ''active'' AND policy = ''stately''', table_name);
      EXECUTE format('CREATE UNIQUE INDEX %1$s_i4 ON pgboss.%1$I (name, singleton_on, COALESCE(singleton_key, '''')) WHERE state <> ''cancelled'' AND singleton_on IS NOT NULL', table_name);
      EXECUTE format('CREATE INDEX %1$s_i5 ON pgboss.%1$I (name, start_after) INCLUDE (priority, created_on, id) WHERE state < ''active''', table_name);

      EXECUTE format('ALTER TABLE pgboss.%I ADD CONSTRAINT cjc CHECK (name=%L)', table_name, queue_name);
      EXECUTE format('ALTER TABLE pgboss.job ATTACH PARTITION pgboss.%I FOR VALUES IN (%L)', table_name, queue_name);
    END;
    $_$;

CREATE FUNCTION pgboss.delete_queue(queue_name text) RETURNS void
    LANGUAGE plpgsql
    AS $$
    DECLARE
      table_name varchar;
    BEGIN
      WITH deleted as (
        DELETE FROM pgboss.queue
        WHERE name = queue_name
        RETURNING partition_name
      )
      SELECT partition_name from deleted INTO table_name;

      EXECUTE format('DROP TABLE IF EXISTS pgboss.%I', table_name);
    END;
    $$;

CREATE FUNCTION public.refuse_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
  RAISE EXCEPTION 'The table % is append-only.', TG_TABLE_NAME;
END
$$;

SET default_tablespace = '';

SET default_table_access_method = heap;

CREATE TABLE pgboss.archive (
    id uuid NOT NULL,
    name text NOT NULL,
    priority integer NOT NULL,
    data jsonb,
    state pgboss.job_state NOT NULL,
    retry_limit integer NOT NULL,
    retry_count integer NOT NULL,
    retry_delay integer NOT NULL,
    retry_backoff boolean NOT NULL,
    start_after timestamp with time zone NOT NULL,
    started_on timestamp with time zone,
    singleton_key text,
    singleton_on timestamp without time zone,
    expire_in interval NOT NULL,
    created_on timestamp with time zone NOT NULL,
    completed_on timestamp with time zone,
    keep_until timestamp with time zone NOT NULL,
    output jsonb,
    dead_letter text,
    policy text,
    archived_on timestamp with time zone DEFAULT now() NOT NULL
);

CREATE TABLE pgboss.job (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    priority integer DEFAULT 0 NOT NULL,
    data jsonb,
    state pgboss.job_state DEFAULT 'created'::pgboss.job_state NOT NULL,
    retry_limit integer DEFAULT 2 NOT NULL,
    retry_count integer DEFAULT 0 NOT NULL,
    retry_delay integer DEFAULT 0 NOT NULL,
    retry_backoff boolean DEFAULT false NOT NULL,
    start_after timestamp with time zone DEFAULT now() NOT NULL,
    started_on timestamp with time zone,
    singleton_key text,
    singleton_on timestamp without time zone,
    expire_in interval DEFAULT '00:15:00'::interval NOT NULL,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    completed_on timestamp with time zone,
    keep_until timestamp with time zone DEFAULT (now() + '14 days'::interval) NOT NULL,
    output jsonb,
    dead_letter text,
    policy text
)
PARTITION BY LIST (name);

CREATE TABLE pgboss.j3f168501ed9816b51a9f5765e0742e1eb034ab6bf72c9ae3f3a975e3 (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    priority integer DEFAULT 0 NOT NULL,
    data jsonb,
    state pgboss.job_state DEFAULT 'created'::pgboss.job_state NOT NULL,
    retry_limit integer DEFAULT 2 NOT NULL,
    retry_count integer DEFAULT 0 NOT NULL,
    retry_delay integer DEFAULT 0 NOT NULL,
    retry_backoff boolean DEFAULT false NOT NULL,
    start_after timestamp with time zone DEFAULT now() NOT NULL,
    started_on timestamp with time zone,
    singleton_key text,
    singleton_on timestamp without time zone,
    expire_in interval DEFAULT '00:15:00'::interval NOT NULL,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    completed_on timestamp with time zone,
    keep_until timestamp with time zone DEFAULT (now() + '14 days'::interval) NOT NULL,
    output jsonb,
    dead_letter text,
    policy text,
    CONSTRAINT cjc CHECK ((name = '__pgboss__send-it'::text))
);

CREATE TABLE pgboss.j7a51d5f0ff2c9d17b0ba2613b640f45800650525d1d18e2da5310f82 (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    priority integer DEFAULT 0 NOT NULL,
    data jsonb,
    state pgboss.job_state DEFAULT 'created'::pgboss.job_state NOT NULL,
    retry_limit integer DEFAULT 2 NOT NULL,
    retry_count integer DEFAULT 0 NOT NULL,
    retry_delay integer DEFAULT 0 NOT NULL,
    retry_backoff boolean DEFAULT false NOT NULL,
    start_after timestamp with time zone DEFAULT now() NOT NULL,
    started_on timestamp with time zone,
    singleton_key text,
    singleton_on timestamp without time zone,
    expire_in interval DEFAULT '00:15:00'::interval NOT NULL,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    completed_on timestamp with time zone,
    keep_until timestamp with time zone DEFAULT (now() + '14 days'::interval) NOT NULL,
    output jsonb,
    dead_letter text,
    policy text,
    CONSTRAINT cjc CHECK ((name = 'measurements'::text))
);

CREATE TABLE pgboss.queue (
    name text NOT NULL,
    policy text,
    retry_limit integer,
    retry_delay integer,
    retry_backoff boolean,
    expire_seconds integer,
    retention_minutes integer,
    dead_letter text,
    partition_name text,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    updated_on timestamp with time zone DEFAULT now() NOT NULL
);

CREATE TABLE pgboss.schedule (
    name text NOT NULL,
    cron text NOT NULL,
    timezone text,
    data jsonb,
    options jsonb,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    updated_on timestamp with time zone DEFAULT now() NOT NULL
);

CREATE TABLE pgboss.subscription (
    event text NOT NULL,
    name text NOT NULL,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    updated_on timestamp with time zone DEFAULT now() NOT NULL
);

CREATE TABLE pgboss.version (
    version integer NOT NULL,
    maintained_on timestamp with time zone,
    cron_on timestamp with time zone,
    monitored_on timestamp with time zone
);

CREATE TABLE public.arena_migrations (
    name text NOT NULL,
    applied_at timestamp with time zone DEFAULT now() NOT NULL
);

CREATE TABLE public.journal_lines (
    measurement text NOT NULL,
    "position" integer NOT NULL,
    line text NOT NULL
);

CREATE TABLE public.kept_values (
    name text NOT NULL,
    value text NOT NULL
);

CREATE TABLE public.ledger_entries (
    key text NOT NULL,
    owner text NOT NULL,
    worker text NOT NULL,
    machine text,
    entry json NOT NULL,
    resource_id text,
    lease_until timestamp with time zone
);

CREATE TABLE public.matches (
    id text NOT NULL,
    mode text NOT NULL,
    workload text NOT NULL,
    conditions json NOT NULL,
    status text NOT NULL,
    events json DEFAULT '[]'::json NOT NULL,
    race json,
    run text,
    replay_token text NOT NULL,
    reserved_usd double precision DEFAULT 0 NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    expires_at timestamp with time zone,
    a_event_at timestamp with time zone,
    b_event_at timestamp with time zone
);

CREATE TABLE public.measurements (
    id text NOT NULL,
    worker text NOT NULL,
    job json NOT NULL,
    loads json NOT NULL
);

CREATE TABLE public.ratings (
    mode text NOT NULL,
    provider text NOT NULL,
    elo double precision NOT NULL,
    votes integer NOT NULL
);

CREATE TABLE public.run_parts (
    run text NOT NULL,
    "position" integer NOT NULL,
    gzipped bytea NOT NULL
);

CREATE TABLE public.runs (
    id text NOT NULL,
    fingerprint text NOT NULL,
    seq bigint NOT NULL,
    family text NOT NULL,
    mode text NOT NULL,
    series text,
    started_ms bigint NOT NULL,
    stored_at timestamp with time zone DEFAULT now() NOT NULL,
    about json NOT NULL,
    origin json,
    withdrawn json
);

ALTER TABLE public.runs ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.runs_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.scores (
    run text NOT NULL,
    variant text NOT NULL,
    version text NOT NULL,
    digest json NOT NULL,
    report text NOT NULL,
    poolable json NOT NULL
);

CREATE TABLE public.series (
    id text NOT NULL,
    family text NOT NULL,
    kind json NOT NULL,
    runs integer NOT NULL,
    latest text NOT NULL,
    latest_complete boolean NOT NULL,
    latest_ms bigint NOT NULL
);

CREATE TABLE public.spending (
    day date NOT NULL,
    usd double precision NOT NULL
);

CREATE TABLE public.vote_counts (
    expires_at timestamp with time zone NOT NULL,
    key text NOT NULL,
    count integer NOT NULL
);

CREATE TABLE public.votes (
    seq bigint NOT NULL,
    match_id text NOT NULL,
    voter text NOT NULL,
    mode text NOT NULL,
    workload text NOT NULL,
    a text NOT NULL,
    b text NOT NULL,
    choice text NOT NULL,
    counted boolean NOT NULL,
    a_before double precision NOT NULL,
    a_after double precision NOT NULL,
    b_before double precision NOT NULL,
    b_after double precision NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    address text,
    uncounted text
);

ALTER TABLE public.votes ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.votes_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.workers (
    id text NOT NULL,
    vantage text,
    offers json NOT NULL,
    lease_until timestamp with time zone NOT NULL
);

ALTER TABLE ONLY pgboss.job ATTACH PARTITION pgboss.j3f168501ed9816b51a9f5765e0742e1eb034ab6bf72c9ae3f3a975e3 FOR VALUES IN ('__pgboss__send-it');

ALTER TABLE ONLY pgboss.job ATTACH PARTITION pgboss.j7a51d5f0ff2c9d17b0ba2613b640f45800650525d1d18e2da5310f82 FOR VALUES IN ('measurements');

INSERT INTO pgboss.queue VALUES ('__pgboss__send-it', 'standard', NULL, NULL, NULL, NULL, NULL, NULL, 'j3f168501ed9816b51a9f5765e0742e1eb034ab6bf72c9ae3f3a975e3', '2026-12-31 03:18:12.753088+00', '2026-12-31 03:18:12.753088+00');
INSERT INTO pgboss.queue VALUES ('measurements', 'short', 0, NULL, NULL, 86399, 1440, NULL, 'j7a51d5f0ff2c9d17b0ba2613b640f45800650525d1d18e2da5310f82', '2026-12-31 03:18:12.782874+00', '2026-12-31 03:18:12.782874+00');

INSERT INTO pgboss.version VALUES (24, NULL, '2026-12-31 03:18:12.78024+00', NULL);

INSERT INTO public.arena_migrations VALUES ('0000_tables', '2026-12-31 03:18:12.625526+00');
INSERT INTO public.arena_migrations VALUES ('0001_append_only_votes', '2026-12-31 03:18:12.625526+00');
INSERT INTO public.arena_migrations VALUES ('0002_addresses_and_withdrawals', '2026-12-31 03:18:12.625526+00');
INSERT INTO public.arena_migrations VALUES ('0003_expiring_vote_counts', '2026-12-31 03:18:12.625526+00');

INSERT INTO public.kept_values VALUES ('cookie-secret', '9e58b88b24a840dd64362501392d69830e3ab07ba9c1e5e604e2cd519babce5f');
INSERT INTO public.kept_values VALUES ('voter-key', 'a90bddbe343a6b0c5546d726f5830b50ecbb2082efe20383c64f107be26bae63');

INSERT INTO public.matches VALUES ('nfdkvsvmfgnczwpzfrvkjhdrkbbg', 'simulated', 'cold-start', '{"vcpu":2,"memoryGiB":4,"warmth":"cold"}', 'finished', '[]', '{"mode":"simulated","workload":"cold-start","seed":"mkfgrrgmskcvskkzshwbrsvhrbdp","conditions":{"vcpu":2,"memoryGiB":4,"warmth":"cold"},"winner":"declaw","sides":[{"outcome":"success","provisionMs":14,"coldStartMs":6,"execMs":226,"totalMs":246,"provider":"declaw","name":"Declaw","costUsd":0.000010396,"costEstimated":false},{"outcome":"success","provisionMs":467,"coldStartMs":200,"execMs":172,"totalMs":839,"provider":"archil","name":"Archil","costUsd":0.000009077788480000002,"costEstimated":false}],"timeline":[{"type":"phase","lane":0,"atMs":0,"phase":"provision"},{"type":"phase","lane":1,"atMs":0,"phase":"provision"},{"type":"phase","lane":0,"atMs":14,"phase":"cold-start"},{"type":"phase","lane":0,"atMs":20,"phase":"execution"},{"type":"finish","lane":0,"atMs":246,"outcome":"success"},{"type":"phase","lane":1,"atMs":467,"phase":"cold-start"},{"type":"phase","lane":1,"atMs":667,"phase":"execution"},{"type":"finish","lane":1,"atMs":839,"outcome":"success"}]}', NULL, 'rvk2ajace1hh6WyJjb2xkLXN0YXJ0IixbImRlY2xhdyIsImFyY2hpbCJdLCJta2ZncnJnbXNrY3Zza2t6c2h3YnJzdmhyYmRwIl0', 0, '2026-12-31 03:18:16.101629+00', NULL, NULL, NULL);
INSERT INTO public.matches VALUES ('tbddpctqfqbjjxwqxxwjkknddxzr', 'simulated', 'cold-start', '{"vcpu":2,"memoryGiB":4,"warmth":"cold"}', 'finished', '[]', '{"mode":"simulated","workload":"cold-start","seed":"ggvgfnshdptvknsmfgtjrzrmmdft","conditions":{"vcpu":2,"memoryGiB":4,"warmth":"cold"},"winner":"northflank","sides":[{"outcome":"success","provisionMs":86,"coldStartMs":37,"execMs":168,"totalMs":291,"provider":"northflank","name":"Northflank","costUsd":0.00000311080224,"costEstimated":false},{"outcome":"success","provisionMs":240,"coldStartMs":103,"execMs":128,"totalMs":471,"provider":"blaxel","name":"Blaxel","costUsd":0.000005888,"costEstimated":true}],"timeline":[{"type":"phase","lane":0,"atMs":0,"phase":"provision"},{"type":"phase","lane":1,"atMs":0,"phase":"provision"},{"type":"phase","lane":0,"atMs":86,"phase":"cold-start"},{"type":"phase","lane":0,"atMs":123,"phase":"execution"},{"type":"phase","lane":1,"atMs":240,"phase":"cold-start"},{"type":"finish","lane":0,"atMs":291,"outcome":"success"},{"type":"phase","lane":1,"atMs":343,"phase":"execution"},{"type":"finish","lane":1,"atMs":471,"outcome":"success"}]}', NULL, 'rvk2ajace1hh6WyJjb2xkLXN0YXJ0IixbIm5vcnRoZmxhbmsiLCJibGF4ZWwiXSwiZ2d2Z2Zuc2hkcHR2a25zbWZndGpyenJtbWRmdCJd', 0, '2026-12-31 03:18:16.138414+00', NULL, NULL, NULL);

INSERT INTO public.ratings VALUES ('simulated', 'declaw', 1012, 1);
INSERT INTO public.ratings VALUES ('simulated', 'archil', 988, 1);
INSERT INTO public.ratings VALUES ('simulated', 'northflank', 1000, 1);
INSERT INTO public.ratings VALUES ('simulated', 'blaxel', 1000, 1);

INSERT INTO public.run_parts VALUES ('96abc05d303aee999ac1394aa43c3b9f9a2cc4a5ee4b506f9b2309e4bd486033', 0, '\x1f8b0800000000000003a596598fdb361080dff757107a690bd804499df4530f146981042892002d5ae4812b8dd74424522129673781ff7b41caa265cb1b785bc3f031c3e17c9c8bfa7a8750b2d5a6132ed9a0441850626d0695acbc620fc64aad920da2e1bf6cfca21caaeabea2f57a2bd8fd3a6b32b2e6bc69d6d0dc17759ae545c3aad17e2b3ad93e791be7e428ea74035ed0ea5ab4a3c83ae106eb85b5eefa161c44b971d0fc14c81861c59ab2754adf937443cb4d9ee2b4aafe3e2e05086856f80d46993352b4f64fa15cd05112a4bd30a20307c63bfc7a871042492b0655ef823d7c1a403979441b211e1ec0bcf1cb19214769adbb4ea8e052e906d07a3fadaf0d0807ef65077a70c18a32422e0de7fad4abef103a04be5aab463aa9d58c6f5ff783777fdca3834e9ba757f2e76483b2a3ecb3309ddb8d316c9b08a3553d1803aaf649a0d1c931af331721f1de9ce01493247a723b1d4e499368bcd3d69d0cfb56385f3f21a7520d8f93ad3063481f8b6c12a963eef78c60ff8e98fdf04637d07addefca41fbfddb1fd05fa095fffec3e81aacd506fd88182ec8abdfbeccecec33716129ce8fe2bd504e3cc045792094c01e947bad75ff5a3cc403857d1a2954c84d8109295793a2e77ccc28c19cb128eec4e34c1ca48718addee8bd6cc672fb27e8a29fb19b4e8d30c6487401f5fd4e5ad4897a27159cb4a211bd0373c54e5add0a37366ba2f4dc48690727f741f4cb5886169941a141d55a6da58266853e4bb7434f7a30a807d3491bca0409d58c4205eeb3361f71dc7cbe97dd0903c8cdc0bfb3a89fd237ee32e6082747f30f11725046a88f6317cfb740d222a59115aab9d78fabb0891994455ab54f48582450039d56d699f1f8a76c1959c32cafde896dfe00f30e7c93251b4466a700eb6427c651b115ad85a3ea10f7d3f716cc3e2c986d79de9bdfa8c3719ac82ff0abda6a539f1ccdd40f0358779e2a347376a5e86f70fa7f5a2cda8fc33414f94c7188bf3fcc4eb19c3aa7b5fe33acf5134b49f5703aed59c9af90d20eb91da0a98156a8134f6827f680ee0154d0dd6be75a50507fdc20e92c0a1d8d5aad7b64840a0d893a8b5ae10089713bceddced776edc77c0b18bd01610703686b748704fa34487f3b4c1ca152476050cdf3975186092ba7cb68e83a619e4e33d23aa19ab3b3ceb31a47c4b2ab114a7c57241ba486b69dd751ad8daf6dce71c558c1c31d42089997a11d6a9fd5b7c2c174814f953cb85a7760cf2af964112fcb05e17a2b643b04cfe70be0b11e2c340bb9540e8c19fab1af4ea573386b176764bd80714ebeb914fa61b6a08b13db6b0a5cd02227f1b56c93715d8909cbf885b2e7b9d7719c2dec7acea36ade00cb30f989f9727082f392667cf6ba0e4e7041d367b831e5e9756caf7996da3f30bcf38f5aff29dca4a497b3668a7181334a6627aaae6357b8cc9ee10eaaabf366fa357e7f88d76d9c53c7bb76d65c536f255235f0986cc82a317af0170159257abbb51022c0709eb1d5d423c92676c5ea54a95fa7eaa425e669b63acffc9888f3b8d20297193d1c23ff2d2c1ab1e81cab287199de8c5560c6e90516c179565e62e5b8ccb25bb058c462732cca2accd3e22560d565bc082ec8225e392eaa9be29546b0f40c8c535cbd246055952f03562c0256e09456b77065912b3b2baf9ce3ec05055661caae8095c5255889f38cdf029647b07c0e9632824b96bd2062f9954ca6d722c668790b5811c18a33b08a625edd5e6239ae7cfb5d8295576a3fa7c52d6065042be76059c630e5d50b2256647c0116627e09c6d94d605504abe66039a1b8642f9a16842d6b8c2d6a2cc74599df02c623183f032b4a5ce5fc66b0f1265e4c0bbfc33958b8280ee1e1f2ee70f72f315549d8d5100000');

INSERT INTO public.runs OVERRIDING SYSTEM VALUE VALUES ('96abc05d303aee999ac1394aa43c3b9f9a2cc4a5ee4b506f9b2309e4bd486033', '242a1abfb28b3cb2374f5cb30aae19a6c837c4a3694324f301065bc2eab6d7ee', 1, 'tti', 'local', 'c8ef971414c686f9', 1798687073388, '2026-12-31 03:18:15.94214+00', '{"status":"complete","startedAt":"2026-12-31T03:17:53.388Z","vantage":"sample","source":null,"providers":["local"],"trials":10}', NULL, NULL);

INSERT INTO public.scores VALUES ('96abc05d303aee999ac1394aa43c3b9f9a2cc4a5ee4b506f9b2309e4bd486033', 'arena', '0.3.0+1be7401bd6ee', '{"id":"96abc05d303aee999ac1394aa43c3b9f9a2cc4a5ee4b506f9b2309e4bd486033","family":"tti","mode":"local","startedAt":"2026-12-31T03:17:53.388Z","conditions":"[[\"command\",\"node -v\"],[\"commandTimeoutMs\",\"30000\"],[\"concurrency\",\"1\"],[\"createTimeoutMs\",\"120000\"],[\"family\",\"tti\"],[\"launch\",\"sequential\"],[\"memoryGiB\",\"4\"],[\"method version\",\"1\"],[\"mode\",\"local\"],[\"staggerMs\",\"200\"],[\"vantage\",\"sample\"],[\"vcpu\",\"2\"],[\"warmth\",\"cold\"]]","providers":[{"provider":"local","median":16.616500000000002,"successRate":1,"score":99.82269300000002,"circumstances":{}}],"warnings":[{"kind":"run","message":"This machine, not the provider, may have been the bottleneck: its event loop ran 10.9 ms late at the 99th percentile. Measure from a quieter machine."}]}', '{"family":"tti","mode":"local","rules":"arena","standings":[{"provider":"local","name":"This machine","rank":null,"rankRange":null,"score":99.82269300000002,"ranked":{"value":99.82269300000002,"low":99.814788,"high":99.832956,"flagged":false},"ratioToBest":null,"successRate":1,"successInterval":{"low":0.7224672001371115,"high":1},"outcomes":{"success":10,"provider-failure":0,"excused":0,"interrupted":0},"metrics":{"ttiMs":{"n":10,"min":15.893,"median":16.616500000000002,"mean":17.0249,"p95":19.402,"p99":19.402,"max":19.402,"q1":16.28575,"q3":17.671750000000003,"low":16.2465,"high":17.934,"flagged":false,"trials":10,"tails":[{"label":"worst","value":19.402}],"histogram":[1,0,3,0,0,2,0,1,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,1]},"provisionMs":{"n":10,"min":0.367,"median":0.5714999999999999,"mean":0.6139,"p95":1.193,"p99":1.193,"max":1.193,"q1":0.53125,"q3":0.645,"low":0.462,"high":0.659,"flagged":false,"trials":10,"tails":[{"label":"worst","value":1.193}]},"coldStartMs":{"n":10,"min":15.516,"median":16.0715,"mean":16.410999999999998,"p95":18.743,"p99":18.743,"max":18.743,"q1":15.69675,"q3":16.63525,"low":15.681,"high":16.883,"flagged":false,"trials":10,"tails":[{"label":"worst","value":18.743}]}},"failures":[],"mismatches":[{"condition":"vcpu","requested":"2","observed":"not enforced"},{"condition":"memoryGiB","requested":"4","observed":"not enforced"}],"about":{"adapter":"local","isolation":"none","observed":{"vcpu":2,"memoryGiB":23.5,"sizeEnforced":false,"guests":[{"cpus":2,"memoryGiB":23.5,"cpuModel":"Intel(R) Xeon(R) Processor @ 2.60GHz","trials":10}],"concurrency":1},"notes":["Commands run unconfined, with your permissions and your network.","Commands share this machine''s processors and memory."],"price":{"usdPerSecond":0,"estimated":false}},"reason":{"code":"stated","detail":"this machine is no sandbox, and runs only as a demonstration"},"unranked":"this machine is no sandbox, and runs only as a demonstration"}],"headline":"ttiMs","rankedBy":{"label":"Score","unit":"points","better":"higher","outOf":100},"bins":[15.893,16.025659430709467,16.15942617435898,16.294309473728646,16.430318648748383,16.567463097141896,16.705752295076014,16.845195797815467,16.985803240383117,17.127584338225706,17.27054888788514,17.414706767675415,17.560067938365158,17.70664244386589,17.854440411925996,18.003472054830556,18.153747670106945,18.30527764123635,18.45807243837126,18.612142619058886,18.767498828970655,18.92415180263779,19.082112364193033,19.24139142811853,19.402],"warnings":[{"kind":"run","message":"This machine, not the provider, may have been the bottleneck: its event loop ran 10.9 ms late at the 99th percentile. Measure from a quieter machine."}],"run":{"id":"5e88b81c-fa2b-4d40-99dd-edb6c3456d28","status":"complete","startedAt":"2026-12-31T03:17:53.388Z","endedAt":"2026-12-31T03:17:54.027Z","seed":"sample","trialsWanted":10,"parameters":{"launch":"sequential","staggerMs":200,"command":"node -v","createTimeoutMs":120000,"commandTimeoutMs":30000},"conditions":{"vcpu":2,"memoryGiB":4,"warmth":"cold","concurrency":1},"versions":{"arena":"0.3.0","method":"1"},"host":{"platform":"linux","arch":"x64","node":"v20.20.2","cpuModel":"Intel(R) Xeon(R) Processor @ 2.60GHz","cpus":2,"memoryGiB":23.5,"vantage":"sample","eventLoopLag":{"medianMs":6.007,"p99Ms":10.922,"maxMs":10.922}}}}', '{"id":"96abc05d303aee999ac1394aa43c3b9f9a2cc4a5ee4b506f9b2309e4bd486033","family":"tti","mode":"local","startedAt":"2026-12-31T03:17:53.388Z","conditions":"[[\"command\",\"node -v\"],[\"commandTimeoutMs\",\"30000\"],[\"concurrency\",\"1\"],[\"createTimeoutMs\",\"120000\"],[\"family\",\"tti\"],[\"launch\",\"sequential\"],[\"memoryGiB\",\"4\"],[\"method version\",\"1\"],[\"mode\",\"local\"],[\"staggerMs\",\"200\"],[\"vantage\",\"sample\"],[\"vcpu\",\"2\"],[\"warmth\",\"cold\"]]","providers":[{"provider":"local","median":16.616500000000002,"successRate":1,"score":99.82269300000002,"circumstances":{}}],"warnings":[{"kind":"run","message":"This machine, not the provider, may have been the bottleneck: its event loop ran 10.9 ms late at the 99th percentile. Measure from a quieter machine."}],"participants":[{"provider":"local","name":"This machine","successes":10,"counted":10,"excused":0,"score":99.82269300000002,"figure":16.616500000000002,"circumstances":{},"timed":10,"n":10,"sample":[15.893,16.202,16.284,16.291,16.584,16.649,16.885,17.934,18.125,19.402],"reason":{"code":"stated","detail":"this machine is no sandbox, and runs only as a demonstration"}}]}');

INSERT INTO public.series VALUES ('c8ef971414c686f9', 'tti', '{"family":"tti","mode":"local","source":null,"vantage":"sample","conditions":{"vcpu":2,"memoryGiB":4,"warmth":"cold","concurrency":1},"parameters":{"launch":"sequential","staggerMs":200,"command":"node -v","createTimeoutMs":120000,"commandTimeoutMs":30000},"nonStandard":[],"rules":["arena"]}', 1, '96abc05d303aee999ac1394aa43c3b9f9a2cc4a5ee4b506f9b2309e4bd486033', true, 1798687073388);

INSERT INTO public.votes OVERRIDING SYSTEM VALUE VALUES (1, 'nfdkvsvmfgnczwpzfrvkjhdrkbbg', 'AsDqpnQGTemR04LNerF5JV', 'simulated', 'cold-start', 'declaw', 'archil', 'a', true, 1000, 1012, 1000, 988, '2026-12-31 03:18:16.116081+00', 'aW6cXeO-88-a1eA9Ot4XoQ', NULL);
INSERT INTO public.votes OVERRIDING SYSTEM VALUE VALUES (2, 'tbddpctqfqbjjxwqxxwjkknddxzr', 'AsDqpnQGTemR04LNerF5JV', 'simulated', 'cold-start', 'northflank', 'blaxel', 'both-bad', true, 1000, 1000, 1000, 1000, '2026-12-31 03:18:16.145356+00', 'eLEGc_u3XJKzpZnOshjpfa', NULL);

SELECT pg_catalog.setval('public.runs_seq_seq', 1, true);

SELECT pg_catalog.setval('public.votes_seq_seq', 2, true);

ALTER TABLE ONLY pgboss.archive
    ADD CONSTRAINT archive_pkey PRIMARY KEY (name, id);

ALTER TABLE ONLY pgboss.job
    ADD CONSTRAINT job_pkey PRIMARY KEY (name, id);

ALTER TABLE ONLY pgboss.j3f168501ed9816b51a9f5765e0742e1eb034ab6bf72c9ae3f3a975e3
    ADD CONSTRAINT j3f168501ed9816b51a9f5765e0742e1eb034ab6bf72c9ae3f3a975e3_pkey PRIMARY KEY (name, id);

ALTER TABLE ONLY pgboss.j7a51d5f0ff2c9d17b0ba2613b640f45800650525d1d18e2da5310f82
    ADD CONSTRAINT j7a51d5f0ff2c9d17b0ba2613b640f45800650525d1d18e2da5310f82_pkey PRIMARY KEY (name, id);

ALTER TABLE ONLY pgboss.queue
    ADD CONSTRAINT queue_pkey PRIMARY KEY (name);

ALTER TABLE ONLY pgboss.schedule
    ADD CONSTRAINT schedule_pkey PRIMARY KEY (name);

ALTER TABLE ONLY pgboss.subscription
    ADD CONSTRAINT subscription_pkey PRIMARY KEY (event, name);

ALTER TABLE ONLY pgboss.version
    ADD CONSTRAINT version_pkey PRIMARY KEY (version);

ALTER TABLE ONLY public.arena_migrations
    ADD CONSTRAINT arena_migrations_pkey PRIMARY KEY (name);

ALTER TABLE ONLY public.journal_lines
    ADD CONSTRAINT journal_lines_measurement_position_pk PRIMARY KEY (measurement, "position");

ALTER TABLE ONLY public.kept_values
    ADD CONSTRAINT kept_values_pkey PRIMARY KEY (name);

ALTER TABLE ONLY public.ledger_entries
    ADD CONSTRAINT ledger_entries_pkey PRIMARY KEY (key);

ALTER TABLE ONLY public.matches
    ADD CONSTRAINT matches_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.measurements
    ADD CONSTRAINT measurements_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.measurements
    ADD CONSTRAINT measurements_worker_unique UNIQUE (worker);

ALTER TABLE ONLY public.ratings
    ADD CONSTRAINT ratings_mode_provider_pk PRIMARY KEY (mode, provider);

ALTER TABLE ONLY public.run_parts
    ADD CONSTRAINT run_parts_run_position_pk PRIMARY KEY (run, "position");

ALTER TABLE ONLY public.runs
    ADD CONSTRAINT runs_fingerprint_unique UNIQUE (fingerprint);

ALTER TABLE ONLY public.runs
    ADD CONSTRAINT runs_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.runs
    ADD CONSTRAINT runs_seq_unique UNIQUE (seq);

ALTER TABLE ONLY public.scores
    ADD CONSTRAINT scores_run_variant_pk PRIMARY KEY (run, variant);

ALTER TABLE ONLY public.series
    ADD CONSTRAINT series_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.spending
    ADD CONSTRAINT spending_pkey PRIMARY KEY (day);

ALTER TABLE ONLY public.vote_counts
    ADD CONSTRAINT vote_counts_key_expires_at_pk PRIMARY KEY (key, expires_at);

ALTER TABLE ONLY public.votes
    ADD CONSTRAINT votes_pkey PRIMARY KEY (seq);

ALTER TABLE ONLY public.workers
    ADD CONSTRAINT workers_pkey PRIMARY KEY (id);

CREATE INDEX archive_i1 ON pgboss.archive USING btree (archived_on);

CREATE UNIQUE INDEX j3f168501ed9816b51a9f5765e0742e1eb034ab6bf72c9ae3f3a975e3_i1 ON pgboss.j3f168501ed9816b51a9f5765e0742e1eb034ab6bf72c9ae3f3a975e3 USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'created'::pgboss.job_state) AND (policy = 'short'::text));

CREATE UNIQUE INDEX j3f168501ed9816b51a9f5765e0742e1eb034ab6bf72c9ae3f3a975e3_i2 ON pgboss.j3f168501ed9816b51a9f5765e0742e1eb034ab6bf72c9ae3f3a975e3 USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'active'::pgboss.job_state) AND (policy = 'singleton'::text));

CREATE UNIQUE INDEX j3f168501ed9816b51a9f5765e0742e1eb034ab6bf72c9ae3f3a975e3_i3 ON pgboss.j3f168501ed9816b51a9f5765e0742e1eb034ab6bf72c9ae3f3a975e3 USING btree (name, state, COALESCE(singleton_key, ''::text)) WHERE ((state <= 'active'::pgboss.job_state) AND (policy = 'stately'::text));

CREATE UNIQUE INDEX j3f168501ed9816b51a9f5765e0742e1eb034ab6bf72c9ae3f3a975e3_i4 ON pgboss.j3f168501ed9816b51a9f5765e0742e1eb034ab6bf72c9ae3f3a975e3 USING btree (name, singleton_on, COALESCE(singleton_key, ''::text)) WHERE ((state <> 'cancelled'::pgboss.job_state) AND (singleton_on IS NOT NULL));

CREATE INDEX j3f168501ed9816b51a9f5765e0742e1eb034ab6bf72c9ae3f3a975e3_i5 ON pgboss.j3f168501ed9816b51a9f5765e0742e1eb034ab6bf72c9ae3f3a975e3 USING btree (name, start_after) INCLUDE (priority, created_on, id) WHERE (state < 'active'::pgboss.job_state);

CREATE UNIQUE INDEX j7a51d5f0ff2c9d17b0ba2613b640f45800650525d1d18e2da5310f82_i1 ON pgboss.j7a51d5f0ff2c9d17b0ba2613b640f45800650525d1d18e2da5310f82 USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'created'::pgboss.job_state) AND (policy = 'short'::text));

CREATE UNIQUE INDEX j7a51d5f0ff2c9d17b0ba2613b640f45800650525d1d18e2da5310f82_i2 ON pgboss.j7a51d5f0ff2c9d17b0ba2613b640f45800650525d1d18e2da5310f82 USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'active'::pgboss.job_state) AND (policy = 'singleton'::text));

CREATE UNIQUE INDEX j7a51d5f0ff2c9d17b0ba2613b640f45800650525d1d18e2da5310f82_i3 ON pgboss.j7a51d5f0ff2c9d17b0ba2613b640f45800650525d1d18e2da5310f82 USING btree (name, state, COALESCE(singleton_key, ''::text)) WHERE ((state <= 'active'::pgboss.job_state) AND (policy = 'stately'::text));

CREATE UNIQUE INDEX j7a51d5f0ff2c9d17b0ba2613b640f45800650525d1d18e2da5310f82_i4 ON pgboss.j7a51d5f0ff2c9d17b0ba2613b640f45800650525d1d18e2da5310f82 USING btree (name, singleton_on, COALESCE(singleton_key, ''::text)) WHERE ((state <> 'cancelled'::pgboss.job_state) AND (singleton_on IS NOT NULL));

CREATE INDEX j7a51d5f0ff2c9d17b0ba2613b640f45800650525d1d18e2da5310f82_i5 ON pgboss.j7a51d5f0ff2c9d17b0ba2613b640f45800650525d1d18e2da5310f82 USING btree (name, start_after) INCLUDE (priority, created_on, id) WHERE (state < 'active'::pgboss.job_state);

CREATE INDEX ledger_entries_owner ON public.ledger_entries USING btree (owner);

CREATE INDEX matches_expiry ON public.matches USING btree (expires_at) WHERE (expires_at IS NOT NULL);

CREATE INDEX matches_replay ON public.matches USING btree (replay_token) WHERE (run IS NOT NULL);

CREATE INDEX matches_under_way ON public.matches USING btree (status) WHERE (status = ANY (ARRAY['queued'::text, 'running'::text]));

CREATE INDEX runs_family ON public.runs USING btree (family, mode, seq);

CREATE INDEX runs_series ON public.runs USING btree (series, started_ms, id);

CREATE INDEX runs_withdrawn ON public.runs USING btree (family) WHERE (withdrawn IS NOT NULL);

CREATE INDEX votes_address ON public.votes USING btree (address);

CREATE UNIQUE INDEX votes_once ON public.votes USING btree (match_id, voter);

ALTER INDEX pgboss.job_pkey ATTACH PARTITION pgboss.j3f168501ed9816b51a9f5765e0742e1eb034ab6bf72c9ae3f3a975e3_pkey;

ALTER INDEX pgboss.job_pkey ATTACH PARTITION pgboss.j7a51d5f0ff2c9d17b0ba2613b640f45800650525d1d18e2da5310f82_pkey;

CREATE TRIGGER votes_append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.votes FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();

ALTER TABLE ONLY pgboss.j3f168501ed9816b51a9f5765e0742e1eb034ab6bf72c9ae3f3a975e3
    ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES pgboss.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY pgboss.j7a51d5f0ff2c9d17b0ba2613b640f45800650525d1d18e2da5310f82
    ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES pgboss.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY pgboss.j3f168501ed9816b51a9f5765e0742e1eb034ab6bf72c9ae3f3a975e3
    ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES pgboss.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY pgboss.j7a51d5f0ff2c9d17b0ba2613b640f45800650525d1d18e2da5310f82
    ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES pgboss.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;

ALTER TABLE ONLY pgboss.queue
    ADD CONSTRAINT queue_dead_letter_fkey FOREIGN KEY (dead_letter) REFERENCES pgboss.queue(name);

ALTER TABLE ONLY pgboss.schedule
    ADD CONSTRAINT schedule_name_fkey FOREIGN KEY (name) REFERENCES pgboss.queue(name) ON DELETE CASCADE;

ALTER TABLE ONLY pgboss.subscription
    ADD CONSTRAINT subscription_name_fkey FOREIGN KEY (name) REFERENCES pgboss.queue(name) ON DELETE CASCADE;

ALTER TABLE ONLY public.journal_lines
    ADD CONSTRAINT journal_lines_measurement_measurements_id_fk FOREIGN KEY (measurement) REFERENCES public.measurements(id) ON DELETE CASCADE;

