import { copyFileSync, linkSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { dataFile } from "@arena/dashboard/layout";
import { buildId } from "../../base/build-id.ts";
import { sha256 } from "../../base/ids.ts";

/** What each step of a build gave, for the next build. Its first line seals the rest to the code that wrote it. */
const RECORD = ".arena-build";

interface BuildStep {
  /** The SHA-256 of each file that it wrote. */
  files: Record<string, string>;
  /** Its result, as JSON. */
  value: string;
}

/** Keeps the answer to a GET of the API where the pages look for it. */
export type WriteAnswer = (apiPath: string, answer: string | object) => void;

const textOf = (answer: string | object) => (typeof answer === "string" ? answer : JSON.stringify(answer));
const sealOf = (body: string) => sha256(buildId() + body);

function contentOf(path: string): Buffer | undefined {
  try {
    return readFileSync(path);
  } catch {
    return undefined;
  }
}

/** Nothing, if other code built the site or its record is damaged. */
function stepsOf(site: string): Map<string, BuildStep> {
  const [seal, body = ""] = String(contentOf(join(site, RECORD))).split("\n");
  return new Map(seal === sealOf(body) ? JSON.parse(body) : []);
}

/** A site while it is being written, beside the one that it will replace. */
export class Draft {
  private readonly earlierSteps: Map<string, BuildStep>;
  private readonly steps = new Map<string, BuildStep>();
  private readonly placed = new Set<string>();

  constructor(
    readonly folder: string,
    private readonly earlierSite: string,
  ) {
    this.earlierSteps = stepsOf(earlierSite);
  }

  write(file: string, content: string): void {
    this.place(file, (path) => writeFileSync(path, content));
  }

  answer: WriteAnswer = (apiPath, answer) => this.write(dataFile(apiPath), textOf(answer));

  read(apiPath: string): Promise<string> {
    return readFile(join(this.folder, dataFile(apiPath)), "utf8");
  }

  /**
   * Does some work, unless the earlier build did it for the same `inputs` and its files are untouched. The inputs must
   * name all that the result and the files depend on. A step that only another asks for is not kept when that one is reused.
   */
  async step<Value>(inputs: unknown[], work: (answer: WriteAnswer) => Promise<Value>): Promise<Value> {
    const key = sha256(JSON.stringify(inputs));
    let step = this.steps.get(key) ?? this.reuse(key);
    if (!step) {
      const files: BuildStep["files"] = {};
      const value = await work((apiPath, answer) => {
        const [file, text] = [dataFile(apiPath), textOf(answer)];
        files[file] = sha256(text);
        this.write(file, text);
      });
      step = { files, value: JSON.stringify(value ?? null) };
    }
    this.steps.set(key, step);
    return JSON.parse(step.value);
  }

  finish(): void {
    const body = JSON.stringify([...this.steps].sort(([a], [b]) => (a < b ? -1 : 1)));
    this.write(RECORD, `${sealOf(body)}\n${body}`);
  }

  private reuse(key: string): BuildStep | undefined {
    const step = this.earlierSteps.get(key);
    const isIntact = ([file, hash]: [string, string]) => {
      const content = file.split("/").includes("..") ? undefined : contentOf(join(this.earlierSite, file));
      return content !== undefined && sha256(content) === hash;
    };
    if (!step || !Object.entries(step.files).every(isIntact)) return undefined;
    for (const file of Object.keys(step.files)) {
      this.place(file, (path) => {
        try {
          linkSync(join(this.earlierSite, file), path);
        } catch {
          copyFileSync(join(this.earlierSite, file), path);
        }
      });
    }
    return step;
  }

  /** A file is made once: it may be a link to the earlier site's, which a second write would change. */
  private place(file: string, make: (path: string) => void): void {
    if (this.placed.has(file)) return;
    this.placed.add(file);
    const path = join(this.folder, file);
    mkdirSync(dirname(path), { recursive: true });
    make(path);
  }
}
