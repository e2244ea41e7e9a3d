import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { version } from "../../package.json";
import { sha256 } from "./ids.ts";

/** The folders of the code that scores and draws a run: this package's, and those of its two libraries. */
function codeFolders(): string[] {
  const here = fileURLToPath(import.meta.url);
  const fromSource = here.endsWith(".ts");
  const libraries = ["results", "scoring"].flatMap((name) => {
    try {
      const manifest = createRequire(here).resolve(`@arena/${name}/package.json`);
      return join(dirname(manifest), fromSource ? "src" : "dist");
    } catch {
      // It has been bundled with this file.
      return [];
    }
  });
  return [fromSource ? dirname(dirname(here)) : dirname(here), ...libraries];
}

function hashOfCode(folder: string): string {
  const files = readdirSync(folder, { recursive: folder.endsWith("src"), encoding: "utf8" });
  const code = files.filter((file) => /(?<!\.d)\.[jt]s$/.test(file)).sort();
  return sha256(Buffer.concat(code.map((file) => readFileSync(join(folder, file)))));
}

let id: string | undefined;

/** Names the code that is running, so that nothing which other code worked out is reused. A checkout changes between releases. */
export function buildId(): string {
  id ??= `${version}+${sha256(codeFolders().map(hashOfCode).join()).slice(0, 12)}`;
  return id;
}
