// Samples of what a server keeps: its database, what it answered from it, and its export.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { startPostgres } from "../../../apps/api/test/support/postgres.ts";
import { visitor } from "../../../apps/api/test/support/visitor.ts";
import { jsonOf } from "./reports.ts";
import { arena, dump, OPERATOR_TOKEN, withServer } from "./server.ts";

async function fill(url, folder, cwd) {
  await arena(["publish", join(folder, "runs/local-tti.json"), "--to", url], cwd, {
    ARENA_OPERATOR_TOKEN: OPERATOR_TOKEN,
  });
  const you = visitor(url);
  const paths = ["/api/runs"];
  for (const choice of ["a", "both-bad"]) {
    const { id } = await you.match({ workload: "cold-start" });
    const { replayToken } = (await you.vote(id, choice)).body;
    paths.push(`/api/matches/${id}`, `/api/replays/${replayToken}/raw`);
  }
  for (const { id } of (await you.get("/api/runs")).body.runs) paths.push(`/api/runs/${id}/raw`);

  const answers = {};
  for (const path of paths) {
    const { status, body, text } = await you.get(path);
    if (status !== 200) throw new Error(`${path} gave ${status}: ${text}`);
    answers[path] = body;
  }
  return { cookie: you.cookie, answers };
}

export async function takeDatabase(folder, cwd, embeddedVersion) {
  const postgres = await startPostgres();
  const env = { DATABASE_URL: postgres.url, ARENA_DATA_DIR: cwd };
  try {
    const { cookie, answers } = await withServer(env, async (url) => {
      const filled = await fill(url, folder, cwd);
      await arena(["export", join(folder, "export")], cwd, env);
      return filled;
    });
    mkdirSync(join(folder, "database"));
    writeFileSync(join(folder, "database/dump.sql"), await dump(postgres.url));
    writeFileSync(join(folder, "database/expected.json"), jsonOf({ embeddedVersion, cookie, answers }));
  } finally {
    await postgres.stop();
  }
}
