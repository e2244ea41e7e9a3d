/** What a sandbox sent back. Some providers merge both streams into `stdout`. */
export interface Output {
  exitCode: number;
  stdout: string;
  stderr: string;
}

export type VerifyResult = { verified: true } | { verified: false; reason: string };

/** A workload without its scripts: enough to list it, choose it and name it in a record. */
export interface WorkloadSummary {
  id: string;
  title: string;
  dimension: string;
  description: string;
  /** Programs that must be on the image's PATH. A missing one excuses the trial. */
  tools: string[];
  /** Python modules that a live run's image is chosen to have, so that the set-up need not install them. */
  modules?: string[];
  /** Whether the command needs a network. A set-up may also reach one, to install what the image lacks. */
  network: boolean;
  timeoutMs: number;
  /** The SHA-256 of the set-up (empty if there is none), a zero byte and the command. */
  hash: string;
}

export interface Verifier {
  /** How a run is checked, in words. */
  description: string;
  /** The values that the script must report through `result NAME=VALUE ...`. */
  constants: Record<string, string>;
}

/** A variable of the host that sets the script's variable of the same name, or replaces a verifier's constant. */
export type Override = { description: string; default: string } | { description: string; constant: string };

/** What a workload's folder holds, from which its set-up and command are put together. */
export interface WorkloadSource {
  /** The timed script as its author wrote it. */
  script: string;
  setupScript?: string;
  /** Text files, by path, that the command writes before the script starts. */
  fixtures: Record<string, string>;
  /** Whether the script runs in a folder of its own that is removed afterwards. */
  scratch: boolean;
  overrides: Record<string, Override>;
}

export interface Workload extends WorkloadSummary {
  /** An untimed Bash script that runs first, in the same working folder. If it fails, the trial is excused. */
  setup?: string;
  /** The timed Bash script, whole: fixtures travel inside it. */
  command: string;
  /** Variables that are passed from the host when set, such as a mirror's URL. Using one makes a run non-standard. */
  overrides: string[];
  source: WorkloadSource;
  verifier: Verifier;
  /** Runs on our side. */
  verify(output: Output): VerifyResult;
}
