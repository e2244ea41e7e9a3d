import { AdapterError, type ExecResult, type Sandbox, type SandboxAdapter, type SandboxSpec } from "@arena/adapters";
import { quote } from "@arena/adapters/internal";
import { lifetimeFor } from "../config/limits.ts";
import type { Timed } from "../internal/deadline.ts";
import { limitsOf } from "../providers/account-limits.ts";
import { requestedSize } from "../providers/billing.ts";
import type { Participant } from "../providers/participant.ts";
import { countGuest, GUEST_PROBE, readGuest, readSoftware, SOFTWARE_PROBE } from "./guest.ts";
import type { Brief, FamilyPlan } from "./plan.ts";
import { ToolsMissing, type TrialScope } from "./scope.ts";

export type SandboxScope = TrialScope<SandboxAdapter>;

/** What a trial needs of its sandbox. */
export interface Needs {
  workLimitMs: number;
  network: boolean;
  /** Only for Arena's own scripts, which may be pointed at a mirror on loopback. Never for the user's work. */
  hostLoopback?: boolean;
  /** The tools that a live provider's image is chosen or built to have. */
  tools?: readonly string[];
  prepareFor?: SandboxSpec["prepareFor"];
}

export function specFor(participant: Participant, { conditions }: Brief<unknown>, needs: Needs): SandboxSpec {
  const { config, imagePlan } = participant;
  const region = config.region ?? conditions.region;
  const image = imagePlan ? participant.image : (config.image ?? conditions.image);
  return {
    ...requestedSize(participant, conditions),
    ...(region && { region }),
    ...(image && { image }),
    lifetimeMs: Math.min(lifetimeFor(needs.workLimitMs), limitsOf(participant).maxLifetimeMs ?? Infinity),
    network: needs.network,
    ...(needs.hostLoopback && { hostLoopback: true }),
    ...(needs.prepareFor && { prepareFor: needs.prepareFor }),
  };
}

/** The parts of a plan that every sandbox family shares. */
export function sandboxPlan(
  brief: Brief<unknown>,
  needs: Needs,
): Pick<FamilyPlan<SandboxAdapter>, "tools" | "notes" | "cautions" | "stage"> {
  const cautions = (participant: Participant<SandboxAdapter>) =>
    [participant.adapter.networkLimit?.(specFor(participant, brief, needs)) ?? []].flat();
  return {
    tools: needs.tools,
    notes: (participant) => participant.adapter.unsupported(specFor(participant, brief, needs)),
    cautions,
    stage: async (participant, call) => participant.adapter.stage?.(specFor(participant, brief, needs), call),
  };
}

export async function provision(scope: SandboxScope, spec: SandboxSpec, timeoutMs: number): Promise<Timed<Sandbox>> {
  if (scope.holdings.length > 0) await scope.pace();
  return scope.acquire("create", timeoutMs, spec, (claim, call) => scope.adapter.create(spec, claim, call));
}

export function exec(scope: SandboxScope, sandbox: Sandbox, step: string, script: string, timeoutMs: number) {
  return scope.step(step, timeoutMs, ({ signal }) => sandbox.exec(script, { signal, timeoutMs }));
}

export function outputOf({ stdout, stderr }: ExecResult): string {
  return [stdout, stderr].filter(Boolean).join("\n");
}

export function wrongOutput(reason: string, result: ExecResult): AdapterError {
  return new AdapterError("wrong-output", reason, { output: outputOf(result) });
}

/** Runs a first command. Its answer is worked out in the sandbox, so an echo of the script does not pass. */
export async function firstCommand(scope: SandboxScope, sandbox: Sandbox, step: string, timeoutMs: number) {
  const timed = await exec(scope, sandbox, step, 'echo "ready $((6 * 7))"', timeoutMs);
  if (timed.value.exitCode === 0 && timed.value.stdout.includes("ready 42")) return timed;
  throw wrongOutput(`The first command exited ${timed.value.exitCode} without its expected output.`, timed.value);
}

export function missingTools({ participant }: SandboxScope, tools: readonly string[]): AdapterError {
  const { id, adapter } = participant;
  const prepare = adapter.prepare ? `, or build one with \`arena prepare ${id}\`` : "";
  const message =
    adapter.info.mode === "local" && !adapter.prepare
      ? `This machine lacks ${tools.join(", ")}. Install it.`
      : `The image lacks ${tools.join(", ")}. Set providers.${id}.image in arena.config.json to one that has it${prepare}.`;
  return new ToolsMissing(tools, message);
}

/** An untimed probe. A missing tool excuses the trial. */
export async function requireTools(scope: SandboxScope, sandbox: Sandbox, tools: readonly string[], timeoutMs: number) {
  if (tools.length === 0) return;
  const probe = `for t in ${tools.map(quote).join(" ")}; do command -v "$t" >/dev/null 2>&1 || echo "lacks $t"; done`;
  const { value } = await exec(scope, sandbox, "tools", probe, timeoutMs);
  if (value.exitCode !== 0) throw wrongOutput(`The probe for tools exited ${value.exitCode}.`, value);
  const lines = value.stdout.split(/\r?\n/);
  const missing = tools.filter((tool) => lines.includes(`lacks ${tool}`));
  if (missing.length > 0) throw missingTools(scope, missing);
}

/** Each provider is asked once, and its trials share the answer. */
const asked = new WeakMap<object, Promise<void>>();

async function describe(scope: SandboxScope, sandbox: Sandbox, timeoutMs: number): Promise<void> {
  const { value } = await scope.step("describe", timeoutMs, (call) => sandbox.describe(call));
  const { vcpu, memoryGiB, sizeEnforced, region, image } = value;
  const facts = { vcpu: vcpu || undefined, memoryGiB: memoryGiB || undefined, sizeEnforced, region, image };
  Object.assign(scope.observed, Object.fromEntries(Object.entries(facts).filter(([, fact]) => fact != null)));
}

/**
 * Asks the provider what it gave, once, and each guest what it sees. Untimed, and a failure only leaves the
 * conditions unknown.
 */
export async function observe(scope: SandboxScope, sandbox: Sandbox, timeoutMs: number): Promise<void> {
  const { observed } = scope;
  const asking = asked.get(observed) ?? describe(scope, sandbox, timeoutMs).catch(() => void asked.delete(observed));
  asked.set(observed, asking);
  await asking;
  const { runsOwnWork, otherImage } = scope.participant;
  if (runsOwnWork && otherImage) observed.otherImage = otherImage;
  // Every sandbox starts from one image, and running its tools warms their files, so only the first is asked.
  const wantsSoftware = runsOwnWork && !observed.software;
  const probe = wantsSoftware ? `${GUEST_PROBE}\n${SOFTWARE_PROBE}` : GUEST_PROBE;
  const probed = await exec(scope, sandbox, "guest", probe, timeoutMs).catch(() => undefined);
  const seen = probed && readGuest(probed.value.stdout);
  if (seen) countGuest(observed, seen);
  if (probed && wantsSoftware) observed.software ??= readSoftware(probed.value.stdout);
}
