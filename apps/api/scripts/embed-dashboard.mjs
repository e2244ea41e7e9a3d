/** Copies the built dashboard into this package, with a compressed copy beside each text file. */
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

const [built, embedded] = ["node_modules/@arena/dashboard/dist", "dist/dashboard"];
if (!existsSync(join(built, "index.html"))) {
  console.error("The dashboard is not built. Run `pnpm build` at the root, which builds it first.");
  process.exit(1);
}
cpSync(built, embedded, { recursive: true });
for (const file of readdirSync(embedded, { recursive: true }).filter((name) => /\.(js|css|svg|json)$/.test(name))) {
  writeFileSync(join(embedded, `${file}.gz`), gzipSync(readFileSync(join(embedded, file)), { level: 9 }));
}
