import { randomUUID } from "node:crypto";
import { SetupError } from "@arena/adapters";
import type { Redact } from "@arena/adapters/internal";
import type { Participant as ParticipantRecord, Run } from "@arena/results";
import { METHOD_VERSION, RUN_FORMAT, RUN_VERSION, setReason } from "@arena/results/internal";
import { version } from "../../package.json";
import type { Context } from "../config/context.ts";
import type { RunEvent } from "../config/request.ts";
import { Interrupted, withDeadline } from "../internal/deadline.ts";
import type { TimeLimit } from "../internal/time-limit.ts";
import { billFor } from "../providers/billing.ts";
import { redactorFor } from "../providers/load.ts";
import { cautionsOf } from "./admit.ts";
import { Backlog } from "./backlog.ts";
import { describeHost } from "./record/host.ts";
import { describeParticipant } from "./record/participant.ts";
import { continueRun } from "./record/resume.ts";
import type { Measuring } from "./resolve.ts";
import { setUp } from "./set-up.ts";

/** The record of a measured run before its first trial. Until it ends, it reads as interrupted. */
function newRun(job: Measuring, providers: ParticipantRecord[], vantage: string | undefined, redact: Redact): Run {
  const { request, plan, nonStandard } = job;
  const parameters = Object.entries(job.parameters).map(([name, value]) => [
    name,
    typeof value === "string" ? redact(value) : value,
  ]);
  return {
    format: RUN_FORMAT,
    version: RUN_VERSION,
    id: request.id ?? randomUUID(),
    family: request.family,
    mode: job.mode,
    status: "interrupted",
    startedAt: new Date().toISOString(),
    seed: job.seed,
    trialsWanted: job.trials,
    ...(request.maxUsd !== undefined && { budget: { maxUsd: request.maxUsd } }),
    parameters: Object.fromEntries(parameters),
    conditions: job.conditions,
    ...(plan.workloads && {
      workloads: { ...plan.workloads, ...(job.recipe?.path && { Dockerfile: job.recipe.hash }) },
    }),
    ...(plan.replay && { replay: plan.replay }),
    ...(nonStandard.length > 0 && { nonStandard: nonStandard.map(redact) }),
    versions: { arena: version, method: METHOD_VERSION },
    host: describeHost(request.vantage ?? vantage),
    providers: [...providers, ...job.skipped],
    trials: [],
    ...(plan.race && { timeline: [] }),
    warnings: job.participants.flatMap((participant) => cautionsOf(plan, participant)),
  };
}

/** The most that the next turn of an unfinished run can cost. Where providers take turns, it is the dearest one's. */
function nextTurnUsd({ participants, plan, batch, conditions }: Measuring, earlier: Run, sideBySide?: boolean): number {
  const turns = participants.map((participant) => {
    const done = earlier.trials.filter(({ provider }) => provider === participant.id);
    const observed = earlier.providers.find(({ id }) => id === participant.id)?.observed;
    return new Backlog(plan.slots, earlier.trialsWanted ?? 1, done, false)
      .take(batch.size)
      .flatMap((slot) => plan.lifetime?.(slot) ?? [])
      .reduce((sum, { lifetimeMs }) => sum + billFor(participant, conditions, lifetimeMs, observed), 0);
  });
  const together = sideBySide || plan.sideBySide;
  return (together ? turns.reduce((sum, usd) => sum + usd, 0) : Math.max(...turns)) * (plan.sandboxesAtOnce ?? 1);
}

/** A provider that already has trials keeps the image that they ran on, whatever would be chosen today. */
function keepImages({ participants, conditions }: Measuring, earlier: Run): void {
  for (const participant of participants) {
    if (!participant.imagePlan || !earlier.trials.some(({ provider }) => provider === participant.id)) continue;
    const chosen = earlier.providers.find(({ id }) => id === participant.id)?.chosenImage;
    participant.image = chosen?.name ?? participant.config.image ?? conditions.image;
    if (participant.image === undefined && participant.imagePlan.action === "build") participant.imagePlan = undefined;
  }
}

const NOT_READY = "It could not be readied, or its image could not be built. The terminal showed why.";

interface Opening {
  limit: TimeLimit;
  emit(event: RunEvent): void;
  earlier?: Run;
  /** Whether `earlier` is this session's own run. */
  quietly: boolean;
  sideBySide?: boolean;
}

/** Gets everything ready, and gives the record so far. A provider that could not be readied is `stopped` in it. */
export async function openRecord(
  job: Measuring,
  context: Context,
  { limit, emit, earlier, quietly, sideBySide }: Opening,
) {
  const { participants, plan } = job;
  const { signal, limits, config } = context;
  await withDeadline(limits.stageMs, signal, async (call) => plan.open?.(call)).catch((error) => {
    throw error instanceof Interrupted ? new SetupError("The run ended before its work was ready to send.") : error;
  });
  if (earlier) keepImages(job, earlier);
  const notReady = await setUp(job, context, limit, emit);
  if (!signal.aborted && notReady.length >= (plan.race ? 1 : participants.length)) {
    throw new SetupError(notReady.map(({ provider, reason }) => `${provider} cannot run. ${reason}`).join("\n"));
  }

  const redact = redactorFor(participants, context, plan.secretVariables);
  const providers: ParticipantRecord[] = [];
  for (const participant of participants) {
    const detail = notReady.find(({ provider }) => provider === participant.id)?.reason;
    const record = await describeParticipant(participant, job, context, redact);
    if (detail !== undefined) {
      record.notes = undefined;
      // The provider's words may quote the user's own work, such as a line of a Dockerfile.
      if (plan.forRecord) emit({ type: "warning", message: `${participant.id} cannot run. ${detail}` });
      for (const setback of ["skipped", "stopped"] as const)
        setReason(record, setback, { code: "not-prepared", detail: plan.forRecord ? NOT_READY : detail });
    }
    providers.push(record);
  }
  const run = newRun(job, providers, config.vantage, redact);
  const record = earlier ? continueRun(earlier, run, nextTurnUsd(job, earlier, sideBySide), quietly) : run;
  plan.begin?.(record, context.session);
  return record;
}
