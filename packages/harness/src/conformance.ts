import { randomUUID } from "node:crypto";
import type {
  Adapter,
  AdapterKind,
  BrowserAdapter,
  GatewayAdapter,
  SandboxAdapter,
  StorageAdapter,
} from "@arena/adapters";
import type { CaseResult, Claims, ConformanceCase, KitOptions } from "@arena/adapters/testing";
import { type Holding, Lease } from "./ledger/lease.ts";
import { requestedSize } from "./loop/budget.ts";
import type { Contestant } from "./providers/contestant.ts";
import { redactorFor } from "./providers/load.ts";
import { oneContestant } from "./providers/one.ts";
import { ownLeftovers } from "./record/warnings.ts";
import type { Surroundings } from "./request.ts";
import { contextOf } from "./surroundings.ts";

export interface ConformanceOptions extends Surroundings {
  /** Settles which provider is meant when two kinds share its name. */
  kind?: AdapterKind;
  onResult?(result: CaseResult): void;
}

export interface Conformance {
  provider: string;
  kind: AdapterKind;
  mode: "live" | "local";
  cases: CaseResult[];
  warnings: string[];
}

async function casesFor(contestant: Contestant, options: KitOptions<Adapter>): Promise<ConformanceCase[]> {
  const kit = await import("@arena/adapters/testing");
  if (contestant.adapter.kind === "storage") return kit.storageCases(options as KitOptions<StorageAdapter>);
  const { image, region } = contestant.config;
  if (contestant.adapter.kind === "gateway") return kit.gatewayCases(options as KitOptions<GatewayAdapter>);
  if (contestant.adapter.kind === "browser")
    return kit.browserCases({ ...(options as KitOptions<BrowserAdapter>), region });
  const spec = { ...requestedSize(contestant, {}), image, region };
  return kit.sandboxCases({ ...(options as KitOptions<SandboxAdapter>), spec });
}

/** Runs the conformance kit against the provider itself. Every create goes through the ledger, as in a run. */
export async function conformance(provider: string, options: ConformanceOptions = {}): Promise<Conformance> {
  const context = contextOf(options);
  const contestant = await oneContestant(provider, context, options.kind);
  const { kind, info } = contestant.adapter;
  const lease = new Lease(context, `conformance-${randomUUID()}`);
  const holdings = new Map<string, Holding>();
  const claims: Claims = {
    async open(request) {
      const holding = await lease.hold(contestant, request, context.limits.createMs);
      holdings.set(holding.claim.key, holding);
      return holding.claim;
    },
    created: ({ key }, id) => holdings.get(key)?.made(id),
    close: ({ key }) => holdings.get(key)?.forget(),
  };
  const adapter = async () => (await oneContestant(provider, context, kind)).adapter;
  const redact = redactorFor([contestant], context);
  const cases: CaseResult[] = [];
  const onResult = (result: CaseResult) => {
    const safe = { ...result, message: result.message && redact(result.message) };
    cases.push(safe);
    options.onResult?.(safe);
  };
  let leftovers: string | undefined;
  try {
    const { runCases } = await import("@arena/adapters/testing");
    await runCases(await casesFor(contestant, { adapter, claims, env: context.env }), {
      signal: context.signal,
      onResult,
    });
  } finally {
    leftovers = ownLeftovers(await lease.end());
  }
  return { provider, kind, mode: info.mode, cases, warnings: leftovers ? [leftovers] : [] };
}
