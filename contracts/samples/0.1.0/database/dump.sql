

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

INSERT INTO pgboss.queue VALUES ('__pgboss__send-it', 'standard', NULL, NULL, NULL, NULL, NULL, NULL, 'j3f168501ed9816b51a9f5765e0742e1eb034ab6bf72c9ae3f3a975e3', '2026-12-25 07:49:58.288453+00', '2026-12-25 07:49:58.288453+00');
INSERT INTO pgboss.queue VALUES ('measurements', 'short', 0, NULL, NULL, 86399, 1440, NULL, 'j7a51d5f0ff2c9d17b0ba2613b640f45800650525d1d18e2da5310f82', '2026-12-25 07:49:58.408139+00', '2026-12-25 07:49:58.408139+00');

INSERT INTO pgboss.version VALUES (24, NULL, '2026-12-25 07:50:18.375579+00', NULL);

INSERT INTO public.arena_migrations VALUES ('0000_tables', '2026-12-25 07:49:57.875608+00');
INSERT INTO public.arena_migrations VALUES ('0001_append_only_votes', '2026-12-25 07:49:57.875608+00');

INSERT INTO public.kept_values VALUES ('cookie-secret', '9bb04798efdf579bbbdd0791709371fe4a72f75f20c9974676291ac20cb155d2');
INSERT INTO public.kept_values VALUES ('voter-key', '14a4974607477f9f1f86a59a17517e6e72d197bdba7d990b20a0dece2150f9bb');

INSERT INTO public.matches VALUES ('vchhjzrjwvqmxfzkzjsxjjhmmgbp', 'simulated', 'cold-start', '{"vcpu":2,"memoryGiB":4,"warmth":"cold"}', 'finished', '[]', '{"mode":"simulated","workload":"cold-start","seed":"snrfzwkbzxccxrsvfdqxndwtqqxn","conditions":{"vcpu":2,"memoryGiB":4,"warmth":"cold"},"winner":"declaw","sides":[{"outcome":"success","provisionMs":2381,"coldStartMs":1021,"execMs":166,"totalMs":3568,"provider":"cloudflare","name":"Cloudflare Sandbox","costUsd":0.00000913,"costEstimated":false},{"outcome":"success","provisionMs":12,"coldStartMs":5,"execMs":204,"totalMs":221,"provider":"declaw","name":"Declaw","costUsd":0.000009384,"costEstimated":false}],"timeline":[{"type":"phase","lane":0,"atMs":0,"phase":"provision"},{"type":"phase","lane":1,"atMs":0,"phase":"provision"},{"type":"phase","lane":1,"atMs":12,"phase":"cold-start"},{"type":"phase","lane":1,"atMs":17,"phase":"execution"},{"type":"finish","lane":1,"atMs":221,"outcome":"success"},{"type":"phase","lane":0,"atMs":2381,"phase":"cold-start"},{"type":"phase","lane":0,"atMs":3402,"phase":"execution"},{"type":"finish","lane":0,"atMs":3568,"outcome":"success"}]}', NULL, 'r9s7npj414jkuWyJjb2xkLXN0YXJ0IixbImNsb3VkZmxhcmUiLCJkZWNsYXciXSwic25yZnp3a2J6eGNjeHJzdmZkcXhuZHd0cXF4biJd', 0, '2026-12-25 07:50:10.955513+00', NULL);
INSERT INTO public.matches VALUES ('bchxhbjgtkgvsnqtmsmzpqqvtcww', 'simulated', 'cold-start', '{"vcpu":2,"memoryGiB":4,"warmth":"cold"}', 'finished', '[]', '{"mode":"simulated","workload":"cold-start","seed":"xkbnmdfhjsfwqndmbjwmjxmvbjkj","conditions":{"vcpu":2,"memoryGiB":4,"warmth":"cold"},"winner":"sprites","sides":[{"outcome":"provider-failure","provisionMs":null,"coldStartMs":null,"execMs":null,"totalMs":null,"provider":"hopx","name":"Hopx","costUsd":null,"costEstimated":false,"failure":{"step":"ready","class":"error","message":"Simulated failure: the sandbox never ran a first command."}},{"outcome":"success","provisionMs":442,"coldStartMs":189,"execMs":155,"totalMs":786,"provider":"sprites","name":"Fly.io Sprites","costUsd":0.0000070826258,"costEstimated":false}],"timeline":[{"type":"phase","lane":0,"atMs":0,"phase":"provision"},{"type":"phase","lane":1,"atMs":0,"phase":"provision"},{"type":"phase","lane":1,"atMs":442,"phase":"cold-start"},{"type":"phase","lane":1,"atMs":631,"phase":"execution"},{"type":"finish","lane":1,"atMs":786,"outcome":"success"},{"type":"phase","lane":0,"atMs":1555,"phase":"cold-start"},{"type":"finish","lane":0,"atMs":2186,"outcome":"provider-failure"}]}', NULL, 'r9s7npj414jkuWyJjb2xkLXN0YXJ0IixbImhvcHgiLCJzcHJpdGVzIl0sInhrYm5tZGZoanNmd3FuZG1iandtanhtdmJqa2oiXQ', 0, '2026-12-25 07:50:11.175011+00', NULL);

