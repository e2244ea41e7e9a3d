import type { Env, Problem } from "../../contracts/adapter.ts";
import { installedVersion, type Sdk } from "../../support/sdk.ts";

/** How long an idle connection is kept, where the SDK lets us choose. */
export const IDLE_MS = 5 * 60_000;

/** For providers that can set a size only together with an image. It has Bash, Node.js, git, curl and Python. */
export const DEFAULT_IMAGE = "node:22-bookworm";
export const DEFAULT_IMAGE_LACKS = ["numpy", "pandas"];

/** For a provider that takes a line for whichever shell the image has. Without Bash's own process, a kill has no exit code. */
export const SECOND_SHELL = "Its own shell starts Bash for each command, and that time is counted.";

export function variable(env: Env, name: string): string | undefined {
  return env[name]?.trim() || undefined;
}

export function sdkLabel(sdk: Sdk): string {
  return `${sdk.name}@${installedVersion(sdk)}`;
}

const shownOf = ({ origin, pathname }: URL) => origin + pathname.replace(/\/$/, "");

/** The API's URL, which the variable `name` overrides. `shown` has no credentials or query in it. */
export function endpointFrom(env: Env, name: string, standard: string) {
  const url = (variable(env, name) ?? standard).replace(/\/+$/, "");
  const parsed = /^https?:\/\/[^,]+$/i.test(url) && URL.canParse(url) ? new URL(url) : undefined;
  const problems: Problem[] = parsed
    ? []
    : [{ cause: `${name} is not one http or https URL.`, remedy: `Correct ${name}, or unset it to use ${standard}.` }];
  const shown = parsed && shownOf(parsed);
  const isStandard = URL.canParse(standard) && shown === shownOf(new URL(standard));
  const redirectedTo = isStandard ? undefined : shown;
  const notes = redirectedTo ? [`${name} points it at ${shown}, not at ${standard}.`] : [];
  return { url, shown, redirectedTo, problems, notes };
}
