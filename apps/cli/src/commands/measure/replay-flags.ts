import type { ReplayRequest } from "@arena/harness";
import type { Command } from "commander";

/** The flags that describe the user's own work. */
export interface ReplayFlags extends Omit<ReplayRequest, "commands"> {
  command?: string[];
}

const repeated = (value: string, earlier: string[] = []) => [...earlier, value];

export function withReplayFlags(command: Command): Command {
  return command
    .option("--repo <folder|url>", "replay: the repository to send; what git tracks, as it is now")
    .option("--ref <ref>", "replay: the branch, tag or commit to fetch (default: the URL's own default)")
    .option("--include <path>", "replay: an untracked file or folder to send as well; may be repeated", repeated)
    .option("--workdir <folder>", "replay: where in the repository the set-up and the steps run, such as packages/api")
    .option("--dockerfile <file>", "replay: build this image on every provider, once, outside the clocks")
    .option("--setup <command>", "replay: runs before the steps, and is timed apart")
    .option("--command <command>", "replay: a step that must exit 0; may be repeated", repeated)
    .option("--trace <file>", "replay: an agent's trace, or a file with one command a line")
    .option("--trace-root <path>", "replay: the folder that the trace ran in (default: read from the trace)")
    .option("--env <name>", "replay: a variable to pass in, whose value is not recorded; may be repeated", repeated)
    .option(
      "--keep-commands",
      "replay: keep the commands, some of their output and the providers' messages in the run file",
    );
}

/** Undefined when none of the flags is given. */
export function replayOf(flags: ReplayFlags): ReplayRequest | undefined {
  const {
    repo,
    ref,
    include,
    workdir,
    dockerfile,
    setup,
    command: commands,
    trace,
    traceRoot,
    env,
    keepCommands,
  } = flags;
  const request = { repo, ref, include, workdir, dockerfile, setup, commands, trace, traceRoot, env, keepCommands };
  const given = Object.entries(request).filter(([, value]) => value !== undefined);
  return given.length > 0 ? Object.fromEntries(given) : undefined;
}
