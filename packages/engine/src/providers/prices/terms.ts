import type { Size } from "./tariff.ts";

/** What is still there when a sandbox wakes. */
export type Survives = "memory" | "files" | "nothing";

/** A subscription. Its name is the one that the table of limits uses. */
export interface VendorPlan {
  name: string;
  /** Other names that the table of limits gives it. */
  covers?: string[];
  /** A month's fee. Null is a fee that the vendor does not publish. */
  usd: number | null;
  /** The fee counts towards usage, so it is the least that a month can cost. */
  isMinimum?: boolean;
  /** Multiplies the rates for CPU and memory. */
  rateFactor?: number;
}

/** The billing rules beyond a running sandbox's rates. Where one is missing, the sandbox is billed as running. */
export interface Terms {
  usdPerDiskGiBHour?: number;
  /** The disk that a sandbox gets unless it asks for another. */
  diskGiB?: number;
  /** For the saved state of a paused or sleeping sandbox. */
  usdPerStoredGiBMonth?: number;
  /** The size of that state. When unknown, it is taken to be the whole disk. */
  storedGiB?: number;
  /** The disk is billed only while the sandbox runs. */
  freesDiskWhenPaused?: boolean;
  billsMemoryAsUsed?: boolean;
  /** The provider puts an idle sandbox to sleep by itself after this long. */
  standbyAfterSeconds?: number;
  standbyKeeps?: Survives;
  /** Present where a sandbox can be paused, and the price of that is known. */
  pauseKeeps?: Survives;
  pauseSeconds?: number;
  resumeSeconds?: number;
  /** The time that they take is not billed as running. */
  freePauseAndResume?: boolean;
  /** A paused sandbox does not count as one of those at once, and a pause restarts the clock on a session's length. */
  pauseFreesLimits?: boolean;
  /** From the least that can pay for usage to the highest. Free plans that stop at a quota are left out. */
  plans?: VendorPlan[];
  /** A flat price for each machine of your own. */
  server?: { usdPerMonth: number; machine?: Size; sandboxesPerMachine?: number };
}

export const DAYS_A_MONTH = 30;
export const SECONDS_A_MONTH = DAYS_A_MONTH * 86_400;

/** Each sandbox is given all of its vCPUs and memory, with no overcommit. */
export function sandboxesPerMachine(
  { machine, sandboxesPerMachine }: NonNullable<Terms["server"]>,
  size: Size,
): number {
  const fitting = machine && Math.floor(Math.min(machine.vcpu / size.vcpu, machine.memoryGiB / size.memoryGiB));
  return sandboxesPerMachine ?? fitting ?? 0;
}
