import { type Invoice, type Size, type UsageBillOptions, type UsageRequest, usageBill } from "@arena/engine";
import type { Participant } from "@arena/results";
import type { StageResult } from "../stages.ts";
import type { EvaluatedProvider, Month, MonthlyBill, WaitShare } from "../types.ts";
import { hasTypedGaps, measuredUsage } from "./attempts.ts";
import type { Measured } from "./measures.ts";
import { pauseTestOf } from "./pausing.ts";
import type { Question } from "./providers.ts";
import { sizeUseOf } from "./size.ts";

type MonthlyCost = Pick<
  EvaluatedProvider,
  "usdPerHour" | "monthlyUsd" | "priceBasis" | "estimatedPrice" | "priceDate" | "bill" | "size"
>;

const monthOf = ({ reading: _, charges: __, ...month }: Invoice): Month => month;

/** A month on one provider under both policies, for a dry run as for an evaluation. With no price there is none. */
export function monthlyBill(
  { id, adapter = id }: Pick<Participant, "id" | "adapter">,
  { config, region, typed }: Question,
  usage: UsageRequest,
  times: UsageBillOptions = {},
) {
  const own = config?.providers[id];
  return usageBill(adapter, { ...typed, ...usage }, { ...times, rates: own?.rates, region: own?.region ?? region });
}

function basisOf({ typed = {} }: Question, { timelines, attempts }: UsageRequest, engine: MonthlyBill["basis"]) {
  if (!attempts) return { ...engine, gaps: engine.sessionSeconds };
  if (timelines) return { ...engine, gaps: "trace" as const };
  if (!hasTypedGaps(typed)) return { ...engine, gaps: "none" as const };
  return { ...engine, gaps: "typed" as const, callsPerSession: typed.callsPerSession ? "typed" : "assumed" } as const;
}

/** Prices an evaluation's providers: the user's own work as each of them ran it, or else the typed usage. */
export class Billing {
  private readonly work?: Measured;
  private readonly usageOn: (provider: string) => UsageRequest;

  constructor(
    private readonly question: Question,
    private readonly results: readonly StageResult[],
    measured: readonly Measured[],
    lessSetUp: boolean,
  ) {
    this.work = measured.find(({ stage }) => stage.role === "own-work");
    const run = results.find(({ stage }) => stage === this.work?.stage)?.run;
    let usageOn: Billing["usageOn"] | undefined;
    // Providers with no price never ask, and a long trace takes a while to go through.
    this.usageOn = (provider) => {
      usageOn ??= this.work ? measuredUsage(this.work.tries, run, question.typed ?? {}, lessSetUp) : () => ({});
      return usageOn(provider);
    };
  }

  /** Kept running, at the size that the provider gave. Whether pausing counts is weighed afterwards. */
  costOf(record: Participant, waitShares: readonly WaitShare[]): MonthlyCost {
    const { question, work } = this;
    const { id, requested, observed, price } = record;
    const sizeOf = (name: keyof Size) => observed?.[name] ?? requested?.[name] ?? question.usage[name];
    const given = { vcpu: sizeOf("vcpu"), memoryGiB: sizeOf("memoryGiB") };
    const size = work && sizeUseOf(record, given, work.tries);
    if (question.mode === "local") return { usdPerHour: 0, monthlyUsd: null, estimatedPrice: false, size };
    const listed = monthlyBill(record, question, { ...given, callsPerSession: 1 });
    if (!listed) return { usdPerHour: null, monthlyUsd: null, estimatedPrice: false, size };

    const usage = this.usageOn(id);
    const test = pauseTestOf(this.results, id);
    const bootSeconds = (waitShares.find(({ phase }) => phase === "start-up")?.ms ?? 0) / 1000;
    const billAt = (at: Size) => monthlyBill(record, question, { ...usage, ...at }, { bootSeconds, ...test.times });
    const found = billAt(given);
    const { basis: priceBasis, estimated: estimatedPrice, priceDate } = found ?? listed;
    const usdPerHour = price ? price.usdPerSecond * 3600 : null;
    const priced = { usdPerHour, priceBasis, estimatedPrice, priceDate, size };
    if (!found) return { ...priced, monthlyUsd: null };

    const { sessionUsd, monthlyUsd, planFeeUsd, plan, parts, addedWaitMs, keeps, sleepsAfterSeconds, machines } = found;
    const pauses = found.paused && found.paused.reading.sleeps > 0 && found.paused.monthlyUsd !== monthlyUsd;
    const paused = pauses ? monthOf(found.paused as Invoice) : undefined;
    const pauseKeeps = paused?.keeps && (test.keeps ?? paused.keeps);
    const proof = question.checks?.background && pauseKeeps && pauseKeeps !== "memory" ? "ends-processes" : test.proof;
    const bill: MonthlyBill = {
      policy: "running",
      running: { sessionUsd, monthlyUsd, planFeeUsd, plan, parts, addedWaitMs, keeps, sleepsAfterSeconds, machines },
      paused: paused && { ...paused, keeps: pauseKeeps, proof, resume: found.resume },
      usage: found.usage,
      basis: basisOf(question, usage, { ...found.usageBasis, gaps: "none" }),
      sessionsARun:
        (usage.timelines?.[0]?.calls.length ?? found.usage.callsPerSession) / found.usage.callsPerSession || 1,
    };
    const advised = size?.advice && billAt(size.advice);
    const advice = size?.advice && { ...size.advice, monthlyUsd: advised?.monthlyUsd };
    return { ...priced, monthlyUsd, bill, size: size && { ...size, advice } };
  }
}
