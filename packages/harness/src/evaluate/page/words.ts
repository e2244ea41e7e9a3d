import type { Usage } from "@arena/engine";
import { type FailedTrial, formatMs, formatSize } from "@arena/results";
import { formatFixed, formatPercent, listOf, plural } from "@arena/results/internal";
import { causeSentence } from "../../own-work/failure.ts";
import { describeWanted } from "../checks.ts";
import { triedBy } from "../decision/reliability.ts";
import type { EvaluatedCheck, EvaluatedProvider, Evaluation, MeasureEnd } from "../types.ts";

/** An evaluation's figures, before its answer is put into words. */
export type Figures = Omit<Evaluation, "recommendation">;

export const isOwnWork = ({ deciding }: Figures) => deciding.basis === "own-work";
/** What one try is called. */
export const unitOf = (figures: Figures) => (isOwnWork(figures) ? "run" : "trial");
export const namesOf = (providers: readonly { provider: string }[]) =>
  listOf(providers.map(({ provider }) => provider));
export const finishedOf = (own: { successes: number; failures: number }) => `${own.successes} of ${triedBy(own)}`;
export const asSentence = (text: string) => text.replace(/\.?$/, ".");

/** The providers that are still compared: the leader first, and then by their wait. */
export function inOrder({ providers, finding }: Figures): EvaluatedProvider[] {
  const placeOf = ({ provider, waitMs }: EvaluatedProvider) =>
    "leader" in finding && finding.leader === provider ? -1 : (waitMs ?? Number.MAX_VALUE);
  return providers.filter(({ leftOut }) => !leftOut).sort((a, b) => placeOf(a) - placeOf(b));
}

/** `4.1 s on a, against 6.0 s on b and 7.2 s on c` */
export function against<Row extends { provider: string }>(
  [first, ...rest]: readonly Row[],
  figure: (row: Row) => string,
) {
  const said = (row: Row) => `${figure(row)} on ${row.provider}`;
  return `${first ? said(first) : ""}${rest.length > 0 ? `, against ${listOf(rest.map(said))}` : ""}`;
}

/** A limit is rounded outwards, so that it never claims more than was shown. */
export const percentUp = (share: number) => formatPercent(Math.ceil(share * 100 - 0.01) / 100);

export function intervalEnds(low: number, high: number): [string, string] {
  return [formatFixed(Math.floor(low * 100) / 100, 2), formatFixed(Math.ceil(high * 100) / 100, 2)];
}

/** Why a try failed, with the remedy if there is one. */
export function describeTry({ step, message, cause }: FailedTrial["failure"], provider: string): string {
  return cause ? causeSentence(step, cause, provider) : asSentence(message);
}

export function describeExclusion(own: EvaluatedProvider, figures: Figures): string | undefined {
  const { provider, leftOut, observed } = own;
  const tried = `${finishedOf(own)} ${unitOf(figures)}s`;
  switch (leftOut?.kind) {
    case undefined:
      return undefined;
    case "lacks":
      return `${provider} is left out because it has ${leftOut.detail}.`;
    case "failed-check": {
      const failed = figures.checks.find(({ check }) => check === leftOut.check) as EvaluatedCheck;
      return asSentence(
        `${provider} is left out because it did not survive ${describeWanted(failed)}, as your work needs. ${leftOut.detail}`,
      );
    }
    case "unreliable": {
      const rival = figures.providers.find((each) => each.provider === leftOut.rival) as EvaluatedProvider;
      return `${provider} is left out because it finished ${tried}, where ${rival.provider} finished ${finishedOf(rival)}.`;
    }
    case "cannot-run":
      return `${provider} is left out: it finished ${tried}, for a cause that you can mend. ${describeTry(leftOut.failure, provider)}`;
    case "size":
      return `${provider} is left out because it gave ${formatSize(observed) || "a size"}, which is not the size that was asked for.`;
    case "unranked":
      return asSentence(`${provider} is left out because ${leftOut.detail}`);
    case "unmeasured":
      return asSentence(`${provider} is left out because none of its trials counted: ${leftOut.detail}`);
  }
}

const ENDINGS = {
  "out-of-time": "There was not enough time.",
  "out-of-money": "The money ran out.",
  interrupted: "The evaluation was stopped.",
  "too-many-failures": "Too few trials succeeded.",
  "no-room": "The providers share an account that has no room for them all at once.",
  "not-needed": "It could not have changed the answer.",
};

export const describeEnd = (end: MeasureEnd) => (end.code === "error" ? asSentence(end.detail) : ENDINGS[end.code]);

/** `5,000 sessions a day (assumed), each 5 min long`, or what else the billed sessions are made of. */
export function describeUsage(figures: Figures): string {
  const { usage, assumed, providers } = figures;
  const marked = (name: keyof Usage, text: string) => (assumed.includes(name) ? `${text} (assumed)` : text);
  const perDay = Number(usage.sessionsPerDay.toFixed(usage.sessionsPerDay < 10 ? 2 : 0));
  const volume = marked("sessionsPerDay", `${plural(perDay, "session")} a day`);
  const length = formatMs(usage.sessionSeconds * 1000).replace(/ 00 \w+$/, "");
  if (!isOwnWork(figures)) return `${volume}, each ${marked("sessionSeconds", `${length} long`)}`;
  const gaps = providers.find(({ bill }) => bill)?.bill?.basis.gaps;
  const idle =
    gaps === "trace" ? "the trace's idle time" : gaps === "typed" ? "the idle time that you gave" : "no idle time";
  return `${volume} of the measured work, with ${idle}`;
}

/** `e2b at 1 vCPU, 2 GiB` where sizes are compared, and otherwise the provider's name. */
export const fullNameOf = ({ provider, sized }: EvaluatedProvider) =>
  sized ? `${sized.provider} at ${formatSize(sized)}` : provider;

/** What the usual kinds of isolation mean to someone who runs untrusted code. */
const ISOLATIONS = [
  { kind: /VM|virtual machine/i, strength: 3, meaning: "Each sandbox has a kernel of its own." },
  { kind: /gVisor/i, strength: 2, meaning: "A second kernel, in user space, stands between the code and the host." },
  {
    kind: /container|namespaces/i,
    strength: 1,
    meaning: "The code shares the host's kernel, so a flaw in it could let the code out.",
  },
  { kind: /^none$/, strength: 0, meaning: "The code runs unconfined." },
];

export const isolationOf = (stated = "") => ISOLATIONS.find(({ kind }) => kind.test(stated));