INSERT INTO public.ratings VALUES ('simulated', 'cloudflare', 1012, 1);
INSERT INTO public.ratings VALUES ('simulated', 'declaw', 988, 1);
INSERT INTO public.ratings VALUES ('simulated', 'hopx', 1000, 1);
INSERT INTO public.ratings VALUES ('simulated', 'sprites', 1000, 1);

INSERT INTO public.run_parts VALUES ('d94b5aeff5fb5903486b24fa9255b8012aeeb07b79b31a2af8709f26e1f26b06', 0, '\x1f8b08000000000000039d964b8fdb3610c7effb29085d7ab109922225d1b7340d7ac9024113a0688b1cb8d2784d44221d8af2ee36f0772f483d2c5bd954ed62b18f1992f3e37f1ef4b73b8492bd758df2c90e25ca81515bd79964131c2770adb626d9211affd7555804fb225394edb76a5fc1968bbdd83e50806dc62957c0f9432978bf7faf1a5dbf843ddeebded4d80a82a1b6a5aa7b53eb95efda602c6d73acc1c364771eaa37918c11966d29db32f189e43b2e77826241d23f87a50011ad55e180dee69d5675fbbb323efa2889d6a372aa010f2e04fc7687104249ad3a531ee27ef8da81f17a40eb211e1fc1dd87e58c90c15adaa651268634b602b43d8deb4b07cac327dd80ed7cdc451921b71be7fe34b8ef103a47bed29a4a7b6dcd8cef541ebb107e38a381c6ba975ff5cfc90ef1c1f6a45ce30fbd867535c1585376ce81294312e81464c8eb2c444c7cd84e30c5249922f9838db7a4c9b4f9605b7fd978ac950ff51373aa4df73cee55ae97f439e3a3c90cb93f3182c3f78479ecee6d0575f0bdb9ff05bdfbf0c7db99af7de5ee2cc562309f94f1ea116e4a00a1044e60fc7b6b8fefd5e3041dcfa9b4327d5671410619c37da48c564971c1d3c9dca8e73e9984e08c89683e4f921c9d3de9aaafa9bfa26f0ad4b7cca5da7b215413593f1d748b1a551eb4818b5755eae8c17d679f6e6dad7cdf9189b1f34dc67ab8848fa6b77dadb5c8750675a6b466af0d541bf4a4fd01bdd8cea123b846b7b1169032556f34e09facfb82a7c3512005d4eabf01e91619eb1198bd7525543b548e51da837280fcec4a3fb5e8e86c096d6b5d7f7e9f3e9c0c077f9ef03be394f9d237f15c95104fa10a1a6b5aefe2dde3418141a17e0f2aadf1d07a65fc8539393a5dc22ce521485b7d00f711428f253b4466f783d6eb46f59362afea1606d7793acf3eb4e04e71c1ecc8ebd6fc4189f6c344ff0def06e5c64033f7b25dc732eb7f46b942ab1b6d1e2fc9be126c13a5f1074063516e50a35ed0419d003d0098e87bb0ded760a0fcb243dab728b609aaad3d064d63f1a3a645b5f280547f9c94fe10eaa50cf3b1068cdedb277068bb9d516f9075a801d5760ed0ded90629f4b5d361dc8e7c31f7fd45c054af4f778e39e3e374ef9a46b997cbd009b9aeae3440f3a48c375f76104249a89964874c57d7f3cc94d6856a9105969c4b92cf7d5d196af837e5617c09c79ae87c691b68af6ae2b2637a751664dbbdd27517235e2f80e7b26ba15ad8b5f1e05c77ec2b944caef355e179a7cb058cf7fafed61806c6826e1a8b41078e19175c4e5f8b85715921b128527ee33c4a11df3d8639110b9fbcf866aef352a73096fe3b3909e35ccebfbe8f4eb0e405fdc1bae116580af6fd3b04cfab3708cff0c7f001e67f68cf30cff37fd7bec059ca5fa166148b227b45fbe89b93dfddfed5fffe3c3d70fd67a9cbeb366bb1b1c3126d2a784e76649338db85014b3689ddef5b8812708a73223663cb24bba9493697c2fd36166b91e194649beb3ae85371ad6cc1712af879d0fe475c74e2a273aeb4a098e5abc128c970468a1b3282254d6fc828113893620d1a9bd0d81c2d27045346d7a28910ef56338233724b260426325d03964e60e91c4c728e59ced76bc6714ae8822c9774a1598a05916bd0f884c6e7689485db15f96ad118ce845c8a266ed104c384146bc8c44426aec8b8a05816722d59ce7021d325599adf90e50c33b1aaceb2892cbb22cbb20cd37c3519250cd3422cba53147c91cf507f740d5b3eb1e5576c92e598af57ada0982e7ba048c5eddc203865abe6463181157330c64881055f2f1aa53863cb26c8e46d3e292558ae6393139bbc62e305c782ae1f6ac34bbd908dca5bb6feed38c74fa377e7bb7f00deebf36b3f100000');

