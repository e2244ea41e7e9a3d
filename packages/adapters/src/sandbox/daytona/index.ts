import type { Sandbox as Remote } from "@daytona/sdk";
import { z } from "zod";
import type { AdapterOptions, Call } from "../../contracts/adapter.ts";
import type { SandboxAdapter, SandboxSpec } from "../../contracts/sandbox.ts";
import { readOptions } from "../../support/settings.ts";
import { claimedBy, installationLabel, type Labelled, labelsOf, ownedBy } from "../cloud/labels.ts";
import { DEFAULT_IMAGE } from "../cloud/settings.ts";
import { sameSize } from "../cloud/sizes.ts";
import { daytonaClient } from "./client.ts";
import {
  BUILDER,
  ensureSnapshot,
  planSnapshot,
  resourcesOf,
  SNAPSHOT,
  type SnapshotRecipe,
  sizeGiven,
  sizeOfSnapshot,
  snapshotIn,
  snapshotName,
  stockFor,
  TIER_ONE,
} from "./images.ts";
import { daytonaSandbox, deleteSandbox } from "./sandbox.ts";
import { daytonaSnapshots, getSnapshot } from "./snapshots.ts";

export interface DaytonaOptions extends AdapterOptions {
  /** Each sandbox's disk. By default twice its memory, from 3 to 10. Setting it rules out the stock snapshots. */
  diskGiB?: number;
}

const schema = z.strictObject({ diskGiB: z.int().positive().optional() });

/** Daytona, through its SDK. The spec's `image` is a registry image, or `snapshot:NAME`, which also fixes the size. */
export function createDaytona(options: DaytonaOptions = {}): SandboxAdapter {
  const { env, diskGiB } = readOptions("daytona", schema, options);
  const api = daytonaClient(env);
  const { client, use } = api;
  const staged = new Set<string>();
  /** Deleting through the object that a create gave also ends its subscription to events. */
  const made = new Map<string, Remote>();

  const recipeOf = ({ vcpu, memoryGiB, region = api.target, image = DEFAULT_IMAGE }: SandboxSpec): SnapshotRecipe => ({
    vcpu,
    memoryGiB,
    diskGiB,
    region,
    baseImage: image,
    install: "",
  });

  /** The snapshot that a spec needs no build for. */
  const readySnapshot = (spec: SandboxSpec) => (spec.image ? snapshotIn(spec.image) : stockFor(spec, diskGiB));

  /** Daytona refuses a size beside a snapshot. */
  function sourceOf(spec: SandboxSpec) {
    const recipe = recipeOf(spec);
    const built = snapshotName(recipe);
    const snapshot = spec.snapshot ?? readySnapshot(spec) ?? (staged.has(built) ? built : undefined);
    return snapshot ? { snapshot } : { image: recipe.baseImage, resources: resourcesOf(recipe) };
  }

  const search = (labels: Record<string, string>, call: Call) =>
    use(call, async ({ daytona }) => {
      const found: Labelled[] = [];
      for await (const sandbox of daytona.list({ labels })) if (sandbox.state !== "destroyed") found.push(sandbox);
      return found;
    });

  return {
    kind: "sandbox",
    info: api.info,
    newAccount: TIER_ONE,
    builder: BUILDER,
    abilities: {
      files: { supported: true },
      pause: { supported: true, notes: ["A Daytona container cannot be paused, so it is stopped and started."] },
      snapshot: { supported: true },
    },
    snapshots: daytonaSnapshots(api),
    check: async () => api.problems(),
    load: (call) => client.warm(call, () => search(installationLabel("none"), call)),
    close: api.close,

    unsupported(spec) {
      const snapshot = snapshotIn(spec.image);
      const otherSize = snapshot && !sameSize(sizeOfSnapshot(snapshot), sizeGiven(spec));
      return [
        ...(otherSize
          ? ["Daytona takes its size from the snapshot: `arena prepare daytona` builds one at this size."]
          : []),
        ...(sameSize(sizeGiven(spec), spec) ? [] : ["Daytona takes whole vCPUs and GiB, so the size is rounded up."]),
        ...(spec.network ? [] : ["Daytona's network stays on: accounts below Tier 3 cannot set it for a sandbox."]),
      ];
    },

    async stage(spec, call) {
      if (!readySnapshot(spec)) staged.add(await ensureSnapshot(api, recipeOf(spec), call));
    },

    create: (spec, claim, call) =>
      use(call, async ({ daytona }, scope) => {
        const request = {
          ...sourceOf(spec),
          labels: labelsOf(claim),
          target: spec.region,
          ttlMinutes: Math.ceil(spec.lifetimeMs / 60_000),
          // A running command does not count as activity, so the default stop after 15 idle minutes could cut one short.
          autoStopInterval: 0,
          // An ephemeral sandbox is deleted when it stops. The other kind is still deleted at the end of its lifetime.
          ephemeral: spec.prepareFor !== "pause",
        };
        const remote = await daytona.create(request, { timeout: 0 }).catch((error) => {
          throw client.failure(error, { resourceId: scope.createdId });
        });
        made.set(remote.id, remote);
        const stock = readySnapshot(spec);
        return daytonaSandbox(api, remote, {
          ...spec,
          image: spec.image ?? (stock ? SNAPSHOT + stock : DEFAULT_IMAGE),
        });
      }),

    find: async (claim, call) => claimedBy(claim, await search(labelsOf(claim), call)),
    list: async (installation, call) => ownedBy(installation, await search(installationLabel(installation), call)),

    destroy(id, call) {
      const known = made.get(id);
      made.delete(id);
      return deleteSandbox(api, id, known, call);
    },

    exists: (id, call) =>
      use(call, async ({ daytona }) => {
        const remote = await client.unlessMissing(daytona.get(id));
        return remote !== undefined && remote.state !== "destroyed";
      }),

    planImage: (need) => planSnapshot(need, diskGiB),
    imageExists: async (image, call) => (await getSnapshot(api, snapshotIn(image) ?? image, call))?.state === "active",

    async prepare(request, call) {
      const recipe = { ...request, diskGiB, region: request.region ?? api.target };
      const name = await ensureSnapshot(api, recipe, call);
      const { cpu, memory, disk } = resourcesOf(recipe);
      const region = recipe.region ? `the region ${recipe.region}` : "the organisation's default region";
      const size = `${cpu} vCPU, ${memory} GiB of memory and ${disk} GiB of disk`;
      return { image: SNAPSHOT + name, notes: [`The snapshot is in ${region}, and fixes the size at ${size}.`] };
    },
  };
}
