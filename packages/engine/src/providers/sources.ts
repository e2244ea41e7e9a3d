export const BATTLESHIPS = "https://github.com/ariana-dot-dev/battleships/blob";
export const BOXROUTER = "https://github.com/boxrouter/sandbox-provider-pricing/blob";
export const STARSLING = "https://github.com/starslingdev/hpc-sandbox-benchmarks/blob";

/** The date of the profile set: that of its newest measurement. */
export const PROFILES_DATE = "2026-11-26";

export interface Credit {
  name: string;
  url: string;
  usedFor: string;
  licence?: string;
}

/** Every source that a profile cites. The figures were model-transcribed from them. */
export const profileSources: readonly Credit[] = [
  {
    name: "sandbox-bench (opencoredev)",
    url: "https://github.com/opencoredev/sandbox-bench",
    usedFor: "Start-up, exec round trip, CPU, bulk writes, network and success rates, all at one size",
  },
  {
    name: "HPC sandbox benchmarks (starslingdev)",
    url: "https://github.com/starslingdev/hpc-sandbox-benchmarks",
    usedFor: "CPU, builds, bulk writes, small files and network, and a run that the simulator is tested against",
    licence: "MIT",
  },
  {
    name: "ComputeSDK benchmarks",
    url: "https://github.com/computesdk/benchmarks",
    usedFor: "Start-up, bursts, the dev build, success rates, and tests of calibration and of the simulator",
    licence: "MIT",
  },
  {
    name: "battleships, pricemogged by boat.dev",
    url: "https://github.com/ariana-dot-dev/battleships",
    usedFor:
      "Twelve prices, isolation, most features and limits, and relayed results of ComputeSDK and starslingdev. A competitor keeps it",
    licence: "CC BY 4.0",
  },
  {
    name: "Sandbox provider pricing (BoxRouter)",
    url: "https://github.com/boxrouter/sandbox-provider-pricing",
    usedFor: "Six prices and their billing rules",
  },
  {
    name: "Sandbox provider spec (BoxRouter)",
    url: "https://github.com/boxrouter/sandbox-provider-spec",
    usedFor: "Tested features and quoted limits of seven providers",
  },
  {
    name: "Agent-Machines (Kevin-Liu-01)",
    url: "https://github.com/Kevin-Liu-01/Agent-Machines",
    usedFor: "The create calls of Dedalus and Sprites",
  },
  {
    name: "sandbox-test (nickaggarwal)",
    url: "https://github.com/nickaggarwal/sandbox-test",
    usedFor: "The base duration of a download",
  },
  {
    name: "Beam, Best stateful sandboxes for code execution (2026)",
    url: "https://www.beam.cloud/blog/best-stateful-sandbox-code-execution-2026",
    usedFor: "Beam's isolation",
  },
  {
    name: "Tensorlake's sandbox docs",
    url: "https://docs.tensorlake.ai/faqs/sandboxes-faq",
    usedFor: "Tensorlake's isolation",
  },
  {
    name: "Declaw's Firecracker architecture",
    url: "https://docs.declaw.ai/architecture/firecracker",
    usedFor: "Declaw's isolation",
  },
];
