/** The reference tables that are written from schemas. Each stands in its page between two marker comments. */
import { readFileSync } from "node:fs";
import ts from "typescript";
import { variablesSchema } from "../../apps/api/src/base/settings.ts";
import { code, table } from "./markdown.ts";
import { MEASURING_TABLES } from "./measuring-tables.ts";

function settingsTable(): string {
  const rows = Object.entries(variablesSchema.shape).map(([name, field]) => {
    const fallback = field.parse(undefined);
    return [code(name), `${field.description}${fallback === undefined ? "" : ` (${code(fallback)})`}`];
  });
  return table(["Variable", "Meaning (default)"], rows);
}

function routesTable(): string {
  const paths: Record<string, Record<string, { summary: string }>> = JSON.parse(
    readFileSync("contracts/openapi.json", "utf8"),
  ).paths;
  const rows = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, { summary }]) => [code(`${method.toUpperCase()} ${path}`), summary]),
  );
  return table(["Route", "Purpose"], rows);
}

/**
 * A `z.object`'s fields with their comments, which cost a browser nothing, unlike `.describe()`. Fields with no comment
 * share the row of the field above them.
 */
function commentedFields(file: string, schema: string): string {
  const source = ts.createSourceFile(file, readFileSync(file, "utf8"), ts.ScriptTarget.Latest, true);
  const call = source.statements
    .flatMap((statement) => (ts.isVariableStatement(statement) ? [...statement.declarationList.declarations] : []))
    .find(({ name }) => name.getText() === schema)?.initializer;
  const shape = call && ts.isCallExpression(call) ? call.arguments[0] : undefined;
  if (!shape || !ts.isObjectLiteralExpression(shape)) throw new Error(`${file} has no z.object named ${schema}.`);
  const rows: [fields: string, meaning: string][] = [];
  for (const field of shape.properties) {
    const name = code(field.name?.getText());
    const meaning = ts.getTextOfJSDocComment(ts.getJSDocCommentsAndTags(field)[0]?.comment);
    const above = rows.at(-1);
    if (above && !meaning) above[0] += `, ${name}`;
    else rows.push([name, meaning?.replace(/\s+/g, " ") ?? ""]);
  }
  return table(["Field", "Meaning"], rows);
}

const RUN = "packages/results/src/record/run.ts";

/** Each page's tables, by the name in their `<!-- generated: NAME -->`. */
export const DOC_TABLES: Record<string, Record<string, () => string>> = {
  ...MEASURING_TABLES,
  "docs/reference/api.md": { routes: routesTable },
  "docs/reference/hosting.md": { settings: settingsTable },
  "docs/reference/run-format.md": {
    run: () => commentedFields(RUN, "runSchema"),
    provider: () => commentedFields(RUN, "participantSchema"),
  },
};

/** The page with its tables written afresh. Run from the repository's root. */
export function withCurrentTables(page: string): string {
  return Object.entries(DOC_TABLES[page] ?? {}).reduce(
    (text, [name, write]) => {
      const start = `<!-- generated: ${name} -->`;
      const block = new RegExp(`${start}.*?<!-- end -->`, "s");
      if (!block.test(text)) throw new Error(`${page} needs the lines ${start} and <!-- end -->.`);
      return text.replace(block, () => `${start}\n\n${write()}\n\n<!-- end -->`);
    },
    readFileSync(page, "utf8"),
  );
}
