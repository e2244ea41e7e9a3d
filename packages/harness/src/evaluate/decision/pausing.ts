import type { UsageBillOptions } from "@arena/engine";
import { mean } from "@arena/scoring";
import type { StageResult } from "../stages.ts";
import type { EvaluatedProvider, Finding, Month, PairVerdict, PauseProof } from "../types.ts";
import { failedPauseCycles } from "./checks.ts";
import { MARGIN } from "./measures.ts";

/** A saving counts once this many sandboxes have come back from a pause, and none has failed to. */
export const RESUMES_WANTED = 5;

interface PauseTest {
  proof: PauseProof;
  times?: Pick<UsageBillOptions, "pauseSeconds" | "resumeSeconds">;
  keeps?: Month["keeps"];
}

/** What the `pause` family showed of a provider. A resume lasts until the first command has answered. */
export function pauseTestOf(results: readonly StageResult[], provider: string): PauseTest {
  const run = results.find(({ stage }) => stage.request.family === "pause")?.run;
  const trials = run?.trials.filter((trial) => trial.provider === provider) ?? [];
  const cyclesFailed = failedPauseCycles(results, provider);
  if (cyclesFailed || trials.some(({ outcome }) => outcome === "provider-failure")) return { proof: "failed" };
  if (run?.providers.some(({ id, skipped }) => id === provider && skipped)) return { proof: "not-offered" };
  const resumed = trials.flatMap((trial) => (trial.outcome === "success" ? trial : []));
  if (resumed.length < RESUMES_WANTED) return { proof: "not-tested" };
  const secondsOf = (name: string) => mean(resumed.map(({ metrics }) => metrics[name] ?? 0)) / 1000;
  return {
    proof: "worked",
    times: { pauseSeconds: secondsOf("pauseMs"), resumeSeconds: secondsOf("resumeMs") + secondsOf("firstReadMs") },
    keeps: resumed.every(({ details }) => details?.survived === "memory") ? "memory" : "files",
  };
}

/** Whether its paused bill is lower by more than the margin. */
export const savesByPausing = ({ bill }: EvaluatedProvider) =>
  bill?.paused !== undefined && bill.paused.monthlyUsd * MARGIN < bill.running.monthlyUsd;

/** The mean wait for a run, with that for its resumes if the bill counts on pausing. */
export function waitWithResumes({ waitMs, bill }: EvaluatedProvider): number {
  return Number(waitMs) + (bill?.policy === "paused" ? Number(bill.paused?.addedWaitMs) * bill.sessionsARun : 0);
}

function paused(own: EvaluatedProvider): EvaluatedProvider {
  const { bill } = own;
  return bill?.paused ? { ...own, monthlyUsd: bill.paused.monthlyUsd, bill: { ...bill, policy: "paused" } } : own;
}

type Decide = (providers: EvaluatedProvider[], verdicts: PairVerdict[]) => Finding;

/** Decides with each provider's resumes in its time. */
function decideWithResumes(providers: EvaluatedProvider[], verdicts: readonly PairVerdict[], decide: Decide): Finding {
  const slowing = new Map(providers.map((own) => [own.provider, waitWithResumes(own) / Number(own.waitMs) || 1]));
  const slowed = verdicts.map((verdict) => {
    const factor = Number(slowing.get(verdict.provider)) / Number(slowing.get(verdict.baseline));
    const { ratio, low, high } = verdict;
    return { ...verdict, ratio: ratio && ratio * factor, low: low && low * factor, high: high && high * factor };
  });
  return decide(
    providers.map((own) => ({ ...own, waitMs: own.waitMs && waitWithResumes(own) })),
    slowed,
  );
}

const leaderOf = (finding: Finding) => (finding.kind === "recommended" ? finding.leader : undefined);

/**
 * Decides with every sandbox kept running, unless pausing changes the answer. Then the providers on which it was shown to work
 * get their paused bill, and its waiting. `pausing` names those for which that is so, or would be once it was shown.
 */
export function weighPausing(providers: EvaluatedProvider[], verdicts: PairVerdict[], decide: Decide) {
  const running = { providers, finding: decide(providers, verdicts), pausing: [] as string[] };
  const leader = leaderOf(running.finding);
  const pausingOn = (savers: EvaluatedProvider[]) => {
    const withPaused = (some: EvaluatedProvider[]) => {
      const billed = providers.map((own) => (some.includes(own) ? paused(own) : own));
      return { providers: billed, finding: decideWithResumes(billed, verdicts, decide) };
    };
    if (savers.length === 0) return undefined;
    // A leader that beats its rivals' paused bills has no need to pause.
    if (leader && leaderOf(withPaused(savers.filter(({ provider }) => provider !== leader)).finding) === leader)
      return undefined;
    const outcome = withPaused(savers);
    const { code } = outcome.finding;
    // The dollars of a trade-off are themselves the answer.
    return leader || code === "time-or-money" || code !== running.finding.code ? outcome : undefined;
  };
  const savers = (...proofs: PauseProof[]) =>
    providers.filter(
      (own) => !own.leftOut && savesByPausing(own) && proofs.includes(own.bill?.paused?.proof ?? "failed"),
    );
  const hopeful = savers("worked", "not-tested");
  const proven = pausingOn(savers("worked"));
  const pausing = (proven ?? pausingOn(hopeful)) ? hopeful.map(({ provider }) => provider) : [];
  return { ...running, ...proven, pausing };
}
