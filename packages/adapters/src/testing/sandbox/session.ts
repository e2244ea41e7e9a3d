import type { AbilityName } from "../../contracts/abilities.ts";
import type { Claim } from "../../contracts/adapter.ts";
import {
  abilityOf,
  type ExecResult,
  type Sandbox,
  type SandboxAdapter,
  type SandboxSpec,
} from "../../contracts/sandbox.ts";
import { same, show } from "../expect.ts";
import type { KitOptions, Scope } from "../scope.ts";

export interface SandboxKitOptions extends KitOptions<SandboxAdapter> {
  /** Laid over 2 vCPU, 4 GiB, a lifetime of ten minutes and no network. */
  spec?: Partial<SandboxSpec>;
}

export interface CheckContext {
  scope: Scope<SandboxAdapter>;
  adapter: SandboxAdapter;
  spec: SandboxSpec;
}

export type ConformanceChecks = Record<string, (session: CheckContext) => Promise<unknown>>;

/** Checks of an optional ability, which are skipped for an adapter that lacks it. */
export function needing(name: AbilityName, checks: ConformanceChecks): ConformanceChecks {
  const guarded = Object.entries(checks).map(([title, check]) => [
    title,
    async (session: CheckContext) => {
      const ability = abilityOf(session.adapter, name);
      return ability.supported ? check(session) : ability.reason;
    },
  ]);
  return Object.fromEntries(guarded);
}

export interface CheckedSandbox {
  sandbox: Sandbox;
  claim: Claim;
  exec(script: string, env?: Record<string, string>): Promise<ExecResult>;
  /** The standard output of a script that must succeed. */
  output(script: string, env?: Record<string, string>): Promise<string>;
}

export async function openSession(scope: Scope<SandboxAdapter>, options: SandboxKitOptions): Promise<CheckContext> {
  const adapter = await scope.adapter();
  const spec = { vcpu: 2, memoryGiB: 4, lifetimeMs: 600_000, network: false, ...options.spec };
  await scope.call("stage", async (call) => adapter.stage?.(spec, call));
  return { scope, adapter, spec };
}

export async function createGuest({ scope, adapter, spec }: CheckContext): Promise<CheckedSandbox> {
  const made = await scope.claim(adapter, spec);
  const sandbox = await scope.call("create", (call) => scope.track(made, adapter.create(spec, made.claim, call)));
  const exec: CheckedSandbox["exec"] = (script, env) =>
    scope.call("exec", (call) => sandbox.exec(script, { ...call, timeoutMs: scope.callMs, env }));
  return {
    sandbox,
    claim: made.claim,
    exec,
    async output(script, env) {
      const { exitCode, stdout, stderr } = await exec(script, env);
      same(exitCode, 0, `The exit code of ${show(script)}, which printed ${show(stderr || stdout)}`);
      return stdout;
    },
  };
}
