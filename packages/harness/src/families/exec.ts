import { AdapterError, type SandboxAdapter } from "@arena/adapters";
import { families, type ParametersOf } from "@arena/results";
import { lifetimeFor } from "../config/limits.ts";
import { CLOCK_GATE_MS, CLOCK_PROBE, checkClocks, clocked, passesGate, spansOf } from "./clock.ts";
import type { Brief, FamilyPlan } from "./plan.ts";
import { exec, observe, outputOf, provision, sandboxPlan, specFor } from "./sandbox.ts";

const CALL = clocked("true");
/** An assumption for estimates. */
const TYPICAL_CALL_MS = 150;

export function execPlan(given: Brief<ParametersOf<"exec">>): FamilyPlan<SandboxAdapter> {
  // The pinned image is for providers' services. Nothing is pulled to this machine unasked.
  const image = given.conditions.image ?? (given.mode === "live" ? families.exec.defaults.image : undefined);
  const brief = { ...given, conditions: { ...given.conditions, ...(image && { image }) } };
  const { calls, callTimeoutMs } = brief.parameters;
  const { createMs, commandMs } = brief.limits;
  // A second a call is slower than any provider should be. A slower session ends with its sandbox, as a failure.
  const needs = { workLimitMs: calls * 1000 + callTimeoutMs, network: false };

  return {
    ...sandboxPlan(brief, needs),
    conditions: brief.conditions,
    slots: [{}],
    lifetime: () => ({ typicalMs: 5_000 + calls * TYPICAL_CALL_MS, lifetimeMs: lifetimeFor(needs.workLimitMs) }),
    async trial(scope) {
      const { value: sandbox } = await provision(scope, specFor(scope.participant, brief, needs), createMs);
      checkClocks((await exec(scope, sandbox, "ready", CLOCK_PROBE, commandMs)).value, scope.participant.id);
      await observe(scope, sandbox, commandMs);

      const series = { callMs: [] as number[], runtimeMs: [] as number[] };
      for (let call = 1; call <= calls; call++) {
        const { value, ms } = await exec(scope, sandbox, "call", CALL, callTimeoutMs);
        const spans = spansOf(value, `Call ${call}`);
        if (!passesGate(spans)) {
          const message =
            `Call ${call} missed the ${CLOCK_GATE_MS} ms clock gate: ` +
            `uptime moved ${spans.uptimeMs} ms and the wall clock ${spans.wallMs} ms.`;
          throw new AdapterError(brief.mode === "local" ? "host-overload" : "wrong-output", message, {
            output: outputOf(value),
          });
        }
        series.callMs.push(ms);
        series.runtimeMs.push(spans.wallMs);
      }
      return { metrics: {}, series };
    },
  };
}
