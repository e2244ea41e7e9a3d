import { inspect } from "node:util";
import { describe, expect, test, vi } from "vitest";
import { abilityOf } from "../../src/index.ts";
import { ABILITIES } from "../../src/internal.ts";
import { sandboxCases } from "../../src/testing/index.ts";
import { call, failureOf, newClaim, type Rig, run, SPEC } from "./rig.ts";

const WAIT = { timeout: 30_000, interval: 10 };
const BILLING_LINK = "Too many concurrent sandboxes. See https://example.invalid/billing";

/** Only a case for something that the adapter says it lacks may be skipped. */
export function conformanceSuite(rig: Rig) {
  describe("conformance", () => {
    for (const each of sandboxCases({ adapter: () => rig.fresh() })) {
      test(each.name, async () => {
        const ability = ABILITIES.find((name) => each.name.startsWith(`${name}:`));
        const needsList = /^lists|installation/.test(each.name) && !rig.adapter.list;
        const lacking = ability ? !abilityOf(rig.adapter, ability).supported : needsList;
        expect(await each.run()).toEqual(lacking ? { skipped: expect.any(String) } : undefined);
        expect(rig.cloud.stats()).toMatchObject({ alive: 0, snapshots: 0 });
      });
    }
  });
}

/** What holds however an adapter reaches its provider. */
export function commonFaults(rig: Rig) {
  const { cloud, standIn } = rig;

  describe("set-up", () => {
    test("names each missing secret, and then calls nobody", async () => {
      expect(await rig.adapter.check()).toEqual([]);
      expect(rig.adapter.info.secretVariables).not.toEqual([]);
      for (const name of rig.adapter.info.secretVariables) {
        const adapter = rig.fresh({ [name]: " " });
        expect(await adapter.check()).toEqual([
          { cause: `${name} is not set.`, remedy: expect.stringContaining(name) },
        ]);
        expect(await failureOf(adapter.create(SPEC, newClaim(), call))).toMatchObject({ code: "ARENA_SETUP" });
      }
      expect(cloud.requests).toEqual({});
    });

    test("refuses an unknown option", () => {
      expect(() => rig.create({ env: standIn.env, sizee: 2 } as never)).toThrow(/sizee/);
    });

    test("records its endpoint and SDK", () => {
      expect(rig.adapter.info).toMatchObject({ mode: "live", sdk: expect.stringMatching(/@\d+\.\d+\.\d+$/) });
      expect(rig.adapter.info.endpoint).toContain(standIn.url);
    });

    test("excuses a wrong key, and never repeats it", async () => {
      const wrong = rig.adapter.info.secretVariables.map((name) => [name, `${standIn.env[name]}wrong`]);
      const adapter = rig.fresh(Object.fromEntries(wrong));
      await adapter.load?.(call);
      const error = await failureOf(adapter.create(SPEC, newClaim(), call));
      expect(error.failureClass).toBe("credentials");
      for (const [, key] of wrong) expect(inspect(error, { depth: 20, showHidden: true })).not.toContain(key);
    });
  });

  describe("faults", () => {
    test("a create that is given up on and arrives late is left to no one", async () => {
      const [claim, controller] = [newClaim(), new AbortController()];
      cloud.faults.inject("create", { kind: "delay", ms: 150 });
      const creating = failureOf(rig.adapter.create(SPEC, claim, controller));
      await vi.waitFor(() => expect(cloud.requests.create).toBe(1), WAIT);
      controller.abort(new Error("deadline"));
      await vi.waitFor(() => expect(cloud.created).toBe(1), WAIT);
      await creating;
      for (const id of await rig.fresh().find(claim, call)) await rig.adapter.destroy(id, call);
      expect(cloud.machines.size).toBe(0);
    });

    test.each(["create", "exec", "get", "list", "destroy"])(
      "a hung %s ends when the signal aborts",
      async (operation) => {
        const sandbox = await rig.launch();
        const before = cloud.requests[operation] ?? 0;
        const controller = new AbortController();
        const { signal } = controller;
        cloud.faults.inject(operation, { kind: "hang" });
        const hung = {
          create: () => rig.adapter.create(SPEC, newClaim(), { signal }),
          exec: () => run(sandbox, "true", { signal }),
          get: () => rig.adapter.exists(sandbox.id, { signal }),
          list: () => rig.adapter.find(newClaim(), { signal }),
          destroy: () => rig.adapter.destroy(sandbox.id, { signal }),
        };
        const failing = failureOf(hung[operation]());
        await vi.waitFor(() => expect(cloud.requests[operation]).toBe(before + 1), WAIT);
        controller.abort(new Error("deadline"));
        expect(await failing).toBe(signal.reason);
      },
    );

    test("a create whose reply is lost is made once, and found by its claim", async () => {
      const claim = newClaim();
      await rig.launch();
      cloud.faults.inject("create", { kind: "lost-reply" });
      expect(await failureOf(rig.launch({}, claim))).toMatchObject({ failureClass: "error", nothingCreated: false });
      expect(cloud.created).toBe(2);
      expect(await rig.fresh().find(claim, call)).toEqual([[...cloud.machines.keys()][1]]);
    });

    test("a 429 on a command is no exit code", async () => {
      const sandbox = await rig.launch();
      cloud.faults.inject("exec", { kind: "status", status: 429 });
      expect(await failureOf(run(sandbox, "true"))).toMatchObject({
        name: "AdapterError",
        failureClass: "quota",
      });
      expect(cloud.requests.exec).toBe(1);
    });

    test("a sandbox that vanishes in mid-run is the provider's failure, and is not replaced", async () => {
      const sandbox = await rig.launch();
      cloud.faults.inject("exec", { kind: "vanish", afterMs: 20 });
      expect(await failureOf(run(sandbox, "sleep 30"))).toMatchObject({ failureClass: "error" });
      expect(await failureOf(run(sandbox, "true"))).toMatchObject({ failureClass: "error" });
      await rig.adapter.destroy(sandbox.id, call);
      expect(await rig.adapter.exists(sandbox.id, call)).toBe(false);
      expect(cloud.created).toBe(1);
    });

    test("cut output reaches the verifier as it came", async () => {
      const sandbox = await rig.launch();
      cloud.faults.inject("exec", { kind: "cut-output", keepBytes: 3 });
      expect(await run(sandbox, "echo complete")).toMatchObject({ exitCode: 0, stdout: "com" });
    });

    test("a command killed by a signal has the shell's exit code", async () => {
      expect((await run(await rig.launch(), "kill -9 $$")).exitCode).toBe(137);
    });

    test("32 MiB of output keeps its exit code and its last line", async () => {
      const flood = `yes ${"x".repeat(1023)} | head -c ${32 * 2 ** 20}; echo the end; exit 7`;
      const { exitCode, stdout, truncated } = await run(await rig.launch(), flood, { timeoutMs: 540_000 });
      expect([exitCode, stdout.slice(-9), truncated]).toEqual([7, "\nthe end\n", true]);
    });

    test("a command that reads stdin does not wait for it", async () => {
      expect(await run(await rig.launch(), "cat\necho end")).toMatchObject({ exitCode: 0, stdout: "end\n" });
    });

    test.each([
      [401, "credentials"],
      [500, "error"],
    ])("a destroy refused with %i is classed as %s", async (status, failureClass) => {
      const { id } = await rig.launch();
      cloud.faults.inject("destroy", { kind: "status", status }, { times: Number.POSITIVE_INFINITY });
      expect(await failureOf(rig.adapter.destroy(id, call))).toMatchObject({ failureClass });
      expect(await rig.adapter.exists(id, call)).toBe(true);
    });

    test("a destroy that does not take is not confirmed", async () => {
      const { id } = await rig.launch();
      cloud.faults.inject("destroy", { kind: "ignore" });
      await rig.adapter.destroy(id, call);
      expect(await rig.adapter.exists(id, call)).toBe(true);
      await rig.adapter.destroy(id, call);
      expect(cloud.machines.size).toBe(0);
    });
  });
}

