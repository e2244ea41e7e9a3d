import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { DOC_TABLES, withCurrentTables } from "../../contracts/doc-tables.ts";

/** The formatter lines the columns up. */
const unpadded = (text) => text.replace(/([ -])\1+/g, "$1");

test.each(Object.keys(DOC_TABLES))("the tables of %s follow their schemas (if not, run pnpm contracts)", (page) => {
  expect(unpadded(readFileSync(page, "utf8"))).toBe(unpadded(withCurrentTables(page)));
});
