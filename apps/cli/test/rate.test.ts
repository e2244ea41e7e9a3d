import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { arena, scratch } from "./support/cli.ts";

function rate(text, ...flags) {
  const cwd = scratch();
  if (text) writeFileSync(join(cwd, "votes.csv"), text);
  return arena(["rate", "votes.csv", ...flags], { cwd });
}

test("--json prints only the ratings", async () => {
  const { code, stdout } = await rate("left,right,winner\nA,B,left\n", "--json", "--k", "32");
  const [first] = JSON.parse(stdout).ratings;
  expect([code, first]).toMatchObject([0, { name: "A", elo: 1016, votes: 1 }]);
  expect(first.high - first.low).toBeGreaterThan(500);
});

test("groups get a table each, and names cannot drive the terminal", async () => {
  const { stdout } = await rate("a,b,winner\n\x1b[2Jx,y,a\nv,w,tie\n");
  expect(stdout).toMatch(/Group 1 of 2.*Group 2 of 2.*never met/s);
  expect(stdout).not.toContain("\x1b");
});

test.each([
  ["a,b,winner\nx,y,maybe\n", 'votes.csv, line 2: unknown winner "maybe"'],
  [undefined, "Cannot read votes.csv: there is no such file"],
])("a bad file exits 2 (%#)", async (text, message) => {
  expect(await rate(text)).toEqual({ code: 2, stdout: "", stderr: expect.stringContaining(message) });
});

test("weights, an anchor, clusters and covariates reach the fit", async () => {
  // x and y are equal, and the longer answer wins three times in four.
  const rows = ["x;y;a;2;1;1,5", "x;y;b;2;1;0,5", "x;y;b;1;2;1,5", "x;y;a;1;2;0,5"];
  const text = `a;b;winner;len_a;len_b;w;prompt\n${Array.from({ length: 200 }, (_, i) => `${rows[i % 4]};p${i >> 2}\n`).join("")}`;
  const flags = ["--weight", "w", "--anchor", "y=1200", "--cluster", "prompt", "--covariate", "len_a,len_b"];
  const { stdout } = await rate(text, ...flags, "--side-advantage", "--json");
  const { ratings, covariates, voterColumn } = JSON.parse(stdout);
  expect(voterColumn).toBe("prompt");
  expect(ratings.find(({ name }) => name === "y")).toMatchObject({ rating: 1200, low: 1200, high: 1200 });
  expect(covariates.map(({ name }) => name)).toEqual(["len_a less len_b", "being the first side"]);
  expect(covariates[0].points).toBeCloseTo(400 * Math.log10(3), 0);
});

test("--encoding reads a file that is otherwise refused, and --winner-values says what its numbers mean", async () => {
  const bytes = Buffer.from("a,b,winner\ncafé,y,1\n", "latin1");
  expect(await rate(bytes)).toMatchObject({ code: 2, stderr: expect.stringContaining("--encoding") });
  const { stdout } = await rate(bytes, "--encoding", "windows-1252", "--winner-values", "1,0", "--json");
  expect(JSON.parse(stdout).ratings[0]).toMatchObject({ name: "café", wins: 1 });
});
