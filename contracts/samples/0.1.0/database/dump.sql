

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

INSERT INTO pgboss.queue VALUES ('__pgboss__send-it', 'standard', NULL, NULL, NULL, NULL, NULL, NULL, 'j3f168501ed9816b51a9f5765e0742e1eb034ab6bf72c9ae3f3a975e3', '2026-12-25 07:27:48.389086+00', '2026-12-25 07:27:48.389086+00');
INSERT INTO pgboss.queue VALUES ('measurements', 'short', 0, NULL, NULL, 86399, 1440, NULL, 'j7a51d5f0ff2c9d17b0ba2613b640f45800650525d1d18e2da5310f82', '2026-12-25 07:27:48.477149+00', '2026-12-25 07:27:48.477149+00');

INSERT INTO pgboss.version VALUES (24, NULL, '2026-12-25 07:28:08.499645+00', NULL);

INSERT INTO public.arena_migrations VALUES ('0000_tables', '2026-12-25 07:27:47.972625+00');
INSERT INTO public.arena_migrations VALUES ('0001_append_only_votes', '2026-12-25 07:27:47.972625+00');

INSERT INTO public.kept_values VALUES ('cookie-secret', '43ce340b1921179c0034eb88cbc16feb7597ef699e50d0fab58b53f6bb9ac921');
INSERT INTO public.kept_values VALUES ('voter-key', 'e8dd5062c2a280985130880e4c3d607b12bdf0dd8ec1bf0b57edc7e80ba0d548');

INSERT INTO public.matches VALUES ('rvbqhgckhfncmwpvdzdkppptrswr', 'simulated', 'cold-start', '{"vcpu":2,"memoryGiB":4,"warmth":"cold"}', 'finished', '[]', '{"mode":"simulated","workload":"cold-start","seed":"ggxrvvqwvdcmbbvkxvhdsjnmhxbt","conditions":{"vcpu":2,"memoryGiB":4,"warmth":"cold"},"winner":"e2b","sides":[{"outcome":"provider-failure","provisionMs":null,"coldStartMs":null,"execMs":null,"totalMs":null,"provider":"hopx","name":"Hopx","costUsd":null,"costEstimated":false,"failure":{"step":"create","class":"error","message":"Simulated failure: the sandbox was not created."}},{"outcome":"success","provisionMs":301,"coldStartMs":129,"execMs":141,"totalMs":571,"provider":"e2b","name":"E2B","costUsd":0.000006485999999999999,"costEstimated":false}],"timeline":[{"type":"phase","lane":0,"atMs":0,"phase":"provision"},{"type":"phase","lane":1,"atMs":0,"phase":"provision"},{"type":"phase","lane":1,"atMs":301,"phase":"cold-start"},{"type":"phase","lane":1,"atMs":430,"phase":"execution"},{"type":"finish","lane":1,"atMs":571,"outcome":"success"},{"type":"finish","lane":0,"atMs":1113,"outcome":"provider-failure"}]}', NULL, 'r9s7npj414jkuWyJjb2xkLXN0YXJ0IixbImhvcHgiLCJlMmIiXSwiZ2d4cnZ2cXd2ZGNtYmJ2a3h2aGRzam5taHhidCJd', 0, '2026-12-25 07:27:57.616129+00', NULL);
INSERT INTO public.matches VALUES ('zhgdsnpdcnhwfdnjzhrvqnpbsgwb', 'simulated', 'cold-start', '{"vcpu":2,"memoryGiB":4,"warmth":"cold"}', 'finished', '[]', '{"mode":"simulated","workload":"cold-start","seed":"tdbnmdcrrmssjdtndjmbvwdnpwgs","conditions":{"vcpu":2,"memoryGiB":4,"warmth":"cold"},"winner":"upstash","sides":[{"outcome":"success","provisionMs":613,"coldStartMs":263,"execMs":148,"totalMs":1024,"provider":"tensorlake","name":"Tensorlake","costUsd":0.00000822221104,"costEstimated":false},{"outcome":"success","provisionMs":466,"coldStartMs":200,"execMs":334,"totalMs":1000,"provider":"upstash","name":"Upstash Box","costUsd":0.000018555555555555557,"costEstimated":true}],"timeline":[{"type":"phase","lane":0,"atMs":0,"phase":"provision"},{"type":"phase","lane":1,"atMs":0,"phase":"provision"},{"type":"phase","lane":1,"atMs":466,"phase":"cold-start"},{"type":"phase","lane":0,"atMs":613,"phase":"cold-start"},{"type":"phase","lane":1,"atMs":666,"phase":"execution"},{"type":"phase","lane":0,"atMs":876,"phase":"execution"},{"type":"finish","lane":1,"atMs":1000,"outcome":"success"},{"type":"finish","lane":0,"atMs":1024,"outcome":"success"}]}', NULL, 'r9s7npj414jkuWyJjb2xkLXN0YXJ0IixbInRlbnNvcmxha2UiLCJ1cHN0YXNoIl0sInRkYm5tZGNycm1zc2pkdG5kam1idndkbnB3Z3MiXQ', 0, '2026-12-25 07:27:57.805311+00', NULL);

