import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { DOC_TABLES, withCurrentTables } from "../../contracts/doc-tables.ts";

test.each(Object.keys(DOC_TABLES))("the tables of %s follow their schemas (if not, run pnpm contracts)", (page) => {
  expect(readFileSync(page, "utf8")).toBe(withCurrentTables(page));
});
