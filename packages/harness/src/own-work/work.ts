import { createHash } from "node:crypto";
import { posix } from "node:path";
import { type Call, type Env, SetupError } from "@arena/adapters";
import type { Step, Trace } from "@arena/traces";
import type { ReplayRequest } from "../config/replay.ts";
import { scratchFolder, sweepScratch } from "../internal/scratch.ts";
import { gitWith } from "./repository/git.ts";
import { type Listing, listFolder } from "./repository/listing.ts";
import { type Archive, pack } from "./repository/pack.ts";
import { identify, isGitUrl, type RepositoryIdentity, sourceFolder } from "./repository/source.ts";
import { workdirIn } from "./repository/workspace.ts";
import { loadTrace } from "./traces.ts";

/** A replay's request, read and checked. */
export interface Work {
  listing?: Listing;
  repository?: RepositoryIdentity;
  /** Where the work runs, relative to the repository. Empty for its top. */
  workdir: string;
  /** Only when packing was asked for. */
  archive?: Archive;
  steps: Step[];
  /** Missing when the steps were given as commands. */
  trace?: Omit<Trace, "name" | "steps">;
  /** Removes the archive and any checkout. */
  discard(): Promise<void>;
}

export const sha256 = (text: string) => createHash("sha256").update(text).digest("hex");

/** The values of the variables that a request names. */
export function variablesOf({ env: names = [] }: ReplayRequest, env: Env): Record<string, string> {
  const entries = names.map((name) => {
    // The mistake here is NAME=value, so the text is not repeated.
    if (!/^[A-Za-z_]\w*$/.test(name))
      throw new SetupError("Give --env a variable's name alone, and set its value in the environment or in .env.");
    if (env[name] === undefined)
      throw new SetupError(`--env ${name}: it is not set. Set it in the environment or in .env.`);
    return [name, env[name]];
  });
  return Object.fromEntries(entries);
}

function checkRequest({ repo, ref, include, workdir, commands = [], trace, traceRoot }: ReplayRequest): void {
  const faults: [isWrong: unknown, message: string][] = [
    [!trace && commands.length === 0, 'Say what to replay: --command "npm test", or --trace FILE.'],
    [trace && commands.length > 0, "Give either --command or --trace. To run something before a trace, use --setup."],
    [traceRoot && !trace, "--trace-root is for a trace. Give --trace, or leave it out."],
    [
      traceRoot && !/^(\/|[a-z]:[\\/])./i.test(traceRoot),
      "Give --trace-root the absolute path that the agent ran in, such as /testbed.",
    ],
    [!repo && (ref || include?.length || workdir), "--ref, --include and --workdir are for a repository. Give --repo."],
  ];
  for (const [isWrong, message] of faults) if (isWrong) throw new SetupError(message);
}

async function stepsOf(
  path: string,
  root: string | undefined,
  workdir: string,
  listing?: Listing,
): Promise<Pick<Work, "steps" | "trace">> {
  const files = new Set(listing?.files.map((file) => (workdir ? posix.relative(workdir, file.path) : file.path)));
  const { name: _, steps, ...trace } = await loadTrace(path, { root, files });
  return { steps, trace };
}

/**
 * Reads the trace and lists the repository. `check` stops there and fetches nothing, `list` also fetches a repository that
 * is elsewhere, and `pack` also makes the archive.
 */
export async function loadWork(
  request: ReplayRequest,
  env: Env,
  depth: "check" | "list" | "pack",
  call: Call,
): Promise<Work> {
  checkRequest(request);
  const { repo, ref, include = [], commands = [], trace: name, traceRoot } = request;
  if (depth === "pack") await sweepScratch();
  const { path: scratch, remove: discard } = await scratchFolder("replay");
  try {
    const git = gitWith(env, call);
    const isWanted = repo !== undefined && (depth !== "check" || !(isGitUrl(repo) || ref));
    const listing = isWanted
      ? await listFolder(git, await sourceFolder(git, repo, ref, scratch), include, scratch)
      : undefined;
    const workdir = listing ? workdirIn(listing, request.workdir) : "";
    const steps = name
      ? await stepsOf(name, traceRoot, workdir, listing)
      : { steps: commands.map((command): Step => ({ kind: "command", command, recorded: 0 })) };
    const archive = listing && depth === "pack" ? await pack(git, listing, scratch, call) : undefined;
    const repository = listing && depth !== "check" ? await identify(git, repo as string, listing) : undefined;
    return { listing, repository, workdir, archive, ...steps, discard };
  } catch (error) {
    await discard();
    throw error;
  }
}
