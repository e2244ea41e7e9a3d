import type { SnapshotRequest } from "../../contracts/abilities.ts";
import { ensure, eventually, same } from "../expect.ts";
import { destroy, exists } from "./lifecycle.ts";
import { type CheckContext, type ConformanceChecks, createGuest, needing } from "./session.ts";

const changed = (session: CheckContext, spec: Partial<CheckContext["spec"]>) => ({
  ...session,
  spec: { ...session.spec, ...spec },
});
const stored = <T>(value: T): T => JSON.parse(JSON.stringify(value));

async function pausable(session: CheckContext) {
  const guest = await createGuest(changed(session, { prepareFor: "pause" }));
  const { sandbox } = guest;
  ensure(sandbox.pause && sandbox.resume, "The adapter says that it can pause, but its sandbox lacks pause or resume.");
  return {
    ...guest,
    pause: () => session.scope.call("pause", async (call) => sandbox.pause?.(call)),
    resume: () => session.scope.call("resume", async (call) => sandbox.resume?.(call)),
  };
}

/** A source that holds one file, and a snapshot of it. */
async function snapshotted(given: CheckContext) {
  const session = changed(given, { prepareFor: "snapshot" });
  const { scope, adapter } = session;
  const source = await createGuest(session);
  const take = source.sandbox.snapshot?.bind(source.sandbox);
  ensure(take && adapter.snapshots, "The adapter says that it has snapshots, but lacks `snapshot` or `snapshots`.");
  await source.output("echo before >marker");
  const request: SnapshotRequest = { make: "sandbox-snapshot", source: source.sandbox.id };
  const made = await scope.claim(adapter.snapshots, request);
  const snapshot = await scope.call("snapshot", (call) => scope.track(made, take(made.claim, call)));
  return { source, snapshot, claim: made.claim, copy: () => createGuest(changed(session, { snapshot: snapshot.id })) };
}

export const savedStateChecks: ConformanceChecks = {
  ...needing("pause", {
    async "pause: keeps files through two pauses"(session) {
      const { output, pause, resume } = await pausable(session);
      for (const word of ["one", "two"]) {
        await output(`echo ${word} >>marker`);
        await pause();
        await resume();
      }
      same(await output("cat marker"), "one\ntwo\n", "The file");
    },

    async "pause: finds and destroys a paused sandbox from its claim alone"(session) {
      const { scope } = session;
      const { sandbox, claim, pause } = await pausable(session);
      await pause();
      const fresh = { ...session, adapter: await scope.adapter() };
      same(await exists(fresh, sandbox.id), true, "Whether a paused sandbox exists");
      await eventually("A new adapter does not find the paused sandbox.", scope.settleMs, async () =>
        (await scope.call("find", (call) => fresh.adapter.find(stored(claim), call))).includes(sandbox.id),
      );
      await destroy(fresh, sandbox.id);
    },
  }),

  ...needing("snapshot", {
    async "snapshot: starts a copy that shares nothing with its source"(session) {
      const { source, snapshot, copy } = await snapshotted(session);
      if (snapshot.sourcePaused) await session.scope.call("resume", async (call) => source.sandbox.resume?.(call));
      await source.output("echo source >>marker");
      const { output } = await copy();
      same(await output("echo copy >>marker; cat marker"), "before\ncopy\n", "The copy's file");
      same(await source.output("cat marker"), "before\nsource\n", "The source's file");
    },

    async "snapshot: finds and deletes a snapshot from its claim alone, after its source"(session) {
      const { scope } = session;
      const { source, snapshot, claim } = await snapshotted(session);
      const { snapshots } = await scope.adapter();
      ensure(snapshots, "A new adapter has no `snapshots`.");
      const isThere = () => scope.call("exists", (call) => snapshots.exists(snapshot.id, call));
      same(await isThere(), true, "Whether a new snapshot exists");
      await eventually("A new adapter does not find the snapshot.", scope.settleMs, async () =>
        (await scope.call("find", (call) => snapshots.find(stored(claim), call))).includes(snapshot.id),
      );
      await destroy(session, source.sandbox.id);
      for (let time = 0; time < 2; time++) {
        await scope.call("destroy", (call) => snapshots.destroy(snapshot.id, call));
        await eventually(
          "The snapshot still exists after its destroy.",
          scope.settleMs,
          async () => !(await isThere()),
        );
      }
    },
  }),
};
