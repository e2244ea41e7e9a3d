/** Records golden races for each bundle that has none. Those of an earlier bundle are never written again. */
import { readFileSync, writeFileSync } from "node:fs";
import { frozenBundles } from "../src/simulator/bundle/frozen.ts";
import { goldenRaces } from "../test/support/golden-races.ts";
import { oneItemALine } from "./json-lines.ts";

const file = new URL("../test/goldens.generated.json", import.meta.url);

const recorded = JSON.parse(readFileSync(file, "utf8")) as { bundle: string; races: unknown[] }[];
const goldens = frozenBundles.map(
  (bundle) =>
    recorded.find((golden) => golden.bundle === bundle.id) ?? { bundle: bundle.id, races: goldenRaces(bundle) },
);
writeFileSync(file, oneItemALine(goldens, 3));
console.log(`Golden races are recorded for: ${goldens.map(({ bundle }) => bundle).join(", ")}.`);
