export type Env = Readonly<Record<string, string | undefined>>;

/** What every `createX` factory takes. A factory does no I/O and never throws for a missing key: `check` reports it. */
export interface AdapterOptions {
  /** Where credentials and endpoints are read from. Defaults to `process.env`. */
  env?: Env;
}

/** The caller owns every deadline. An adapter stops its work when the signal aborts, and makes one attempt. */
export interface Call {
  signal: AbortSignal;
}

export interface AdapterInfo {
  /** The adapter's own id, such as `e2b`. Prices are looked up by it. */
  id: string;
  name: string;
  /** `local` when Arena starts it on this machine; any endpoint is `live`. */
  mode: "live" | "local";
  /** What confines a command, such as `container`. In local mode, traces run only where this is set and is not `none`. */
  isolation?: string;
  /** The SDK's name and version, known once `load` has run. */
  sdk?: string;
  /** The API's URL, with no credentials in it. */
  endpoint?: string;
  /** Where a setting sends it, in place of the provider's own service. Its results are then marked, and pooled apart. */
  redirectedTo?: string;
  /** Shown beside every result: pools, polling intervals, retries that cannot be switched off. */
  notes: string[];
  /** Why this adapter never gets a rank. */
  unranked?: string;
  /** The variables that hold its secrets. Their values are removed from every record, log and message. */
  secretVariables: string[];
  /** Every variable that must be set, secret or not, where that is more than `secretVariables`. */
  variables?: string[];
  /** The package to install, for an adapter that Arena does not ship with. */
  package?: string;
}

export interface Problem {
  cause: string;
  remedy: string;
}

export interface AdapterBase {
  readonly info: AdapterInfo;
  /** What is missing before this adapter can run: keys, its SDK, a program. Uses no network. Empty means ready. */
  check(): Promise<Problem[]>;
  /** Loads the SDK and warms its client, outside any clock. Runs once, before any call that reaches the provider. */
  load?(call: Call): Promise<void>;
  /** Closes connections that would keep the process alive. */
  close?(): Promise<void>;
}

/** Written to the ledger before a create, so that whatever the create made can be found again by another process. */
export interface Claim {
  /** Names this installation: lower-case letters and digits. Nothing without it is ever touched. */
  installation: string;
  /** Unique to this create: 32 lower-case hex digits. It serves as a label, a name or an idempotency key. */
  key: string;
  /** The create's own arguments, as JSON, for a provider that recovers a lost reply by being sent them again. */
  request?: unknown;
}

/** How anything that costs money is cleaned up. All three work from a new process that has only the ledger. */
export interface ResourceOwner {
  /** The ids of what exists for this claim, even if the create's reply was lost. */
  find(claim: Claim, call: Call): Promise<string[]>;
  /** Destroying what is already gone succeeds. */
  destroy(id: string, call: Call): Promise<void>;
  /** Asks the provider. False confirms a destroy. */
  exists(id: string, call: Call): Promise<boolean>;
}
