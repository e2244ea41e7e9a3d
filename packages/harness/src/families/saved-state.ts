import {
  AdapterError,
  abilityOf,
  type Call,
  type Sandbox,
  type SandboxAdapter,
  type SnapshotRequest,
} from "@arena/adapters";
import type { ParametersOf, Run } from "@arena/results";
import { lifetimeFor } from "../config/limits.ts";
import { pause } from "../internal/deadline.ts";
import { Markers } from "./markers.ts";
import type { Brief, FamilyPlan } from "./plan.ts";
import { firstCommand, observe, provision, requireTools, type SandboxScope, sandboxPlan, specFor } from "./sandbox.ts";

type SavingBrief = Brief<{ dataBytes: number; stepTimeoutMs: number }>;

/** An assumption for estimates. */
const TYPICAL_MS = 45_000;

export function member<Name extends "pause" | "resume" | "snapshot">(
  sandbox: Sandbox,
  name: Name,
): NonNullable<Sandbox[Name]> {
  const method = sandbox[name];
  if (method) return method.bind(sandbox) as NonNullable<Sandbox[Name]>;
  throw new AdapterError(
    "own-fault",
    `The adapter's sandbox has no ${name}. Add it, or correct the adapter's abilities.`,
  );
}

function unobservedMemory({ trials }: Run): string[] {
  const providers = new Set(trials.filter(({ details }) => details?.memoryUnobserved).map(({ provider }) => provider));
  return [...providers].map(
    (id) =>
      `${id} ended a background process with its command, so its memory could not be checked. It is ranked as keeping only files.`,
  );
}

/** What pausing and snapshots share: a sandbox with its markers planted, for a provider that has the ability. */
function savingPlan(brief: SavingBrief, ability: "pause" | "snapshot", waitMs = 0) {
  const { dataBytes, stepTimeoutMs } = brief.parameters;
  const { createMs, commandMs } = brief.limits;
  const needs = { workLimitMs: 2 * stepTimeoutMs + waitMs, network: false, prepareFor: ability };
  const shared = sandboxPlan(brief, needs);
  const plan: Omit<FamilyPlan<SandboxAdapter>, "trial"> = {
    ...shared,
    slots: [{}],
    lacks({ adapter }) {
      const found = abilityOf(adapter, ability);
      return found.supported
        ? undefined
        : { code: "lacks", ability: ability === "pause" ? "pause" : "snapshots", detail: found.reason };
    },
    notes(participant) {
      const found = abilityOf(participant.adapter, ability);
      return [...(shared.notes?.(participant) ?? []), ...((found.supported && found.notes) || [])];
    },
    lifetime: () => ({ typicalMs: TYPICAL_MS + waitMs, lifetimeMs: lifetimeFor(needs.workLimitMs) }),
    warnings: unobservedMemory,
  };

  async function begin(scope: SandboxScope) {
    const spec = specFor(scope.participant, brief, needs);
    const { value: sandbox } = await provision(scope, spec, createMs);
    await firstCommand(scope, sandbox, "ready", commandMs);
    await observe(scope, sandbox, commandMs);
    await requireTools(scope, sandbox, ["cksum", "head", "rm", "sleep"], commandMs);
    const markers = new Markers(scope, stepTimeoutMs);
    await markers.plant(sandbox, dataBytes);
    return { spec, sandbox, markers };
  }
  return { plan, begin };
}

export function pausePlan(brief: Brief<ParametersOf<"pause">>): FamilyPlan<SandboxAdapter> {
  const { waitMs, stepTimeoutMs } = brief.parameters;
  const { plan, begin } = savingPlan(brief, "pause", waitMs);
  return {
    ...plan,
    async trial(scope) {
      const { sandbox, markers } = await begin(scope);
      const paused = await scope.step("pause", stepTimeoutMs, member(sandbox, "pause"));
      await scope.step("wait", waitMs + stepTimeoutMs, ({ signal }: Call) => pause(waitMs, signal));
      const resumed = await scope.step("resume", stepTimeoutMs, member(sandbox, "resume"));
      const firstReadMs = await markers.read(sandbox);
      await markers.verify(sandbox);
      return { metrics: { pauseMs: paused.ms, resumeMs: resumed.ms, firstReadMs } };
    },
  };
}

export function snapshotPlan(brief: Brief<ParametersOf<"snapshot">>): FamilyPlan<SandboxAdapter> {
  const { stepTimeoutMs } = brief.parameters;
  const { plan, begin } = savingPlan(brief, "snapshot");
  return {
    ...plan,
    sandboxesAtOnce: 2,
    async trial(scope) {
      const { spec, sandbox: source, markers } = await begin(scope);
      const request: SnapshotRequest = { make: "sandbox-snapshot", source: source.id };
      const taken = await scope.acquire("snapshot", stepTimeoutMs, request, member(source, "snapshot"));
      const copySpec = { ...spec, snapshot: taken.value.id };
      await scope.pace();
      const restored = await scope.acquire("restore", stepTimeoutMs, copySpec, (claim, call) =>
        scope.adapter.create(copySpec, claim, call),
      );
      const firstReadMs = await markers.read(restored.value);
      await markers.verify(restored.value);
      if (taken.value.sourcePaused) await scope.step("resume-source", stepTimeoutMs, member(source, "resume"));
      await markers.verifyApart(source, restored.value);
      return { metrics: { snapshotMs: taken.ms, restoreMs: restored.ms, firstReadMs } };
    },
  };
}
