// Arena 0.1.0 and 0.2.0 stored each reason as a sentence alone. This is the only place that reads one, and these
// patterns are those releases' words: they do not follow today's.
import type { ProviderReason, RunReason } from "../record/reasons.ts";
import type { Participant, Run } from "../record/run.ts";
import { EXCUSES } from "../record/trial.ts";

type OldWording<Reason> = [pattern: RegExp, read: (...groups: string[]) => Reason | undefined];

const UNIT_MS: Record<string, number> = { ms: 1, s: 1000, min: 60_000, h: 3_600_000 };
const msIn = (text: string) =>
  [...text.matchAll(/(\d+(?:\.\d+)?) (ms|s|min|h)\b/g)].reduce(
    (sum, [, count, unit = ""]) => sum + Number(count) * (UNIT_MS[unit] ?? 0),
    0,
  );

const OF_PROVIDERS: OldWording<ProviderReason>[] = [
  [/^lacks (pause|snapshots)(?: \((.*)\))?$/s, (ability, detail = "") => ({ code: "lacks", ability, detail })],
  [/^It could not be reached for (.{1,40})$/, (length) => ({ code: "unreachable", forMs: msIn(length) })],
  [
    /^(\d{1,9}) resources? may still be running there, so no more were made\. (.*)/s,
    (count, detail) => ({ code: "unconfirmed-destroys", resources: Number(count), detail }),
  ],
  [
    /^It kept refusing this account \(([a-z-]+)\): (.*)/s,
    (name, detail) => {
      const excuse = EXCUSES.find((one) => one === name);
      return excuse && { code: "account-refused", class: excuse, detail };
    },
  ],
  [
    /^a rank needs (\d{1,9}) .*?(\d{1,9})$/,
    (needed, has) => ({ code: "too-few", of: "successes", needed: Number(needed), has: Number(has) }),
  ],
];

const ofRuns = ({ budget }: Run): OldWording<RunReason>[] => [
  [/^The run stopped early: another round/, () => ({ code: "out-of-money", ...budget })],
  [
    /^The run stopped early, at its limit of (.{1,40})$/,
    (ms) => ({ code: "out-of-time", maxMinutes: msIn(ms) / 60_000 }),
  ],
  [/^(.* went wrong on every provider, so .*)/s, (detail) => ({ code: "futile", detail })],
  [/^The run was resumed at (\S+Z)(,?)/, (at, comma) => ({ code: "resumed", at, splitBurst: comma !== "" })],
  [
    /^Not everything could be confirmed gone \((.*)\)/,
    (list) => ({
      code: "leftovers",
      on: [...list.matchAll(/(?:^|, )(\d{1,9}) on ([^,]+)/g)].map(([, count, provider = ""]) => ({
        provider,
        count: Number(count),
      })),
    }),
  ],
];

function recognize<Reason>(sentence: string | undefined, readings: OldWording<Reason>[]): Reason | undefined {
  for (const [pattern, read] of readings) {
    const found = pattern.exec(sentence ?? "");
    if (found) return read(...found.slice(1));
  }
  return undefined;
}

function upgradeProvider(provider: Participant): Participant {
  const { skipped, stopped, unranked, notes = [] } = provider;
  const leftOut =
    skipped !== undefined && stopped !== undefined && ({ code: "not-prepared", detail: skipped } as const);
  const found = Object.entries({
    skipped: leftOut || recognize(skipped, OF_PROVIDERS),
    stopped: leftOut || recognize(stopped, OF_PROVIDERS),
    unranked: recognize(unranked, OF_PROVIDERS),
    redirectedTo: notes.map((note) => /^\S+ points it at (\S+), not at /.exec(note)?.[1]).find(Boolean),
  }).filter(([, reason]) => reason);
  return provider.reasons || found.length === 0 ? provider : { ...provider, reasons: Object.fromEntries(found) };
}

/** Gives a stored run the codes of its reasons. Nothing else in it changes. */
export function upgradeReasons(run: Run): Run {
  const readings = ofRuns(run);
  const reasons =
    run.reasons ??
    run.warnings.flatMap((warning) => {
      const reason = recognize(warning, readings);
      return reason ? { reason, warning } : [];
    });
  return { ...run, providers: run.providers.map(upgradeProvider), ...(reasons.length > 0 && { reasons }) };
}
