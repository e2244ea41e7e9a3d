import type { SandboxAdapter } from "@arena/adapters";
import { redactor } from "@arena/adapters/internal";
import { type ParametersOf, parseParameters, type Run } from "@arena/results";
import { plural } from "@arena/results/internal";
import { ROOT, type Step } from "@arena/traces";
import { lifetimeFor } from "../config/limits.ts";
import { Disclosure } from "../own-work/disclosure.ts";
import { stepName, stepNumber, stepTitle } from "../own-work/failure.ts";
import { leftOutWarnings } from "../own-work/repository/listing.ts";
import { StepLimits } from "../own-work/step-limits.ts";
import { loadWork, variablesOf, type Work } from "../own-work/work.ts";
import { CATALOG_TOOLS } from "../providers/images.ts";
import type { Brief, FamilyPlan } from "./plan.ts";
import { excuseMisfit, failDisagreements, failingEverywhere, stepFailingEverywhere } from "./replay-review.ts";
import { type ReplayContext, ReplayTrial, UNPACKING_TOOLS } from "./replay-trial.ts";
import { type SandboxScope, sandboxPlan } from "./sandbox.ts";
import { fileNotes } from "./sandbox-files.ts";

/** A step's time is two figures in the run file, which must stay readable. Past this many, trials keep only their sums. */
const MOST_TIMED_STEPS = 400_000;
/** The default limit on the whole work grows with a trace, whose round trips alone could pass it. */
const LEAST_MS_A_STEP = 500;
/** Assumptions for estimates. */
const TYPICAL = { trialMs: 20_000, setupMs: 60_000, commandMs: 30_000, traceStepMs: 1_000 };
const SETS_VARIABLES = /\b(export|source)\s|(^|[;&]\s*)\.\s/;

const NO_TRACES_HERE =
  "A trace holds an agent's arbitrary commands, and this adapter may run them unconfined on this machine. " +
  "Use bubblewrap, gvisor, container or a cloud provider. A plug-in that confines commands says how in info.isolation.";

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
  private readonly excerpts = new Map<string, string>();
  private scope?: SandboxScope;

  constructor(
    private readonly disclosure: Disclosure,
    private readonly stepNamed: (name: string) => Step | undefined,
  ) {}

  /** Keeps what a step printed, in case the review finds fault with it later. */
  note(scope: SandboxScope, step: string, excerpt: string): void {
    this.scope = scope;
    this.excerpts.set(`${scope.participant.id} ${step}`, excerpt);
  }

  tell(provider: string, step: string, fault: string): void {
    const key = `${provider} ${step}`;
    if (this.told.has(key)) return;
    this.told.add(key);
    this.scope?.tell(
      this.disclosure.forTerminal(`${provider}: ${fault}`, this.stepNamed(step), this.excerpts.get(key) ?? ""),
    );
  }
}

/** Marks a run whose work no provider can finish, and says so. */
function giveUp(run: Run, ended: boolean): string | undefined {
  const failing = stepFailingEverywhere(run);
  const misfit = ended || failing !== undefined ? excuseMisfit(run) : undefined;
  const step = misfit ?? failing;
  if (run.replay) run.replay.failedEverywhere = step === undefined ? undefined : { step };
  if (step === undefined) return undefined;
  if (misfit === undefined) return "The work kept failing on every provider, so the run was stopped.";
  const [cause, remedy] =
    step > 0 && run.replay?.format
      ? ["the trace does not fit the repository", "that --repo is as the agent found it, and --setup and --trace-root"]
      : ["the fault is not a provider's", "the command, --setup, and that git tracks the files that it needs"];
  return `${stepTitle(stepName(step))} went wrong on every provider, so ${cause}. Those trials are excused, and the run was stopped. Check ${remedy}.`;
}

/** Says whether a provider's next success has room for its steps' times. Its first always has. */
export function roomForSeries({ providers, trials }: Run, steps: number): (provider: string) => boolean {
  const most = Math.max(1, Math.floor(MOST_TIMED_STEPS / steps / providers.length));
  const kept = trials.flatMap((trial) => (trial.outcome === "success" && trial.series ? trial.provider : []));
  return (provider) => kept.filter((id) => id === provider).length < most && kept.push(provider) > 0;
}

