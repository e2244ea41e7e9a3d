import type { ConformanceCase } from "../runner.ts";
import { scopedCase } from "../scope.ts";
import { abortChecks } from "./aborts.ts";
import { commandChecks } from "./commands.ts";
import { lifecycleChecks } from "./lifecycle.ts";
import { openSession, type SandboxKitOptions } from "./session.ts";

/** The sandbox contract as cases. Each makes its own sandboxes, never more than two, and needs only Bash, cat and sleep. */
export function sandboxCases(options: SandboxKitOptions): ConformanceCase[] {
  return Object.entries({ ...commandChecks, ...abortChecks, ...lifecycleChecks }).map(([name, check]) =>
    scopedCase(name, options, async (scope) => check(await openSession(scope, options))),
  );
}
