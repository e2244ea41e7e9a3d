import { appendFile } from "node:fs/promises";
import { dirname } from "node:path";
import { syncToDisk } from "./write.ts";

/** Appends lines durably. Lines that arrive together share one write and one sync, so a burst is not spread out. */
export class AppendLog {
  private waiting: string[] = [];
  private next: Promise<void> | undefined;
  private last: Promise<unknown> = Promise.resolve();
  /** A failed write may have left half a line, which the next one must not be joined to. */
  private torn: boolean;
  private folderSynced = false;

  constructor(
    readonly path: string,
    { mayBeTorn = false } = {},
  ) {
    this.torn = mayBeTorn;
  }

  append(line: string): Promise<void> {
    this.waiting.push(line.endsWith("\n") ? line : `${line}\n`);
    if (!this.next) {
      this.next = this.last.then(() => new Promise(setImmediate)).then(() => this.write());
      this.last = this.next.catch(() => {});
    }
    return this.next;
  }

  /** Resolves once every line so far has been written or has failed. */
  async idle(): Promise<void> {
    await this.last;
  }

  private async write(): Promise<void> {
    const text = (this.torn ? "\n" : "") + this.waiting.splice(0).join("");
    this.next = undefined;
    this.torn = true;
    await appendFile(this.path, text, { flush: true });
    this.torn = false;
    if (!this.folderSynced) await syncToDisk(dirname(this.path));
    this.folderSynced = true;
  }
}
