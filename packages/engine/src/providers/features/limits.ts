import { formatAmount, formatSeconds } from "../amounts.ts";
import type { Limit } from "./sheet.ts";

const LIMIT_FORMATS: Record<Limit, (amount: number) => string> = {
  vcpu: (count) => `${formatAmount(count)} vCPU`,
  memoryGiB: (gib) => `${formatAmount(gib)} GiB`,
  sessionSeconds: (seconds) => `${formatSeconds(seconds)} a session`,
  concurrency: (count) => `${formatAmount(count)} at once`,
};

export const formatLimit = (limit: Limit, amount: number): string => LIMIT_FORMATS[limit](amount);
