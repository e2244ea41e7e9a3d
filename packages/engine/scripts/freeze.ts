/**
 * Derives the bundle from the cited figures and makes it the current one. Earlier bundles stay, since replay tokens
 * name them. `--replace` drops the newest first: use it only for one that was never released.
 */
import { readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { workloadSummaries } from "@arena/workloads";
import { type Bundle, deriveBundle } from "../src/simulator/bundle/bundle.ts";
import { oneItemALine } from "./json-lines.ts";

const file = new URL("../src/simulator/bundle/bundles.generated.json", import.meta.url);
const { replace } = parseArgs({ options: { replace: { type: "boolean" } } }).values;

const frozen = JSON.parse(readFileSync(file, "utf8")) as Bundle[];
const bundle = { ...deriveBundle(), hashes: Object.fromEntries(workloadSummaries.map(({ id, hash }) => [id, hash])) };
if (JSON.stringify(frozen.at(-1)) === JSON.stringify(bundle)) {
  console.log(`Bundle ${bundle.id} is already current.`);
} else {
  const kept = (replace ? frozen.slice(0, -1) : frozen).filter(({ id }) => id !== bundle.id);
  writeFileSync(file, oneItemALine([...kept, bundle], 3));
  console.log(
    `Froze bundle ${bundle.id} and kept ${kept.length} earlier. Now run: pnpm --filter @arena/engine goldens`,
  );
}
