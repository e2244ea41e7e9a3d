import type { AdapterBase, Call, Claim, Problem, ResourceOwner } from "./adapter.ts";

export interface SandboxSpec {
  vcpu: number;
  memoryGiB: number;
  region?: string;
  image?: string;
  /** After this long the provider should destroy the sandbox by itself. */
  lifetimeMs: number;
  /** Whether the work needs a network. A local isolator shares the host's only then. */
  network: boolean;
}

/** What the provider says that it gave. A field that it does not report is left out. */
export interface SandboxFacts {
  vcpu?: number;
  memoryGiB?: number;
  sizeEnforced?: boolean;
  region?: string;
  image?: string;
}

export interface ExecOptions extends Call {
  /** Handed to the provider as its own limit. The signal is what enforces the deadline. */
  timeoutMs: number;
  env?: Record<string, string>;
}

export interface ExecResult {
  exitCode: number;
  /** Holds both streams where the provider merges them. */
  stdout: string;
  stderr: string;
  /** True when output was dropped, by the provider or past `MAX_OUTPUT_BYTES`. The end is what is kept. */
  truncated: boolean;
}

/** The most that is kept of each stream. */
export const MAX_OUTPUT_BYTES = 1024 * 1024;

export interface Sandbox {
  readonly id: string;
  /** Runs a script with Bash, in a writable folder. A non-zero exit is a result; only the transport throws. */
  exec(script: string, options: ExecOptions): Promise<ExecResult>;
  /** Runs outside the clock, so it may call the provider. */
  describe(call: Call): Promise<SandboxFacts>;
}

export interface PrepareRequest {
  vcpu: number;
  memoryGiB: number;
  /** A Debian-based image to start from. */
  baseImage: string;
  /** A Bash script, run as root, that installs the catalog's tools. */
  install: string;
  onLog(line: string): void;
}

export interface SandboxAdapter extends AdapterBase, ResourceOwner {
  readonly kind: "sandbox";
  /** Each part of the spec that this provider cannot be given, as a sentence. */
  unsupported(spec: SandboxSpec): string[];
  /** Why no sandbox could start from this image, or from the default one. Asked once `check` passes; uses no network. */
  checkImage?(image: string | undefined): Promise<Problem[]>;
  /** Untimed work that a create would otherwise hide, such as building or pulling the image. */
  stage?(spec: SandboxSpec, call: Call): Promise<void>;
  /** Timed. Labels the sandbox with the claim, whose `request` is the spec. */
  create(spec: SandboxSpec, claim: Claim, call: Call): Promise<Sandbox>;
  /** This installation's living sandboxes. Left out where the provider has no labels. */
  list?(installation: string, call: Call): Promise<{ id: string; key: string }[]>;
  /** Builds an image or template, and gives the value for the `image` setting. */
  prepare?(request: PrepareRequest, call: Call): Promise<{ image: string; notes: string[] }>;
}
