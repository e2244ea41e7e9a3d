import { ensure, eventually, same, show } from "../expect.ts";
import { type CheckContext, type ConformanceChecks, createGuest } from "./session.ts";

async function ensureRejects({ scope }: CheckContext, what: string, work: Promise<unknown>, limitMs = scope.settleMs) {
  const [outcome] = await scope.call(what, () => Promise.allSettled([work]), limitMs);
  ensure(outcome.status === "rejected", `${what} should throw, but gave ${show("value" in outcome && outcome.value)}.`);
}

export const abortChecks: ConformanceChecks = {
  async "throws at a command's deadline"(session) {
    const { sandbox } = await createGuest(session);
    // The provider's own limit is later, so that the signal alone is what ends the call.
    const running = sandbox.exec("sleep 120", { signal: AbortSignal.timeout(300), timeoutMs: 120_000 });
    await ensureRejects(session, "A command past its deadline", running, 300 + session.scope.settleMs);
  },

  async "cancels a running command, and stays usable"(session) {
    const guest = await createGuest(session);
    const controller = new AbortController();
    const running = guest.sandbox.exec(": > arena-kit-started; sleep 120", {
      signal: controller.signal,
      timeoutMs: 120_000,
    });
    running.catch(() => {});
    try {
      await eventually("The command did not start.", session.scope.settleMs, async () => {
        return (await guest.exec("test -e arena-kit-started")).exitCode === 0;
      });
    } finally {
      controller.abort();
    }
    await ensureRejects(session, "A cancelled command", running);
    same(await guest.output("echo alive"), "alive\n", "The next command's output");
  },

  async "starts no command once the signal has aborted"(session) {
    const guest = await createGuest(session);
    const running = guest.sandbox.exec(": > arena-kit-ran", { signal: AbortSignal.abort(), timeoutMs: 60_000 });
    await ensureRejects(session, "A command with an aborted signal", running);
    same((await guest.exec("test -e arena-kit-ran")).exitCode, 1, "Looking for the file that it would have made");
  },

  async "creates nothing once the signal has aborted"(session) {
    const { scope, adapter, spec } = session;
    const made = await scope.claim(adapter, spec);
    const creating = scope.track(made, adapter.create(spec, made.claim, { signal: AbortSignal.abort() }));
    await ensureRejects(session, "A create with an aborted signal", creating);
    same(await scope.call("find", (call) => adapter.find(made.claim, call)), [], "What exists for its claim");
  },
};
