import type { Command } from "commander";
import { jsonFlag } from "../../flags.ts";

const PUBLISH_HELP = `
Takes Arena's run files and ComputeSDK's result files. A folder gives every .json file under it. The server recomputes
each figure and stores a run once, so sending a file again does no harm. A refused file does not stop the rest, and
makes the exit code 2.

Environment:
  ARENA_OPERATOR_TOKEN  the token that the server was started with

Examples:
  arena publish .arena/runs --to http://127.0.0.1:3000
  arena publish tti.json exec.json --to https://arena.example.com`;

const EXPORT_HELP = `
Writes runs/, votes/, replays/ and arena-export.json. The same data gives the same bytes, so the folder can be
committed. It reads the database in DATABASE_URL or ARENA_DATA_DIR. While a server has the embedded database open, use
--from with ARENA_OPERATOR_TOKEN.

Examples:
  arena export public-data
  arena export public-data --from http://127.0.0.1:3000`;

const RESTORE_HELP = `
Fills the empty database in DATABASE_URL or ARENA_DATA_DIR. Do it before the server starts. A restore that fails can be
run again.

Example:
  ARENA_DATA_DIR=fresh arena restore public-data`;

export function register(program: Command): void {
  program
    .command("publish")
    .description("send result files to a server's benchmark pages")
    .argument("<files...>", "files, or folders of them")
    .requiredOption("--to <url>", "the server")
    .addOption(jsonFlag())
    .addHelpText("after", PUBLISH_HELP)
    .action(async (paths, flags) => (await import("./publish.ts")).publish(paths, flags));

  program
    .command("export")
    .description("write a server's runs and anonymous votes as plain files")
    .argument("<folder>", "a new folder, or an earlier export to bring up to date")
    .option("--from <url>", "ask a running server, in place of opening its database")
    .addOption(jsonFlag())
    .addHelpText("after", EXPORT_HELP)
    .action(async (folder, flags) => (await import("./archive.ts")).exportFolder(folder, flags));

  program
    .command("restore")
    .description("fill an empty server from an export")
    .argument("<folder>", "what `arena export` wrote")
    .addOption(jsonFlag())
    .addHelpText("after", RESTORE_HELP)
    .action(async (folder, flags) => (await import("./archive.ts")).restoreFolder(folder, flags));
}
