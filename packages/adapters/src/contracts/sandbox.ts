import type { Ability, AbilityName, SandboxAbilities } from "./abilities.ts";
import type { ImageNeed, ImagePlan, NewAccount } from "./account.ts";
import type { AdapterBase, Call, Claim, Problem, ResourceOwner } from "./adapter.ts";
import type { Dockerfile, ImageBuilder } from "./dockerfile.ts";

export interface SandboxSpec {
  vcpu: number;
  memoryGiB: number;
  region?: string;
  image?: string;
  /** After this long the provider should destroy the sandbox by itself. */
  lifetimeMs: number;
  /** Whether the work needs a network. An isolator gives it none otherwise. */
  network: boolean;
  /** Set only for Arena's own scripts. Without it, an isolator keeps the work from the services on its host's loopback. */
  hostLoopback?: boolean;
  /** Says that the sandbox will be paused, or have a snapshot taken. Some providers must be told at create. */
  prepareFor?: "pause" | "snapshot";
  /** The id of a snapshot to start from, in place of the image. The rest of the spec is that of its source. */
  snapshot?: string;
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

export interface Sandbox extends SandboxAbilities {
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
  /** A Bash script, run as root, that installs the catalog's tools. It may be empty. */
  install: string;
  /** Takes the place of `install`, and starts from `baseImage`. Given only to an adapter that has a `builder`. */
  dockerfile?: Dockerfile;
  region?: string;
  onLog(line: string): void;
}

export interface SandboxAdapter extends AdapterBase, ResourceOwner {
  readonly kind: "sandbox";
  /** What its sandboxes can do, or why not. Read it with `abilityOf`. */
  readonly abilities?: Partial<Record<AbilityName, Ability>>;
  /** Cleans up snapshots, and comes with that ability. Destroy its source and its copies first, which may delete it too. */
  readonly snapshots?: ResourceOwner;
  readonly newAccount?: NewAccount;
  readonly builder?: ImageBuilder;
  /** False where it is known beforehand that a sandbox is not held to its size. */
  readonly enforcesSize?: boolean;
  /** Each part of the spec that this provider cannot be given, as a sentence. */
  unsupported(spec: SandboxSpec): string[];
  /** What such a sandbox will not reach though it should, with the remedy. Asked before `stage`, and after. */
  networkLimit?(spec: SandboxSpec): string | undefined;
  /** Why no sandbox could start from this image, or from the default one. Asked once `check` passes; uses no network. */
  checkImage?(image: string | undefined): Promise<Problem[]>;
  /** Untimed work that a create would otherwise hide, such as building or pulling the image. */
  stage?(spec: SandboxSpec, call: Call): Promise<void>;
  /** Timed. Labels the sandbox with the claim, whose `request` is the spec. */
  create(spec: SandboxSpec, claim: Claim, call: Call): Promise<Sandbox>;
  /** This installation's living sandboxes. Left out where the provider has no labels. */
  list?(installation: string, call: Call): Promise<{ id: string; key: string }[]>;
  /** Whether a stock image has this size and these tools, or one must be built. Uses no network. */
  planImage?(need: ImageNeed): ImagePlan;
  /** Whether an image that `prepare` gave is still there, and ready to start from. */
  imageExists?(image: string, call: Call): Promise<boolean>;
  /** Builds an image or template, unless the same one is already there, and gives the value for the `image` setting. */
  prepare?(request: PrepareRequest, call: Call): Promise<{ image: string; notes: string[] }>;
}

/** Whether an adapter's sandboxes have an ability. One that the adapter does not mention is lacking. */
export function abilityOf({ abilities, info }: SandboxAdapter, name: AbilityName): Ability {
  return abilities?.[name] ?? { supported: false, reason: `The ${info.name} adapter does not offer it.` };
}
