import { writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { createBubblewrap } from "../../src/sandbox/bubblewrap/index.ts";
import { createContainer } from "../../src/sandbox/container/index.ts";
import { factsOfLimits } from "../../src/sandbox/container/limits.ts";
import { createGvisor } from "../../src/sandbox/gvisor/index.ts";
import { npmVariables } from "../../src/sandbox/host/npmrc.ts";
import { Tail } from "../../src/support/tail.ts";
import { call, newClaim, SPEC, scratch } from "../support/host.ts";

test("a tail is the longest end that fits, however the bytes arrive", () => {
  const text = fc.string({ unit: fc.constantFrom("a", "é", "語", "🦀"), maxLength: 80, size: "max" });
  const property = fc.property(
    text,
    fc.integer({ min: 1, max: 60 }),
    fc.integer({ min: 1, max: 9 }),
    (whole, limit, step) => {
      const [bytes, tail, kept] = [Buffer.from(whole), new Tail(limit), [...whole]];
      for (let at = 0; at < bytes.length; at += step) tail.push(bytes.subarray(at, at + step));
      while (Buffer.byteLength(kept.join("")) > limit) kept.shift();
      expect([tail.text(), tail.truncated]).toEqual([kept.join(""), bytes.length > limit]);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 300 });
});

const NPMRC = `registry = "https://mirror.invalid/npm/"\nstrict-ssl=false ; why\n# proxy=no\nprefix=/x\n__proto__=x
//mirror.invalid/npm/:_authToken=\${TOKEN}\n//mirror.invalid/other/:_authToken=no\n`;

function variablesOf(file, env = {}) {
  const HOME = scratch();
  writeFileSync(join(HOME, ".npmrc"), file);
  return npmVariables({ HOME, npm_config_globalconfig: join(HOME, "none"), ...env });
}

test.each([
  ["plain", NPMRC],
  ["with a BOM and CRLF", `\uFEFF${NPMRC.replaceAll("\n", "\r\n")}`],
  ["as UTF-16", Buffer.from(`\uFEFF${NPMRC}`, "utf16le")],
  ["as big-endian UTF-16", Buffer.from(`\uFEFF${NPMRC}`, "utf16le").swap16()],
])("reads an .npmrc saved %s", (_, file) => {
  expect(variablesOf(file, { TOKEN: "t" })).toEqual({
    npm_config_registry: "https://mirror.invalid/npm/",
    npm_config_strict_ssl: "false",
    npm_config_update_notifier: "false",
    "npm_config_//mirror.invalid/npm/:_authToken": "t",
  });
});

test("a token for the public registry stays behind", () => {
  const variables = variablesOf("//npmjs.invalid/:_authToken=publish", {
    NPM_CONFIG_REGISTRY: "https://npmjs.invalid",
  });
  expect(Object.keys(variables).sort()).toEqual(["npm_config_registry", "npm_config_update_notifier"]);
});

test.each([
  ["200000 100000 4294967296\n4000000", { vcpu: 2, sizeEnforced: false }],
  ["200000 100000 4294967296\n16000000", { vcpu: 2, memoryGiB: 4, sizeEnforced: true }],
  ["max 100000 4294967296\n16000000", { memoryGiB: 4, sizeEnforced: false }],
  ["-1 100000 9223372036854771712\n16000000", { sizeEnforced: false }],
  ["", { sizeEnforced: false }],
])("reads the limits %j", (text, facts) => expect(factsOfLimits(text)).toEqual(facts));

test.each([createBubblewrap, createGvisor, createContainer])(
  "%o names what it lacks, with remedies",
  async (create) => {
    const adapter = create({ env: { PATH: scratch() } });
    const [consent, program] = await adapter.check();
    expect(consent.remedy).toContain("ARENA_LOCAL_EXEC=1");
    expect(program.remedy).toMatch(/Install|Use the container provider/);
    await expect(adapter.create(SPEC, newClaim(), call())).rejects.toThrow(/ARENA_LOCAL_EXEC=1/);
  },
);
