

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
    expires_at timestamp with time zone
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
    about json NOT NULL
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
    leaders json NOT NULL,
    digest json NOT NULL,
    report text NOT NULL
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
    day date NOT NULL,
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
    created_at timestamp with time zone DEFAULT now() NOT NULL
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

INSERT INTO pgboss.queue VALUES ('__pgboss__send-it', 'standard', NULL, NULL, NULL, NULL, NULL, NULL, 'j3f168501ed9816b51a9f5765e0742e1eb034ab6bf72c9ae3f3a975e3', '2026-12-25 08:31:17.649161+00', '2026-12-25 08:31:17.649161+00');
INSERT INTO pgboss.queue VALUES ('measurements', 'short', 0, NULL, NULL, 86399, 1440, NULL, 'j7a51d5f0ff2c9d17b0ba2613b640f45800650525d1d18e2da5310f82', '2026-12-25 08:31:17.670486+00', '2026-12-25 08:31:17.670486+00');

INSERT INTO pgboss.version VALUES (24, NULL, '2026-12-25 08:31:17.669442+00', NULL);

INSERT INTO public.arena_migrations VALUES ('0000_tables', '2026-12-25 08:31:17.560937+00');
INSERT INTO public.arena_migrations VALUES ('0001_append_only_votes', '2026-12-25 08:31:17.560937+00');

INSERT INTO public.kept_values VALUES ('cookie-secret', '5846802ae37a7f21442f98e0610fd5be83d43a88007dea8a6b7738fa9061c49b');
INSERT INTO public.kept_values VALUES ('voter-key', '11fde7c9103197bfe79f529d9073f221df1c160a2c2f71dd51c5f4d0fcf57932');

INSERT INTO public.matches VALUES ('qwmpznfkndvwqdqtftjnkzvxgvzh', 'simulated', 'cold-start', '{"vcpu":2,"memoryGiB":4,"warmth":"cold"}', 'finished', '[]', '{"mode":"simulated","workload":"cold-start","seed":"dpvznnskqqftqzdzvxwbrvfbgdqh","conditions":{"vcpu":2,"memoryGiB":4,"warmth":"cold"},"winner":"northflank","sides":[{"outcome":"success","provisionMs":470,"coldStartMs":201,"execMs":182,"totalMs":853,"provider":"archil","name":"Archil","costUsd":0.000009605566880000002,"costEstimated":false},{"outcome":"success","provisionMs":78,"coldStartMs":34,"execMs":140,"totalMs":252,"provider":"northflank","name":"Northflank","costUsd":0.0000025923352,"costEstimated":false}],"timeline":[{"type":"phase","lane":0,"atMs":0,"phase":"provision"},{"type":"phase","lane":1,"atMs":0,"phase":"provision"},{"type":"phase","lane":1,"atMs":78,"phase":"cold-start"},{"type":"phase","lane":1,"atMs":112,"phase":"execution"},{"type":"finish","lane":1,"atMs":252,"outcome":"success"},{"type":"phase","lane":0,"atMs":470,"phase":"cold-start"},{"type":"phase","lane":0,"atMs":671,"phase":"execution"},{"type":"finish","lane":0,"atMs":853,"outcome":"success"}]}', NULL, 'r9s7npj414jkuWyJjb2xkLXN0YXJ0IixbImFyY2hpbCIsIm5vcnRoZmxhbmsiXSwiZHB2em5uc2txcWZ0cXpkenZ4d2JydmZiZ2RxaCJd', 0, '2026-12-25 08:31:19.533811+00', NULL);
INSERT INTO public.matches VALUES ('mkfqtdtpxwsdmnvbjstjdfthhvbd', 'simulated', 'cold-start', '{"vcpu":2,"memoryGiB":4,"warmth":"cold"}', 'finished', '[]', '{"mode":"simulated","workload":"cold-start","seed":"vztpkqkvbcznckzhsfvnfckphzrd","conditions":{"vcpu":2,"memoryGiB":4,"warmth":"cold"},"winner":"beam","sides":[{"outcome":"success","provisionMs":298,"coldStartMs":128,"execMs":84,"totalMs":510,"provider":"beam","name":"Beam","costUsd":0.00000326666928,"costEstimated":false},{"outcome":"success","provisionMs":1181,"coldStartMs":506,"execMs":150,"totalMs":1837,"provider":"e2b","name":"E2B","costUsd":0.0000069,"costEstimated":false}],"timeline":[{"type":"phase","lane":0,"atMs":0,"phase":"provision"},{"type":"phase","lane":1,"atMs":0,"phase":"provision"},{"type":"phase","lane":0,"atMs":298,"phase":"cold-start"},{"type":"phase","lane":0,"atMs":426,"phase":"execution"},{"type":"finish","lane":0,"atMs":510,"outcome":"success"},{"type":"phase","lane":1,"atMs":1181,"phase":"cold-start"},{"type":"phase","lane":1,"atMs":1687,"phase":"execution"},{"type":"finish","lane":1,"atMs":1837,"outcome":"success"}]}', NULL, 'r9s7npj414jkuWyJjb2xkLXN0YXJ0IixbImJlYW0iLCJlMmIiXSwidnp0cGtxa3ZiY3puY2t6aHNmdm5mY2twaHpyZCJd', 0, '2026-12-25 08:31:19.562624+00', NULL);

