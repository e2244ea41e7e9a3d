import { abilityOf, type Sandbox, type SandboxAdapter, type SandboxFiles } from "@arena/adapters";
import { execFiles, THROUGH_EXEC } from "@arena/adapters/internal";
import { exec, type SandboxScope, wrongOutput } from "./sandbox.ts";

/** A sandbox's own file API, or else one through exec. The trial records which. */
export function filesOf(scope: SandboxScope, sandbox: Sandbox): SandboxFiles {
  const own = abilityOf(scope.adapter, "files").supported ? sandbox.files : undefined;
  scope.details.files = own ? "api" : "exec";
  return own ?? execFiles(sandbox);
}

/** What a reader should know of how a provider's files travelled. */
export function fileNotes(adapter: SandboxAdapter): string[] {
  const ability = abilityOf(adapter, "files");
  return ability.supported ? (ability.notes ?? []) : [THROUGH_EXEC];
}

/** Runs an untimed script that must succeed, and gives the rest of the last line that it starts with `answer `. */
export async function ask(scope: SandboxScope, sandbox: Sandbox, step: string, script: string, timeoutMs: number) {
  const { value } = await exec(scope, sandbox, step, script, timeoutMs);
  const answer = [...value.stdout.matchAll(/^answer (.*?)\r?$/gm)].at(-1)?.[1];
  if (value.exitCode === 0 && answer !== undefined) return answer;
  throw wrongOutput(`The ${step} step exited ${value.exitCode} without its expected output.`, value);
}

/** The folder that commands run in, with no slash at its end. It is the one place that every sandbox can write to. */
export async function workFolder(scope: SandboxScope, sandbox: Sandbox, timeoutMs: number): Promise<string> {
  return (await ask(scope, sandbox, "ready", 'echo "answer $PWD"', timeoutMs)).replace(/\/$/, "");
}
