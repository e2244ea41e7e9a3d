import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";
import { withoutTokens } from "../../src/browser/failure.ts";
import { createCdp, createChromium, screenshotSize } from "../../src/browser/index.ts";

const call = { signal: new AbortController().signal };

test("a token is taken out of a message, wherever in the URL it stood", () => {
  const token = fc.stringMatching(/^[A-Za-z0-9_.-]{12,40}$/);
  const place = fc.constantFrom("wss://h/?a=1&t=$", "wss://h/$/cdp", "wss://me:$@h", "wss://$@h:1/x", "http://h?$");
  const property = fc.property(token, place, (secret, form) => {
    const url = form.replace("$", secret);
    expect(withoutTokens(`${url} refused ${secret}!`, url)).toBe("[the CDP URL] refused [redacted]!");
  });
  fc.assert(property, { seed: 7 });
});

test("only a whole PNG has a size", () => {
  const png = Buffer.from("89504e470d0a1a0a0000000d494844520000078000000438080200000049454e44ae426082", "hex");
  expect([png, png.subarray(0, -1), png.subarray(1), Buffer.alloc(0)].map(screenshotSize)).toEqual([
    "1920×1080",
    undefined,
    undefined,
    undefined,
  ]);
});

describe("a CDP URL", () => {
  test("comes from a variable, and only its origin is shown", () => {
    const { info } = createCdp({ urlVariable: "MINE", env: { MINE: "wss://me:hush@localhost:9/hush?token=hush" } });
    expect(info).toMatchObject({ endpoint: "wss://localhost:9", secretVariables: ["MINE"], mode: "live" });
  });

  test("is refused in the configuration if it could hold a token", () => {
    expect(() => createCdp({ url: "ws://localhost?token=hush" })).toThrow(/goes in a variable/);
  });

  test.each([
    [undefined, "ARENA_CDP_URL is not set."],
    ["localhost:9222", "ARENA_CDP_URL is not a ws, wss, http or https URL."],
  ])("of %s is a problem", async (ARENA_CDP_URL, cause) => {
    expect(await createCdp({ env: { ARENA_CDP_URL } }).check()).toMatchObject([{ cause }]);
  });
});

describe("local Chromium", () => {
  const spec = { width: 1920, height: 1080, lifetimeMs: 60_000 };

  /** A script in the browser's place. */
  function pretend(script, env = {}) {
    const folder = mkdtempSync(join(tmpdir(), "arena browser-"));
    onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
    const executable = join(folder, "browser");
    writeFileSync(executable, `#!/bin/sh\n{ env; echo "$@"; } > "$0.seen"\n${script}\n`, { mode: 0o755 });
    const adapter = createChromium({
      env: { PATH: process.env.PATH, ARENA_LOCAL_EXEC: "1", ARENA_CHROMIUM: executable, ...env },
    });
    const claim = { installation: "test", key: crypto.randomUUID().replaceAll("-", "") };
    return { adapter, claim, seen: `${executable}.seen` };
  }

  test("starts nothing without consent", async () => {
    const { adapter, claim, seen } = pretend("", { ARENA_LOCAL_EXEC: undefined });
    await expect(adapter.create(spec, claim, call)).rejects.toThrow(/ARENA_LOCAL_EXEC=1/);
    expect(existsSync(seen)).toBe(false);
  });

  test("names the remedy when it is missing", async () => {
    const { adapter } = pretend("", { ARENA_CHROMIUM: "/no/such/browser" });
    expect(await adapter.check()).toMatchObject([{ remedy: "Install Chromium, or set ARENA_CHROMIUM to its path." }]);
  });

  test("gets none of our keys, and starts with background networking off", async () => {
    const { adapter, claim, seen } = pretend('echo "DevTools listening on ws://127.0.0.1:1/x" >&2; sleep 60', {
      STEEL_API_KEY: "hush",
    });
    const session = await adapter.create(spec, claim, call);
    await adapter.destroy(session.id, call);
    expect(session.cdpUrl).toBe("ws://127.0.0.1:1/x");
    expect(readFileSync(seen, "utf8")).toContain("--disable-background-networking");
    expect(readFileSync(seen, "utf8")).not.toMatch(/hush|VITEST/);
  });

  test("that cannot start is excused, with its own words, and leaves nothing", async () => {
    const { adapter, claim } = pretend('echo "No usable sandbox!" >&2; exit 1');
    await expect(adapter.create(spec, claim, call)).rejects.toMatchObject({
      failureClass: "own-fault",
      message: expect.stringMatching(/No usable sandbox!.*--no-sandbox/),
    });
    expect(await adapter.find(claim, call)).toEqual([]);
  });

  test("that never listens is ended by the signal", async () => {
    const { adapter, claim } = pretend("sleep 60");
    await expect(adapter.create(spec, claim, { signal: AbortSignal.timeout(200) })).rejects.toThrow(/timeout/);
    expect(await adapter.find(claim, call)).toEqual([]);
  });

  test("keeps its own profile and port", () => {
    expect(() => createChromium({ args: ["--user-data-dir=/home/me"] })).toThrow(/Arena sets the profile/);
  });
});
