import { Command } from "commander";
import { version } from "../package.json";
import { register as files } from "./commands/files/index.ts";
import { register as measure } from "./commands/measure/index.ts";
import { register as publish } from "./commands/publish/index.ts";
import { register as rate } from "./commands/rate/index.ts";
import { register as server } from "./commands/server/index.ts";
import { register as simulator } from "./commands/simulator/index.ts";
import { register as upkeep } from "./commands/upkeep/index.ts";
import { register as workloads } from "./commands/workloads/index.ts";
import { loadEnvFile } from "./env-file.ts";

const EPILOGUE = `
Modes:
  simulated  the default: a seeded model of published figures, which needs nothing
  live       real providers, with ARENA_LIVE=1 and their keys
  local      this machine, at $0, with ARENA_LOCAL_EXEC=1

Exit codes: 0 done; 1 a check failed or nothing verified; 2 bad usage, input or set-up.`;

/** Each group declares only its flags here and imports its work when it runs, which keeps `--help` quick. */
export function createProgram(): Command {
  const program = new Command("arena")
    .description("Race, benchmark and score the cloud sandboxes that agents run on.")
    .version(version)
    .exitOverride()
    .addHelpText("after", EPILOGUE);
  for (const register of [measure, simulator, workloads, files, rate, upkeep, server, publish]) register(program);
  // Every command reads `.env`, if no other file. The libraries that read files take the name from the environment.
  for (const command of program.commands) {
    command.option("--encoding <name>", "for files that are not UTF-8: their encoding, such as windows-1252");
  }
  return program.hook("preAction", async (_, command) => {
    const { encoding } = command.optsWithGlobals();
    if (encoding !== undefined) process.env.ARENA_ENCODING = encoding;
    delete command.opts().encoding;
    await loadEnvFile();
  });
}
