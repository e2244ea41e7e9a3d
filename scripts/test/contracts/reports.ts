import { existsSync, readFileSync } from "node:fs";
import { createProgram } from "../../../apps/cli/src/program.ts";
import { brokenCommandFacts, commandFacts } from "../../contracts/command-line.ts";
import { lineOf } from "../../contracts/names.ts";
import { openApiFacts } from "../../contracts/openapi-facts.ts";

export const read = (path) => (existsSync(path) ? readFileSync(path, "utf8") : "");
export const linesOf = (text) => text.split("\n").filter(Boolean);
export const textOf = (lines) => `${lines.join("\n")}\n`;
export const jsonOf = (value) => `${JSON.stringify(value, null, 2)}\n`;

/** The lines that were promised and no longer hold. */
function lost(promised, current) {
  const held = new Set(current);
  return promised.filter((line) => !held.has(line));
}

export const NAMES = "contracts/names.txt";
export const OPENAPI = "contracts/openapi.json";
export const CLI = "contracts/cli.txt";

export const promisedNames = () => linesOf(read(NAMES));

export const lostNames = (exports) => lost(promisedNames(), exports.map(lineOf));

export const lostRoutes = (document) =>
  lost(openApiFacts(JSON.parse(read(OPENAPI) || '{"paths":{}}')), openApiFacts(document));

export const lostFlags = () => brokenCommandFacts(linesOf(read(CLI)), commandFacts(createProgram()));
