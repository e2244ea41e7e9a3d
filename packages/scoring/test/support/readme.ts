import { readFileSync } from "node:fs";
import { format } from "node:util";
import * as scoring from "../../src/index.ts";

export const readme = readFileSync(new URL("../../README.md", import.meta.url), "utf8");

export const examples = [...readme.matchAll(/```js\n(.*?)```\s+```text\n(.*?)\n```/gs)].map(([, code, output]) => ({
  code,
  output,
}));

export function printedBy(code) {
  const lines = [];
  const body = code.replace(/^import (\{.*\}) from "@arena\/scoring";/, "const $1 = scoring;");
  new Function("scoring", "console", body)(scoring, { log: (...values) => lines.push(format(...values)) });
  return lines.join("\n");
}
