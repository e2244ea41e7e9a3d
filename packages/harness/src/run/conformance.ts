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
import type { RunReason } from "@arena/results";
import { describeRunReason } from "@arena/results/internal";
import { type Holding, Lease } from "../clean-up/lease.ts";
import { contextOf } from "../config/context.ts";
import type { HarnessOptions } from "../config/request.ts";
import { requestedSize } from "../providers/billing.ts";
import { redactorFor } from "../providers/load.ts";
import { oneParticipant } from "../providers/one.ts";
import type { Participant } from "../providers/participant.ts";
import { ownLeftovers } from "./record/warnings.ts";

export interface ConformanceOptions extends HarnessOptions {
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

async function casesFor(participant: Participant, options: KitOptions<Adapter>): Promise<ConformanceCase[]> {
  const kit = await import("@arena/adapters/testing");
  if (participant.adapter.kind === "storage") return kit.storageCases(options as KitOptions<StorageAdapter>);
  const { image, region } = participant.config;
  if (participant.adapter.kind === "gateway") return kit.gatewayCases(options as KitOptions<GatewayAdapter>);
  if (participant.adapter.kind === "browser")
    return kit.browserCases({ ...(options as KitOptions<BrowserAdapter>), region });
  const spec = { ...requestedSize(participant, {}), image, region };
  return kit.sandboxCases({ ...(options as KitOptions<SandboxAdapter>), spec });
}

/** Runs the conformance kit against the provider itself. Every create goes through the ledger, as in a run. */
export async function conformance(provider: string, options: ConformanceOptions = {}): Promise<Conformance> {
  const context = contextOf(options);
  const participant = await oneParticipant(provider, context, options.kind);
  const { kind, info } = participant.adapter;
  const lease = new Lease(context, `conformance-${randomUUID()}`);
  const holdings = new Map<string, Holding>();
  const claims: Claims = {
    async open(request) {
      const holding = await lease.hold(participant, request, context.limits.createMs);
      holdings.set(holding.claim.key, holding);
      return holding.claim;
    },
    created: ({ key }, id) => holdings.get(key)?.made(id),
    close: ({ key }) => holdings.get(key)?.forget(),
  };
  const adapter = async () => (await oneParticipant(provider, context, kind)).adapter;
  const redact = redactorFor([participant], context);
  const cases: CaseResult[] = [];
  const onResult = (result: CaseResult) => {
    const safe = { ...result, message: result.message && redact(result.message) };
    cases.push(safe);
    options.onResult?.(safe);
  };
  let leftovers: RunReason | undefined;
  try {
    const { runCases } = await import("@arena/adapters/testing");
    await runCases(await casesFor(participant, { adapter, claims, env: context.env }), {
      signal: context.signal,
      onResult,
    });
  } finally {
    leftovers = ownLeftovers(await lease.end());
  }
  return { provider, kind, mode: info.mode, cases, warnings: leftovers ? [describeRunReason(leftovers)] : [] };
}
