import type { Size, Tariff } from "../providers/prices/tariff.ts";
import type { Activity } from "./activity.ts";

/** What happens to an idle sandbox. */
export interface IdlePolicy {
  /** It is paused, or goes on standby, after this long. */
  afterSeconds: number;
  pauseSeconds: number;
  resumeSeconds: number;
  /** Otherwise both are billed as running. */
  freePauseAndResume?: boolean;
}

export const NEVER_SLEEPS: IdlePolicy = { afterSeconds: Infinity, pauseSeconds: 0, resumeSeconds: 0 };

export interface MeterSettings {
  tariff: Tariff;
  /** The size that is bought. */
  size: Size;
  bootSeconds: number;
  billsMemoryAsUsed?: boolean;
  policy: IdlePolicy;
}

/** What a provider's meter reads for one finished session: the total over all sessions, divided by the finished ones. */
export interface MeterReading {
  creates: number;
  busySeconds: number;
  /** Running, with any billed boot, pauses and resumes. */
  runningSeconds: number;
  /** The running time after rounding and minimums. */
  billedSeconds: number;
  /** The CPU that was used and the CPU that is billed, both in seconds of all the vCPUs. */
  usedCpuSeconds: number;
  billedCpuSeconds: number;
  gibSeconds: number;
  asleepSeconds: number;
  sleeps: number;
  resumes: number;
  addedWaitSeconds: number;
}

/** Keeps 0.07 / 0.01, which is a hair over 7 in floating point, from starting an eighth increment. */
const ROUNDING_SLACK = 1e-6;

/** No session is taken to be free: where rounding down would leave nothing, one increment is billed. */
function rounded(seconds: number, { incrementSeconds: step, minimumSeconds = 0, forgivenSeconds = 0 }: Tariff): number {
  const steps = step ? Math.max(1, Math.ceil((seconds - forgivenSeconds) / step - ROUNDING_SLACK)) * step : seconds;
  return Math.max(minimumSeconds, steps);
}

/**
 * Meters each session by itself. A sandbox runs from its create or a resume until it sleeps or is destroyed, and each
 * such run is rounded up. Rounding down is done once a session, so that sleeping often is never assumed to earn a discount.
 */
export function meter(
  sessions: readonly Activity[],
  finished: number,
  { tariff, size, bootSeconds, billsMemoryAsUsed, policy }: MeterSettings,
): MeterReading & { longestRunSeconds: number } {
  const { afterSeconds, pauseSeconds, resumeSeconds } = policy;
  const [billedPause, billedResume] = policy.freePauseAndResume ? [0, 0] : [pauseSeconds, resumeSeconds];
  const { activeCpuFloor, roundsMemoryOnly, forgivenSeconds } = tariff;
  const boot = tariff.billsBoot ? bootSeconds : 0;
  const total: MeterReading = {
    creates: sessions.length,
    busySeconds: 0,
    runningSeconds: 0,
    billedSeconds: 0,
    usedCpuSeconds: 0,
    billedCpuSeconds: 0,
    gibSeconds: 0,
    asleepSeconds: 0,
    sleeps: 0,
    resumes: 0,
    addedWaitSeconds: 0,
  };
  let longestRunSeconds = 0;
  for (const session of sessions) {
    let run = boot;
    let running = 0;
    let billed = 0;
    if (session.longestIdleSeconds <= afterSeconds) run += session.seconds;
    else {
      const { stretches } = session;
      const last = stretches.length - 1;
      for (let i = 0; i <= last; i += 2) {
        const idle = stretches[i] as number;
        if (idle <= afterSeconds) run += idle;
        else {
          const overdue = idle - afterSeconds;
          total.sleeps++;
          total.asleepSeconds += Math.max(0, overdue - billedPause);
          // A destroy cuts a pause short. A call has to wait for the rest of it.
          run += afterSeconds + (i === last ? Math.min(overdue, billedPause) : billedPause);
          if (i < last) {
            total.resumes++;
            total.addedWaitSeconds += resumeSeconds + Math.max(0, pauseSeconds - overdue);
            running += run;
            billed += rounded(run, tariff);
            longestRunSeconds = Math.max(longestRunSeconds, run);
            run = billedResume;
          }
        }
        if (i < last) run += stretches[i + 1] as number;
      }
    }
    running += run;
    billed = forgivenSeconds ? rounded(running, tariff) : billed + rounded(run, tariff);
    longestRunSeconds = Math.max(longestRunSeconds, run);

    const used = session.cpuSeconds / size.vcpu;
    const allocated = roundsMemoryOnly ? running : billed;
    const peakGiB = billsMemoryAsUsed ? session.peakMemoryGiB : undefined;
    total.busySeconds += session.busySeconds;
    total.runningSeconds += running;
    total.billedSeconds += billed;
    total.usedCpuSeconds += used;
    total.billedCpuSeconds += activeCpuFloor === undefined ? allocated : Math.max(used, activeCpuFloor * allocated);
    total.gibSeconds += (peakGiB || size.memoryGiB) * billed;
  }
  for (const name of Object.keys(total) as (keyof MeterReading)[]) total[name] = withoutDust(total[name] / finished);
  return { ...total, longestRunSeconds: withoutDust(longestRunSeconds) };
}

/** 1.1 × 3 is 3.3000000000000003 in floating point. */
export const withoutDust = (value: number): number => Number(value.toPrecision(10));
