import { PLAN_DEFAULTS, PLAN_LIMITS, type Usage } from "@arena/engine";

/** `scale` is how many of the field's units make one of the engine's. */
const FIELDS: { name: keyof Usage; param: string; label: string; scale: number }[] = [
  { name: "sessionsPerDay", param: "sessions", label: "Sessions a day", scale: 1 },
  { name: "sessionSeconds", param: "seconds", label: "Session length, s", scale: 1 },
  { name: "callsPerSession", param: "calls", label: "Calls a session", scale: 1 },
  { name: "cpuUse", param: "cpu", label: "CPU use, %", scale: 100 },
  { name: "vcpu", param: "vcpu", label: "vCPUs", scale: 1 },
  { name: "memoryGiB", param: "memory", label: "Memory, GiB", scale: 1 },
];

export interface UsageField {
  param: string;
  label: string;
  text: string;
  fault: string | undefined;
}

/** The form's fields as the address has them, and the usage that they describe unless one is at fault. */
export function readUsage(params: URLSearchParams): { fields: UsageField[]; usage: Usage | undefined } {
  const usage = { ...PLAN_DEFAULTS };
  const fields = FIELDS.map(({ name, param, label, scale }) => {
    const { min, max } = PLAN_LIMITS[name];
    const text = params.get(param) ?? String(PLAN_DEFAULTS[name] * scale);
    // A comma is refused, because "1,500" is two different numbers in different countries.
    usage[name] = /^\s*(\d+\.?\d*|\.\d+)\s*$/.test(text) ? Number(text) / scale : Number.NaN;
    const fits = usage[name] >= min && usage[name] <= max;
    return {
      param,
      label,
      text,
      fault: fits ? undefined : `Give a plain number from ${min * scale} to ${max * scale}.`,
    };
  });
  return { fields, usage: fields.some(({ fault }) => fault) ? undefined : usage };
}
