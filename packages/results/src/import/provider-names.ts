/** The provider behind a name that a source uses. */
export interface ProviderMatch {
  /** Arena's id for the company's service. */
  provider: string;
  /** Which of its products was measured, where it has several and the source says which. */
  variant?: string;
}

type SourceNames = Record<string, ProviderMatch>;

/** Names that a source writes just as Arena does. */
const alike = (ids: string): SourceNames =>
  Object.fromEntries(ids.split(" ").map((provider) => [provider, { provider }]));

/** By `Run.source.name`. A name is listed only when it has been seen in that source's files or code. */
const NAMES: Record<string, SourceNames> = {
  ComputeSDK: {
    ...alike("archil arker beam blaxel cloud-run cloudflare codesandbox createos declaw e2b hopx isorun just-bash"),
    ...alike("lightning namespace northflank opencomputer railway runloop sail sandbox0 superserve tenki tensorlake"),
    ...alike("upstash vercel"),
    daytona: { provider: "daytona", variant: "container" },
    modal: { provider: "modal", variant: "gVisor" },
    ...alike("aws-s3 azure-blob cloudflare-r2 tigris"),
    ...alike("browserbase browseruse hyperbrowser kernel notte steel"),
    ...alike("anthropic-direct cloudflare-ai-gateway concentrate-ai-gateway llmgateway openrouter"),
    ...alike("pydantic-ai-gateway vercel-ai-gateway"),
  },
  StarSling: {
    ...alike("baseten blaxel boat createos e2b namespace novita runcloud runloop tama vercel"),
    "daytona-container": { provider: "daytona", variant: "container" },
    "daytona-vm": { provider: "daytona", variant: "VM" },
    "modal-gvisor": { provider: "modal", variant: "gVisor" },
    "modal-vm": { provider: "modal", variant: "VM" },
    "microsandbox-cloud": { provider: "microsandbox", variant: "cloud" },
    "microsandbox-local": { provider: "microsandbox", variant: "local" },
    // Their names before they told variants apart, as their own LEGACY_PROVIDER_ALIASES resolves them.
    daytona: { provider: "daytona", variant: "VM" },
    modal: { provider: "modal", variant: "gVisor" },
  },
};

/**
 * Who a source means by a name. Undefined for a name that the table lacks: it is never matched by its spelling, since
 * `daytona` is a container to ComputeSDK and was a VM to StarSling.
 */
export function matchProvider(source: string, name: string): ProviderMatch | undefined {
  const names = Object.hasOwn(NAMES, source) ? NAMES[source] : undefined;
  return names && Object.hasOwn(names, name) ? names[name] : undefined;
}
