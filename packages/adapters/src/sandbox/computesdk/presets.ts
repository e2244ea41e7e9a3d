import type { Size } from "../../contracts/account.ts";
import type { Env } from "../../contracts/adapter.ts";
import { BLAXEL_POLL_MS, runOnBlaxel } from "./blaxel.ts";

/** What a preset knows of one create. */
export interface PresetSpec extends Size {
  lifetimeMs: number;
  region?: string;
  labels: Record<string, string>;
  /** Unique to the claim, for a provider that takes a name but no labels. */
  name: string;
  env: Env;
}

/** How one provider's package is used. Each was read from the package's source, at the version that it names. */
export interface BridgePreset {
  name: string;
  version: string;
  /** The factory's settings, each as the name of the variable that holds it. */
  secrets: Record<string, string>;
  /** The same, for those that are not secret. */
  variables?: Record<string, string>;
  /** Its API, where the package's source shows it. */
  endpoint?: string;
  endpointVariable?: string;
  /** The create option that takes an image, and whether that may be a registry's. Left out where there is none. */
  image?: { option: string; registry?: boolean; standard?: string };
  /** The size that it gives for the one wanted. Left out where the package cannot set one. */
  size?(wanted: Size): Size;
  /** The package's own options for an order, whose size is the one given. */
  create?(order: PresetSpec): Record<string, unknown>;
  settings?(order: PresetSpec): Record<string, unknown>;
  takesRegion?: boolean;
  /** Runs a line, where the package's own way would cut a long one short. */
  run?: typeof runOnBlaxel;
  /** Whether a sandbox's id is the order's name, and must be looked up, since the package cannot list. */
  foundByName?: boolean;
  /** Whether its listing shows labels. */
  labels?: boolean;
  /**
   * What shows that a sandbox is gone, where a lookup cannot: its absence from the listing, or the provider's reply
   * to the destroy. With `nothing`, a create makes nothing that could be left.
   */
  goneBy?: "listing" | "destroy" | "nothing";
  /** For a provider that still gives a destroyed sandbox. Takes the vendor's own object. */
  hasEnded?(native: Record<string, unknown>): Promise<boolean> | boolean;
  notes?: string[];
}

const mib = ({ memoryGiB }: Size) => Math.round(memoryGiB * 1024);
const asWanted = ({ vcpu, memoryGiB }: Size): Size => ({ vcpu, memoryGiB });
const wholeCores = ({ vcpu, memoryGiB }: Size): Size => ({ vcpu: Math.ceil(vcpu), memoryGiB });

/** Named sizes, smallest first. Gives the first that holds the size wanted, or else the largest. */
function tiers(...list: [name: string, vcpu: number, memoryGiB: number][]) {
  const fit = (wanted: Size) =>
    list.reduceRight((best, tier) => (tier[1] >= wanted.vcpu && tier[2] >= wanted.memoryGiB ? tier : best));
  return {
    name: (wanted: Size) => fit(wanted)[0],
    size: (wanted: Size) => ({ vcpu: fit(wanted)[1], memoryGiB: fit(wanted)[2] }),
  };
}

const NORTHFLANK = tiers(
  ["nf-compute-100-1", 1, 1],
  ["nf-compute-100-2", 1, 2],
  ["nf-compute-200-4", 2, 4],
  ["nf-compute-400", 4, 8],
  ["nf-compute-800-16", 8, 16],
  ["nf-compute-1600-32", 16, 32],
);
const UPSTASH = tiers(["small", 2, 4], ["medium", 4, 8], ["large", 8, 16]);
const REGISTRY_IMAGE = { option: "image", registry: true, standard: "node:22-bookworm" };
const NO_LIFETIME = "Its package sets no lifetime, so only a destroy or `arena sweep` removes a sandbox.";

