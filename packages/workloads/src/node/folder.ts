import { existsSync } from "node:fs";
import { join } from "node:path";
import { createWorkload } from "../create.ts";
import { WorkloadError } from "../errors.ts";
import type { Workload, WorkloadSource } from "../workload.ts";
import { readFixtures } from "./fixtures.ts";
import { readManifest } from "./manifest.ts";
import { readTextFile } from "./text-file.ts";

/** Reads a workload from its folder: `workload.json`, `run.sh`, and any `setup.sh` and `fixtures/`. Runs nothing. */
export function loadWorkloadFolder(folder: string): Workload {
  try {
    return readFolder(folder);
  } catch (cause) {
    if (!(cause instanceof Error && "syscall" in cause)) throw cause;
    throw new WorkloadError(`The workload in ${folder} cannot be read: ${cause.message}`, { cause });
  }
}

function readFolder(folder: string): Workload {
  const { timeoutSeconds, scratch, overrides, verifier, ...summary } = readManifest(required(folder, "workload.json"));
  const setup = join(folder, "setup.sh");
  const fixtures = join(folder, "fixtures");
  const source: WorkloadSource = {
    script: readScript(required(folder, "run.sh")),
    ...(existsSync(setup) ? { setupScript: readScript(setup) } : {}),
    fixtures: existsSync(fixtures) ? readFixtures(fixtures) : {},
    scratch,
    overrides,
  };
  if (!scratch && (source.setupScript !== undefined || Object.keys(source.fixtures).length > 0)) {
    throw new WorkloadError(
      `${folder} has a set-up or fixtures, which need a scratch folder. Remove "scratch": false.`,
    );
  }

  const workload = createWorkload({ ...summary, timeoutMs: Math.round(timeoutSeconds * 1000) }, { source, verifier });
  if (workload.verify({ exitCode: 0, stdout: workload.command, stderr: "" }).verified) {
    throw new WorkloadError(
      `An echo of the command in ${folder} would verify, since it spells out its result. Report with: result NAME=VALUE`,
    );
  }
  return workload;
}

function required(folder: string, name: string): string {
  const path = join(folder, name);
  if (existsSync(path)) return path;
  throw new WorkloadError(`${path} does not exist. A workload is a folder that holds workload.json and run.sh.`);
}

function readScript(path: string): string {
  const script = readTextFile(path).trimEnd();
  if (script.split("\n").every((line) => /^\s*(#|$)/.test(line))) {
    throw new WorkloadError(`${path} has no commands. Write the Bash script in it.`);
  }
  return `${script}\n`;
}
