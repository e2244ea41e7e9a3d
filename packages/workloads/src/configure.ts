import { createWorkload } from "./create.ts";
import { WorkloadError } from "./errors.ts";
import { CONSTANT_VALUE } from "./verify.ts";
import type { Workload } from "./workload.ts";

export interface ConfiguredWorkload {
  workload: Workload;
  /** The variables that changed the workload. Names only, since a URL can hold a password. */
  nonStandard: string[];
}

const VARIABLE_VALUE = /^\P{Cc}{1,2000}$/u;

/** Bakes in the overrides that `env` sets. One that is empty, or equal to the standard value, changes nothing. */
export function configureWorkload(
  workload: Workload,
  env: Readonly<Record<string, string | undefined>>,
): ConfiguredWorkload {
  if (!workload.overrides.some((name) => env[name])) return { workload, nonStandard: [] };
  const overrides = { ...workload.source.overrides };
  const constants = new Map(Object.entries(workload.verifier.constants));
  const nonStandard: string[] = [];

  for (const [name, override] of Object.entries(overrides)) {
    const value = env[name]?.trim();
    if (!value || value === ("default" in override ? override.default : constants.get(override.constant))) continue;
    if ("default" in override) {
      if (!VARIABLE_VALUE.test(value)) throw refusal(name, "one line of at most 2,000 characters");
      overrides[name] = { ...override, default: value };
    } else {
      if (!CONSTANT_VALUE.test(value)) throw refusal(name, "at most 200 characters, with no space or square bracket");
      constants.set(override.constant, value);
    }
    nonStandard.push(name);
  }

  if (nonStandard.length === 0) return { workload, nonStandard };
  const source = { ...workload.source, overrides };
  const verifier = { ...workload.verifier, constants: Object.fromEntries(constants) };
  return { workload: createWorkload(workload, { source, verifier }), nonStandard };
}

function refusal(name: string, rule: string): WorkloadError {
  return new WorkloadError(`${name} must be ${rule}. Correct it, or unset it to run the standard workload.`);
}
