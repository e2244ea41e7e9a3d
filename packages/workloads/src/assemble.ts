import { commandText, setupText } from "./shell.ts";
import { verifyOutput } from "./verify.ts";
import type { Verifier, Workload, WorkloadSource, WorkloadSummary } from "./workload.ts";

/** What a workload has beyond its summary, as plain data. */
export interface WorkloadBody {
  source: WorkloadSource;
  verifier: Verifier;
}

export function assemble(summary: WorkloadSummary, { source, verifier }: WorkloadBody): Workload {
  const setup = setupText(source);
  return {
    ...summary,
    ...(setup === undefined ? {} : { setup }),
    command: commandText(source),
    overrides: Object.keys(source.overrides),
    source,
    verifier,
    verify: (output) => verifyOutput(verifier, output),
  };
}