INSERT INTO public.ratings VALUES ('simulated', 'hopx', 1012, 1);
INSERT INTO public.ratings VALUES ('simulated', 'e2b', 988, 1);
INSERT INTO public.ratings VALUES ('simulated', 'tensorlake', 1000, 1);
INSERT INTO public.ratings VALUES ('simulated', 'upstash', 1000, 1);

INSERT INTO public.run_parts VALUES ('e12fce4a79a7cee27d1c5ba796e2131997673e8f83caf4cbc29d3f68a75fb28c', 0, '\x1f8b080000000000000395964d6fdb381086eff915842e7bb109522225d1b76eb7d84b0314db028bdd450f8c348e894aa44a514ed2c2ff7d41ca92f5d1142a1024ce0cc979f8ce07fdfd0ea1e8686c2d5d744091b4a0e5de763ada79c7196cab8c8e0e8886ff55e9171106c94379ccf6b9c8933d2b64b1cf632af73ccef991162cce8e0ffdfea3ac55f5e2f738a77a536d4af086ca14b2ea4dad93ae6bbdb13075538183d16e1d946f02594ce2744fe37dcc3f91ec106707467022e8bfd7a50001ad95fe80dee6ac9255fbb7d42ef82809d6465a598303eb037ebf4308a1a8929d2e4e613f7ced403b7545eb211e1fc1defbe53121576b61ea5aea10529b12d0fe3cac2f2c48079f540da67361178d09596e9cfa13efbe43e812f80aa34be594d113be73d1743efcf58c1a6a635ffe54bf4707c4aeb627696b77ea35acca11c6e8a2b31674e19340c720d7bc4e4284c487e4628a4934467227136e49a371f3c9b4eeb6b1a9a4f3f51372aa74f73cec95b697f4396583495f737f8e09f63f2366d3dd9b122aef7b73ff077af7e19fb7135ffbcadde304f3abf92cb5938fb028018422388376ef8d69decbc7113a9c532aa983fe0c739eed06472344b08a1433918ee65a3ef7c92431e68206f36594a4b1e6accabea6fe0bbe3150df32b76aef85907560fd74522daa6571521a6e5e59cac681fdc13ed59a4ababe23236da69bb471700b1f4c6ffb5a6b91ed34ea7461f451692877e849b9137a319d450dd85ab5a11690d4656fd4e09e8cfd82c7c3912705d4aa6f80548bb47108f4d1d802ca032a8628ed495a406e72a5df5ad4585340db1adb9fdfa70f47d7833f8ff89db6527fe99b78aa8a8f275109b5d1adb3e1eee120cf2051bf0715463b689dd4eec61c3556153049b90fd2961fc07e04df63d10191c9fda075aa96fda438caaa85abeb329e671e5ab0e7b06072e4bc357f52a2fd3051dfe0dd55b921d0c4bd6ed7a1ccfadf412edfea5ae9c75bb26782ed8234ee046828ca1daae50b3ac933a007001d7c0fc6b90a34145f0e48b91685364195318dd7d4173f47758b2ae900c9fe3821dcc9d74be1e7630518bd374f60d17e3fa1de2163510db2ed2ca0a3353592e86ba7fcb81df842eefb8b802e5f9fee0c93840cd3bdab6b695f6e43c7e7ba9c6980a649196ebeee2084225f33d101e9aeaaa699298cf5d522722c5846f3a9ab2b7c09ff251d0c0fe150129d2b4c0dedac246e3bc6476705b63f4a557521e07c013c175d0be5caaeb4036bbba62f5032ba2eb3ba7356152b18e7d4fdd2e8e7c58a6e9c8a5e068e33c656dede97e2344b16be46707f201598e762e51337dfc475596be327d1afd312cc04ff312cc7a9106b200f9b709cd0f487acbdeb5554ffc47ef45f4e7e1d35179813fe0aac205864c96bd2a698c5cb940cd206df94f76ef9a9fffb797cb2fa6f47b7f76ad23443cf444a97f01c1dc82eb2a6f32393ec22733cb6102e1e53cc53b11bba203a8c75bfbbd5e2f7a1fefc48e16c374f33c38960bbb99e22c634bd5c05ff19161db1e80c4b509cf2642b17250ca7345b8011cc295d80f995946c428b47b4788a96e61c131a6f968c61912c252398d1742919c39ce65bc092112c998251df9ccca7671b599ee3244dd79ab178419667388fd916323692b11919e3198ee966b26102cdd1aeadbe606338ce922d6c7c64e333b63c153826db5513589075a5b134599209ccd826d5d2912c9df5404c38ceb637679ae0c4532cc8923c5f90a53116d9a616c846b26c46c64986f37c730f5092e0d4b7cc0c8d324c185fabc6d36c0b5b3eb2e533b62ccf71fa0b3d90e77c9dcd35578e19a35bb8c4c825a65c094d129cb0cd64fe3910649d4e9689e548eb1f8e4bf8727977b9fb1ff235670c0e100000');

