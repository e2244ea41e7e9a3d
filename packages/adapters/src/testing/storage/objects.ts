import { AdapterError } from "../../errors.ts";
import { randomPayload } from "../../storage/payload.ts";
import { DeadlineError, ensure, same } from "../expect.ts";
import { ensureBytes, type StorageSession } from "./session.ts";

/** The largest is past the size at which SDKs change how they upload, and no multiple of a block. */
const SIZES = [1, 65_537, 5 * 2 ** 20 + 1];

function rejectionOf(work: Promise<unknown>, otherwise: string): Promise<unknown> {
  return work.then(
    () => Promise.reject(new Error(otherwise)),
    (error: unknown) => (error instanceof DeadlineError ? Promise.reject(error) : error),
  );
}

export const objectChecks: Record<string, (session: StorageSession) => Promise<unknown>> = {
  async "gives back the bytes that it was given"({ upload, download }) {
    for (const size of SIZES) {
      const payload = await randomPayload(size);
      const { id } = await upload(payload);
      await ensureBytes(`a download of ${size} bytes`, await download(id, size), payload);
    }
  },

  async "refuses a download that is longer than expected"({ upload, download }) {
    const { id } = await upload(await randomPayload(1000));
    const error = await rejectionOf(download(id, 999), "A download of 1000 bytes passed a limit of 999.");
    same(AdapterError.is(error) && error.failureClass, "wrong-output", "The failure's class");
  },

  async "finds and destroys an object from its claim alone"({ upload, download, sweep }) {
    const object = await upload(await randomPayload(100));
    await sweep(object);
    const error = await rejectionOf(download(object.id, 100), "A destroyed object could still be downloaded.");
    ensure(AdapterError.is(error), "Downloading a missing object must fail with an AdapterError.");
  },

  async "keeps claims apart"({ scope, adapter, objectRequest, upload, download, sweep }) {
    const payload = await randomPayload(100);
    const kept = await upload(payload);
    const { claim: unused } = await scope.claim(adapter, objectRequest);
    for (const claim of [unused, { ...kept.claim, installation: "another" }]) {
      same(await scope.call("find", (call) => adapter.find(claim, call)), [], "What another claim finds");
    }
    await sweep(await upload(await randomPayload(100)));
    await ensureBytes("an object after another was destroyed", await download(kept.id, 100), payload);
  },

  async "obeys a signal that has already aborted"({ scope, adapter, objectRequest, upload }) {
    const payload = await randomPayload(100);
    const { id } = await upload(payload);
    const made = await scope.claim(adapter, objectRequest);
    const signal = AbortSignal.abort();
    const calls: Record<string, () => Promise<unknown>> = {
      upload: () => scope.track(made, adapter.upload(made.claim, payload, { signal })),
      download: () => adapter.download(id, { signal, maxBytes: 100 }),
    };
    for (const [name, work] of Object.entries(calls)) {
      await rejectionOf(scope.call(`An aborted ${name}`, work, scope.settleMs), `An aborted ${name} went ahead.`);
    }
    same(await scope.call("find", (call) => adapter.find(made.claim, call)), [], "What the aborted upload left");
  },
};
