import { accessSync, constants, statSync } from "node:fs";
import { delimiter, isAbsolute, join, resolve } from "node:path";
import type { Env, Problem } from "../../contracts/adapter.ts";
import { SetupError } from "../../errors.ts";

export function consentProblems(env: Env): Problem[] {
  if (env.ARENA_LOCAL_EXEC === "1") return [];
  return [
    {
      cause: "Running commands on this machine is switched off.",
      remedy: "Set ARENA_LOCAL_EXEC=1 in the environment or in .env.",
    },
  ];
}

export function linuxProblems(name: string): Problem[] {
  if (process.platform === "linux") return [];
  return [{ cause: `${name} runs only on Linux.`, remedy: "Use the container provider, with Docker or Podman." }];
}

export function refuse(problems: Problem[]): void {
  if (problems.length > 0) throw new SetupError(problems.map(({ cause, remedy }) => `${cause} ${remedy}`).join("\n"));
}

export function searchPath(env: Env): string {
  return env.PATH ?? process.env.PATH ?? "/usr/bin:/bin";
}

/** The absolute path of a program. Relative PATH entries are passed over. */
export function findProgram(name: string, env: Env): string | undefined {
  const folders = searchPath(env).split(delimiter).filter(isAbsolute);
  return (name.includes("/") ? [resolve(name)] : folders.map((folder) => join(folder, name))).find(isProgram);
}

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

export function programProblems(name: string, env: Env, remedy: string): Problem[] {
  return findProgram(name, env) ? [] : [{ cause: `${name} is not on PATH.`, remedy }];
}