INSERT INTO public.runs OVERRIDING SYSTEM VALUE VALUES ('e12fce4a79a7cee27d1c5ba796e2131997673e8f83caf4cbc29d3f68a75fb28c', '551d931e8a1728802b21f1d0cc36b9ec35d6229001e00b40711ee5bf30265bce', 1, 'tti', 'local', 'c8ef971414c686f9', 1798183660391, '2026-12-25 07:27:57.062438+00', '{"status":"complete","startedAt":"2026-12-25T07:27:40.391Z","vantage":"sample","source":null,"providers":["local"],"trials":10}');

INSERT INTO public.scores VALUES ('e12fce4a79a7cee27d1c5ba796e2131997673e8f83caf4cbc29d3f68a75fb28c', 'arena', '0.1.0', '{"rankedBy":{"label":"Score","unit":"points","better":"higher","outOf":100},"headline":"ttiMs","providers":1,"standings":[]}', '{"id":"e12fce4a79a7cee27d1c5ba796e2131997673e8f83caf4cbc29d3f68a75fb28c","family":"tti","mode":"local","startedAt":"2026-12-25T07:27:40.391Z","conditions":"[[\"command\",\"node -v\"],[\"commandTimeoutMs\",\"30000\"],[\"concurrency\",\"1\"],[\"createTimeoutMs\",\"120000\"],[\"family\",\"tti\"],[\"launch\",\"sequential\"],[\"memoryGiB\",\"4\"],[\"method version\",\"1\"],[\"mode\",\"local\"],[\"staggerMs\",\"200\"],[\"vantage\",\"sample\"],[\"vcpu\",\"2\"],[\"warmth\",\"cold\"]]","providers":[{"provider":"local","median":95.744,"successRate":1,"score":98.94718}]}', '{"family":"tti","mode":"local","rules":"arena","standings":[{"provider":"local","name":"This machine","rank":null,"rankRange":null,"score":98.94718,"ranked":{"value":98.94718,"low":98.86009899999999,"high":99.04611,"flagged":false},"ratioToBest":null,"successRate":1,"successInterval":{"low":0.7224672001371115,"high":1},"outcomes":{"success":10,"provider-failure":0,"excused":0,"interrupted":0},"metrics":{"ttiMs":{"n":10,"min":63.363,"median":95.744,"mean":96.673,"p95":119.589,"p99":119.589,"max":119.589,"q1":89.1405,"q3":104.36575,"low":88.885,"high":106.7285,"flagged":false,"trials":10,"tails":[{"label":"worst","value":119.589}],"histogram":[1,0,0,0,0,0,0,0,0,0,0,0,2,1,0,2,0,0,2,0,0,0,0,2]},"provisionMs":{"n":10,"min":0.388,"median":0.495,"mean":5.6999,"p95":35.316,"p99":35.316,"max":35.316,"q1":0.4495,"q3":3.431,"low":0.4395,"high":7.2780000000000005,"flagged":false,"trials":10,"tails":[{"label":"worst","value":35.316}]},"coldStartMs":{"n":10,"min":62.976,"median":89.5055,"mean":90.9733,"p95":116.424,"p99":116.424,"max":116.424,"q1":87.97825,"q3":93.9285,"low":86.357,"high":96.8365,"flagged":false,"trials":10,"tails":[{"label":"worst","value":116.424}]}},"failures":[],"mismatches":[{"condition":"vcpu","requested":"2","observed":"not enforced"},{"condition":"memoryGiB","requested":"4","observed":"not enforced"}],"about":{"adapter":"local","isolation":"none","observed":{"vcpu":2,"memoryGiB":23.5,"sizeEnforced":false,"concurrency":1},"notes":["Commands run unconfined, with your permissions and your network.","The size is not enforced: commands share this machine''s processors and memory."],"price":{"usdPerSecond":0,"estimated":false}},"unranked":"This machine is a demonstration and not a ranked contestant."}],"headline":"ttiMs","rankedBy":{"label":"Score","unit":"points","better":"higher","outOf":100},"bins":[63.363,65.0623447530649,66.80726456712392,68.59898172869711,70.43875130504698,72.32786202333172,74.26763717333648,76.25943553441532,78.30465232729286,80.40472019139268,82.56111018837667,84.77533283259856,87.04893914919354,89.38352176054478,91.78071600188824,94.24220106683701,96.76970118362786,99.36498682291352,102.02987593794725,104.76623523802796,107.57598149609825,110.46108289141101,113.42356038820546,116.46548915135808,119.589],"warnings":[{"kind":"run","message":"This machine, not the provider, may have been the bottleneck: its event loop ran 96.5 ms late at the 99th percentile. Lower --concurrency, or measure from a quieter machine."}],"run":{"id":"04e3bdf7-8983-4cac-821a-5285f1c427fb","status":"complete","startedAt":"2026-12-25T07:27:40.391Z","endedAt":"2026-12-25T07:27:44.030Z","seed":"sample","trialsWanted":10,"parameters":{"launch":"sequential","staggerMs":200,"command":"node -v","createTimeoutMs":120000,"commandTimeoutMs":30000},"conditions":{"vcpu":2,"memoryGiB":4,"warmth":"cold","concurrency":1},"versions":{"arena":"0.1.0","method":"1"},"host":{"platform":"linux","arch":"x64","node":"v20.20.2","cpuModel":"AMD EPYC","cpus":2,"memoryGiB":23.5,"vantage":"sample","eventLoopLag":{"medianMs":4.557,"p99Ms":96.496,"maxMs":102.591}}}}');

