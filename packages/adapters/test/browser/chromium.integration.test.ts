import "../stand-ins/base/guard.ts";
import { expect, onTestFinished, test } from "vitest";
import { connectBrowser, createCdp, createChromium, createKernel } from "../../src/browser/index.ts";
import { browserCases, runCases } from "../../src/testing/index.ts";
import { OFFLINE } from "../stand-ins/browser-fleet.ts";
import { startKernel } from "../stand-ins/browsers.ts";

const call = { signal: new AbortController().signal, timeoutMs: 60_000 };
const spec = { width: 1920, height: 1080, lifetimeMs: 600_000 };
const claim = () => ({ installation: "test", key: crypto.randomUUID().replaceAll("-", "") });
const local = () => createChromium({ args: OFFLINE, env: { PATH: process.env.PATH, ARENA_LOCAL_EXEC: "1" } });

async function outcomes(adapter) {
  return (await runCases(browserCases({ adapter }))).map(({ outcome, message }) =>
    outcome === "failed" ? message : outcome,
  );
}

async function hosted() {
  const standIn = await startKernel({ chromium: true });
  onTestFinished(standIn.close);
  return createKernel({ env: standIn.env }).create(spec, claim(), call);
}

test("local Chromium conforms", async () => {
  expect(await outcomes(local)).toEqual(["passed", "passed", "passed", "passed"]);
});

test("a CDP URL conforms, and the browser's own tab is left as it was", async () => {
  const owner = local();
  const { id, cdpUrl } = await owner.create(spec, claim(), call);
  onTestFinished(() => owner.destroy(id, call));
  const url = `http://${new URL(cdpUrl).host}`;
  expect(await outcomes(() => createCdp({ url }))).toEqual(["passed", "passed", "skipped", "passed"]);
  const targets = await (await fetch(`${url}/json/list`)).json();
  expect(targets.filter(({ type }) => type === "page").map((target) => target.url)).toEqual(["about:blank"]);
});

test("a wrong token is excused, and appears in no message", async () => {
  const { id, cdpUrl } = await hosted();
  const error = await connectBrowser({ id, cdpUrl: `${cdpUrl}wrong` }, spec, call).catch((thrown) => thrown);
  expect(error.failureClass, error.message).toBe("credentials");
  expect(error.message).not.toContain(new URL(cdpUrl).searchParams.get("signed"));
});
