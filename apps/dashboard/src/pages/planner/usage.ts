import { PLAN_DEFAULTS, parseUsage, type Usage, type UsageQuantity } from "@arena/engine";

interface FieldDefinition {
  name: UsageQuantity;
  param: string;
  label: string;
  /** What the field holds until it is changed. */
  start?: string;
  /** What an empty field stands for. One without it may not be empty. */
  placeholder?: string;
  /** A trace gives it. */
  traced?: boolean;
  /** It is folded away at first. */
  more?: boolean;
}

const { sessionsPerDay, sessionSeconds, callsPerSession, cpuUse, vcpu, memoryGiB } = PLAN_DEFAULTS;

const fieldsFor = (hasTraces: boolean): FieldDefinition[] => [
  { name: "sessionsPerDay", param: "sessions", label: "Sessions a day", start: `${sessionsPerDay}` },
  {
    name: "sessionSeconds",
    param: "seconds",
    label: "Session length",
    start: `${sessionSeconds / 60} min`,
    traced: true,
  },
  { name: "callsPerSession", param: "calls", label: "Calls a session", start: `${callsPerSession}`, traced: true },
  {
    name: "cpuUse",
    param: "cpu",
    label: "CPU use",
    ...(hasTraces ? { placeholder: "assumed" } : { start: `${cpuUse * 100}%` }),
  },
  { name: "vcpu", param: "vcpu", label: "vCPUs", start: `${vcpu}` },
  { name: "memoryGiB", param: "memory", label: "Memory", start: `${memoryGiB} GiB` },
  { name: "pauseAfterSeconds", param: "pause", label: "Pause after", start: "60 s" },
  { name: "busyShare", param: "busy", label: "Running a command", placeholder: "as CPU use", traced: true, more: true },
  { name: "lingerSeconds", param: "linger", label: "Idle at the end", placeholder: "none", more: true },
  { name: "concurrency", param: "concurrency", label: "Most at once", placeholder: "estimated", more: true },
  { name: "diskGiB", param: "disk", label: "Disk", placeholder: "default", more: true },
];

export interface UsageField extends FieldDefinition {
  text: string;
  fault?: string;
}

/** The form's fields as the address has them, and what was typed into them, unless one is at fault. */
export function readUsage(
  params: URLSearchParams,
  hasTraces = false,
): { fields: UsageField[]; usage?: Partial<Usage> } {
  const usage: Partial<Usage> = {};
  const shown = fieldsFor(hasTraces).filter(({ traced }) => !(traced && hasTraces));
  const fields = shown.map((field): UsageField => {
    const text = params.get(field.param);
    if (text === null || (field.placeholder && !text.trim())) return { ...field, text: text ?? field.start ?? "" };
    try {
      usage[field.name] = parseUsage(field.name, text);
      return { ...field, text };
    } catch (error) {
      return { ...field, text, fault: (error as Error).message };
    }
  });
  return { fields, usage: fields.some(({ fault }) => fault) ? undefined : usage };
}
