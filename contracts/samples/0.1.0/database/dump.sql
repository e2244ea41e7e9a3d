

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

INSERT INTO pgboss.queue VALUES ('__pgboss__send-it', 'standard', NULL, NULL, NULL, NULL, NULL, NULL, 'j3f168501ed9816b51a9f5765e0742e1eb034ab6bf72c9ae3f3a975e3', '2026-12-25 09:57:11.903054+00', '2026-12-25 09:57:11.903054+00');
INSERT INTO pgboss.queue VALUES ('measurements', 'short', 0, NULL, NULL, 86399, 1440, NULL, 'j7a51d5f0ff2c9d17b0ba2613b640f45800650525d1d18e2da5310f82', '2026-12-25 09:57:11.937796+00', '2026-12-25 09:57:11.937796+00');

INSERT INTO pgboss.version VALUES (24, NULL, '2026-12-25 09:57:11.941548+00', NULL);

INSERT INTO public.arena_migrations VALUES ('0000_tables', '2026-12-25 09:57:11.707829+00');
INSERT INTO public.arena_migrations VALUES ('0001_append_only_votes', '2026-12-25 09:57:11.707829+00');

INSERT INTO public.kept_values VALUES ('cookie-secret', 'b33c300088cc2aa31f5aedaab7669f903e4d60dcc49cbf6476bc76c0e704f47e');
INSERT INTO public.kept_values VALUES ('voter-key', '1b138458d1cd0d6979905d42ae1421aa3becfbd10acdcf75e12cb147cd6e18ef');

INSERT INTO public.matches VALUES ('kwsjjqghxtpkbtzmjdxxtzgjcwtc', 'simulated', 'cold-start', '{"vcpu":2,"memoryGiB":4,"warmth":"cold"}', 'finished', '[]', '{"mode":"simulated","workload":"cold-start","seed":"rrwgtmzqztdddrpfnjqdvtxtfpmq","conditions":{"vcpu":2,"memoryGiB":4,"warmth":"cold"},"winner":"tensorlake","sides":[{"outcome":"provider-failure","provisionMs":null,"coldStartMs":null,"execMs":null,"totalMs":null,"provider":"hopx","name":"Hopx","costUsd":null,"costEstimated":false,"failure":{"step":"create","class":"error","message":"Simulated failure: the sandbox was not created."}},{"outcome":"success","provisionMs":675,"coldStartMs":289,"execMs":152,"totalMs":1116,"provider":"tensorlake","name":"Tensorlake","costUsd":0.00000844443296,"costEstimated":false}],"timeline":[{"type":"phase","lane":0,"atMs":0,"phase":"provision"},{"type":"phase","lane":1,"atMs":0,"phase":"provision"},{"type":"finish","lane":0,"atMs":385,"outcome":"provider-failure"},{"type":"phase","lane":1,"atMs":675,"phase":"cold-start"},{"type":"phase","lane":1,"atMs":964,"phase":"execution"},{"type":"finish","lane":1,"atMs":1116,"outcome":"success"}]}', NULL, 'r9s7npj414jkuWyJjb2xkLXN0YXJ0IixbImhvcHgiLCJ0ZW5zb3JsYWtlIl0sInJyd2d0bXpxenRkZGRycGZuanFkdnR4dGZwbXEiXQ', 0, '2026-12-25 09:57:15.396666+00', NULL);
INSERT INTO public.matches VALUES ('wndgtqtnhzqxzsgpfprbxkdrdvdg', 'simulated', 'cold-start', '{"vcpu":2,"memoryGiB":4,"warmth":"cold"}', 'finished', '[]', '{"mode":"simulated","workload":"cold-start","seed":"bfjsfchqtwqjqdwdvqkkxhfmpktb","conditions":{"vcpu":2,"memoryGiB":4,"warmth":"cold"},"winner":"modal","sides":[{"outcome":"success","provisionMs":234,"coldStartMs":101,"execMs":182,"totalMs":517,"provider":"blaxel","name":"Blaxel","costUsd":0.000008371999999999999,"costEstimated":true},{"outcome":"success","provisionMs":250,"coldStartMs":107,"execMs":89,"totalMs":446,"provider":"modal","name":"Modal","costUsd":0.00000939128,"costEstimated":false}],"timeline":[{"type":"phase","lane":0,"atMs":0,"phase":"provision"},{"type":"phase","lane":1,"atMs":0,"phase":"provision"},{"type":"phase","lane":0,"atMs":234,"phase":"cold-start"},{"type":"phase","lane":1,"atMs":250,"phase":"cold-start"},{"type":"phase","lane":0,"atMs":335,"phase":"execution"},{"type":"phase","lane":1,"atMs":357,"phase":"execution"},{"type":"finish","lane":1,"atMs":446,"outcome":"success"},{"type":"finish","lane":0,"atMs":517,"outcome":"success"}]}', NULL, 'r9s7npj414jkuWyJjb2xkLXN0YXJ0IixbImJsYXhlbCIsIm1vZGFsIl0sImJmanNmY2hxdHdxanFkd2R2cWtreGhmbXBrdGIiXQ', 0, '2026-12-25 09:57:15.484202+00', NULL);

