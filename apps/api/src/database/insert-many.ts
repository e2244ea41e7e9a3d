import { getTableColumns, getTableName } from "drizzle-orm";
import type { PgTable } from "drizzle-orm/pg-core";
import type { DbSession } from "./database.ts";

/**
 * Inserts rows in order, all with the first one's fields, as one JSON parameter. drizzle's own insert builds a parameter
 * for each value, which takes longer than PostgreSQL does to store them.
 */
export async function insertMany<Table extends PgTable>(
  { executeSql }: DbSession,
  table: Table,
  rows: Table["$inferInsert"][],
  onConflict = "",
): Promise<void> {
  const [first] = rows as Record<string, unknown>[];
  if (!first) return;
  const columns = Object.entries(getTableColumns(table)).filter(([field]) => first[field] !== undefined);
  const fields = columns.map(([field, column]) => `"${field}" ${column.getSQLType()}`);
  await executeSql(
    `insert into ${getTableName(table)} (${columns.map(([, { name }]) => `"${name}"`)})
     select * from json_to_recordset($1::text::json) as given(${fields}) ${onConflict}`,
    [JSON.stringify(rows)],
  );
}
