import { type Command, Option } from "commander";
import { configFlag, jsonFlag } from "../../flags.ts";

const PUBLISH_HELP = `
Takes Arena's, ComputeSDK's and StarSling's files. A folder gives every .json file under it. The server recomputes
each figure and stores a run once, so sending a file again does no harm. A refused file does not stop the rest, and
makes the exit code 2.

Environment:
  ARENA_OPERATOR_TOKEN  with --to, the token that the server was started with

Examples:
  arena publish .arena/runs
  arena publish tti.json exec.json --to https://arena.example.com`;

const EXPORT_HELP = `
Writes runs/, votes/, replays/ and arena-export.json. The same data gives the same bytes, so the folder can be
committed. It reads the database in DATABASE_URL or ARENA_DATA_DIR, whether its server is running or not. For a server
elsewhere, use --from with ARENA_OPERATOR_TOKEN.

Examples:
  arena export public-data
  arena export public-data --from https://arena.example.com`;

const RESTORE_HELP = `
Fills the empty database in DATABASE_URL or ARENA_DATA_DIR. Do it before the server starts. A restore that fails can be
run again.

Example:
  ARENA_DATA_DIR=fresh arena restore public-data`;

const SYNC_HELP = `
With no URL it downloads ComputeSDK's and StarSling's results from GitHub, and those of sync.sources in the
configuration. It needs git. A second sync loads only what is new. A file that cannot be read is named, and the rest go
on. A repository that gives nothing makes the exit code 2.

Examples:
  arena sync
  arena sync https://github.com/you/results --name "Your lab" --licence MIT
  arena sync --out public-results
  arena sync --to https://arena.example.com`;

const SITE_HELP = `
The folder works on GitHub Pages or any file server, under any path. It has every page but voting. A file that cannot
be read is left out, and makes the exit code 2. Building into an earlier site scores only the files that have changed.

Environment:
  ARENA_OPERATOR_NAME, ARENA_OPERATOR_CONTACT, ARENA_REPOSITORY  who publishes it, and where a correction goes

Example:
  arena site .arena/runs public-results --out site`;

const WITHDRAW_HELP = `
The run leaves the standings and the history. Its benchmark page lists it with the reason, and its file can still be
downloaded. Publishing or syncing any file of it does not bring it back.

Example:
  arena withdraw 3f9a1c2e --reason "Our own network was failing that night."`;

const toFlag = () => new Option("--to <url>", "a server (default: the database in DATABASE_URL or ARENA_DATA_DIR)");

export function register(program: Command): void {
  program
    .command("publish")
    .description("send result files to a server's benchmark pages")
    .argument("<files...>", "files, or folders of them")
    .addOption(toFlag())
    .addOption(jsonFlag())
    .addHelpText("after", PUBLISH_HELP)
    .action(async (paths, flags) => (await import("./publish.ts")).publish(paths, flags));

  program
    .command("sync")
    .description("load public raw results from git repositories")
    .argument("[url]", "one repository, in place of the default and the configured ones")
    .addOption(toFlag())
    .addOption(new Option("--out <folder>", "write the files here, in place of a database").conflicts("to"))
    .option("--name <name>", "whom to credit for the repository")
    .option("--licence <name>", "the repository's licence")
    .option("--ref <ref>", "its branch, tag or commit")
    .option("--path <folder>", "the folder in it that holds the results")
    .addOption(configFlag())
    .addOption(jsonFlag())
    .addHelpText("after", SYNC_HELP)
    .action(async (url, flags) => (await import("./sync.ts")).sync(url, flags));

  program
    .command("site")
    .description("build a static site from result files")
    .argument("<paths...>", "files, or folders of them")
    .requiredOption("--out <folder>", "a new folder, or an earlier site to replace")
    .addOption(jsonFlag())
    .addHelpText("after", SITE_HELP)
    .action(async (paths, flags) => (await import("./site.ts")).site(paths, flags));

  program
    .command("withdraw")
    .description("take a published run off the pages, leaving a public trace")
    .argument("<run>", "its id, or the start of it")
    .option("--reason <text>", "why, for visitors to read")
    .addOption(new Option("--undo", "put it back").conflicts("reason"))
    .addOption(toFlag())
    .addOption(jsonFlag())
    .addHelpText("after", WITHDRAW_HELP)
    .action(async (run, flags) => (await import("./withdraw.ts")).withdraw(run, flags));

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
