import { ServerError } from "../base/errors.ts";
import { type Database, type DbSession, lock } from "./database.ts";
import { MIGRATIONS } from "./migrations.generated.ts";

export async function hasTables({ executeSql }: DbSession): Promise<boolean> {
  // `to_regclass` would answer from a cache, which misses what another instance made while this one waited its turn.
  const query =
    "select 1 from pg_tables where tablename = 'arena_migrations' and schemaname = any(current_schemas(false))";
  return (await executeSql(query)).rows.length > 0;
}

/** Those of an extension, such as PostGIS or a host's monitoring, come with many an empty database. */
const OTHERS_TABLES = `
  select c.oid::regclass::text as name from pg_class c join pg_namespace n on n.oid = c.relnamespace
  where c.relkind in ('r', 'p', 'v', 'm', 'f') and n.nspname !~ '^pg_' and n.nspname <> 'information_schema'
    and not exists (select from pg_depend where classid = 'pg_class'::regclass and objid = c.oid and deptype = 'e')
  order by 1 limit 3`;

/** `DATABASE_URL` is a common name, and may be another application's. */
async function assertUnused({ executeSql }: DbSession, kind: Database["kind"]): Promise<void> {
  const names = (await executeSql(OTHERS_TABLES)).rows.map(({ name }) => name);
  if (names.length === 0) return;
  const [variable, remedy] =
    kind === "postgres"
      ? [
          "DATABASE_URL",
          "Set it to an empty database, or take it out of the environment and .env to use the embedded one",
        ]
      : ["ARENA_DATA_DIR", "Set it to another folder"];
  throw new ServerError(
    `The database in ${variable} holds another application's tables (such as ${names.join(", ")}) and none of Arena's, ` +
      `so nothing was written to it. ${remedy}.`,
  );
}

async function pending(session: DbSession): Promise<typeof MIGRATIONS> {
  const { rows } = (await hasTables(session))
    ? await session.executeSql("select name from arena_migrations")
    : { rows: [] };
  const applied = rows.map(({ name }) => String(name));
  const unknown = applied.find((name) => !MIGRATIONS.some((migration) => migration.name === name));
  if (unknown) {
    throw new ServerError(
      `A newer Arena has upgraded this database (migration ${unknown}). Run that version, or restore an earlier backup.`,
    );
  }
  return MIGRATIONS.filter(({ name }) => !applied.includes(name));
}

/** Applies what is missing, all or nothing. Instances that start together take turns. */
export async function migrate(database: Database): Promise<void> {
  if ((await pending(database)).length === 0) return;
  await database.transaction(async (session) => {
    await lock(session, "migrations");
    if (!(await hasTables(session))) await assertUnused(session, database.kind);
    await session.executeSql(
      "create table if not exists arena_migrations (name text primary key, applied_at timestamptz not null default now())",
    );
    for (const { name, sql } of await pending(session)) {
      await session.executeSql(sql);
      await session.executeSql("insert into arena_migrations (name) values ($1)", [name]);
    }
  });
}
