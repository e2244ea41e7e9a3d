/** `arena site` for a year of daily runs, under both rule sets: in full, and again after one new run. */
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import { serializeRun } from "@arena/results";
import { show } from "../../../scripts/bench/kit.ts";
import { DAY_MS } from "../test/support/published.ts";
import { timeArena, wideRun } from "./support.ts";

const [DAYS, PROVIDERS] = [365, 30];
/** Days repeat their trials after this many, which saves making them. Nothing is shared between two files' scoring. */
const DISTINCT_DAYS = 15;
const cwd = mkdtempSync(join(tmpdir(), "arena-site-"));
const load = loadavg()[0].toFixed(1);
try {
  const imported = { mode: "imported", source: { name: "ComputeSDK" } };
  const made = Array.from({ length: DISTINCT_DAYS }, (_, day) =>
    JSON.parse(serializeRun({ ...wideRun("tti", PROVIDERS, day), ...imported })),
  );
  const files = Array.from({ length: DAYS }, (_, day) => {
    const startedAt = new Date(Date.UTC(2030, 0, 1) + day * DAY_MS).toISOString();
    writeFileSync(
      join(cwd, `${day}.json`),
      JSON.stringify({ ...made[day % DISTINCT_DAYS], id: `day-${day}`, startedAt }),
    );
    return `${day}.json`;
  });
  const build = (given: string[], out: string) => timeArena(["site", ...given, "--out", out, "--json"], { cwd });
  await build(files.slice(0, -1), "rebuilt");
  const rebuild = await build(files, "rebuilt");
  const { seconds, stdout } = await build(files, "site");
  if (JSON.parse(stdout).runs !== DAYS) throw new Error("The site lacks some runs.");
  const sizes = readdirSync(join(cwd, "site"), { recursive: true }).map(
    (file) => statSync(join(cwd, "site", String(file))).size,
  );
  const megabytes = sizes.reduce((sum, size) => sum + size) / 1e6;
  const some = files.filter((_, day) => day % 10 === 0);
  const baseline = ((await timeArena(["score", "--json", ...some], { cwd })).seconds / some.length) * DAYS;
  const detail = `${(seconds / baseline).toFixed(1)} x arena score for each file; ${megabytes.toFixed(0)} MB; load ${load}`;
  show({
    name: `A site of ${DAYS} runs of ${PROVIDERS} providers, 100 trials each`,
    value: seconds,
    unit: "s",
    atMost: 120,
    detail,
  });
  // It holds the time of the build.
  for (const site of ["site", "rebuilt"]) rmSync(join(cwd, site, "data/meta.json"));
  execFileSync("diff", ["-rq", "site", "rebuilt"], { cwd, stdio: "inherit" });
  show({
    name: "Rebuilding it after one new run",
    value: rebuild.seconds / seconds,
    unit: "of a full build",
    atMost: 0.1,
    detail: `${rebuild.seconds.toFixed(1)} s against ${seconds.toFixed(1)} s, with the same files`,
  });
} finally {
  rmSync(cwd, { recursive: true, force: true });
}
