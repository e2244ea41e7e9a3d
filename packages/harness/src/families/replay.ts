import { type SandboxAdapter, SetupError } from "@arena/adapters";
import { redactor } from "@arena/adapters/internal";
import type { ParametersOf, Run } from "@arena/results";
import { plural } from "@arena/results/internal";
import { ROOT, type Step } from "@arena/traces";
import { lifetimeFor } from "../config/limits.ts";
import { Disclosure } from "../own-work/disclosure.ts";
import { loadWork, variablesOf, type Work } from "../own-work/work.ts";
import { CATALOG_TOOLS } from "../providers/images.ts";
import type { Brief, Plan } from "./plan.ts";
import { excuseMisfit, failDisagreements, failingEverywhere, stepTitle } from "./replay-review.ts";
import { replayTrial, UNPACKING_TOOLS } from "./replay-trial.ts";
import { type SandboxScope, sandboxPlan } from "./sandbox.ts";
import { fileNotes } from "./sandbox-files.ts";

/** Each step of each trial is two figures in the run file, which must stay within the limits on reading it. */
const MOST_STEPS_A_PROVIDER = 200_000;
/** Assumptions for estimates. */
const TYPICAL = { trialMs: 20_000, setupMs: 60_000, commandMs: 30_000, traceStepMs: 1_000 };
const SETS_VARIABLES = /\b(export|source)\s|(^|[;&]\s*)\.\s/;

const NO_TRACES_HERE =
  "A trace holds an agent's arbitrary commands, and this executor would run them unconfined on this machine. " +
  "Use bubblewrap, gvisor or container, or a cloud provider.";
const SHARED_NETWORK = "The steps share this machine's network. `bench replay --set network=offline` cuts it off.";

/** Variables that the set-up exports reach the steps. Its folder does not. */
function setupStep(command: string): Step {
  if (!SETS_VARIABLES.test(command)) return { kind: "command", command, recorded: 0 };
  return {
    kind: "command",
    command: `${command}\narena_status=$?; cd '${ROOT}'; exit $arena_status`,
    recorded: 0,
    keepsShell: true,
  };
}

/** Shows each provider's failure at a step once, however many trials repeat it. */
class Reporter {
  private readonly told = new Set<string>();
  private readonly outputs = new Map<string, string>();
  private scope?: SandboxScope;

  constructor(
    private readonly disclosure: Disclosure,
    private readonly stepAt: (number: number) => Step,
  ) {}

  /** Keeps a step's output, in case the review finds fault with it later. */
  note(scope: SandboxScope, number: number, output: string): void {
    this.scope = scope;
    this.outputs.set(`${scope.participant.id} ${number}`, output.slice(-4096));
  }

  tell(provider: string, number: number, fault: string): void {
    const key = `${provider} ${number}`;
    if (this.told.has(key)) return;
    this.told.add(key);
    this.scope?.tell(
      this.disclosure.forTerminal(`${provider}: ${fault}`, this.stepAt(number), this.outputs.get(key) ?? ""),
    );
  }
}

function misfitMessage(step: number, hasTrace: boolean): string {
  const [cause, remedy] =
    step > 0 && hasTrace
      ? ["the trace does not fit the repository", "that --repo is as the agent found it, and --setup and --trace-root"]
      : ["the fault is not a provider's", "the command, --setup, and that git tracks the files that it needs"];
  return `${stepTitle(step)} went wrong on every provider, so ${cause}. Those trials are excused, and the run was stopped. Check ${remedy}.`;
}

export async function replayPlan(brief: Brief<ParametersOf<"replay">>): Promise<Plan<SandboxAdapter>> {
  const { replay: request = {}, parameters, trials } = brief;
  const env = variablesOf(request, brief.env);
  let work: Work = await loadWork(request, brief.env, "check", { signal: AbortSignal.timeout(brief.limits.stageMs) });
  await work.discard();
  if (work.steps.length * trials > MOST_STEPS_A_PROVIDER) {
    const most = Math.floor(MOST_STEPS_A_PROVIDER / work.steps.length);
    throw new SetupError(
      `A run file cannot hold ${trials} trials of ${work.steps.length} steps. Use --trials ${most} or fewer.`,
    );
  }

  const needs = { workLimitMs: parameters.timeoutMs, network: parameters.network === "online", tools: CATALOG_TOOLS };
  const shared = sandboxPlan(brief, needs);
  const setup = request.setup === undefined ? undefined : setupStep(request.setup);
  const disclosure = new Disclosure(request.keepCommands ?? false, redactor(brief.env, Object.keys(env)));
  const reporter = new Reporter(
    disclosure,
    (number) => work.steps[number - 1] ?? { kind: "command", command: request.setup ?? "" },
  );
  const typicalMs =
    TYPICAL.trialMs +
    (setup ? TYPICAL.setupMs : 0) +
    work.steps.length * (work.trace ? TYPICAL.traceStepMs : TYPICAL.commandMs);
  const lifetimeMs = lifetimeFor(needs.workLimitMs);

  function warnings(run: Run): string[] {
    const failing = failingEverywhere(run, (number) => work.steps[number - 1]?.recorded === undefined);
    const named = `${failing.slice(0, 10).join(", ")}${failing.length > 10 ? ", …" : ""}`;
    const alike = `${plural(failing.length, "step")} of ${work.steps.length} failed alike on every provider (${named}). The trace has no exit code for them, so they were timed as they ran.`;
    return [...(work.trace?.warnings ?? []), ...(failing.length > 0 ? [alike] : [])];
  }

  let packing: Promise<Work> | undefined;
  const plan: Plan<SandboxAdapter> = {
    ...shared,
    slots: [{}],
    secretVariables: Object.keys(env),
    toolsOf: () => (request.repo === undefined ? [] : UNPACKING_TOOLS),
    refuse: ({ adapter }) =>
      work.trace && adapter.info.mode === "local" && adapter.info.isolation === "none" ? NO_TRACES_HERE : undefined,
    notes: (participant) => [
      ...(shared.notes?.(participant) ?? []),
      ...fileNotes(participant.adapter),
      ...(brief.mode === "local" && needs.network && work.trace ? [SHARED_NETWORK] : []),
    ],
    lifetime: () => ({ typicalMs: Math.min(typicalMs, lifetimeMs), lifetimeMs }),
    async open(call) {
      packing = loadWork(request, brief.env, "pack", call);
      work = await packing;
      plan.workloads = disclosure.hashes(work, request.setup);
      plan.replay = disclosure.record(work, request.setup);
    },
    // Packing that was stopped removes its own files, but must be waited for.
    close: async () => (await packing?.catch(() => undefined))?.discard(),
    trial: (scope) =>
      replayTrial(scope, {
        ...{ brief, needs, archive: work.archive, setup, steps: work.steps, env, disclosure },
        onUnexpected(where, number, output, fault) {
          reporter.note(where, number, output);
          if (fault) reporter.tell(where.participant.id, number, fault);
        },
      }),
    review(run, ended) {
      disclosure.addOutputs(run);
      for (const { provider, step, message } of failDisagreements(run)) reporter.tell(provider, step, message);
      const step = excuseMisfit(run, ended);
      return step === undefined ? undefined : misfitMessage(step, work.trace !== undefined);
    },
    warnings,
  };
  return plan;
}
