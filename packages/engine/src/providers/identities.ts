import { BATTLESHIPS } from "./sources.ts";

export interface Identity {
  id: string;
  name: string;
  homepage?: string;
  isolation?: string;
  isolationSource?: string;
  /** Which of the vendor's products the figures describe, where it has several. */
  variant?: string;
  /** What a reader should know about the figures. */
  notes: string[];
}

/** An unconfirmed report that should give a buyer pause. */
export interface Doubt {
  /** The day that the report is about. */
  date: string;
  text: string;
}

const DOUBTS = new Map<string, Doubt>([
  [
    "runloop",
    {
      date: "2026-11-13",
      text: "A third party reports that Runloop closed on 2026-11-13. A second search did not confirm it, so ask Runloop before you choose it.",
    },
  ],
]);

/** Show it wherever the provider could be recommended. */
export const doubtAbout = (provider: string): Doubt | undefined => DOUBTS.get(provider);

export const identities: Identity[] = [
  {
    id: "e2b",
    name: "E2B",
    homepage: "https://e2b.dev",
    isolation: "Firecracker microVM",
    isolationSource: `${BATTLESHIPS}/1855e0ea9cc3/research/benchmarks.json`,
    notes: [],
  },
  {
    id: "daytona",
    name: "Daytona",
    homepage: "https://www.daytona.io",
    isolation: "Container by default; a Firecracker VM class also exists",
    isolationSource: `${BATTLESHIPS}/1855e0ea9cc3/research/benchmarks.json`,
    variant: "container",
    notes: [],
  },
  {
    id: "modal",
    name: "Modal",
    homepage: "https://modal.com",
    isolation: "gVisor by default; a Cloud Hypervisor VM runtime also exists",
    isolationSource: `${BATTLESHIPS}/1855e0ea9cc3/research/benchmarks.json`,
    variant: "gVisor",
    notes: [
      "Its sandbox-bench figures were taken pinned to us-east, which costs 1.75 times the price used here.",
      "Its bulk-write figures, taken under gVisor, probably reflect caching, and are not used.",
      "Its dev build saw 4 CPUs where 8 were asked for.",
    ],
  },
  {
    id: "vercel",
    name: "Vercel Sandbox",
    homepage: "https://vercel.com/sandbox",
    isolation: "Firecracker microVM",
    isolationSource: `${BATTLESHIPS}/1855e0ea9cc3/research/benchmarks.json`,
    notes: [],
  },
  {
    id: "cloudflare",
    name: "Cloudflare Sandbox",
    homepage: "https://sandbox.cloudflare.com",
    isolation: "Container inside a microVM (guest kernel is named cloudflare-microvm)",
    isolationSource: "https://github.com/computesdk/benchmarks/blob/111a0ce912ab/results/sandbox-dax/2026-10-30.json",
    notes: [],
  },
  {
    id: "blaxel",
    name: "Blaxel",
    homepage: "https://blaxel.ai",
    isolation: "Firecracker microVM",
    isolationSource: `${BATTLESHIPS}/1855e0ea9cc3/research/benchmarks.json`,
    notes: [],
  },
  {
    id: "runloop",
    name: "Runloop",
    homepage: "https://runloop.ai",
    isolation: "Cloud Hypervisor microVM",
    isolationSource: `${BATTLESHIPS}/1855e0ea9cc3/research/benchmarks.json`,
    notes: [],
  },
  {
    id: "codesandbox",
    name: "CodeSandbox SDK",
    homepage: "https://codesandbox.io",
    isolation: "Firecracker microVM",
    isolationSource: `${BATTLESHIPS}/de40941f3f43/research/regimes/codesandbox-sdk.md`,
    notes: ["Its clone time comes from a dev build that failed at the next step."],
  },
  {
    id: "northflank",
    name: "Northflank",
    homepage: "https://northflank.com",
    isolation: "Kata Containers microVM (gVisor for GPU)",
    isolationSource: `${BATTLESHIPS}/66b3bd8208ee/research/regimes/northflank.md`,
    notes: [],
  },
  {
    id: "beam",
    name: "Beam",
    homepage: "https://www.beam.cloud",
    isolation: "gVisor",
    isolationSource: "https://www.beam.cloud/blog/best-stateful-sandbox-code-execution-2026",
    variant: "Performance tier",
    notes: ["Its bulk-write figures, taken under gVisor, probably reflect caching, and are not used."],
  },
  {
    id: "tensorlake",
    name: "Tensorlake",
    homepage: "https://www.tensorlake.ai",
    isolation: "Firecracker / Cloud Hypervisor microVM",
    isolationSource: "https://docs.tensorlake.ai/faqs/sandboxes-faq",
    notes: [],
  },
  {
    id: "declaw",
    name: "Declaw",
    homepage: "https://declaw.ai",
    isolation: "Firecracker microVM",
    isolationSource: "https://docs.declaw.ai/architecture/firecracker",
    notes: ["Its dev builds of 2026-10-30 and 2026-11-06 failed in ComputeSDK's runs."],
  },
  {
    id: "dedalus",
    name: "Dedalus Machines",
    homepage: "https://www.dedaluslabs.ai",
    isolation: "microVM on a VMM derived from Cloud Hypervisor",
    isolationSource: `${BATTLESHIPS}/101f995a0beb/research/cards/dedalus-labs.json`,
    notes: [],
  },
  {
    id: "sprites",
    name: "Fly.io Sprites",
    homepage: "https://fly.io/sprites",
    isolation: "Firecracker microVM",
    isolationSource: `${BATTLESHIPS}/1855e0ea9cc3/research/regimes/sprites.md`,
    notes: [],
  },
  {
    id: "namespace",
    name: "Namespace",
    homepage: "https://namespace.so",
    isolation: "Container on a Firecracker microVM",
    isolationSource: `${BATTLESHIPS}/1855e0ea9cc3/research/benchmarks.json`,
    notes: [],
  },
  {
    id: "hopx",
    name: "Hopx",
    homepage: "https://hopx.ai",
    isolation: "Firecracker microVM",
    isolationSource: `${BATTLESHIPS}/de40941f3f43/research/regimes/hopx.md`,
    notes: [
      "ComputeSDK's runs of 2026-08-07 and 2026-11-06 had no success. It gives no cause, and counts faults of its own account as failures, so the rate is taken as unknown.",
    ],
  },
  {
    id: "upstash",
    name: "Upstash Box",
    homepage: "https://upstash.com",
    isolation: "Docker container (arm64 hosts)",
    isolationSource: `${BATTLESHIPS}/1855e0ea9cc3/research/regimes/upstash-box.md`,
    variant: "ephemeral box",
    notes: ["The standard box started in a median of 2,684 ms in sandbox-bench, against 684 ms for the ephemeral box."],
  },
  {
    id: "archil",
    name: "Archil",
    homepage: "https://archil.com",
    isolation: "Firecracker microVM",
    isolationSource: `${BATTLESHIPS}/1855e0ea9cc3/research/regimes/archil.md`,
    notes: [],
  },
];
