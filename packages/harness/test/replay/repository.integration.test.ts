import { spawnSync } from "node:child_process";
import { existsSync, truncateSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test, vi } from "vitest";
import { thisProcess } from "../../src/internal/process.ts";
import { sweepScratch } from "../../src/internal/scratch.ts";
import { leftOutWarnings } from "../../src/own-work/repository/listing.ts";
import { workdirIn } from "../../src/own-work/repository/workspace.ts";
import { loadWork } from "../../src/own-work/work.ts";
import { COMMIT, folderWith, GIT_ENV } from "./folders.ts";

const load = (request, depth = "pack") =>
  loadWork({ commands: ["true"], ...request }, GIT_ENV, depth, { signal: new AbortController().signal });

/** Packs a repository, and unpacks it as a sandbox would. */
async function sent(request) {
  const { archive, listing, discard } = await load(request);
  const copy = folderWith({}, `tar -xzpf '${archive.localPath}' --no-same-owner`);
  await discard();
  expect(existsSync(archive.localPath)).toBe(false);
  return { ...copy, hash: archive.hash, paths: listing.files.map(({ path }) => path), listing };
}

const LONG = `${"deep/".repeat(30)}${"n".repeat(120)}`;
const STATE = "find . -type f -exec cksum {} + | sort";

test("sends what git tracks as it is now, with a .git that works and holds nothing private", async () => {
  const files = {
    ".gitignore": "*.log",
    "a.txt": "one\n",
    "run.sh": "",
    "a:b.txt": "",
    "\\odd": "",
    "@é \n'": "odd",
    [LONG]: "",
    "logo.png": Buffer.of(137, 0, 255),
  };
  const { path, sh } = folderWith(
    { ...files, old: "an old password" },
    `chmod +x run.sh; ln -s /etc/hosts link; ln a.txt twin; ${COMMIT}; git rm -q old; git commit -qm Second
    git remote add origin https://me:hunter2@localhost/r.git; git config http.extraHeader "Authorization: hunter2"
    rm twin; echo two >>a.txt; ln a.txt twin; echo staged >new; git add new; echo hunter2 >untracked; echo hunter2 >x.log`,
  );
  const before = sh(STATE);
  const copy = await sent({ repo: path });
  expect(sh(STATE)).toBe(before);
  expect(copy.paths).toEqual([
    ".gitignore",
    "@é \n'",
    "\\odd",
    "a.txt",
    "a:b.txt",
    LONG,
    "link",
    "logo.png",
    "new",
    "run.sh",
    "twin",
  ]);
  const views =
    "git status --short -uno; git diff; git diff --cached; git rev-parse HEAD; git branch; readlink link; cksum logo.png; test -x run.sh";
  expect(copy.sh(views)).toBe(sh(views));
  expect(
    copy.sh("git fsck 2>&1; git log --format=%s; git remote; grep -rlE 'hunter2|password' . || git commit -qam Third"),
  ).toBe("Second\n");
});

test("the hash follows contents and modes, not dates or the folder's place", async () => {
  const [one, other] = [folderWith({ a: "1" }, COMMIT), folderWith({ a: "1" }, "touch -t 200101010000 a")];
  const hashes = [(await sent({ repo: one.path })).hash, (await sent({ repo: other.path })).hash];
  for (const change of ["chmod +x a", "printf 2 >a"]) {
    other.sh(change);
    hashes.push((await sent({ repo: other.path })).hash);
  }
  expect([hashes[0] === hashes[1], new Set(hashes).size]).toEqual([true, 3]);
});

test("a folder inside a repository, a linked working tree and a repository with no commit each stand alone", async () => {
  const { path } = folderWith(
    { "app/a": "1\n", secret: "" },
    `${COMMIT}; git worktree add -q linked; echo 2 >app/a; git init -q new; cd new; : >b; git add b`,
  );
  const status = async (name) => (await sent({ repo: join(path, name) })).sh("git status --short; git ls-files");
  expect([await status("app"), await status("linked"), await status("new")]).toEqual([
    " M a\na\n",
    "app/a\nsecret\n",
    "A  b\nb\n",
  ]);
});

