import * as z from "zod";
import type { Family } from "../record/run.ts";
import type { Success } from "../record/trial.ts";
import { type FamilyDefinition, type MetricDefinition, time } from "./definition.ts";

/** The tasks whose sum ranks. Of the three repositories, only better-auth runs all five kinds. */
const RANKED = { cloneMs: "Clone", installMs: "Install", buildMs: "Build", lintMs: "Lint", typecheckMs: "Type-check" };

const OTHERS: Record<string, Record<string, string>> = {
  "better-auth": {
    lintDependenciesMs: "lint dependencies",
    lintFormatMs: "check formatting",
    lintPackagesMs: "lint packages",
    lintSpellingMs: "check spelling",
    lintTypesMs: "lint types",
  },
  mastra: {
    mastraCloneMs: "clone",
    mastraInstallMs: "install",
    mastraBuildMs: "build",
    mastraLintMs: "lint",
    mastraTestMs: "test",
  },
  openclaw: {
    openclawCloneMs: "clone",
    openclawInstallMs: "install",
    openclawLintMs: "lint channel extensions",
    openclawLintAllMs: "lint all extensions",
    openclawOxlintMs: "lint with Oxlint",
    openclawTypecheckMs: "type-check",
    openclawTestTypesMs: "type-check tests",
  },
};

const phases = Object.keys(RANKED);

/** One total for each time that the sandbox went through all five tasks. */
function totals({ series }: Success): number[] {
  const tasks = phases.map((name) => series?.[name] ?? []);
  const length = Math.min(...tasks.map((times) => times.length));
  return Array.from({ length }, (_, pass) => tasks.reduce((sum, times) => sum + (times[pass] ?? 0), 0));
}

const metrics: MetricDefinition[] = [
  time("totalMs", "All five tasks", { variant: "better-auth", derive: totals }),
  ...Object.entries(RANKED).map(([name, label]) => time(name, label, { variant: "better-auth" })),
  ...Object.entries(OTHERS).flatMap(([variant, tasks]) =>
    Object.entries(tasks).map(([name, label]) => time(name, `${variant}: ${label}`, { variant, detail: true })),
  ),
];

/** A trial is one sandbox, its variant is the repository, and it holds one series for each task. */
export const realTasks: FamilyDefinition<Record<string, never>> = {
  id: "real-tasks" as Family,
  title: "Real tasks",
  kind: "sandbox",
  summary: "How long a sandbox takes to clone, install, build, lint and type-check real repositories.",
  procedure: [
    "StarSling gives each sandbox one of three repositories at a pinned commit: better-auth, mastra or openclaw. It times each task there. Arena imports these runs and does not make them.",
    "A trial is one sandbox. A task that was repeated in it gives several values, and whole sandboxes are resampled for the intervals.",
    "The total is the sum of better-auth's clone, install, build, lint and type-check. The success rate is over all three repositories.",
  ],
  parameters: z.strictObject({}),
  choices: [],
  defaults: { trials: 12, conditions: {} },
  variants: Object.keys(OTHERS),
  metrics,
  headline: "totalMs",
  phases,
  ranking: { by: "metric", views: ["totalMs", ...phases] },
  simulated: false,
};
