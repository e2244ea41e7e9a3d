import type { Call } from "../../contracts/adapter.ts";
import type { SandboxAdapter } from "../../contracts/sandbox.ts";
import { readOptions } from "../../support/settings.ts";
import { registryOf } from "../cloud/image-name.ts";
import { claimedBy, type Labelled, labelsOf, ownedBy } from "../cloud/labels.ts";
import { bridgeClient, type Remote } from "./client.ts";
import { exec } from "./exec.ts";
import { type ComputeSdkOptions, schema } from "./options.ts";

export type { ComputeSdkOptions };

/** ComputeSDK's interface has no labels, so they are looked for on the vendor's own object. */
function labelled(remote: Remote): Labelled {
  const { metadata, labels, tags } = Object(remote.getInstance?.());
  return { id: remote.sandboxId, labels: { ...tags, ...labels, ...metadata?.labels, ...metadata } };
}

/** Any ComputeSDK provider package, used directly, so that nothing falls back to another provider. */
export function createComputeSdk(options: ComputeSdkOptions = {}): SandboxAdapter {
  const { env, ...bridge } = readOptions("computesdk", schema, options);
  const { info, problems, client } = bridgeClient(env, bridge);
  const takes = (image?: string) => bridge.imageOption !== "templateId" || !registryOf(image);
  /** What this process has made and not seen gone, for a package whose listing shows no labels. */
  const made = new Map<string, Labelled>();

  const listed = (call: Call) => client.use(call, async (sandboxes) => (await sandboxes.list()).map(labelled));
  const list: SandboxAdapter["list"] = async (installation, call) => ownedBy(installation, await listed(call));
  /** Some packages cannot list at all. */
  const listedIfPossible = (call: Call) =>
    listed(call).catch((error): Labelled[] => {
      if (bridge.labels || call.signal.aborted) throw error;
      return [];
    });

  return {
    kind: "sandbox",
    info,
    check: async () => problems(),
    load: (call) => client.warm(call, () => listed(call)),

    unsupported: ({ region, image }) => [
      `ComputeSDK has no common way to set a size${region ? " or a region" : ""}: the adapter's "create" option takes the package's own.`,
      ...(takes(image)
        ? []
        : [`A registry image is passed on only under the adapter's "imageOption", so the default is used.`]),
    ],

    create: ({ image, lifetimeMs }, claim, call) =>
      client.use(call, async (sandboxes) => {
        const labels = labelsOf(claim);
        // No signal: a create that is left to finish gives the id, which may be the only way to find the sandbox.
        const remote = await sandboxes.create({
          timeout: lifetimeMs,
          ...bridge.create,
          ...(image && takes(image) ? { [bridge.imageOption]: image } : {}),
          metadata: { ...Object(bridge.create.metadata), ...labels },
        });
        const id = remote.sandboxId;
        made.set(id, { id, labels });
        if (call.signal.aborted) await sandboxes.destroy(id);
        return {
          id,
          exec: (script, options) => client.use(options, () => exec(remote, script, options)),
          describe: async () => ({}),
        };
      }),

    async find(claim, call) {
      return [...new Set(claimedBy(claim, [...(await listedIfPossible(call)), ...made.values()]))];
    },

    ...(bridge.labels ? { list } : {}),
    destroy: (id, call) => client.use(call, (sandboxes) => sandboxes.destroy(id)),

    async exists(id, call) {
      // A package gives null for any failed lookup, so the listing must agree.
      if (await client.use(call, (sandboxes) => sandboxes.getById(id))) return true;
      if ((await listedIfPossible(call)).some((sandbox) => sandbox.id === id)) return true;
      made.delete(id);
      return false;
    },
  };
}
