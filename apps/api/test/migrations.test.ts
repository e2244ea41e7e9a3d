import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { MIGRATIONS } from "../src/database/migrations.generated.ts";

test("the compiled migrations are the ones in the drizzle folder", () => {
  const folder = new URL("../drizzle/", import.meta.url);
  const files = readdirSync(folder)
    .filter((name) => name.endsWith(".sql"))
    .sort();
  const written = files.map((name) => [name, readFileSync(new URL(name, folder), "utf8")]);
  expect(MIGRATIONS.map(({ name, sql }) => [`${name}.sql`, sql])).toEqual(written);
});
