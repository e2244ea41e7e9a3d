import { type ChildProcess, fork } from "node:child_process";
import { createRequire } from "node:module";
import { availableParallelism, getPriority, setPriority } from "node:os";
import { fileURLToPath, pathToFileURL } from "node:url";
import { InputError } from "@arena/results";
import { UnknownFormatError } from "@arena/results/internal";
import { Refusal } from "../../base/errors.ts";
import { type TaskAnswer, type Tasks, tasks } from "./tasks.ts";

type Input<Task extends keyof Tasks> = Parameters<Tasks[Task]>[0];
type Output<Task extends keyof Tasks> = Awaited<ReturnType<Tasks[Task]>>;

export interface TaskRunner {
  /** `load` is called when the task's turn comes, so that waiting tasks hold no files. */
  run<Task extends keyof Tasks>(task: Task, load: () => Input<Task> | Promise<Input<Task>>): Promise<Output<Task>>;
}

export const inThisProcess: TaskRunner = { run: async (task, load) => tasks[task]((await load()) as never) as never };

const ERRORS = { "unknown-format": UnknownFormatError, input: InputError, fault: Error };

export const SCORER_LIMITS = { heapMiB: 512, taskMs: 120_000, waiting: 64, idleMs: 30_000, niceness: 4 };

/** Built, the child is a file beside this module's bundle. From source, it needs the TypeScript loader. */
function startChild({ heapMiB, niceness }: typeof SCORER_LIMITS): ChildProcess {
  const here = import.meta.url;
  const extension = here.endsWith(".ts") ? "ts" : "js";
  const execArgv = [`--max-old-space-size=${heapMiB}`];
  if (extension === "ts") {
    execArgv.push("--conditions=@arena/source", "--import", pathToFileURL(createRequire(here).resolve("tsx")).href);
  }
  // It reads other people's files, so it is given none of the server's secrets.
  const { PATH, TMPDIR } = process.env;
  const child = fork(fileURLToPath(new URL(`scoring-child.${extension}`, here)), {
    execArgv,
    env: { PATH, TMPDIR },
    serialization: "advanced",
    stdio: ["ignore", "ignore", "ignore", "ipc"],
  });
  if (child.pid) setPriority(child.pid, Math.min(19, getPriority() + niceness));
  return child;
}

/**
 * Does tasks one at a time in a process of its own, which starts when it is needed and ends when it is idle.
 * A process, unlike a thread, can run at a low priority and can run out of memory without the server.
 */
export class Scorer implements TaskRunner {
  waiting = 0;
  private child: ChildProcess | undefined;
  private last: Promise<unknown> = Promise.resolve();
  private idle: NodeJS.Timeout | undefined;
  private stopped = false;

  constructor(private readonly limits = SCORER_LIMITS) {}

  async run<Task extends keyof Tasks>(
    task: Task,
    load: () => Input<Task> | Promise<Input<Task>>,
  ): Promise<Output<Task>> {
    if (this.waiting >= this.limits.waiting) {
      throw new Refusal(429, "busy", "Too many runs are waiting to be scored. Try again shortly.", 5);
    }
    this.waiting++;
    clearTimeout(this.idle);
    const turn = this.last.then(async () => this.ask(task, await load()));
    this.last = turn.catch(() => {});
    try {
      const answer = await turn;
      if ("value" in answer) return answer.value as Output<Task>;
      throw new ERRORS[answer.kind](answer.error);
    } finally {
      if (--this.waiting === 0) this.idle = setTimeout(() => this.endChild(), this.limits.idleMs).unref();
    }
  }

  stop(): void {
    this.stopped = true;
    this.endChild();
  }

  private endChild(): void {
    this.child?.kill("SIGKILL");
    this.child = undefined;
  }

  private ask(task: keyof Tasks, input: unknown): Promise<TaskAnswer> {
    const stopping = new Refusal(503, "stopping", "The server is stopping. Try again shortly.", 5);
    if (this.stopped) throw stopping;
    const { heapMiB, taskMs } = this.limits;
    if (!this.child?.connected) this.child = startChild(this.limits).on("error", () => {});
    const { child } = this;
    const tooMuch = (limit: string) =>
      new Refusal(413, "too-large", `Scoring this run takes more than ${limit}. Split it into smaller runs.`);

    return new Promise((resolve, reject) => {
      const settle = (outcome: TaskAnswer | Error) => {
        clearTimeout(overdue);
        child.off("message", settle).off("error", settle).off("exit", died);
        if (!(outcome instanceof Error)) return resolve(outcome);
        this.endChild();
        reject(outcome);
      };
      const died = (code: number | null, signal: string | null) => {
        if (this.stopped) settle(stopping);
        else if (signal === "SIGABRT") settle(tooMuch(`${heapMiB} MiB`));
        else settle(new Error(`The scoring process ended early (${signal ?? `exit code ${code}`}).`));
      };
      const overdue = setTimeout(() => settle(tooMuch(`${taskMs / 1000} s`)), taskMs);
      child.on("message", settle).on("error", settle).on("exit", died);
      child.send({ task, input }, () => {});
    });
  }
}

/** Up to `most` scorers, and no more than there are cores. A second starts only while the first is busy. */
export class Scorers implements TaskRunner {
  private readonly all: Scorer[];

  constructor(most: number, limits = SCORER_LIMITS) {
    this.all = Array.from({ length: Math.min(most, availableParallelism()) }, () => new Scorer(limits));
  }

  /** How many tasks at once leave no scorer idle between two. */
  get busyWith(): number {
    return 2 * this.all.length;
  }

  run: TaskRunner["run"] = (task, load) =>
    this.all.reduce((least, other) => (other.waiting < least.waiting ? other : least)).run(task, load);

  stop(): void {
    for (const scorer of this.all) scorer.stop();
  }
}