/** The package of each is `@computesdk/` and its id. */
export const PRESETS: Record<string, BridgePreset> = {
  archil: {
    name: "Archil",
    version: "0.4.7",
    secrets: { apiKey: "ARCHIL_API_KEY" },
    variables: { region: "ARCHIL_REGION", diskId: "ARCHIL_DISK_ID" },
    create: ({ env }) => ({ diskId: env.ARCHIL_DISK_ID?.trim() }),
    goneBy: "nothing",
    notes: ["Archil starts a container for each command, on your own disk. A create only looks that disk up."],
  },
  beam: {
    name: "Beam",
    version: "0.3.1",
    secrets: { token: "BEAM_TOKEN" },
    variables: { workspaceId: "BEAM_WORKSPACE_ID" },
    size: asWanted,
    create: (order) => ({ cpu: order.vcpu, memory: mib(order) }),
  },
  blaxel: {
    name: "Blaxel",
    version: "1.6.18",
    secrets: { apiKey: "BL_API_KEY" },
    variables: { workspace: "BL_WORKSPACE" },
    image: { option: "image" },
    size: ({ memoryGiB }) => ({ vcpu: memoryGiB / 2, memoryGiB }),
    create: (order) => ({ memory: mib(order), region: order.region, metadata: { labels: order.labels } }),
    takesRegion: true,
    labels: true,
    hasEnded: ({ status }) => status === "TERMINATED",
    run: runOnBlaxel,
    notes: [`A command that outlasts Blaxel's longest request is polled every ${BLAXEL_POLL_MS} ms.`],
  },
  cloudflare: {
    name: "Cloudflare",
    version: "1.6.14",
    secrets: { sandboxApiKey: "CLOUDFLARE_SANDBOX_API_KEY" },
    variables: { sandboxUrl: "CLOUDFLARE_SANDBOX_URL" },
    goneBy: "destroy",
    notes: [
      "Cloudflare is reached through a bridge Worker that you deploy, which fixes the size and the image.",
      NO_LIFETIME,
    ],
  },
  codesandbox: {
    name: "CodeSandbox",
    version: "1.5.51",
    secrets: { apiKey: "CSB_API_KEY" },
    image: { option: "templateId" },
    // Its lookup would wake the sandbox.
    goneBy: "destroy",
    notes: [NO_LIFETIME],
  },
  declaw: {
    name: "Declaw",
    version: "0.2.8",
    secrets: { apiKey: "DECLAW_API_KEY" },
    image: { option: "templateId" },
  },
  hopx: {
    name: "Hopx",
    version: "0.2.27",
    secrets: { apiKey: "HOPX_API_KEY" },
    image: { option: "templateId" },
  },
  namespace: {
    name: "Namespace",
    version: "1.6.14",
    secrets: { token: "NSC_TOKEN" },
    endpoint: "https://us.compute.namespaceapis.com",
    image: REGISTRY_IMAGE,
    size: wholeCores,
    settings: (order) => ({ virtualCpu: order.vcpu, memoryMegabytes: mib(order) }),
    goneBy: "listing",
    notes: ["Its package gives every sandbox a lifetime of one hour."],
  },
  northflank: {
    name: "Northflank",
    version: "1.1.3",
    secrets: { token: "NORTHFLANK_TOKEN" },
    variables: { projectId: "NORTHFLANK_PROJECT_ID" },
    endpoint: "https://api.northflank.com",
    image: REGISTRY_IMAGE,
    size: NORTHFLANK.size,
    create: (order) => ({ deploymentPlan: NORTHFLANK.name(order), name: order.name }),
    notes: [NO_LIFETIME],
  },
  sprites: {
    name: "Sprites",
    version: "0.1.14",
    secrets: { apiKey: "SPRITES_TOKEN" },
    endpoint: "https://api.sprites.dev/v1",
    create: ({ name }) => ({ name }),
    // Its package takes the list's reply for an array, and so always gives an empty one.
    foundByName: true,
    notes: [NO_LIFETIME],
  },
  tensorlake: {
    name: "Tensorlake",
    version: "0.1.9",
    secrets: { apiKey: "TENSORLAKE_API_KEY" },
    endpoint: "https://api.tensorlake.ai",
    endpointVariable: "TENSORLAKE_API_URL",
    image: { option: "image" },
    size: asWanted,
    create: (order) => ({ cpus: order.vcpu, memoryMb: mib(order) }),
    async hasEnded({ sandbox }) {
      try {
        return /^terminated$/i.test((await (sandbox as { info(): Promise<{ status: string }> }).info()).status);
      } catch (error) {
        if (/\b404\b|not ?found/i.test(String(error))) return true;
        throw error;
      }
    },
  },
  upstash: {
    name: "Upstash",
    version: "0.3.9",
    secrets: { apiKey: "UPSTASH_BOX_API_KEY" },
    size: UPSTASH.size,
    // Only an ephemeral box takes a lifetime.
    create: (order) => ({ ephemeral: true, ttl: Math.ceil(order.lifetimeMs / 1000), size: UPSTASH.name(order) }),
    hasEnded: ({ status }) => status === "deleted",
  },
};