INSERT INTO public.series VALUES ('c8ef971414c686f9', 'tti', '{"family":"tti","mode":"local","source":null,"vantage":"sample","conditions":{"vcpu":2,"memoryGiB":4,"warmth":"cold","concurrency":1},"parameters":{"launch":"sequential","staggerMs":200,"command":"node -v","createTimeoutMs":120000,"commandTimeoutMs":30000},"nonStandard":[],"rules":["arena"]}', 1, 'e12fce4a79a7cee27d1c5ba796e2131997673e8f83caf4cbc29d3f68a75fb28c', true, 1798183660391);

INSERT INTO public.votes OVERRIDING SYSTEM VALUE VALUES (1, 'rvbqhgckhfncmwpvdzdkppptrswr', 'PCSockNG7H77ECy21yuR6w', 'simulated', 'cold-start', 'hopx', 'e2b', 'a', true, 1000, 1012, 1000, 988, '2026-12-25 07:27:57.713372+00');
INSERT INTO public.votes OVERRIDING SYSTEM VALUE VALUES (2, 'zhgdsnpdcnhwfdnjzhrvqnpbsgwb', 'PCSockNG7H77ECy21yuR6w', 'simulated', 'cold-start', 'tensorlake', 'upstash', 'both-bad', true, 1000, 1000, 1000, 1000, '2026-12-25 07:27:57.901255+00');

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