export async function replayPlan(brief: Brief<ParametersOf<"replay">>): Promise<FamilyPlan<SandboxAdapter>> {
  const { replay: request = {}, parameters } = brief;
  const env = variablesOf(request, brief.env);
  let work: Work = await loadWork(request, brief.env, "check", { signal: AbortSignal.timeout(brief.limits.stageMs) });
  await work.discard();

  const isDefault = parameters.timeoutMs === parseParameters("replay", {}).timeoutMs;
  const workLimitMs = Math.max(parameters.timeoutMs, isDefault ? work.steps.length * LEAST_MS_A_STEP : 0);
  const needs = { workLimitMs, network: parameters.network === "online", tools: CATALOG_TOOLS };
  const shared = sandboxPlan(brief, needs);
  const setup = request.setup === undefined ? undefined : setupStep(request.setup);
  const disclosure = new Disclosure(request.keepCommands ?? false, redactor(brief.env, Object.keys(env)));
  const reporter = new Reporter(disclosure, (name) => {
    const number = stepNumber(name);
    return number === 0 ? { kind: "command", command: request.setup ?? "" } : work.steps[(number ?? 0) - 1];
  });
  const typicalMs =
    TYPICAL.trialMs +
    (setup ? TYPICAL.setupMs : 0) +
    work.steps.length * (work.trace ? TYPICAL.traceStepMs : TYPICAL.commandMs);
  const lifetimeMs = lifetimeFor(needs.workLimitMs);

  function warnings(run: Run): string[] {
    const failing = failingEverywhere(run, (number) => work.steps[number - 1]?.recorded === undefined);
    const named = `${failing.slice(0, 10).join(", ")}${failing.length > 10 ? ", …" : ""}`;
    const alike = `${plural(failing.length, "step")} of ${work.steps.length} failed alike on every provider (${named}). The trace has no exit code for them, so they were timed as they ran.`;
    return failing.length > 0 ? [alike] : [];
  }

  let replay: ReplayContext;
  let packing: Promise<Work> | undefined;
  const plan: FamilyPlan<SandboxAdapter> = {
    ...shared,
    slots: [{}],
    forewarnings: [...(work.listing ? leftOutWarnings(work.listing) : []), ...(work.trace?.warnings ?? [])],
    secretVariables: Object.keys(env),
    toolsOf: () => (request.repo === undefined ? [] : UNPACKING_TOOLS),
    refuse: ({ adapter }) =>
      work.trace && adapter.info.mode === "local" && (adapter.info.isolation || "none") === "none"
        ? NO_TRACES_HERE
        : undefined,
    notes: (participant) => [...(shared.notes?.(participant) ?? []), ...fileNotes(participant.adapter)],
    lifetime: () => ({ typicalMs: Math.min(typicalMs, lifetimeMs), lifetimeMs }),
    async open(call) {
      packing = loadWork(request, brief.env, "pack", call);
      work = await packing;
      plan.workloads = disclosure.hashes(work, request.setup);
      plan.replay = disclosure.record(work, request.setup);
    },
    begin(run, session) {
      const stepLimits = session.keep(["step limits", run.workloads], () => new StepLimits());
      stepLimits.recall(run);
      replay = {
        ...{ brief, needs, work, setup, env, disclosure, stepLimits },
        uploads: session.keep(["uploads"], () => ({ last: Promise.resolve() })),
        hasFinished: (id) => run.trials.some(({ provider, outcome }) => provider === id && outcome === "success"),
        hasRoomForSeries: roomForSeries(run, work.steps.length),
        onUnexpected(scope, excerpt, fault) {
          reporter.note(scope, scope.current, excerpt);
          if (fault) reporter.tell(scope.participant.id, scope.current, fault);
        },
      };
    },
    // Packing that was stopped removes its own files, but must be waited for.
    close: async () => (await packing?.catch(() => undefined))?.discard(),
    forRecord: (error, step) => disclosure.forRecord(error, step),
    trial: (scope) => new ReplayTrial(scope, replay).run(),
    review(run, ended) {
      disclosure.addOutputs(run);
      for (const { provider, step, message } of failDisagreements(run))
        reporter.tell(provider, stepName(step), message);
      return giveUp(run, ended);
    },
    warnings,
  };
  return plan;
}
