import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { serializeRun } from "@arena/results";
import { interleave, median, show, wallMs } from "../../../scripts/bench/kit.ts";
import { createLogger } from "../src/base/log.ts";
import { readSettings } from "../src/base/settings.ts";
import { tasks } from "../src/benchmarks/scorer/tasks.ts";
import { openDatabase } from "../src/database/open.ts";
import { BUILT, startArena } from "../test/support/process.ts";
import { DAY_MS, TOKEN, upload } from "../test/support/published.ts";
import { onPostgres, timeArena, wideRun } from "./support.ts";

const YEAR = 365;
const PROVIDERS = 30;

const file = serializeRun(wideRun("tti", PROVIDERS));
const { id, startedMs, about } = tasks.examine({ file, name: "the run" }).row;
const idOf = (daysAgo: number) => daysAgo.toString(16).padStart(64, "0");

/** Stores the run, and copies of its rows for earlier days: scoring ten years of them would take minutes. */
async function fill(env, fromDay: number, toDay: number): Promise<void> {
  // A server reuses only the scores that its own build worked out.
  writeFileSync(join(folder, "run.json"), file);
  await timeArena(["publish", "run.json"], { cwd: folder, env });
  const database = await openDatabase(readSettings(env), createLogger("silent"));
  const days = `(select lpad(to_hex(day), 64, '0') as copy, ${startedMs} - day * ${DAY_MS}::bigint as ms
    from generate_series(${fromDay}, ${toDay - 1}) day) days`;
  const date = `to_char(to_timestamp(ms / 1000) at time zone 'utc', 'YYYY-MM-DD"T"HH24:MI:SS".000Z"')`;
  const redated = (column: string) =>
    `replace(replace(${column}::text, '${about.startedAt}', ${date}), '${id}', copy)::json`;
  await database.executeSql(`
    insert into runs (id, fingerprint, family, mode, series, started_ms, about)
      select copy, copy, family, mode, series, ms, ${redated("about")} from runs, ${days} where id = '${id}';
    insert into run_parts select copy, position, gzipped from run_parts, ${days} where run = '${id}';
    insert into scores (run, variant, version, poolable, digest, report)
      select copy, variant, version, ${redated("poolable")}, ${redated("digest")}, report from scores, ${days} where run = '${id}';
    update series set runs = ${toDay}`);
  await database.close();
}

/** Each request is for another run's page. The server keeps no page: each is read, worked out and compressed anew. */
function pageTimer(url: string, days: number) {
  let asked = 0;
  return async () => {
    const query = asked++ % 4 === 0 ? "" : `?run=${idOf(1 + ((asked * 97) % (days - 100)))}`;
    let text = "";
    const ms = await wallMs(async () => (text = await (await fetch(`${url}/api/benchmarks/tti${query}`)).text()));
    const { history } = JSON.parse(text).shown;
    if (history.providers.length !== PROVIDERS || history.runs < 90) throw new Error("The page is not whole.");
    return ms;
  };
}

async function waitsDuring(url: string, work: Promise<unknown>): Promise<number[]> {
  let done = false;
  const ended = work.finally(() => (done = true));
  const waits = [];
  while (!done) {
    waits.push(await wallMs(async () => (await fetch(`${url}/api/runs?limit=1`)).text()));
    await sleep(5);
  }
  await ended;
  return waits;
}

async function measure(label: string, yearEnv, decadeEnv): Promise<void> {
  const shared = { ARENA_RATE_LIMIT: "off", ARENA_LOG_LEVEL: "warn", ARENA_OPERATOR_TOKEN: TOKEN };
  const servers = [yearEnv, decadeEnv].map((env) =>
    startArena(["serve"], { command: BUILT, cwd: folder, env: { ...shared, ...env } }),
  );
  try {
    const [year, decade] = await Promise.all(servers.map((server) => server.url()));
    const ms = await interleave({ year: pageTimer(year, YEAR), decade: pageTimer(decade, 10 * YEAR) }, 40);
    const detail = `${YEAR} daily runs of ${PROVIDERS} providers, no response cache`;
    show({ name: `Family page with a year of runs, ${label}`, value: ms.year, unit: "ms", atMost: 100, detail });
    show({
      name: `Family page with ten times that, ${label}`,
      value: ms.decade / ms.year,
      unit: "x",
      atMost: 2,
      detail: `${ms.decade.toFixed(1)} ms against ${ms.year.toFixed(1)} ms`,
    });

    const idle = await waitsDuring(year, sleep(1000));
    const publishing = wallMs(async () => {
      const { status, detail } = await upload(year, large);
      if (status !== 201) throw new Error(detail);
    });
    const busy = await waitsDuring(year, publishing);
    const summary = (waits: number[]) =>
      `median ${median(waits).toFixed(1)} ms, worst ${Math.max(...waits).toFixed(0)} ms`;
    show({
      name: `Worst wait as a share of an upload, ${label}`,
      value: Math.max(...busy) / (await publishing),
      unit: "x",
      atMost: 0.1,
      detail: `${summary(busy)} while ${(large.length / 2 ** 20).toFixed(1)} MiB took ${Math.round(await publishing)} ms; idle ${summary(idle)}`,
    });
  } finally {
    await Promise.all(servers.map((server) => server.kill()));
  }
}

const large = Buffer.from(serializeRun(wideRun("exec", 10)));
const folder = mkdtempSync(join(tmpdir(), "arena-pages-"));
try {
  const [year, decade] = ["year", "decade"].map((name) => ({ ARENA_DATA_DIR: join(folder, name) }));
  await fill(year, 1, YEAR);
  cpSync(year.ARENA_DATA_DIR, decade.ARENA_DATA_DIR, { recursive: true });
  await fill(decade, YEAR, 10 * YEAR);
  await measure("embedded", year, decade);

  await onPostgres("Family page on PostgreSQL", async ({ postgres }) => {
    const envs = [];
    for (const days of [YEAR, 10 * YEAR]) {
      envs.push({ DATABASE_URL: await postgres.createDatabase(`days_${days}`) });
      await fill(envs.at(-1), 1, days);
    }
    await measure("PostgreSQL", envs[0], envs[1]);
  });
} finally {
  rmSync(folder, { recursive: true, force: true });
}