/** What holds where Arena controls the SDK's retries and sees its errors. */
export function directFaults(rig: Rig, { retriesExec = false, killsCommands = true } = {}) {
  const { cloud, standIn } = rig;

  describe("one attempt", () => {
    test.each([
      [401, "Unauthorized", "credentials", true],
      [403, "Forbidden", "credentials", true],
      [402, "Your balance has run out", "balance", true],
      [429, BILLING_LINK, "quota", true],
      [400, "Total CPU limit exceeded. Maximum allowed: 10.", "quota", true],
      [400, "Disk request 20GB exceeds maximum allowed per sandbox (10GB).", "quota", true],
      [404, "template 'typo' not found", "own-fault", true],
      [400, "Bad request", "error", true],
      [500, "The billing service is down", "error", false],
      [502, "Bad gateway", "error", false],
      [503, "Busy", "error", false],
    ])("a create refused with %i (%s) is classed as %s", async (status, message, failureClass, nothingCreated) => {
      cloud.faults.inject("create", { kind: "status", status, message, retryAfterSeconds: 0 });
      const error = await failureOf(rig.launch());
      expect(error).toMatchObject({ name: "AdapterError", failureClass, nothingCreated });
      expect(error.message).toContain(message);
      expect(cloud.requests.create).toBe(1);
    });

    test("a create that works and then answers 502 leaves one sandbox, not several", async () => {
      cloud.faults.inject("create", { kind: "lost-reply", status: 502 }, { times: 9 });
      expect(await failureOf(rig.launch())).toMatchObject({ failureClass: "error", nothingCreated: false });
      expect(cloud.created).toBe(1);
    });

    test("a quota that lags behind a destroy is excused", async () => {
      cloud.options.quota = { limit: 1, lagMs: 600_000 };
      await rig.adapter.destroy((await rig.launch()).id, call);
      expect(await failureOf(rig.launch())).toMatchObject({ failureClass: "quota", nothingCreated: true });
    });

    test("a 502 on a command is no exit code, and a retry is declared", async () => {
      const sandbox = await rig.launch();
      cloud.faults.inject("exec", { kind: "status", status: 502 });
      const outcome = await run(sandbox, "echo once >> log; cat log").catch((error) => error);
      expect(outcome).toMatchObject(retriesExec ? { exitCode: 0, stdout: "once\n" } : { failureClass: "error" });
      expect(cloud.requests.exec).toBe(retriesExec ? 2 : 1);
      expect(/\bretries\b/.test(rig.adapter.info.notes.join())).toBe(retriesExec);
    });

    test.each([{ kind: "status", status: 502 }, { kind: "lost-reply" }] as const)(
      "an outage ($kind) never passes for a sandbox that is gone",
      async (fault) => {
        const claim = newClaim();
        const { id } = await rig.launch({}, claim);
        for (const operation of ["get", "list"]) cloud.faults.inject(operation, fault);
        expect(await failureOf(rig.adapter.exists(id, call))).toMatchObject({ failureClass: "error" });
        expect(await failureOf(rig.adapter.find(claim, call))).toMatchObject({ failureClass: "error" });
        cloud.faults.inject("destroy", fault);
        expect(await failureOf(rig.adapter.destroy(id, call))).toMatchObject({ failureClass: "error" });
      },
    );
  });

  describe("connections and listing", () => {
    test(`a cancelled command is ${killsCommands ? "killed" : "left to its time limit"}`, async () => {
      const sandbox = await rig.launch();
      const machine = cloud.machine(sandbox.id);
      const controller = new AbortController();
      const cancelled = failureOf(run(sandbox, "sleep 60", { signal: controller.signal, timeoutMs: 60_000 }));
      await vi.waitFor(() => expect(machine.runningCommands).toBe(1), WAIT);
      // By the end of another command, the client has heard that the first one started.
      await run(sandbox, "true");
      controller.abort();
      await cancelled;
      await vi.waitFor(() => expect(machine.runningCommands).toBe(killsCommands ? 0 : 1), WAIT);
    });

    test("calls in a row share their connections", async () => {
      cloud.options.answer = {};
      const sandbox = await rig.launch();
      const before = standIn.connections();
      for (let i = 0; i < 12; i++) await run(sandbox, "true");
      expect(standIn.connections() - before).toBeLessThanOrEqual(2);
    });

    test("load makes one request, creates nothing, and outlasts an outage", async () => {
      cloud.faults.script = () => ({ kind: "status", status: 503 });
      await rig.fresh().load?.(call);
      expect(Object.values(cloud.requests)).toEqual([1]);
      expect(cloud.created).toBe(0);
    });

    test("lists past the first page, and trusts no filter", async () => {
      const { id } = await rig.launch();
      const { labels, details } = cloud.machine(id);
      const copy = (index: number, own: object) => ({ labels: own, details: { ...details, createdAt: index + 1 } });
      for (let i = 0; i < 120; i++) await cloud.create(copy(i, labels));
      await cloud.create(copy(120, { ...labels, "arena-installation": "theirs" }));
      vi.spyOn(cloud, "list").mockImplementation(async () => [...cloud.machines.values()]);
      const listed = await rig.adapter.list?.("ours", call).finally(() => vi.restoreAllMocks());
      expect(new Set(listed?.map((sandbox) => sandbox.id)).size).toBe(121);
    });

    test("names an endpoint variable that holds no URL, and shows no password", async () => {
      const [name = "", url = ""] = Object.entries(standIn.env).find(([, value]) => value.startsWith("http")) ?? [];
      expect(await rig.fresh({ [name]: "127.0.0.1" }).check()).toMatchObject([
        { cause: expect.stringContaining(name) },
      ]);
      expect(rig.fresh({ [name]: url.replace("//", "//user:password@") }).info.endpoint).toBe(url);
    });
  });
}
