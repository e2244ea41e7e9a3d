import { z } from "zod";
import type { AdapterOptions, Call } from "../../contracts/adapter.ts";
import type { SandboxAdapter } from "../../contracts/sandbox.ts";
import { readOptions } from "../../support/settings.ts";
import { registryOf } from "../cloud/image-name.ts";
import { claimedBy, installationLabel, keyLabel, labelsOf, ownedBy } from "../cloud/labels.ts";
import { read, vercelClient } from "./client.ts";
import { vercelSandbox } from "./sandbox.ts";

const GIB_A_VCPU = 2;

function isForeign(image?: string): boolean {
  return ![undefined, "vcr.vercel.com"].includes(registryOf(image));
}

/** Vercel Sandbox, through its SDK. The spec's `image` is one in Vercel's own registry. */
export function createVercel(options: AdapterOptions = {}): SandboxAdapter {
  const { env } = readOptions("vercel", z.strictObject({}), options);
  const { info, problems, client } = vercelClient(env);

  /** Vercel filters by one tag at most. A stopped sandbox is included, since it is still to be deleted. */
  const search = (tags: Record<string, string>, call: Call) =>
    client.use(call, async ({ Sandbox, account }) => {
      const pages = await Sandbox.list({ ...account, tags, signal: call.signal });
      return (await pages.toArray()).map((sandbox) => ({ id: sandbox.name, labels: sandbox.tags }));
    });

  const get = (name: string, call: Call) =>
    client.use(call, ({ Sandbox, account }) =>
      client.unlessMissing(Sandbox.get({ ...account, name, resume: false, signal: call.signal })),
    );

  return {
    kind: "sandbox",
    info,
    check: async () => problems(),
    load: (call) => client.warm(call, () => search(installationLabel("none"), call)),
    close: () => client.close(({ close }) => close()),

    unsupported({ vcpu, memoryGiB, image }) {
      const cores = Math.ceil(vcpu);
      const given = `${cores} vCPU and ${cores * GIB_A_VCPU} GiB`;
      const fits = cores === vcpu && cores * GIB_A_VCPU === memoryGiB;
      return [
        ...(fits ? [] : [`Vercel gives whole vCPUs with ${GIB_A_VCPU} GiB each, so this sandbox has ${given}.`]),
        ...(isForeign(image) ? ["Vercel takes images from its own registry only, so its default image is used."] : []),
      ];
    },

    create: ({ vcpu, region, image, lifetimeMs }, claim, call) =>
      client.use(call, async ({ Sandbox, account }) => {
        const remote = await Sandbox.create({
          ...account,
          name: `arena-${claim.key}`,
          tags: labelsOf(claim),
          resources: { vcpus: Math.ceil(vcpu) },
          region,
          image: isForeign(image) ? undefined : image,
          timeout: Math.ceil(lifetimeMs),
          // A persistent sandbox is saved as a snapshot when it stops, and that is billed.
          persistent: false,
          signal: call.signal,
        });
        return vercelSandbox(client, remote);
      }),

    find: async (claim, call) => claimedBy(claim, await search(keyLabel(claim.key), call)),
    list: async (installation, call) => ownedBy(installation, await search(installationLabel(installation), call)),
    exists: async (id, call) => (await get(id, call)) !== undefined,

    destroy: (id, call) =>
      client.use(call, async () => {
        const remote = await get(id, call);
        if (!remote) return;
        if (remote.status === "running" || remote.status === "pending") {
          await remote.stop({ signal: call.signal }).catch((error) => {
            // It stopped, or began to, by itself in the meantime.
            if (![404, 410, 422].includes(read(error).status ?? 0)) throw error;
          });
        }
        await client.unlessMissing(remote.delete({ signal: call.signal }));
      }),
  };
}
