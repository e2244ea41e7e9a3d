import { AdapterError, type SandboxAdapter, SetupError } from "@arena/adapters";
import type { ParametersOf } from "@arena/results";
import { unknownName } from "@arena/results/internal";
import { configureWorkload, findWorkload, type Workload, workloads } from "@arena/workloads";
import { loadWorkloadFolder } from "@arena/workloads/node";
import { lifetimeFor } from "../config/limits.ts";
import type { Config } from "../config/schema.ts";
import { toolsOfWorkload } from "../providers/images.ts";
import type { Brief, FamilyPlan, TrialMetrics } from "./plan.ts";
import {
  exec,
  firstCommand,
  observe,
  outputOf,
  provision,
  requireTools,
  type SandboxScope,
  sandboxPlan,
  specFor,
  wrongOutput,
} from "./sandbox.ts";

/** An assumption for estimates: a trial keeps its sandbox for a tenth of the workload's time limit, and 10 s more. */
const typicalMs = ({ timeoutMs }: Workload) => timeoutMs / 10 + 10_000;
const needsOf = ({ setup, timeoutMs, network }: Workload) => ({
  workLimitMs: timeoutMs * (setup ? 2 : 1),
  network,
  hostLoopback: network,
});

async function runWorkload(scope: SandboxScope, workload: Workload, brief: Brief<unknown>): Promise<TrialMetrics> {
  const { createMs, commandMs } = brief.limits;
  const cold = brief.conditions.warmth !== "warm";
  const create = () => provision(scope, specFor(scope.participant, brief, needsOf(workload)), createMs);
  const created = await (cold ? scope.phase("provision", create) : create());
  const sandbox = created.value;
  const greet = () => firstCommand(scope, sandbox, cold ? "cold-start" : "ready", commandMs);
  const greeted = await (cold ? scope.phase("cold-start", greet) : greet());

  await observe(scope, sandbox, commandMs);
  await requireTools(scope, sandbox, workload.tools, commandMs);
  if (workload.setup) {
    const { value } = await exec(scope, sandbox, "setup", workload.setup, workload.timeoutMs);
    if (value.exitCode !== 0) {
      const message = `The set-up exited ${value.exitCode}. Use an image that already has what ${workload.id} needs.`;
      throw new AdapterError("missing-tool", message, { output: outputOf(value) });
    }
  }

  const executed = await scope.phase("execution", () =>
    exec(scope, sandbox, "execution", workload.command, workload.timeoutMs),
  );
  const verdict = workload.verify(executed.value);
  if (!verdict.verified) throw wrongOutput(verdict.reason, executed.value);
  const [provisionMs, coldStartMs] = cold ? [created.ms, greeted.ms] : [0, 0];
  const execMs = executed.ms;
  return { metrics: { provisionMs, coldStartMs, execMs, totalMs: provisionMs + coldStartMs + execMs } };
}

/** A name with a slash is a folder. Any other is in the catalog or in a folder that the configuration lists. */
function lookUp(name: string, config: Config): Workload {
  if (name.includes("/")) return loadWorkloadFolder(name);
  const known = findWorkload(name)
    ? workloads
    : [...workloads, ...config.workloads.map((path) => loadWorkloadFolder(path))];
  const found = known.find(({ id }) => id === name);
  if (found) return found;
  throw new SetupError(
    unknownName(
      "workload",
      name,
      known.map(({ id }) => id),
    ),
  );
}

function workloadPlan(names: readonly string[], brief: Brief<unknown>): FamilyPlan<SandboxAdapter> {
  const nonStandard: string[] = [];
  const chosen = new Map<string | undefined, Workload>();
  for (const name of names) {
    const found = lookUp(name, brief.config);
    const { id } = found;
    const { workload, nonStandard: changes } = configureWorkload(found, brief.env);
    if (!workloads.includes(found)) nonStandard.push(`${id} is not from the catalog`);
    if (changes.length > 0) nonStandard.push(`${id} was changed by ${changes.join(", ")}`);
    chosen.set(id, workload);
  }
  const all = [...chosen.values()];
  const of = (id: string | undefined) => chosen.get(id) as Workload;
  return {
    ...sandboxPlan(brief, {
      workLimitMs: 0,
      network: all.some(({ network }) => network),
      hostLoopback: true,
      tools: all.flatMap(toolsOfWorkload),
    }),
    toolsOf: ({ workload }) => toolsOfWorkload(of(workload)),
    slots: all.map(({ id }) => ({ workload: id })),
    workloads: Object.fromEntries(all.map(({ id, hash }) => [id, hash])),
    nonStandard,
    lifetime: ({ workload }) => ({
      typicalMs: typicalMs(of(workload)),
      lifetimeMs: lifetimeFor(needsOf(of(workload)).workLimitMs),
    }),
    trial: (scope, { workload }) => runWorkload(scope, of(workload), brief),
  };
}

export function racePlan(brief: Brief<ParametersOf<"race">>): FamilyPlan<SandboxAdapter> {
  return { ...workloadPlan([brief.parameters.workload], brief), race: true };
}

export function catalogPlan(brief: Brief<ParametersOf<"catalog">>): FamilyPlan<SandboxAdapter> {
  return workloadPlan(brief.parameters.workloads, brief);
}
