import "../stand-ins/base/guard.ts";
import { randomBytes } from "node:crypto";
import { afterAll, beforeEach, describe, expect, test } from "vitest";
import { registry } from "../../src/index.ts";
import { browserStandIns } from "../stand-ins/browsers.ts";

const call = { signal: new AbortController().signal };
const size = { width: 1920, height: 1080 };

const SENT = {
  browserbase: {
    timeout: 600,
    keepAlive: false,
    proxies: false,
    browserSettings: { viewport: size, solveCaptchas: false, recordSession: false },
  },
  steel: { timeout: 600_000, dimensions: size, headless: true, useProxy: false, solveCaptcha: false },
  kernel: { timeout_seconds: 600, viewport: size, headless: true, stealth: false },
  hyperbrowser: { timeoutMinutes: 10, screen: size, useStealth: false, useProxy: false, enableWebRecording: false },
};

describe.each(Object.keys(browserStandIns))("%s", async (id) => {
  const standIn = await browserStandIns[id]();
  const { cloud } = standIn;
  const keyVariable = `${id.toUpperCase()}_API_KEY`;
  const fresh = (env) => registry.browser.find((entry) => entry.id === id).create({ env: { ...standIn.env, ...env } });
  beforeEach(() => cloud.reset());
  afterAll(standIn.close);

  async function begin({ env, signal = call.signal, ...more } = {}) {
    const adapter = await fresh(env);
    const spec = { ...size, lifetimeMs: 600_000, requestedAt: new Date().toISOString(), ...more };
    const claim = { installation: "test", key: randomBytes(16).toString("hex"), request: spec };
    return { adapter, spec, claim, create: () => adapter.create(spec, claim, { signal }) };
  }

  test("a session has the common settings and a lifetime, and is released once or twice", async () => {
    const { adapter, create } = await begin();
    const session = await create();
    expect(cloud.machine(session.id).details.sent).toMatchObject(SENT[id]);
    expect(await adapter.exists(session.id, call)).toBe(true);
    await adapter.destroy(session.id, call);
    await adapter.destroy(session.id, call);
    expect([await adapter.exists(session.id, call), cloud.stats().alive]).toEqual([false, 0]);
  });

  test.each([
    [429, "quota", true],
    [402, "balance", true],
    [503, "error", false],
  ])("a %i is classed as %s, and not tried again", async (status, failureClass, nothingCreated) => {
    cloud.faults.inject("create", { kind: "status", status }, { times: 5 });
    await expect((await begin()).create()).rejects.toMatchObject({ failureClass, nothingCreated });
    expect(cloud.requests.create).toBe(1);
  });

  test("a missing key is named, and a wrong one is excused and not repeated", async () => {
    expect(await (await fresh({ [keyVariable]: "" })).check()).toMatchObject([{ cause: `${keyVariable} is not set.` }]);
    const error = await (await begin({ env: { [keyVariable]: "wrong-key" } })).create().catch((thrown) => thrown);
    expect(error.failureClass).toBe("credentials");
    expect(error.message).not.toContain("wrong-key");
  });

  test("a create that hangs obeys its signal", async () => {
    const controller = new AbortController();
    cloud.faults.script = () => {
      controller.abort(new Error("stop"));
      return { kind: "hang" };
    };
    await expect((await begin({ signal: controller.signal })).create()).rejects.toThrow(/^stop$/);
  });

  test("a release that is refused while the session lives is an error", async () => {
    const { adapter, create } = await begin();
    const session = await create();
    cloud.faults.inject("destroy", { kind: "status", status: 409 });
    await expect(adapter.destroy(session.id, call)).rejects.toMatchObject({ failureClass: "error" });
  });

  test("a region that the provider lacks is reported, and not sent", async () => {
    const { adapter, spec, create } = await begin({ region: "moon" });
    expect(adapter.unsupported(spec)).toHaveLength(1);
    expect(cloud.machine((await create()).id).details.sent).not.toHaveProperty("region");
  });

  test("a session whose reply was lost is found, or else named as in doubt; it is never taken for gone", async () => {
    const bystander = await (await begin()).create();
    cloud.machine(bystander.id).createdAt = new Date(Date.now() - 3_600_000);
    const { claim, create } = await begin();
    const adapter = await fresh();
    expect(await adapter.find(claim, call)).toEqual([]);
    cloud.faults.inject("create", { kind: "lost-reply" });
    await expect(create()).rejects.toMatchObject({ nothingCreated: false });
    const lost = [...cloud.machines.keys()][1];
    if (adapter.labelled) expect(await adapter.find(claim, call)).toEqual([lost]);
    else await expect(adapter.find(claim, call)).rejects.toThrow(`whether it made session ${lost}.`);
    cloud.remove(lost);
    expect(await adapter.find(claim, call)).toEqual([]);
  });
});
