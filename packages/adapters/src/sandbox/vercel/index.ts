import { z } from "zod";
import type { NewAccount, Size } from "../../contracts/account.ts";
import type { AdapterOptions, Call } from "../../contracts/adapter.ts";
import type { SandboxAdapter } from "../../contracts/sandbox.ts";
import { readOptions } from "../../support/settings.ts";
import { registryOf } from "../cloud/image-name.ts";
import { claimedBy, installationLabel, keyLabel, labelsOf, ownedBy } from "../cloud/labels.ts";
import { sameSize } from "../cloud/sizes.ts";
import { IN_PARTS } from "../cloud/upload.ts";
import { vercelClient } from "./client.ts";
import { destroySandbox, getSandbox, POLL_MS } from "./lifecycle.ts";
import { vercelSandbox } from "./sandbox.ts";
import { SNAPSHOT_EXPIRY_MS, vercelSnapshots } from "./snapshots.ts";

const GIB_A_VCPU = 2;

const HOBBY: NewAccount = {
  plan: "Hobby",
  defaultSize: { vcpu: 2, memoryGiB: 4 },
  missingTools: [],
  limits: { vcpuPerTenMinutes: 40 },
  sources: [
    { source: "vercel.com/docs/sandbox/pricing", date: "2026-05" },
    { source: "@vercel/sandbox 3.9.1: README.md", date: "2026-12-25" },
  ],
};

const sizeGiven = ({ vcpu }: Size): Size => ({ vcpu: Math.ceil(vcpu), memoryGiB: Math.ceil(vcpu) * GIB_A_VCPU });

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

  return {
    kind: "sandbox",
    info,
    newAccount: HOBBY,
    abilities: {
      files: {
        supported: true,
        notes: [
          "Vercel has no call that lists a folder, so that is done through exec. Its SDK compresses each upload.",
          IN_PARTS,
        ],
      },
      pause: {
        supported: true,
        notes: [
          `Vercel pauses a persistent sandbox by stopping it and storing its disk. That is polled every ${POLL_MS} ms.`,
        ],
      },
      snapshot: { supported: true, notes: ["Vercel stops a sandbox to take its snapshot."] },
    },
    snapshots: vercelSnapshots(client),
    check: async () => problems(),
    load: (call) => client.warm(call, () => search(installationLabel("none"), call)),
    close: () => client.close(({ close }) => close()),

    planImage: ({ image, ...wanted }) => ({
      action: "use",
      image: isForeign(image) ? undefined : image,
      size: sizeGiven(wanted),
    }),

    unsupported({ image, ...wanted }) {
      const size = sizeGiven(wanted);
      const given = `${size.vcpu} vCPU and ${size.memoryGiB} GiB`;
      return [
        ...(sameSize(size, wanted)
          ? []
          : [`Vercel gives whole vCPUs with ${GIB_A_VCPU} GiB each, so this sandbox has ${given}.`]),
        ...(isForeign(image) ? ["Vercel takes images from its own registry only, so its default image is used."] : []),
      ];
    },

    create: (spec, claim, call) =>
      client.use(call, async ({ Sandbox, account }) => {
        const { vcpu, region, image, snapshot, prepareFor } = spec;
        // Only a persistent sandbox can be resumed, but each of its stops stores a snapshot, and that is billed.
        const persistent = prepareFor === "pause" || (prepareFor === "snapshot" && !snapshot);
        const remote = await Sandbox.create({
          ...account,
          ...(snapshot
            ? { source: { type: "snapshot", snapshotId: snapshot } }
            : { image: isForeign(image) ? undefined : image }),
          name: `arena-${claim.key}`,
          tags: labelsOf(claim),
          resources: { vcpus: Math.ceil(vcpu) },
          region,
          timeout: Math.ceil(spec.lifetimeMs),
          networkPolicy: spec.network ? undefined : "deny-all",
          persistent,
          snapshotExpiration: persistent ? SNAPSHOT_EXPIRY_MS : undefined,
          signal: call.signal,
        });
        return vercelSandbox(client, remote, spec);
      }),

    find: async (claim, call) => claimedBy(claim, await search(keyLabel(claim.key), call)),
    list: async (installation, call) => ownedBy(installation, await search(installationLabel(installation), call)),
    exists: async (id, call) => (await getSandbox(client, id, call)) !== undefined,
    destroy: (id, call) => destroySandbox(client, id, call),
  };
}
