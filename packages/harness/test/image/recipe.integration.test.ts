import "../../../adapters/test/stand-ins/base/guard.ts";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { devNull, tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { gunzipSync } from "node:zlib";
import { report, serializeRun } from "@arena/results";
import { environmentDifferences } from "@arena/results/internal";
import { afterAll, beforeEach, expect, test, vi } from "vitest";
import { startDaytona } from "../../../adapters/test/stand-ins/daytona.ts";
import { startE2B } from "../../../adapters/test/stand-ins/e2b.ts";
import { startModal } from "../../../adapters/test/stand-ins/modal.ts";
import { startRunloop } from "../../../adapters/test/stand-ins/runloop.ts";
import { startVercel } from "../../../adapters/test/stand-ins/vercel.ts";
import { startPodman } from "../../../adapters/test/support/podman.ts";
import { startSshd } from "../../../adapters/test/support/sshd.ts";
import { notesOf } from "../../../results/src/view/notes.ts";
import { estimate, estimateEvaluation, resume, run } from "../../src/index.ts";
import { configSchema } from "../../src/internal.ts";
import { classOf } from "../support/cloud.ts";

const QUIET = { MODAL_CONFIG_PATH: devNull, DAYTONA_OTEL_ENABLED: "false", DAYTONA_EXPERIMENTAL_OTEL_ENABLED: "false" };
for (const [name, value] of Object.entries(QUIET)) vi.stubEnv(name, value);

const standIns = await Promise.all(
  [startE2B, startDaytona, startRunloop, startModal, startVercel].map((start) => start({ account: "unlimited" })),
);
const [e2b, daytona, runloop, modal] = standIns;
afterAll(() => Promise.all(standIns.map((standIn) => standIn.close())));

let folder;
let events;
beforeEach(() => {
  for (const { cloud } of standIns) cloud.reset();
  folder = mkdtempSync(join(tmpdir(), "arena image-"));
  events = [];
  return () => rmSync(folder, { recursive: true, force: true });
});

/** Gives the path of the project's Dockerfile. */
function write(files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, "app", path)), { recursive: true });
    writeFileSync(join(folder, "app", path), text);
  }
  return join(folder, "app", "Dockerfile");
}

const options = (providers = {}, more = {}) => ({
  env: Object.assign({ ARENA_LIVE: "1", PATH: process.env.PATH }, ...standIns.map(({ env }) => env)),
  config: configSchema.parse({ providers }),
  dataDir: join(folder, "data"),
  onEvent: (event) => events.push(event),
  ...more,
});
const replay = (providers, work = {}, conditions = {}) => ({
  ...{ family: "replay", providers, trials: 1, conditions },
  replay: { commands: ["true"], ...work },
});
const built = () =>
  events.filter(({ type, state }) => type === "build" && state === "done").map(({ provider }) => provider);
const requestsMade = () => standIns.flatMap(({ cloud }) => Object.keys(cloud.requests));

test("with no image named, every builder gets one recipe, and the provider that cannot is named", async () => {
  const record = await run(replay(["e2b", "daytona", "runloop", "modal", "vercel"]), options());
  expect(record.trials.map(classOf)).toEqual(Array(5).fill("success"));
  const recipes = [e2b.templates, daytona.snapshots, runloop.blueprints, modal.images].map((images) => {
    const recipe = JSON.stringify([...images.values()].at(-1));
    expect(recipe).toContain("docker.io/library/node:22-bookworm");
    return Buffer.from(/echo (\S+) \| base64/.exec(recipe)[1], "base64").toString();
  });
  expect([...new Set(recipes)]).toEqual([expect.stringMatching(/ git .*build-essential.*python3-pip/s)]);
  expect(events[0]).toMatchObject({
    type: "warning",
    message: expect.stringMatching(/^vercel cannot build the default/),
  });
  expect(record.providers[0].observed.software).toMatchObject({ node: process.versions.node });
  expect(environmentDifferences(record.providers)).toContainEqual({
    kind: "image",
    provider: "vercel",
    why: "cannot-build",
  });
  expect(notesOf(report(record))).toContainEqual({
    weight: "decisive",
    text: expect.stringContaining("vercel cannot build"),
  });
});

