import { ensure, eventually, same, show } from "../expect.ts";
import { type CheckContext, type ConformanceChecks, createGuest } from "./session.ts";

export function exists({ scope, adapter }: CheckContext, id: string): Promise<boolean> {
  return scope.call("exists", (call) => adapter.exists(id, call));
}

export async function destroy(session: CheckContext, id: string): Promise<void> {
  const { scope, adapter } = session;
  await scope.call("destroy", (call) => adapter.destroy(id, call));
  await eventually(
    "The sandbox still exists after its destroy.",
    scope.settleMs,
    async () => !(await exists(session, id)),
  );
}

export const lifecycleChecks: ConformanceChecks = {
  async "describes a sandbox"(session) {
    const { sandbox } = await createGuest(session);
    const { vcpu, memoryGiB } = await session.scope.call("describe", (call) => sandbox.describe(call));
    for (const [name, value] of Object.entries({ vcpu, memoryGiB })) {
      ensure(value === undefined || (Number.isFinite(value) && value > 0), `${name} is ${show(value)}.`);
    }
  },

  async "confirms a destroy"(session) {
    const { sandbox, exec } = await createGuest(session);
    same(await exists(session, sandbox.id), true, "Whether a new sandbox exists");
    await destroy(session, sandbox.id);
    const result = await exec("echo alive").catch(() => undefined);
    ensure(!result, `A command in a destroyed sandbox should throw, but gave ${show(result)}.`);
  },

  async "destroys twice without error"(session) {
    const { sandbox } = await createGuest(session);
    await destroy(session, sandbox.id);
    await destroy(session, sandbox.id);
  },

  async "finds and destroys a sandbox from its claim alone, and no other"(session) {
    const { scope } = session;
    const [lost, bystander] = [await createGuest(session), await createGuest(session)];
    const fresh = { ...session, adapter: await scope.adapter() };
    const find = () => scope.call("find", (call) => fresh.adapter.find(JSON.parse(JSON.stringify(lost.claim)), call));
    await eventually("A fresh adapter does not find the claim.", scope.settleMs, async () => (await find()).length > 0);
    same(await find(), [lost.sandbox.id], "What a fresh adapter finds");
    await destroy(fresh, lost.sandbox.id);
    same(await bystander.output("echo alive"), "alive\n", "The other sandbox's output");
  },

  async "lists living sandboxes with their keys"(session) {
    const { scope, adapter } = session;
    if (!adapter.list) return "The adapter has no list.";
    const { sandbox, claim } = await createGuest(session);
    const entry = async () =>
      (await scope.call("list", async (call) => adapter.list?.(claim.installation, call)))?.find(
        ({ id }) => id === sandbox.id,
      );
    await eventually("A new sandbox is not listed.", scope.settleMs, async () => (await entry()) !== undefined);
    same((await entry())?.key, claim.key, "The listed key");
    await destroy(session, sandbox.id);
    await eventually("A destroyed sandbox is still listed.", scope.settleMs, async () => !(await entry()));
    return undefined;
  },

  /** The kit plays the stranger, so that every sandbox it makes is under the caller's own claims. */
  async "leaves another installation's sandboxes alone"(session) {
    const { scope, adapter } = session;
    if (!adapter.list) return "The adapter has no list.";
    const { sandbox, claim } = await createGuest(session);
    // Both names catch a match by prefix.
    for (const installation of [`${claim.installation}x`, claim.installation.slice(0, -1) || "xx"]) {
      const listed = (await scope.call("list", async (call) => adapter.list?.(installation, call))) ?? [];
      ensure(!listed.some(({ id }) => id === sandbox.id), "A sandbox is listed for another installation.");
      const found = await scope.call("find", (call) => adapter.find({ ...claim, installation }, call));
      same(found, [], "What another installation finds with the same key");
    }
    return undefined;
  },
};