INSERT INTO public.ratings VALUES ('simulated', 'archil', 1012, 1);
INSERT INTO public.ratings VALUES ('simulated', 'northflank', 988, 1);
INSERT INTO public.ratings VALUES ('simulated', 'beam', 1000, 1);
INSERT INTO public.ratings VALUES ('simulated', 'e2b', 1000, 1);

INSERT INTO public.run_parts VALUES ('7e7d37c622c2c01fa917a040524153e34f40d9d7d3d92fdfc6d7a2e6571b9e0b', 0, '\x1f8b08000000000000039d964d6fdb381086eff915842e7bb1099212f5e15bb75beca5018a6d814577d103238d63a212a9929493b4f07f5f90b268d9720b6703238967389c8733ef50fa718750b2d5a6132ed9a0441850626d0695acbc630fc64aad920da2e1bb6cfc22c879516e49b64eeb2d5967655aac2b9ad3b5c8b77943391355f630c66f4527db171fe39c1c4d9d6ec01b5a5d8b76345927dc60bdb1d65ddf828368370e9a37818c1196af295b33fe89949b946e688e495afc735c0a10d0acf01b8c3667a468eddf42b9e0a324587b6144070e8c4ff8e30e218492560caade8578f8368072f28836423c3e82b9f7cb1921476badbb4ea89052e906d07a3fadaf0d08079f64077a70218a32422e03e7fed4bbef103a04be5aab463aa9d58c6f5ff7834f7fdca3834e9b973fe5efc9066547db93309ddb8d356c9b08a3553d1803aaf64da031c9b1afb314a1f13e9c608a491233b99d0ea7a4490cde69eb4e817d2b9cd74fe8a954c3f3142bcc58d2e73c9b4cead8fb3d23d87f22663fdceb065aef7b73ff077af7e1f3db99cffee4ec2cc5fc68de0be5c4235c4800a104f6a0dc7badfbf7e23142877d1a2954a87f85abb25c4d8ebeaa8e5dc3ac64d1dc89e79939580fb122bdd17bd98c92fa37f8629e71624e621feb20ba80fa69272dea44bd930a4e5ed188de81b91227ad6e851b0732517a1ea4b48353fa607a3b4acd22332834a85aabad54d0acd093743bf4a207837a309db4410a48a866342a704fda7cc57173e4490159f91d90b4486987406db5a9a1d9a07aca6277c20072b323fd66516f740dd66a33ee3f760f27c78dbf44fc4119a1be8e333caf8acf2750039d56d69970f6b0916710688c41b5560eac13ca9d9893dec81a661df7496cf301cc47f023966c10999d0fac939d182f8aad682d1c5d87b89f7eb060f661c16ccbf3c9fc8542c7bb447e8777c7ca4d8966eee5b44e321b7f8772f94957523d9e9a7d56b055288ddb019a44b9429d78413bb107f400a082ef413bd78282faeb064967519812d46addfb9a7a91a7a8b3a8150e9018b7ab2ab7f37aa9fdf5d80246eff51318b45ecfa857481bd481b08301b435ba43027d1ba4bf6d27bed0fbf120a09a5f5dee794aa7cb7de83a615e4e778eef75735603346fca74f2e504219478cd241ba486b69d77a6d6c6aba5aa70513256a473df507b0dff251c4c0fc2491383ab7507f64c13a788f8d05990adb742b643c878be009eebc142b3b04be5c098a11f154aa2eb70263c6764bd80714ede5f1afd85b1a08bb7a2172ec519637ce19e9c9490fcc2d957dcfb186655b97055d135f31c96b5f157d1eb6909ce8aeba804f394a6574929268c5e050d9e9f72fae7eb47ff66f23faa4a7059f29f5595609e57e15d61fc61d70b4c71915f9ef658e0e09a83df5dfe37fefd129f5ce33bd2e9b1359b9d697412a91a784e366495183df89b93ac12bddd5a0815609853b69a4621d944f1af4e82fc318990114cb36c75deebb111e775a515a62c3d1c2bff2b2c1ab1e81c2bcf7096a73773515c9617585e5497587e2c48750b168b586c8e4519c7ec762e5ae2b2644b30565ed6abc419cf6e014b23587a065654b860b73792615a5c3692e02caf96152b08bf052c8b60d999be32828b327b0598bf7f2ec1787aa595455edc02c623189f83a584e09cf257488c66f99556b24b30820b76532bf308969f81f112f3e2152349ae60f17c399139b909ab8858c51c2ba329e6afaa17e74b85f1f48ac208bd09ac8c60e5195891625655af006315bd02965d6924bf49615504abe6603ca5b8ca6fef24c5bc2896adcc160aa398a6fc105e29ef0e77ff01f650de4e03100000');