INSERT INTO public.runs OVERRIDING SYSTEM VALUE VALUES ('d94b5aeff5fb5903486b24fa9255b8012aeeb07b79b31a2af8709f26e1f26b06', '7ab96a6eb92765ed12d51042c98779cf77da44b38e3109139107c136f7ee4e27', 1, 'tti', 'local', 'c8ef971414c686f9', 1798184991503, '2026-12-25 07:50:10.292028+00', '{"status":"complete","startedAt":"2026-12-25T07:49:51.503Z","vantage":"sample","source":null,"providers":["local"],"trials":10}');

INSERT INTO public.scores VALUES ('d94b5aeff5fb5903486b24fa9255b8012aeeb07b79b31a2af8709f26e1f26b06', 'arena', '0.1.0', '{"rankedBy":{"label":"Score","unit":"points","better":"higher","outOf":100},"headline":"ttiMs","providers":1,"standings":[]}', '{"id":"d94b5aeff5fb5903486b24fa9255b8012aeeb07b79b31a2af8709f26e1f26b06","family":"tti","mode":"local","startedAt":"2026-12-25T07:49:51.503Z","conditions":"[[\"command\",\"node -v\"],[\"commandTimeoutMs\",\"30000\"],[\"concurrency\",\"1\"],[\"createTimeoutMs\",\"120000\"],[\"family\",\"tti\"],[\"launch\",\"sequential\"],[\"memoryGiB\",\"4\"],[\"method version\",\"1\"],[\"mode\",\"local\"],[\"staggerMs\",\"200\"],[\"vantage\",\"sample\"],[\"vcpu\",\"2\"],[\"warmth\",\"cold\"]]","providers":[{"provider":"local","median":94.24549999999999,"successRate":1,"score":98.944907}]}', '{"family":"tti","mode":"local","rules":"arena","standings":[{"provider":"local","name":"This machine","rank":null,"rankRange":null,"score":98.944907,"ranked":{"value":98.944907,"low":98.86261400000001,"high":99.13620999999999,"flagged":false},"ratioToBest":null,"successRate":1,"successInterval":{"low":0.7224672001371115,"high":1},"outcomes":{"success":10,"provider-failure":0,"excused":0,"interrupted":0},"metrics":{"ttiMs":{"n":10,"min":52.659,"median":94.24549999999999,"mean":89.5834,"p95":122.405,"p99":122.405,"max":122.405,"q1":74.95975,"q3":106.03125,"low":68.428,"high":106.90299999999999,"flagged":false,"trials":10,"tails":[{"label":"worst","value":122.405}],"histogram":[1,1,0,0,0,0,0,0,0,1,0,0,1,0,1,0,0,0,1,1,1,1,0,1]},"provisionMs":{"n":10,"min":0.603,"median":0.8049999999999999,"mean":0.9481999999999999,"p95":1.952,"p99":1.952,"max":1.952,"q1":0.6625,"q3":0.8935,"low":0.651,"high":1.2015,"flagged":false,"trials":10,"tails":[{"label":"worst","value":1.952}]},"coldStartMs":{"n":10,"min":52.008,"median":92.47749999999999,"mean":88.6349,"p95":121.586,"p99":121.586,"max":121.586,"q1":74.27225,"q3":105.1485,"low":67.7085,"high":105.7625,"flagged":false,"trials":10,"tails":[{"label":"worst","value":121.586}]}},"failures":[],"mismatches":[{"condition":"vcpu","requested":"2","observed":"not enforced"},{"condition":"memoryGiB","requested":"4","observed":"not enforced"}],"about":{"adapter":"local","isolation":"none","observed":{"vcpu":2,"memoryGiB":23.5,"sizeEnforced":false,"concurrency":1},"notes":["Commands run unconfined, with your permissions and your network.","The size is not enforced: commands share this machine''s processors and memory."],"price":{"usdPerSecond":0,"estimated":false}},"unranked":"This machine is a demonstration and not a ranked contestant."}],"headline":"ttiMs","rankedBy":{"label":"Score","unit":"points","better":"higher","outOf":100},"bins":[52.659,54.542647381700554,56.49367408049006,58.51449029926292,60.60759245547076,62.775566265074474,65.02108993681105,67.3469374807217,69.75598213502793,72.25119991558958,74.83567329232905,77.51259499716382,80.28527196815116,83.15712943471766,86.13171514901987,89.21270376866379,92.40390139619697,95.7092502809814,99.13283368925526,102.67888094840038,106.3517726716461,110.15604616966465,114.09640105574252,118.17770505145276,122.405],"warnings":[{"kind":"run","message":"This machine, not the provider, may have been the bottleneck: its event loop ran 91.8 ms late at the 99th percentile. Lower --concurrency, or measure from a quieter machine."}],"run":{"id":"ef86a12f-afde-45f5-b1ee-6414ae44bc54","status":"complete","startedAt":"2026-12-25T07:49:51.503Z","endedAt":"2026-12-25T07:49:54.424Z","seed":"sample","trialsWanted":10,"parameters":{"launch":"sequential","staggerMs":200,"command":"node -v","createTimeoutMs":120000,"commandTimeoutMs":30000},"conditions":{"vcpu":2,"memoryGiB":4,"warmth":"cold","concurrency":1},"versions":{"arena":"0.1.0","method":"1"},"host":{"platform":"linux","arch":"x64","node":"v20.20.2","cpuModel":"AMD EPYC","cpus":2,"memoryGiB":23.5,"vantage":"sample","eventLoopLag":{"medianMs":2.804,"p99Ms":91.843,"maxMs":100.625}}}}');