INSERT INTO public.ratings VALUES ('simulated', 'hopx', 1012, 1);
INSERT INTO public.ratings VALUES ('simulated', 'tensorlake', 988, 1);
INSERT INTO public.ratings VALUES ('simulated', 'blaxel', 1000, 1);
INSERT INTO public.ratings VALUES ('simulated', 'modal', 1000, 1);

INSERT INTO public.run_parts VALUES ('94512cb509164fd164302c00cbcee9e02ac2cd6047da893e6073ad8e5b1fef2f', 0, '\x1f8b08000000000000039d96cb6edb381486f7790a429bd9d8844851177ad7e914b36980625a603033e882918e63a212a9929493b4f0bb0f4859b46c3985db20c8e51c5e3efee7e7a1bfdf21946cb5e9844b3628110694589b41252b9fd883b152ab648348f85f367ed09656759d52ba2e49c6d6ac78606b51b166fd5073c1a910a22a619cbf159d6c5ffc1ce7e418ea74033ed0ea5ab463c83ae106eb83b5eefa161cc4b871d0bc096434a5c59ad035cd3fa57c93179bbcc29465ff1e870204342bfc0263cc19295afbb7502ee4481aa2bd30a20307c66ff8fd0e218492560caade85f9f07500e5e4116d84787c0473ef87d3343d466bdd7542852d956e00adf7d3f8da8070f04976a0071766119aa69713e7f9cca7ef103a04be5aab463aa9d58c6f5ff783dffeb846079d362f7fcadf930d62c7d893309ddb8d1ab64d84d1aa1e8c0155fb2290b8c9b1aeb32d42e1fdf414139c267127b7d3e19424899377dabad3c4be15cefb27d454aae1799a2bcc28e973c1a6903ad67e4f53ecbf23663fdceb065a9f7b73ff077af7e19fb7b39c7de5ec34c3f931bc17ca8947b8b0004209ec41b9f75af7efc563840eeb3452a8a07f8e6955aca644cff9583586799ec570279e67e1103d44457aa3f7b2192df55fc8c57dc61b7332fba883e802eaa79db4a813f54e2a386545237a07e6ca3c69752bdc782113a5e793947670da3e84de8e56b3c80c0a0daad66a2b15342bf424dd0ebde8c1a01e4c276db00212aa19830adc93365f705c1c795240567e03242d52da21505b6d6a6836a89e76b13b6100b9d9917eb3a837ba066bb519d71fab8793e3c29f23fea08c505fc63b3c57c5ef2750039d56d69970f6b0906710689c836aad1c5827943b3127bd9135cc2aee37b1cd07301fc15fb16483d2d9f9c03ad989b1516c456be1983ac4f5f48305b30f03664b9edfcc1f3874ec25f21bbc3b2a376d344b2f6feb64b3f16790cbdf7425d5e3a9d86782ad82346e076832e50a75e205edc41ed003800ab907ed5c0b0aea2f1b249d45e196a056ebde6b8a488e53d459d40a07488ccb71ee76de2fb56f8f2d60f45e3f8141ebf58c7a85b4411d083b18405ba33b24d0d741fa6e3bf185da8f0701d5fca8b973c2a7e63e749d302fa79ee36bdd9c6980e645994ebebc410825de33c906a9a16de795a9b5f16ee11c9745454936cf0db5f7f05fc2c1f4104e9e185cad3bb0679e38cd888fce826cbd15b21dc28ee703e0b91e2c348bb8540e8c19fad1a1694c1dce8ce78cac1730cec9fbcba06f180bbad815bd7129ceca345fa4a724ad0a7a91ec79ee730c679c2c523ca66699c3521bdf8a7e8116a755fe1a2c6634655759734cf3eba821f32aa97f613ffacf26bf40ea1fbeea3a29e1b82a72cae3d7e5b8a3c20457e52b0a87d49cfbeef2aff1f7e7f8748d1f924eefd6ecf24c772791aa81e76493ae12a307df3ad355a2b75b0b41800c73c657d35d4836d1fdab9323bf4f2ef4d6c9e8eabcd8631dce652505e615391c85ff11168958648e55a5382b7f86abe2e50597b715bbe0a229ae48760b178d5c74ce45f20ca7b4ba192cc3acb8148ce234bb148c12ccb29b04cb22583607a324c74596df0a462a5c707245b165218b9bb058c4626758658e59f9337a917ca9172157f44ad92d5c79e4cacf6ccf186665763317c105b93418c165452ff5e2b8ca6e022b2258310763698173763bd8d8b02f05cb095f0a56953755b28c60e51958996152dc7e25092e19bb62b072a9589197b7805511ac9a83e519c78cfc4cafc853be0063245bf68a94e7b780f108c6e760455ae2db0b493129960eab58b1c4ca2839844f947787bbff014cad09f102100000');

