/** Takes the commands that need no key from the pages themselves, runs them on the built CLI, and checks the output shown. */
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, test } from "vitest";
import { root, scratch, sh } from "./support/shell.ts";

/** How many blocks of each page must run, so that none drops out unnoticed. */
const PAGES = {
  "docs/tutorial.md": 6,
  "README.md": 2,
  "docs/guides/choose-a-provider.md": 5,
  "docs/guides/gate-ci.md": 1,
  "docs/guides/add-an-adapter.md": 3,
};
/** These need a key, or are set-up that .ci/run does itself. */
const NOT_RUN = /_API_KEY=|^npx -y pnpm@10 |^apt-get /m;
const NO_ACCOUNT = { ARENA_LIVE: undefined, E2B_API_KEY: undefined, DAYTONA_API_KEY: undefined };
const BUDGET = /--max-minutes \d+/;
const END_OF_BLOCK = "\n-- end of block --\n";

const read = (page) => readFileSync(join(root, page), "utf8");
const alias = /^alias arena=.*$/m.exec(read("docs/tutorial.md"))[0];
const clones = scratch("manual");
afterAll(() => rmSync(clones, { recursive: true, force: true }));

function blocksOf(page) {
  return [...read(page).matchAll(/```sh\n(.*?)```(?:\s+```text\n(.*?)```)?/gs)]
    .map(([, commands, shown = ""]) => ({ commands, shown }))
    .filter(({ commands }) => !NOT_RUN.test(commands));
}

/** What the commands use of a clone. Its launcher skips the build, which other tests are reading. */
async function cloneFor(page) {
  const clone = join(clones, page.replace(/\W/g, "-"));
  mkdirSync(join(clone, "scripts"), { recursive: true });
  cpSync(join(root, "examples"), join(clone, "examples"), { recursive: true });
  writeFileSync(join(clone, "scripts/arena.mjs"), `import "${pathToFileURL(join(root, "apps/cli/dist/arena.js"))}";`);
  const commit = "git -c user.name=Arena -c user.email=arena@example.invalid -c commit.gpgsign=false commit -qm Copy";
  await sh("bash", ["-c", `git init -q && git add . && ${commit}`], clone);
  return clone;
}

/** On a busy machine no run may finish in half a minute, which exits 1. Work that fails still fails the test. */
function hurried(commands) {
  const shorter = commands.trimEnd().replace(BUDGET, "--max-minutes 0.5");
  return `${shorter} > answer.txt || grep -q "too few runs have finished" answer.txt\ncat answer.txt\n`;
}

/** Measured figures change from run to run, and the columns' widths with them. */
const withoutFigures = (text) => text.replace(/[\d.,]+ (µs|ms|s|[KMG]iB)\b/g, "N").replace(/ +/g, " ");

/** The lines of an excerpt that the output lacks, or has in another order. */
function missingLines(shown, printed) {
  const lines = printed.split("\n").map((line) => line.trimEnd());
  let next = 0;
  return shown.split("\n").filter((line) => {
    if (line === "" || line === "…") return false;
    const at = lines.indexOf(line, next);
    if (at >= 0) next = at + 1;
    return at < 0;
  });
}

test.concurrent.for(Object.entries(PAGES))("%s prints what it shows", async ([page, count], { expect }) => {
  const blocks = blocksOf(page);
  expect(blocks).toHaveLength(count);
  // One shell runs a whole page, as a reader's does.
  const steps = blocks.map(({ commands }) => (BUDGET.test(commands) ? hurried(commands) : commands));
  const script = ["set -e; shopt -s expand_aliases", alias, steps.join(`printf %s '${END_OF_BLOCK}'\n`)].join("\n");
  const outputs = (await sh("bash", ["-c", script], await cloneFor(page), NO_ACCOUNT)).split(END_OF_BLOCK);

  for (const [i, { commands, shown }] of blocks.entries()) {
    const comparable = commands.includes("ARENA_LOCAL_EXEC=1") ? withoutFigures : (text) => text;
    // Of a hurried run's output, only the first line, its mode, is certain.
    const certain = BUDGET.test(commands) ? shown.split("\n")[0] : shown;
    expect.soft(missingLines(comparable(certain), comparable(outputs[i])), `${commands}\n${outputs[i]}`).toEqual([]);
  }
});

test("the README's verdict is the tutorial's", ({ expect }) => {
  const [, verdict] = [...read("README.md").matchAll(/```text\n(.*?)```/gs)].at(-1);
  expect(missingLines(verdict, read("docs/tutorial.md"))).toEqual([]);
});
