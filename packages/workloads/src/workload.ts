/** What a sandbox sent back. Some providers merge both streams into `stdout`. */
export interface Output {
  exitCode: number;
  stdout: string;
  stderr: string;
}

export type Verdict = { verified: true } | { verified: false; reason: string };

export interface Workload {
  id: string;
  title: string;
  dimension: string;
  description: string;
  /** Programs that must be on the image's PATH. A missing one excuses the trial. */
  tools: string[];
  /** Whether the command or its set-up reaches a network. */
  network: boolean;
  timeoutMs: number;
  /** An untimed Bash script that runs first. If it fails, the trial is excused. */
  setup?: string;
  /** The timed Bash script, whole: fixtures travel inside it. */
  command: string;
  /** Variables that are passed from the host when set, such as a mirror's URL. Using one makes a run non-standard. */
  overrides: string[];
  /** The SHA-256 of the set-up and the command. */
  hash: string;
  /** Runs on our side. */
  verify(output: Output): Verdict;
}
