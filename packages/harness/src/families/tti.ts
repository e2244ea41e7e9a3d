import { type Sandbox, type SandboxAdapter, SetupError } from "@arena/adapters";
import { families, type ParametersOf, type Run } from "@arena/results";
import { plural } from "@arena/results/internal";
import { lifetimeFor } from "../config/limits.ts";
import { Barrier } from "./off-clock.ts";
import type { Batch, Brief, FamilyPlan } from "./plan.ts";
import {
  exec,
  observe,
  provision,
  requireTools,
  type SandboxScope,
  sandboxPlan,
  specFor,
  wrongOutput,
} from "./sandbox.ts";

type TtiBrief = Brief<ParametersOf<"tti">>;

const STANDARD_COMMAND = families.tti.parameters.parse({}).command;
const NOT_FOUND = 127;
/** Leaves a mark, and says whether an earlier trial had left one. */
const REUSE_PROBE = `m="\${TMPDIR:-/tmp}/.arena-was-here"; if [ -e "$m" ]; then r=yes; else r=no; fi; : >"$m"; echo "reused $r"`;

function batchOf({ parameters: { launch, staggerMs }, conditions, trials }: TtiBrief): Batch {
  if (conditions.warmth === "warm") throw new SetupError("tti times a cold start. Leave out --warm.");
  const size = Math.min(conditions.concurrency ?? trials, trials);
  if (launch === "sequential") return { size: 1 };
  return launch === "burst" ? { size, whole: true } : { size, gapMs: staggerMs };
}

function reuseWarnings({ providers, trials }: Run): string[] {
  return providers.flatMap(({ id }) => {
    const count = trials.filter(({ provider, details }) => provider === id && details?.reused).length;
    return count > 0
      ? [`${id} gave ${plural(count, "trial")} a sandbox that had been used before. Their times are kept.`]
      : [];
  });
}

export function ttiPlan(brief: TtiBrief): FamilyPlan<SandboxAdapter> {
  const { command, createTimeoutMs, commandTimeoutMs } = brief.parameters;
  const { commandMs } = brief.limits;
  const tools = command.trim().split(/\s+/, 1);
  const needs = { workLimitMs: createTimeoutMs + commandTimeoutMs, network: false, tools };
  const batch = batchOf(brief);
  const barrier = batch.whole ? new Barrier() : undefined;

  async function start(scope: SandboxScope) {
    const created = await provision(scope, specFor(scope.participant, brief, needs), createTimeoutMs);
    return { created, first: await exec(scope, created.value, "first-command", command, commandTimeoutMs) };
  }

  async function wasReused(scope: SandboxScope, sandbox: Sandbox): Promise<boolean> {
    const { value } = await exec(scope, sandbox, "reuse-probe", REUSE_PROBE, commandMs);
    const answer = /reused (yes|no)/.exec(value.stdout)?.[1];
    if (!answer) throw wrongOutput("The probe for reuse gave no answer.", value);
    return answer === "yes";
  }

  return {
    ...sandboxPlan(brief, needs),
    slots: [{}],
    toolsOf: () => tools,
    batch,
    nonStandard:
      batch.whole && brief.conditions.createsPerSecond ? ["the burst was paced by --creates-per-second"] : [],
    lifetime: () => ({ typicalMs: 10_000, lifetimeMs: lifetimeFor(needs.workLimitMs) }),
    warnings: reuseWarnings,
    async trial(scope) {
      const { created, first } = await (barrier ? barrier.timed(() => start(scope)) : start(scope));
      // A burst's trials wait until all are off the clock, so that no probe or destroy slows one that is still on it.
      await barrier?.untimed(async () => {});
      const { exitCode, stdout } = first.value;
      if (exitCode === NOT_FOUND) await requireTools(scope, created.value, tools, commandMs);
      scope.current = "first-command";
      if (exitCode !== 0) throw wrongOutput(`The first command exited ${exitCode}.`, first.value);
      if (command === STANDARD_COMMAND && !/^v\d+\.\d+\.\d+/m.test(stdout)) {
        throw wrongOutput("The first command printed no version.", first.value);
      }
      if (await wasReused(scope, created.value)) scope.details.reused = true;
      await observe(scope, created.value, commandMs);
      return { metrics: { ttiMs: created.ms + first.ms, provisionMs: created.ms, coldStartMs: first.ms } };
    },
  };
}