INSERT INTO public.runs OVERRIDING SYSTEM VALUE VALUES ('7e7d37c622c2c01fa917a040524153e34f40d9d7d3d92fdfc6d7a2e6571b9e0b', 'c179dbeff562ba439798a6f3ea64ed5b1ba035921dec2efc412ab72183a7552e', 1, 'tti', 'local', 'c8ef971414c686f9', 1798187476037, '2026-12-25 08:31:19.410827+00', '{"status":"complete","startedAt":"2026-12-25T08:31:16.037Z","vantage":"sample","source":null,"providers":["local"],"trials":10}');

INSERT INTO public.scores VALUES ('7e7d37c622c2c01fa917a040524153e34f40d9d7d3d92fdfc6d7a2e6571b9e0b', 'arena', '0.1.0', '{"rankedBy":{"label":"Score","unit":"points","better":"higher","outOf":100},"headline":"ttiMs","providers":1,"standings":[]}', '{"id":"7e7d37c622c2c01fa917a040524153e34f40d9d7d3d92fdfc6d7a2e6571b9e0b","family":"tti","mode":"local","startedAt":"2026-12-25T08:31:16.037Z","conditions":"[[\"command\",\"node -v\"],[\"commandTimeoutMs\",\"30000\"],[\"concurrency\",\"1\"],[\"createTimeoutMs\",\"120000\"],[\"family\",\"tti\"],[\"launch\",\"sequential\"],[\"memoryGiB\",\"4\"],[\"method version\",\"1\"],[\"mode\",\"local\"],[\"staggerMs\",\"200\"],[\"vantage\",\"sample\"],[\"vcpu\",\"2\"],[\"warmth\",\"cold\"]]","providers":[{"provider":"local","median":21.4225,"successRate":1,"score":99.782273}]}', '{"family":"tti","mode":"local","rules":"arena","standings":[{"provider":"local","name":"This machine","rank":null,"rankRange":null,"score":99.782273,"ranked":{"value":99.782273,"low":99.779528,"high":99.79044,"flagged":false},"ratioToBest":null,"successRate":1,"successInterval":{"low":0.7224672001371115,"high":1},"outcomes":{"success":10,"provider-failure":0,"excused":0,"interrupted":0},"metrics":{"ttiMs":{"n":10,"min":18.882,"median":21.4225,"mean":21.1006,"p95":22.298,"p99":22.298,"max":22.298,"q1":20.3945,"q3":21.80425,"low":20.144,"high":21.88,"flagged":false,"trials":10,"tails":[{"label":"worst","value":22.298}],"histogram":[1,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,1,1,0,2,0,1,0,2]},"provisionMs":{"n":10,"min":0.422,"median":0.47,"mean":0.5313,"p95":1.021,"p99":1.021,"max":1.021,"q1":0.4455,"q3":0.53325,"low":0.442,"high":0.534,"flagged":false,"trials":10,"tails":[{"label":"worst","value":1.021}]},"coldStartMs":{"n":10,"min":18.454,"median":20.8855,"mean":20.569200000000002,"p95":21.767,"p99":21.767,"max":21.767,"q1":19.884,"q3":21.3405,"low":19.604,"high":21.409,"flagged":false,"trials":10,"tails":[{"label":"worst","value":21.767}]}},"failures":[],"mismatches":[{"condition":"vcpu","requested":"2","observed":"not enforced"},{"condition":"memoryGiB","requested":"4","observed":"not enforced"}],"about":{"adapter":"local","isolation":"none","observed":{"vcpu":2,"memoryGiB":23.5,"sizeEnforced":false,"concurrency":1},"notes":["Commands run unconfined, with your permissions and your network.","The size is not enforced: commands share this machine''s processors and memory."],"price":{"usdPerSecond":0,"estimated":false}},"unranked":"This machine is a demonstration and not a ranked contestant."}],"headline":"ttiMs","rankedBy":{"label":"Score","unit":"points","better":"higher","outOf":100},"bins":[18.882,19.01328128279836,19.14547532776244,19.278588481073157,19.41262713303465,19.547597718381066,19.683506716585455,19.82036065217085,19.95816609502347,20.096929660708106,20.236658010785757,20.37735785313337,20.519035942265905,20.66169907966058,20.80535411408339,20.95000794191788,21.095667507496255,21.24233980343269,21.390031870959078,21.53875080026303,21.688503730828263,21.83929785177732,21.99114040221672,22.144038671584468,22.298],"warnings":[{"kind":"run","message":"This machine, not the provider, may have been the bottleneck: its event loop ran 12.3 ms late at the 99th percentile. Lower --concurrency, or measure from a quieter machine."}],"run":{"id":"e6578f04-3cf0-4837-9161-a6f6d152a94b","status":"complete","startedAt":"2026-12-25T08:31:16.037Z","endedAt":"2026-12-25T08:31:16.631Z","seed":"sample","trialsWanted":10,"parameters":{"launch":"sequential","staggerMs":200,"command":"node -v","createTimeoutMs":120000,"commandTimeoutMs":30000},"conditions":{"vcpu":2,"memoryGiB":4,"warmth":"cold","concurrency":1},"versions":{"arena":"0.1.0","method":"1"},"host":{"platform":"linux","arch":"x64","node":"v20.20.2","cpuModel":"AMD EPYC","cpus":2,"memoryGiB":23.5,"vantage":"sample","eventLoopLag":{"medianMs":9.988,"p99Ms":12.282,"maxMs":12.282}}}}');

