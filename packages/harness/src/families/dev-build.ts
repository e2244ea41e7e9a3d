import type { SandboxAdapter } from "@arena/adapters";
import type { ParametersOf } from "@arena/results";
import { lifetimeFor } from "../config/limits.ts";
import { CLOCK_PROBE, checkClocks, clocked, spansOf } from "./clock.ts";
import { PRELUDE, phasesOf, SYSTEM_PROBE } from "./dev-build-scripts.ts";
import type { Brief, FamilyPlan } from "./plan.ts";
import { exec, missingTools, observe, provision, sandboxPlan, specFor, wrongOutput } from "./sandbox.ts";

/** The most that NTP may speed a clock up by. */
const CLOCK_SLEW = 1.0005;
const READ_ONLY = "Its system folders are read-only. Use the container provider, or a cloud one.";
const REFUSALS = new Map([
  [
    "local",
    "It installs system packages, which would change this machine. Use the container provider, or a cloud one.",
  ],
  ["bubblewrap", READ_ONLY],
  ["gvisor", READ_ONLY],
]);

export function devBuildPlan(brief: Brief<ParametersOf<"dev-build">>): FamilyPlan<SandboxAdapter> {
  const { timeoutMs } = brief.parameters;
  const { createMs, commandMs } = brief.limits;
  const needs = { workLimitMs: timeoutMs, network: true, hostLoopback: true };
  const phases = phasesOf(brief.parameters);

  return {
    ...sandboxPlan(brief, needs),
    slots: [{}],
    refuse: ({ adapter }) => REFUSALS.get(adapter.info.id),
    lifetime: () => ({ typicalMs: timeoutMs / 4, lifetimeMs: lifetimeFor(timeoutMs) }),
    async trial(scope) {
      const { value: sandbox } = await provision(scope, specFor(scope.participant, brief, needs), createMs);
      const { value: probed } = await exec(scope, sandbox, "ready", `${SYSTEM_PROBE}\n${CLOCK_PROBE}`, commandMs);
      checkClocks(probed, scope.participant.id);
      const lacking = [...probed.stdout.matchAll(/^lacks ([\w -]+)/gm)].map(([, what = ""]) => what);
      if (lacking.length > 0) throw missingTools(scope, lacking);
      await observe(scope, sandbox, commandMs);

      let leftMs = timeoutMs;
      let totalMs = 0;
      // A call a phase, so that a time-out does not take the earlier phases' times with it.
      for (const { name, step, script, check } of phases) {
        const { value, ms } = await exec(
          scope,
          sandbox,
          step,
          clocked(`(\n${PRELUDE}\n${script}\n)`),
          Math.ceil(leftMs),
        );
        const { wallMs } = spansOf(value, "The phase");
        if (wallMs < 0 || wallMs > ms * CLOCK_SLEW) {
          throw wrongOutput(`The guest's clock gave ${wallMs} ms for a call that took ${Math.round(ms)} ms.`, value);
        }
        if (check) {
          const { value: checked } = await exec(scope, sandbox, step, `${PRELUDE}\n${check}`, commandMs);
          if (checked.exitCode !== 0) throw wrongOutput("The phase ran, but its result is wrong.", checked);
        }
        scope.completedPhases[name] = wallMs;
        totalMs += wallMs;
        leftMs = Math.max(1, leftMs - ms);
      }
      return { metrics: { totalMs, ...scope.completedPhases } };
    },
  };
}