INSERT INTO public.runs OVERRIDING SYSTEM VALUE VALUES ('94512cb509164fd164302c00cbcee9e02ac2cd6047da893e6073ad8e5b1fef2f', '5f727b09b0ba12af6377d8c9c50561cd1c3f2a91d9eaecc2c1e92830a9ee168c', 1, 'tti', 'local', 'c8ef971414c686f9', 1798192618243, '2026-12-25 09:57:14.994729+00', '{"status":"complete","startedAt":"2026-12-25T09:56:58.243Z","vantage":"sample","source":null,"providers":["local"],"trials":10}');

INSERT INTO public.scores VALUES ('94512cb509164fd164302c00cbcee9e02ac2cd6047da893e6073ad8e5b1fef2f', 'arena', '0.1.0', '{"rankedBy":{"label":"Score","unit":"points","better":"higher","outOf":100},"headline":"ttiMs","providers":1,"standings":[]}', '{"id":"94512cb509164fd164302c00cbcee9e02ac2cd6047da893e6073ad8e5b1fef2f","family":"tti","mode":"local","startedAt":"2026-12-25T09:56:58.243Z","conditions":"[[\"command\",\"node -v\"],[\"commandTimeoutMs\",\"30000\"],[\"concurrency\",\"1\"],[\"createTimeoutMs\",\"120000\"],[\"family\",\"tti\"],[\"launch\",\"sequential\"],[\"memoryGiB\",\"4\"],[\"method version\",\"1\"],[\"mode\",\"local\"],[\"staggerMs\",\"200\"],[\"vantage\",\"sample\"],[\"vcpu\",\"2\"],[\"warmth\",\"cold\"]]","providers":[{"provider":"local","median":22.3705,"successRate":1,"score":99.768213}]}', '{"family":"tti","mode":"local","rules":"arena","standings":[{"provider":"local","name":"This machine","rank":null,"rankRange":null,"score":99.768213,"ranked":{"value":99.768213,"low":99.763359,"high":99.77644999999998,"flagged":false},"ratioToBest":null,"successRate":1,"successInterval":{"low":0.7224672001371115,"high":1},"outcomes":{"success":10,"provider-failure":0,"excused":0,"interrupted":0},"metrics":{"ttiMs":{"n":10,"min":18.691,"median":22.3705,"mean":22.2862,"p95":24.391,"p99":24.391,"max":24.391,"q1":21.84975,"q3":23.088250000000002,"low":21.744,"high":23.152,"flagged":false,"trials":10,"tails":[{"label":"worst","value":24.391}],"histogram":[1,0,0,0,0,0,0,0,0,0,0,0,0,2,0,2,1,0,1,1,1,0,0,1]},"provisionMs":{"n":10,"min":1.782,"median":2.0855,"mean":2.4204,"p95":5.251,"p99":5.251,"max":5.251,"q1":2.04325,"q3":2.3375,"low":1.963,"high":2.413,"flagged":false,"trials":10,"tails":[{"label":"worst","value":5.251}]},"coldStartMs":{"n":10,"min":16.61,"median":20.208,"mean":19.865299999999998,"p95":21.871,"p99":21.871,"max":21.871,"q1":19.70125,"q3":20.983249999999998,"low":18.4075,"high":21.04,"flagged":false,"trials":10,"tails":[{"label":"worst","value":21.871}]}},"failures":[],"mismatches":[{"condition":"vcpu","requested":"2","observed":"not enforced"},{"condition":"memoryGiB","requested":"4","observed":"not enforced"}],"about":{"adapter":"local","isolation":"none","observed":{"vcpu":2,"memoryGiB":23.5,"sizeEnforced":false,"concurrency":1},"notes":["Commands run unconfined, with your permissions and your network.","The size is not enforced: commands share this machine''s processors and memory."],"price":{"usdPerSecond":0,"estimated":false}},"unranked":"This machine is a demonstration and not a ranked contestant."}],"headline":"ttiMs","rankedBy":{"label":"Score","unit":"points","better":"higher","outOf":100},"bins":[18.691,18.89944635438831,19.11021735072503,19.32333891395476,19.53883725814307,19.75673888970084,19.97707061064461,20.199859521893163,20.42513302660102,20.652918833529025,20.883244960452505,21.11613973760752,21.35163181117546,21.58975014680657,21.8305240331827,22.07398308561988,22.320157249710977,22.56907680500904,22.82077236875169,23.075274899627072,23.332615701581776,23.592826427671238,23.8559390839531,24.121986033423948,24.391],"warnings":[{"kind":"run","message":"This machine, not the provider, may have been the bottleneck: its event loop ran 15.0 ms late at the 99th percentile. Lower --concurrency, or measure from a quieter machine."}],"run":{"id":"f28cc022-7134-46b4-a84d-bc9a92aaa87e","status":"complete","startedAt":"2026-12-25T09:56:58.243Z","endedAt":"2026-12-25T09:56:58.919Z","seed":"sample","trialsWanted":10,"parameters":{"launch":"sequential","staggerMs":200,"command":"node -v","createTimeoutMs":120000,"commandTimeoutMs":30000},"conditions":{"vcpu":2,"memoryGiB":4,"warmth":"cold","concurrency":1},"versions":{"arena":"0.1.0","method":"1"},"host":{"platform":"linux","arch":"x64","node":"v20.20.2","cpuModel":"AMD EPYC","cpus":2,"memoryGiB":23.5,"vantage":"sample","eventLoopLag":{"medianMs":5.286,"p99Ms":14.953,"maxMs":14.953}}}}');