test("a folder without git leaves out what it ignores and its .env, unless they are asked for", async () => {
  const { path } = folderWith({
    a: "",
    ".gitignore": "out",
    "out/b": "",
    ".env": "",
    ".env.example": "",
    ".arena/runs/r": "",
  });
  expect((await sent({ repo: path })).paths).toEqual([".env.example", ".gitignore", "a"]);
  expect((await sent({ repo: path, include: ["out", "./.env"] })).paths).toEqual([
    ".env",
    ".env.example",
    ".gitignore",
    "a",
    "out/b",
  ]);
});

const KEY = `-----BEGIN OPENSSH PRIVATE KEY-----\n${"b3Bl".repeat(17)}\n`;
const CREDENTIALS = [
  ".ssh/id_rsa",
  ".aws/credentials",
  ".netrc",
  ".npmrc",
  ".envrc",
  "prod.env",
  "a/.env.local",
  "b/TLS.KEY",
];

test("a credential file goes only if git tracks it or --include names it", async () => {
  const files = { ...Object.fromEntries(CREDENTIALS.map((name) => [name, "x"])), deploy: KEY, "src/secrets.ts": "" };
  const { path, sh } = folderWith(files);
  const { paths, listing } = await sent({ repo: path });
  expect([paths, listing.leftOut.length]).toEqual([["src/secrets.ts"], CREDENTIALS.length + 1]);
  expect((await sent({ repo: path, include: [".", ".netrc"] })).paths).toEqual([".netrc", "src/secrets.ts"]);
  sh("git init -q; git add .npmrc");
  const inGit = await sent({ repo: path, include: ["a"] });
  expect(inGit.paths).toEqual([".npmrc"]);
  expect(leftOutWarnings(inGit.listing)[0]).toMatch(/^1 untracked file will not be sent: src\/secrets.ts\. .*git add/);
});

test("an untracked folder in a repository obeys the ignore rules above it", async () => {
  const script = `${COMMIT}; mkdir -p .git/info; echo notes >>.git/info/exclude; mkdir new out; touch new/a new/dump.sql new/notes out/b`;
  const { path } = folderWith({ ".gitignore": "*.sql\nout" }, script);
  expect((await sent({ repo: join(path, "new") })).paths).toEqual(["a"]);
  await expect(load({ repo: join(path, "out") })).rejects.toThrow(/ignores what is there/);
});

test.each([
  ["git rm -q --cached app/.env", ""],
  ["git rm -q --cached app/.env", "app"],
  ["rm app/.env", ""],
  ["echo scrubbed >app/.env", ""],
  ["echo scrubbed >app/.env; git add app", "app"],
])("the .git holds nothing of a secret after `%s` in '%s'", async (change, folder) => {
  const { path } = folderWith({ "app/.env": "hunter2", "app/a": "1\n" }, `${COMMIT}; ${change}; echo 2 >app/a`);
  const copy = await sent({ repo: join(path, folder) });
  expect(copy.sh("git fsck 2>&1; git cat-file --batch-all-objects --batch")).not.toMatch(/hunter2|missing/);
  expect(copy.sh("git status --short -uno")).toMatch(/^ M (app\/)?a\n$/);
});

test("Git LFS files go as themselves, and a pointer only when it is asked for", async () => {
  const script = `git init -q; git lfs install --local; git lfs track '*.bin'; git add -A; git commit -qm First`;
  const { path, sh } = folderWith({ "data/big.bin": "the real bytes" }, script);
  for (const request of [{ repo: path }, { repo: path, ref: "HEAD" }])
    expect((await sent(request)).sh("cat data/big.bin; git status --short")).toBe("the real bytes");
  sh("git show HEAD:data/big.bin >pointer; mv pointer data/big.bin");
  await expect(load({ repo: path })).rejects.toThrow(/data\/big.bin is a Git LFS pointer.*git lfs pull/);
  expect((await sent({ repo: path, include: ["data"] })).sh("cat data/big.bin")).toMatch(/oid sha256/);
});

test("one package of a workspace is not sent without its lockfile, unless that is asked for", async () => {
  const files = { "package.json": '{"workspaces":["packages/*"]}', "yarn.lock": "", "packages/api/package.json": "{}" };
  const { path } = folderWith(files, COMMIT);
  const repo = join(path, "packages/api");
  await expect(load({ repo })).rejects.toThrow(`--repo ${path} --workdir packages/api`);
  expect((await sent({ repo, workdir: "." })).paths).toEqual(["package.json"]);
  expect((await sent({ repo: path, workdir: "./packages/api/" })).paths).toContain("yarn.lock");
  for (const workdir of ["packages/web", "..", "/", "yarn.lock"])
    await expect(load({ repo: path, workdir }, "check")).rejects.toThrow(/holds no file/);
});

