import { setTimeout as sleep } from "node:timers/promises";
import type { Sandbox as Remote } from "@daytona/sdk";
import { z } from "zod";
import type { AdapterOptions, Call } from "../../contracts/adapter.ts";
import type { SandboxAdapter, SandboxSpec } from "../../contracts/sandbox.ts";
import { readOptions } from "../../support/settings.ts";
import { sizePrefix } from "../cloud/image-name.ts";
import { claimedBy, installationLabel, type Labelled, labelsOf, ownedBy } from "../cloud/labels.ts";
import { DEFAULT_IMAGE } from "../cloud/settings.ts";
import { daytonaClient } from "./client.ts";
import { daytonaSandbox } from "./sandbox.ts";
import { ensureSnapshot, type Recipe, resourcesOf, snapshotName } from "./snapshots.ts";

const SNAPSHOT = "snapshot:";
const BUSY_PAUSE_MS = 500;

function snapshotIn({ image }: SandboxSpec): string | undefined {
  return image?.startsWith(SNAPSHOT) ? image.slice(SNAPSHOT.length) : undefined;
}

/** Daytona, through its SDK. The spec's `image` is a registry image, or `snapshot:NAME`, which also fixes the size. */
export function createDaytona(options: AdapterOptions = {}): SandboxAdapter {
  const { env } = readOptions("daytona", z.strictObject({}), options);
  const api = daytonaClient(env);
  const { client, use } = api;
  const staged = new Set<string>();
  /** Deleting through the object that a create gave also ends its subscription to events. */
  const made = new Map<string, Remote>();

  const recipeOf = ({ vcpu, memoryGiB, region = api.target, image = DEFAULT_IMAGE }: SandboxSpec): Recipe => ({
    vcpu,
    memoryGiB,
    region,
    baseImage: image,
  });

  /** Daytona refuses a size beside a snapshot. */
  function sourceOf(spec: SandboxSpec) {
    const recipe = recipeOf(spec);
    const built = snapshotName(recipe);
    const snapshot = snapshotIn(spec) ?? (staged.has(built) ? built : undefined);
    return snapshot ? { snapshot } : { image: recipe.baseImage, resources: resourcesOf(spec) };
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
    check: async () => api.problems(),
    load: (call) => client.warm(call, () => search(installationLabel("none"), call)),
    close: api.close,

    unsupported(spec) {
      const snapshot = snapshotIn(spec);
      if (snapshot && !snapshot.startsWith(sizePrefix(spec))) {
        return ["Daytona takes its size from the snapshot: `arena prepare daytona` builds one at this size."];
      }
      const whole = Number.isInteger(spec.vcpu) && Number.isInteger(spec.memoryGiB);
      return whole ? [] : ["Daytona takes whole vCPUs and GiB, so the size is rounded up."];
    },

    async stage(spec, call) {
      if (!snapshotIn(spec)) staged.add(await ensureSnapshot(api, recipeOf(spec), call));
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
          ephemeral: true,
        };
        const remote = await daytona.create(request, { timeout: 0 }).catch((error) => {
          throw client.failure(error, { resourceId: scope.createdId });
        });
        made.set(remote.id, remote);
        return daytonaSandbox(api, remote, spec.image ?? DEFAULT_IMAGE);
      }),

    find: async (claim, call) => claimedBy(claim, await search(labelsOf(claim), call)),
    list: async (installation, call) => ownedBy(installation, await search(installationLabel(installation), call)),

    destroy: (id, call) =>
      use(call, async ({ daytona }) => {
        let remote = made.get(id);
        made.delete(id);
        for (; ; remote = undefined) {
          remote ??= await client.unlessMissing(daytona.get(id));
          if (!remote || remote.state === "destroying" || remote.state === "destroyed") return;
          try {
            return await client.unlessMissing(remote.delete(0));
          } catch (error) {
            // A sandbox that is still starting cannot be deleted yet.
            if (!/state change in progress/i.test(String(error))) throw error;
          }
          await sleep(BUSY_PAUSE_MS, undefined, call);
        }
      }),

    exists: (id, call) =>
      use(call, async ({ daytona }) => {
        const remote = await client.unlessMissing(daytona.get(id));
        return remote !== undefined && remote.state !== "destroyed";
      }),

    async prepare(request, call) {
      const name = await ensureSnapshot(api, { ...request, region: api.target }, call);
      const { cpu, memory } = resourcesOf(request);
      return {
        image: SNAPSHOT + name,
        notes: [`The snapshot is in the region ${api.target}, and fixes the size at ${cpu} vCPU and ${memory} GiB.`],
      };
    },
  };
}