test("a Dockerfile is built with its own files alone, and again only when one of them changes", async () => {
  const dockerfile = write({
    Dockerfile: 'FROM debian:12\nENV WORDS="a b"\nCOPY tools /opt/tools\nCMD ["serve"]\n',
    ".dockerignore": "**/*.log\n",
    "tools/setup.sh": "kept-text",
    "tools/debug.log": "ignored-text",
    "tools/.env": "secret-text",
    "notes.txt": "uncopied-text",
  });
  const request = replay(["e2b", "daytona", "runloop"], { dockerfile });
  expect((await estimate(request, options())).buildContext.files).toMatchObject([{ path: "tools/setup.sh" }]);
  const out = join(folder, "run.json");
  const record = await run(request, options({}, { out }));
  expect(record.trials.map(classOf)).toEqual(Array(3).fill("success"));
  expect(serializeRun(record)).not.toMatch(/WORDS|arena image-/);
  for (const { uploads } of [e2b, daytona, runloop]) {
    const sent = [...uploads.values()].map((bytes) => (bytes[0] === 0x1f ? gunzipSync(bytes) : bytes)).join();
    expect(sent.match(/\w+-text|serve/g)).toEqual(["kept-text"]);
  }
  const { steps, startCmd } = [...e2b.templates.values()].at(-1);
  expect([startCmd, steps[1].args]).toEqual([undefined, ["WORDS", "a b"]]);
  const save = steps.at(-1).args[0].replaceAll("/etc/profile.d", ".");
  const kept = execFileSync(
    "bash",
    ["--norc", "-c", `WORDS="a b"; ${save}; WORDS=; . ./arena-image.sh; printenv WORDS`],
    { cwd: folder },
  );
  expect(String(kept)).toBe("a b\n");

  write({ "notes.txt": "edited" });
  expect((await estimate(request, options())).builds.map(({ remembered }) => remembered)).toEqual(
    record.providers.map(({ chosenImage }) => chosenImage.name),
  );
  write({ "tools/setup.sh": "edited" });
  expect((await estimate(request, options())).builds.map(({ remembered }) => remembered)).toEqual(
    Array(3).fill(undefined),
  );
  await expect(resume(out, { trials: 2, replay: request.replay }, options())).rejects.toThrow("cannot be resumed");
});

test("what a provider cannot build is said, with the remedy, before any request", async () => {
  const dockerfile = write({ Dockerfile: "FROM node AS build\nCOPY a /a\nFROM debian:12\n", a: "" });
  const refusal = await run(replay(["e2b", "daytona", "modal", "runloop"], { dockerfile }), options()).catch(String);
  expect(refusal.split("\n")).toEqual([
    expect.stringMatching(/e2b .*several stages \(line 3\).*push it.*--image/),
    expect.stringMatching(/^daytona .*node, whose tag is latest \(line 1\)/),
    expect.stringMatching(/^modal .*COPY of local files \(line 2\), several stages/),
  ]);
  await expect(run(replay(["daytona"], {}, { image: "node" }), options())).rejects.toThrow(/latest.*version tag/);
  expect(requestsMade()).toEqual([]);
});

test.each([
  ["missing", /line 2, copies missing, which is not in/],
  ["../data", /which is not in/],
  ["a.log", /\.dockerignore leaves out/],
  [".env", /held back.*--include/],
])("COPY %s is refused with its cause", async (source, message) => {
  const dockerfile = write({
    Dockerfile: `FROM a:1\nCOPY ${source} /\n`,
    ".dockerignore": "*.log",
    "a.log": "",
    ".env": "A=b",
  });
  await expect(estimate(replay(["e2b"], { dockerfile }), options())).rejects.toThrow(message);
});

test("--image is a registry's image everywhere, and a configured template stays one", async () => {
  const request = replay(["e2b", "runloop", "own"], {}, { image: "python:3.12" });
  const record = await run(request, options({ own: { adapter: "e2b", image: "base" } }));
  expect(record.trials.map(classOf)).toEqual(Array(3).fill("success"));
  expect(
    report(record).standings.filter(({ mismatches }) => mismatches.some(({ condition }) => condition === "image")),
  ).toMatchObject([{ provider: "own" }]);
  expect(built().sort()).toEqual(["e2b", "runloop"]);
  expect([...e2b.templates.values()].at(-1).fromImage).toBe("docker.io/library/python:3.12");
  expect([...runloop.blueprints.values()].at(-1).dockerfile).toBe("FROM docker.io/library/python:3.12\n");
});