INSERT INTO public.series VALUES ('c8ef971414c686f9', 'tti', '{"family":"tti","mode":"local","source":null,"vantage":"sample","conditions":{"vcpu":2,"memoryGiB":4,"warmth":"cold","concurrency":1},"parameters":{"launch":"sequential","staggerMs":200,"command":"node -v","createTimeoutMs":120000,"commandTimeoutMs":30000},"nonStandard":[],"rules":["arena"]}', 1, '7e7d37c622c2c01fa917a040524153e34f40d9d7d3d92fdfc6d7a2e6571b9e0b', true, 1798187476037);

INSERT INTO public.votes OVERRIDING SYSTEM VALUE VALUES (1, 'qwmpznfkndvwqdqtftjnkzvxgvzh', '5IHP3MvtChdCk9j09yQSC-', 'simulated', 'cold-start', 'archil', 'northflank', 'a', true, 1000, 1012, 1000, 988, '2026-12-25 08:31:19.547991+00');
INSERT INTO public.votes OVERRIDING SYSTEM VALUE VALUES (2, 'mkfqtdtpxwsdmnvbjstjdfthhvbd', '5IHP3MvtChdCk9j09yQSC-', 'simulated', 'cold-start', 'beam', 'e2b', 'both-bad', true, 1000, 1000, 1000, 1000, '2026-12-25 08:31:19.570783+00');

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
    ADD CONSTRAINT vote_counts_day_key_pk PRIMARY KEY (day, key);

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

