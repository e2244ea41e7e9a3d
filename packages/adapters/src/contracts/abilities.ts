import type { Call, Claim } from "./adapter.ts";

/** What a sandbox may be able to do beyond running commands. */
export const ABILITIES = ["files", "pause", "snapshot"] as const;
export type AbilityName = (typeof ABILITIES)[number];

/** `notes` are shown beside every result that used the ability. `keepsMemory`: the provider promises that running
 * processes outlive a pause. */
export type Ability =
  { supported: true; notes?: string[]; keepsMemory?: boolean } | { supported: false; reason: string };

/** Bytes, or a file on this machine, which is streamed and never held in memory whole. */
export type FileContent = Uint8Array | { localPath: string };

/** The provider's own file API. Paths are absolute. A path that is not there is an `AdapterError`. */
export interface SandboxFiles {
  /** Replaces the file, and makes the folders above it. The user that runs commands can read and remove it. */
  write(path: string, content: FileContent, call: Call): Promise<void>;
  /** Resolves with the last byte. */
  read(path: string, call: Call): Promise<Uint8Array>;
  /** The names of the files and folders directly inside a folder, hidden ones too, in any order. */
  list(path: string, call: Call): Promise<string[]>;
}

export interface SandboxSnapshot {
  /** For a spec's `snapshot`, and for the adapter's `snapshots` to destroy. */
  id: string;
  /** True where taking it paused the source, which then needs `resume` before its next command. */
  sourcePaused?: boolean;
}

/** A sandbox has the members of each ability that its adapter supports. Each resolves once the provider has finished. */
export interface SandboxAbilities {
  readonly files?: SandboxFiles;
  /** A paused sandbox keeps its id, and the adapter's `find`, `list`, `exists` and `destroy` still cover it. */
  pause?(call: Call): Promise<void>;
  /** Afterwards this same object runs commands again. */
  resume?(call: Call): Promise<void>;
  /** Names or labels the snapshot after the claim, whose `request` is a `SnapshotRequest`. */
  snapshot?(claim: Claim, call: Call): Promise<SandboxSnapshot>;
}

/** A snapshot claim's `request`. `source` is the id of the sandbox. */
export interface SnapshotRequest {
  make: "sandbox-snapshot";
  source: string;
}

/** Tells a snapshot's claim from a sandbox's, so that clean-up can take every sandbox first. */
export function isSnapshotRequest(request: unknown): request is SnapshotRequest {
  return (request as Partial<SnapshotRequest> | null | undefined)?.make === "sandbox-snapshot";
}