test("a failed build keeps the Dockerfile's text out of the record", async () => {
  const dockerfile = write({ Dockerfile: "FROM debian:12\nRUN login private-word\n" });
  e2b.cloud.faults.inject("build", { kind: "answer", stderr: "login private-word failed" });
  const record = await run(replay(["e2b", "modal"], { dockerfile }), options());
  expect(record.providers[0].skipped).toContain("could not be built");
  expect([serializeRun(record), JSON.stringify(events)].map((text) => text.includes("private-word"))).toEqual([
    false,
    true,
  ]);
  expect([...modal.images.values()].at(-1).commands).toEqual(["FROM debian:12", "RUN login private-word"]);
});

test("an adapter written before Dockerfiles gets the default recipe as a script, and is never given a file", async () => {
  const module = join(folder, "old.mjs");
  writeFileSync(
    module,
    `export default () => ({
      kind: "sandbox", info: { id: "old", name: "Old", mode: "live", notes: [], secretVariables: [] }, check: async () => [],
      planImage: ({ image }) => (image ? { action: "build", baseImage: image, keeps: "" } : { action: "use" }),
    });`,
  );
  const quote = (work) => estimate(replay(["old"], work), options({ old: { module } }));
  expect(await quote()).toMatchObject({ builds: [{ dockerfile: null }], warnings: [] });
  const dockerfile = write({ Dockerfile: "FROM debian:12\n" });
  expect(await quote({ dockerfile })).toMatchObject({
    builds: [],
    warnings: [expect.stringContaining("old cannot build")],
  });
});

test("a quote needs no key, gives one build a provider, and lists what is missing", async () => {
  const dockerfile = write({ Dockerfile: "FROM debian:12\nCOPY a /a\n", a: "" });
  const request = { providers: ["e2b", "modal"], replay: { commands: ["true"], dockerfile, env: ["NPM_TOKEN"] } };
  const quote = await estimateEvaluation(request, { ...options(), env: { PATH: process.env.PATH } });
  expect(quote).toMatchObject({ mode: "live", builds: [{ provider: "e2b", dockerfile }] });
  expect(quote.typicalUsd).toBeGreaterThan(0);
  expect(JSON.stringify(quote.missing)).toMatch(
    /ARENA_LIVE.*E2B_API_KEY.*MODAL_TOKEN_SECRET.*NPM_TOKEN.*modal cannot build/,
  );
  expect(requestsMade()).toEqual([]);
});

test.for(["here", "over SSH"])(
  "Podman builds the same file once %s, and the steps run in it",
  { timeout: 180_000 },
  async (where, { onTestFinished }) => {
    const server = where === "here" ? undefined : await startSshd();
    onTestFinished(() => server?.stop());
    const { image, options: engine, stop } = startPodman({ programs: "tar gzip mktemp chmod".split(" ") });
    onTestFinished(stop);
    const dockerfile = write({
      Dockerfile: `FROM ${image} AS first\nCOPY . /sent\nRUN echo built >/sent/mark\nFROM ${image}\nCOPY --from=first /sent /sent\nENV WORDS="a b"\nENTRYPOINT ["false"]\n`,
      ".dockerignore": "*.log\n",
      "kept.txt": "",
      "debug.log": "",
      ".env": "KEY=secret",
    });
    const check = `[ "$(ls -A /sent)" = $'Dockerfile\\nkept.txt\\nmark' ] && [ "$WORDS" = "a b" ]`;
    const request = { ...replay(["container"], { dockerfile, commands: [check] }), parameters: { network: "offline" } };
    const local = options(
      { container: { options: { ...engine, ...server?.options(), limits: false } } },
      { env: { PATH: process.env.PATH, [server ? "ARENA_LIVE" : "ARENA_LOCAL_EXEC"]: "1" } },
    );
    const records = [await run(request, local), await run(request, local)];
    expect(records.flatMap(({ trials }) => trials.map(classOf))).toEqual(["success", "success"]);
    expect(built()).toEqual(["container"]);
    expect(Object.keys(records[0].providers[0].observed.software)).toEqual(["system", "architecture", "bash"]);
  },
);
