import type { Env } from "@arena/adapters";
import { quote, redactor } from "@arena/adapters/internal";
import type { Usage } from "@arena/engine";
import type { ViewSection } from "@arena/results";
import { listOf } from "@arena/results/internal";
import type { RunMode } from "../../config/request.ts";
import { isGitUrl } from "../../own-work/repository/source.ts";
import { sha256 } from "../../own-work/work.ts";
import { sizeName } from "../sizes.ts";
import type { EvaluatedWork, EvaluateRequest, Evaluation } from "../types.ts";

const SWITCHES = { live: "ARENA_LIVE=1 ", local: "ARENA_LOCAL_EXEC=1 ", simulated: "" };

const USAGE_FLAGS: Record<Exclude<keyof Usage, "vcpu" | "memoryGiB">, [flag: string, unit?: string]> = {
  sessionsPerDay: ["--sessions-per-day"],
  sessionSeconds: ["--session-length", "s"],
  callsPerSession: ["--calls-per-session"],
  cpuUse: ["--cpu-use"],
  sessionsPerMonth: ["--sessions-per-month"],
  busyShare: ["--busy-share"],
  pauseAfterSeconds: ["--pause-after", "s"],
  lingerSeconds: ["--linger", "s"],
  diskGiB: ["--disk"],
  concurrency: ["--peak-concurrency"],
};

type Value = string | number | undefined;

const word = (text: string) => (/^[\w@%+=:,./-]+$/.test(text) ? text : quote(text));

/**
 * The command that repeats an evaluation. The page is for other eyes, so a path or a URL is always a shell variable, and so is
 * a command unless the request keeps its commands. Secrets are removed from whatever is shown.
 */
export function repeatOf(
  request: EvaluateRequest,
  mode: RunMode,
  env: Env,
  work?: EvaluatedWork,
): Evaluation["repeat"] {
  const { providers, replay = {}, conditions = {}, usage = {} } = request;
  const redact = redactor(env, replay.env ?? []);
  const withheld: string[] = [];
  const shown = (flag: string, value: Value) => (value === undefined ? [] : `${flag} ${word(redact(String(value)))}`);
  const hidden = (flag: string, value: Value, variable: string) => {
    if (value !== undefined) withheld.push(`$${variable}`);
    return value === undefined ? [] : `${flag} "$${variable}"`;
  };
  const own = (flag: string, value: Value, variable: string) =>
    replay.keepCommands ? shown(flag, value) : hidden(flag, value, variable);
  const each = (flag: string, values: string[] | undefined, variable: string) =>
    (values ?? []).flatMap((value, i, { length }) => own(flag, value, length > 1 ? `${variable}_${i + 1}` : variable));

  const flags = [
    shown("--providers", providers.join()),
    hidden("--repo", replay.repo, "REPO"),
    // A branch moves on, so what was fetched is named by its commit.
    shown("--ref", replay.ref || isGitUrl(replay.repo ?? "") ? work?.repository?.commit : undefined),
    each("--include", replay.include, "INCLUDE"),
    own("--workdir", replay.workdir, "WORKDIR"),
    hidden("--dockerfile", replay.dockerfile, "DOCKERFILE"),
    shown("--image", conditions.image),
    own("--setup", replay.setup, "SETUP"),
    each("--command", replay.commands, "COMMAND"),
    hidden("--trace", replay.trace, "TRACE"),
    hidden("--trace-root", replay.traceRoot, "TRACE_ROOT"),
    (replay.env ?? []).flatMap((name) => shown("--env", name)),
    // A workload of the user's own is named by its folder.
    request.workloads?.some((name) => name.includes("/"))
      ? hidden("--workloads", request.workloads.join(), "WORKLOADS")
      : shown("--workloads", request.workloads?.join() || undefined),
    shown("--also", request.also?.join()),
    request.crowd ? "--crowd" : [],
    shown("--require", request.require?.join()),
    shown("--sizes", request.sizes?.map(sizeName).join()),
    shown("--vcpu", conditions.vcpu),
    shown("--memory", conditions.memoryGiB),
    shown("--region", conditions.region),
    shown("--concurrency", conditions.concurrency),
    shown("--creates-per-second", conditions.createsPerSecond),
    Object.entries(USAGE_FLAGS).flatMap(([name, [flag, unit = ""]]) => {
      const value = usage[name as keyof Usage];
      return shown(flag, value === undefined ? value : `${value}${unit}`);
    }),
    shown("--max-minutes", request.maxMinutes),
    shown("--max-usd", request.maxUsd),
    shown("--seed", request.seed),
  ].flat();
  return { command: [`${SWITCHES[mode]}arena evaluate`, ...flags].join(" \\\n  "), withheld };
}

function sameWorkSentence({ repository, hashes }: EvaluatedWork): string {
  const prints = Object.entries(hashes)
    .filter(([, hash]) => hash !== sha256(""))
    .map(([name, hash]) => `${name} ${hash.slice(0, 12)}`);
  const changes = repository?.dirty
    ? " The files that were sent differ from the commit, so hand over the folder itself."
    : "";
  return `A true repeat has the same fingerprints: ${listOf(prints)}.${changes}`;
}

export function repeatSection({ repeat: { command, withheld }, work }: Evaluation): ViewSection {
  const canShow = withheld.some((name) => /^\$(SETUP|COMMAND)/.test(name));
  const texts = [
    withheld.length > 0 &&
      `This page leaves out ${listOf(withheld)}, which may be private. Whoever ran the test can supply ${withheld.length > 1 ? "them" : "it"}${canShow ? ", or show the commands here with --keep-commands" : ""}.`,
    work && sameWorkSentence(work),
  ];
  return {
    title: "Repeat this test",
    blocks: [
      { kind: "code", text: command },
      ...texts.flatMap((text) => (text ? { kind: "text" as const, text } : [])),
    ],
  };
}