test.each([
  [
    "package.json",
    "pnpm-lock.yaml",
    { "pnpm-workspace.yaml": "packages:\n  - 'libs/**'\n  - '!libs/old'\nother:\n  - demo\n" },
  ],
  ["package.json", "yarn.lock", { "package.json": '{"workspaces":{"packages":["./libs/api/"]},"files":["demo"]}' }],
  ["Cargo.toml", "Cargo.lock", { "Cargo.toml": '[workspace]\nmembers = [\n  "libs/a*",\n]\nexclude = ["demo"]' }],
])("only a member of a workspace needs the lockfile above its %s: %s", async (manifest, lockfile, top) => {
  const packages = ["libs/api", "libs/old", "demo"].map((name) => [`${name}/${manifest}`, ""]);
  const { path } = folderWith({ ...top, [lockfile]: "", ...Object.fromEntries(packages) });
  const workdir = (name) => workdirIn({ folder: join(path, name), files: [] }, undefined);
  expect(() => workdir("libs/api")).toThrow(lockfile);
  expect([workdir("libs/old"), workdir("demo")]).toEqual(["", ""]);
});

test("what a killed run packed is swept, and what a living one packed is not", async () => {
  vi.stubEnv("TMPDIR", folderWith().path);
  onTestFinished(() => vi.unstubAllEnvs());
  const repo = folderWith({ a: "" }).path;
  const [living, killed] = [await load({ repo }), await load({ repo })].map(({ archive }) =>
    dirname(archive.localPath),
  );
  const ended = { ...thisProcess(), pid: spawnSync("true").pid };
  writeFileSync(join(killed, ".arena-owner.json"), JSON.stringify(ended));
  expect([await sweepScratch({ dryRun: true }), existsSync(killed)]).toEqual([[killed], true]);
  expect([await sweepScratch(), existsSync(killed), existsSync(living)]).toEqual([[killed], false, true]);
});

test("sends a submodule's files, and nothing through a folder that became a link", async () => {
  const outside = folderWith({ key: "private" }, COMMIT);
  const script = `${COMMIT}; git -c protocol.file.allow=always submodule add -q '${outside.path}' sub; rm -r dir; ln -s '${outside.path}' dir`;
  expect((await sent({ repo: folderWith({ "dir/key": "" }, script).path })).paths).toEqual([".gitmodules", "sub/key"]);
});

test("fetches a URL at its default, a tag or a shortened commit", async () => {
  const { path, sh } = folderWith(
    { a: "1" },
    `${COMMIT}; git tag -am One v1; printf 2 >a; git commit -qam Second; printf 3 >a`,
  );
  const repo = pathToFileURL(path).href;
  const requests = [{ repo }, { repo: `${repo}#v1` }, { repo, ref: sh("git rev-parse --short HEAD~").trim() }];
  const seen = [];
  for (const request of requests) seen.push((await sent(request)).sh("cat a; git status --short; git remote"));
  expect(seen).toEqual(["2", "1", "1"]);
  await expect(load({ repo, ref: "absent" })).rejects.toThrow(/Cannot fetch[\s\S]*absent/);
});

test("refuses a repository past the limit without reading it, and names its largest file", async () => {
  const { path } = folderWith({ a: "", huge: "" }, COMMIT);
  truncateSync(join(path, "huge"), 2 ** 40);
  await expect(load({ repo: path })).rejects.toThrow(/limit is 1 GiB.*huge/);
});

test("a repository that git cannot read is an error, never a plain folder", async () => {
  const { path } = folderWith({ a: "" }, `${COMMIT}; echo junk >.git/index`);
  await expect(load({ repo: path })).rejects.toThrow(/git failed/);
});

test.each([
  [{ commands: [] }, /Say what to replay/],
  [{ trace: "t" }, /either --command or --trace/],
  [{ repo: "/no/such/folder" }, /no such file or folder/],
  [{ repo: import.meta.dirname, include: ["../.."] }, /Cannot include/],
  [{ ref: "main" }, /Give --repo/],
])("refuses %j", (request, message) => expect(load(request, "check")).rejects.toThrow(message));
