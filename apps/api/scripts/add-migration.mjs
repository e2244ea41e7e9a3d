/**
 * Writes a migration for whatever changed in the tables, then compiles all migrations into a module, so that they
 * travel with the code however it is bundled. Further arguments go to drizzle-kit: `--custom` gives an empty file.
 * With no name it only compiles, which is wanted after editing a migration's SQL.
 */
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
const [name, ...flags] = process.argv.slice(2);
if (name) execFileSync("node_modules/.bin/drizzle-kit", ["generate", "--name", name, ...flags], { stdio: "inherit" });

const migrations = readdirSync("drizzle")
  .filter((file) => file.endsWith(".sql"))
  .sort()
  .map((file) => ({ name: file.slice(0, -".sql".length), sql: readFileSync(`drizzle/${file}`, "utf8") }));
writeFileSync(
  "src/database/migrations.generated.ts",
  `// Generated from drizzle/*.sql by scripts/add-migration.mjs.\nexport const MIGRATIONS = ${JSON.stringify(migrations, null, 2)};\n`,
);