INSERT INTO public.series VALUES ('c8ef971414c686f9', 'tti', '{"family":"tti","mode":"local","source":null,"vantage":"sample","conditions":{"vcpu":2,"memoryGiB":4,"warmth":"cold","concurrency":1},"parameters":{"launch":"sequential","staggerMs":200,"command":"node -v","createTimeoutMs":120000,"commandTimeoutMs":30000},"nonStandard":[],"rules":["arena"]}', 1, '94512cb509164fd164302c00cbcee9e02ac2cd6047da893e6073ad8e5b1fef2f', true, 1798192618243);

INSERT INTO public.votes OVERRIDING SYSTEM VALUE VALUES (1, 'kwsjjqghxtpkbtzmjdxxtzgjcwtc', 'pTlw9hP198lV938cazSAuK', 'simulated', 'cold-start', 'hopx', 'tensorlake', 'a', true, 1000, 1012, 1000, 988, '2026-12-25 09:57:15.426728+00');
INSERT INTO public.votes OVERRIDING SYSTEM VALUE VALUES (2, 'wndgtqtnhzqxzsgpfprbxkdrdvdg', 'pTlw9hP198lV938cazSAuK', 'simulated', 'cold-start', 'blaxel', 'modal', 'both-bad', true, 1000, 1000, 1000, 1000, '2026-12-25 09:57:15.503714+00');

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

