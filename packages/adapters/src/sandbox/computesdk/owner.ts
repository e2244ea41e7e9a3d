import type { Call, Claim, ResourceOwner } from "../../contracts/adapter.ts";
import { claimedBy, type Labelled } from "../cloud/labels.ts";
import type { BridgeApi, Remote } from "./client.ts";
import type { BridgePreset } from "./presets.ts";

const CANNOT_LIST = /\b(not|n't) (support|implement)|unsupported/i;

/** Short enough for any provider's names. */
export const shortName = ({ key }: Claim) => `arena-${key.slice(0, 20)}`;

const nativeOf = (remote: Remote) => Object(remote.getInstance?.());

/** ComputeSDK's interface has no labels, so they are looked for on the vendor's own object. */
function labelled(remote: Remote): Labelled {
  const { metadata, labels, tags } = nativeOf(remote);
  return { id: remote.sandboxId, labels: { ...tags, ...labels, ...metadata?.labels, ...metadata } };
}

/** Clean-up through a package, which gives null, nothing or an empty list for an outage as well as for "not there". */
export function bridgeOwner({ ask }: BridgeApi, { goneBy, hasEnded, foundByName }: Partial<BridgePreset>) {
  /** What this process has made and not seen gone, for a package whose listing shows no labels. */
  const made = new Map<string, Labelled>();
  const destroyed = new Set<string>();

  const listed = (call: Call) =>
    ask(call, async (sandboxes) => {
      const all = await sandboxes
        .list()
        .catch((error) => (CANNOT_LIST.test(String(error)) ? [] : Promise.reject(error)));
      return all.map(labelled);
    });

  async function isThere(id: string, call: Call): Promise<boolean> {
    if (goneBy === "nothing") return false;
    if (goneBy === "destroy") return !destroyed.has(id);
    if (goneBy !== "listing") {
      const remote = await ask(call, (sandboxes) => sandboxes.getById(id));
      if (remote) return !(hasEnded && (await ask(call, async () => hasEnded(nativeOf(remote)), { trusted: true })));
    }
    return (await listed(call)).some((sandbox) => sandbox.id === id);
  }

  const owner: ResourceOwner = {
    async find(claim, call) {
      if (goneBy === "nothing") return [];
      if (foundByName) return (await isThere(shortName(claim), call)) ? [shortName(claim)] : [];
      const known = [...(await listed(call)), ...made.values()];
      const named = known.flatMap(({ id }) => (id.includes(shortName(claim)) ? [id] : []));
      return [...new Set([...claimedBy(claim, known), ...named])];
    },

    async destroy(id, call) {
      await ask(call, (sandboxes) => sandboxes.destroy(id), { trusted: goneBy !== "destroy" });
      if (goneBy === "destroy") destroyed.add(id);
    },

    async exists(id, call) {
      if (await isThere(id, call)) return true;
      made.delete(id);
      return false;
    },
  };
  return { owner, made, listed };
}