INSERT INTO public.series VALUES ('c8ef971414c686f9', 'tti', '{"family":"tti","mode":"local","source":null,"vantage":"sample","conditions":{"vcpu":2,"memoryGiB":4,"warmth":"cold","concurrency":1},"parameters":{"launch":"sequential","staggerMs":200,"command":"node -v","createTimeoutMs":120000,"commandTimeoutMs":30000},"nonStandard":[],"rules":["arena"]}', 1, 'd94b5aeff5fb5903486b24fa9255b8012aeeb07b79b31a2af8709f26e1f26b06', true, 1798184991503);

INSERT INTO public.votes OVERRIDING SYSTEM VALUE VALUES (1, 'vchhjzrjwvqmxfzkzjsxjjhmmgbp', 'OwDfaerZgA4uz8_gj2oaNW', 'simulated', 'cold-start', 'cloudflare', 'declaw', 'a', true, 1000, 1012, 1000, 988, '2026-12-25 07:50:11.057231+00');
INSERT INTO public.votes OVERRIDING SYSTEM VALUE VALUES (2, 'bchxhbjgtkgvsnqtmsmzpqqvtcww', 'OwDfaerZgA4uz8_gj2oaNW', 'simulated', 'cold-start', 'hopx', 'sprites', 'both-bad', true, 1000, 1000, 1000, 1000, '2026-12-25 07:50:11.245523+00');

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

