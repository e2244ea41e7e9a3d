import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { parse } from "yaml";
import { LOCAL_PAIR } from "../../apps/api/test/support/local-pair.ts";
import { startPostgres } from "../../apps/api/test/support/postgres.ts";
import { expectToHost, start, workFolder } from "./support/installed.ts";
import { E2B, expectToFindSdk } from "./support/sdk.ts";
import { copyCheckout, root, scratch, sh } from "./support/shell.ts";

// The Dockerfile's build step and the compose file's commands, with no container around them.

const SCRIPT = "scripts/release/install-to";
const { services } = parse(readFileSync(join(root, "compose.yaml"), "utf8"), { merge: true });
const folder = scratch("image");
const app = join(folder, "app");
const arena = [join(app, "bin/arena")];
let postgres;

beforeAll(async () => {
  const source = await copyCheckout(join(folder, "source"));
  rmSync(join(source, ".git"), { recursive: true });
  await sh(join(source, SCRIPT), [app, E2B], source, { npm_config_prefer_offline: "true" });
  // The image's second stage has none of the first but the installed folder.
  rmSync(source, { recursive: true });
  postgres = await startPostgres();
}, 600_000);

afterAll(async () => {
  await postgres?.stop();
  rmSync(folder, { recursive: true, force: true });
});

test("the Dockerfile builds with this script, which leaves the build tools behind", () => {
  expect(readFileSync(join(root, "Dockerfile"), "utf8")).toContain(`RUN ${SCRIPT} /app`);
  expect(existsSync(join(app, "arena/node_modules/fastify"))).toBe(true);
  expect(existsSync(join(app, "arena/node_modules/typescript"))).toBe(false);
});

test("the API and the worker run a match on PostgreSQL, and the health check follows the API", async () => {
  const [api, worker] = [services.api, services.worker].map(({ command, environment }) => {
    const defaults = Object.entries(environment).map(([name, value]) => [name, value.replace(/\$\{\w+:-(.*)\}/, "$1")]);
    const env = { ...Object.fromEntries(defaults), ...LOCAL_PAIR.env, DATABASE_URL: postgres.url };
    return start(arena, workFolder(folder), command, env);
  });
  const url = await api.url();
  await expectToHost(url);

  const [, program, ...args] = services.api.healthcheck.test;
  const check = () => sh(program, args, folder, { PORT: new URL(url).port });
  await check();
  expect((await worker.stop()).code).toBe(0);
  await postgres.crash();
  await expect(check()).rejects.toThrow();
});

test("an SDK given to the build is found", () => expectToFindSdk(arena, workFolder(folder)));

test("a folder that holds anything is refused", () =>
  expect(sh(join(root, SCRIPT), [app], folder)).rejects.toThrow("Give an empty or new folder"));
