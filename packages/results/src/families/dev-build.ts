import * as z from "zod";
import { type FamilyDefinition, time } from "./definition.ts";
import { address, matching, timeout } from "./fields.ts";

const version = (fallback: string) => matching(fallback, /^\d+\.\d+\.\d+$/, `a version such as ${fallback}`);

const parameters = z.strictObject({
  nodeVersion: version("24.14.1").describe("The Node.js release to install"),
  nodeUrl: address("https://nodejs.org/dist/v{version}/node-v{version}-linux-{arch}.tar.gz").describe(
    "Node.js's archive; {version} and {arch} are filled in",
  ),
  bunVersion: version("1.3.14").describe("The Bun release to download"),
  bunUrl: address("https://github.com/oven-sh/bun/releases/download/bun-v{version}/bun-linux-{arch}.zip").describe(
    "Bun's archive; {version} and {arch} are filled in",
  ),
  repositoryUrl: address("https://github.com/anomalyco/opencode.git").describe("The repository to build"),
  commit: matching("08fb47373509ba64b13441061314eeacf4264f51", /^[0-9a-f]{40}$/, "a full commit hash").describe(
    "The commit to fetch",
  ),
  timeoutMs: timeout(600_000).describe("The limit on all seven phases together"),
});

const phases = [
  time("prepareMs", "System packages"),
  time("cacheClearMs", "Clear caches"),
  time("bunDownloadMs", "Download Bun"),
  time("bunUnpackMs", "Unpack Bun"),
  time("cloneMs", "Fetch"),
  time("installMs", "Install"),
  time("typecheckMs", "Type-check"),
];
const size = { vcpu: 8, memoryGiB: 16 };

/** A failed trial keeps the times of the phases that it completed in `completedPhases`, under the same names. */
export const devBuild: FamilyDefinition<z.infer<typeof parameters>> = {
  id: "dev-build",
  title: "Dev build",
  kind: "sandbox",
  summary: "Whether a fresh sandbox can set up and type-check a real repository, and how long that takes.",
  procedure: [
    "Install system packages and Node.js, then clear the caches.",
    "Download Bun and unpack it.",
    "Fetch one pinned commit at depth 1 and check HEAD.",
    "Run `bun install`, check that the lockfile is unchanged, and run `bun typecheck`.",
    "Each of the seven phases is timed on the guest's clock. A phase that fails gives no time, and phase times that exceed the host's span are rejected.",
  ],
  parameters,
  choices: [],
  defaults: { trials: 5, conditions: size },
  sizes: [size],
  metrics: [time("totalMs", "Total"), ...phases],
  headline: "totalMs",
  phases: phases.map(({ name }) => name),
  ranking: { by: "phases" },
  simulated: true,
};
