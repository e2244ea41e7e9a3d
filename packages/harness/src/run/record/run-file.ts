import { journalStart, journalTrial, journalUpdate, type Run, serializeRun, type Trial } from "@arena/results";
import { AppendLog } from "../../internal/append-log.ts";
import { fileError } from "../../internal/errors.ts";
import { writeWhole } from "../../internal/write.ts";

/** A run's file: a journal while the run lasts, then the finished record under the same name. */
export class RunFile {
  private readonly log: AppendLog;
  private providers = "";

  constructor(
    private readonly path: string,
    private readonly run: Run,
  ) {
    this.log = new AppendLog(path);
  }

  async begin(): Promise<void> {
    this.providers = this.providersNow();
    await writeWhole(this.path, journalStart(this.run));
  }

  async add(trial: Trial): Promise<void> {
    const providers = this.providersNow();
    const update = providers === this.providers ? "" : journalUpdate({ providers: this.run.providers });
    this.providers = providers;
    await this.log.append(update + journalTrial(trial)).catch((cause) => {
      throw fileError("write", this.path, cause);
    });
  }

  async finish(): Promise<void> {
    await this.log.idle();
    await writeWhole(this.path, serializeRun(this.run));
  }

  /** A guest's count of trials changes with every trial, so it is worth another line only when it has doubled. */
  private providersNow(): string {
    return JSON.stringify(this.run.providers, (name, value) => (name === "trials" ? value.toString(2).length : value));
  }
}
