import { PLAN_DEFAULTS, type PlanRequest, parseUsage, type UsageQuantity } from "@arena/engine";

interface Field {
  name: UsageQuantity;
  param: string;
  label: string;
  /** What the field holds until it is changed. One that starts empty may stay empty. */
  start: string;
}

const { sessionsPerDay, sessionSeconds, callsPerSession, cpuUse, vcpu, memoryGiB } = PLAN_DEFAULTS;

const FIELDS: Field[] = [
  { name: "sessionsPerDay", param: "sessions", label: "Sessions a day", start: `${sessionsPerDay}` },
  { name: "sessionSeconds", param: "seconds", label: "Session length", start: `${sessionSeconds} s` },
  { name: "callsPerSession", param: "calls", label: "Calls a session", start: `${callsPerSession}` },
  { name: "cpuUse", param: "cpu", label: "CPU use", start: `${cpuUse * 100}%` },
  { name: "vcpu", param: "vcpu", label: "vCPUs", start: `${vcpu}` },
  { name: "memoryGiB", param: "memory", label: "Memory", start: `${memoryGiB} GiB` },
  { name: "concurrency", param: "concurrency", label: "Most at once", start: "" },
];

export interface UsageField {
  param: string;
  label: string;
  text: string;
  fault: string | undefined;
}

/** The form's fields as the address has them, and the usage that they describe unless one is at fault. */
export function readUsage(params: URLSearchParams): { fields: UsageField[]; usage: PlanRequest | undefined } {
  const usage: PlanRequest = {};
  const fields = FIELDS.map(({ name, param, label, start }) => {
    const text = params.get(param) ?? start;
    try {
      if (start || text.trim()) usage[name] = parseUsage(name, text);
      return { param, label, text, fault: undefined };
    } catch (error) {
      return { param, label, text, fault: (error as Error).message };
    }
  });
  return { fields, usage: fields.some(({ fault }) => fault) ? undefined : usage };
}
