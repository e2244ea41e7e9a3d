import { formatMs, formatSize, plural } from "../internal/numbers.ts";
import { describeDifferences, environmentDifferences } from "../record/environments.ts";
import { describeReason } from "../record/reasons.ts";
import type { Mode, Outage, Run } from "../record/run.ts";
import { guestFindings } from "../record/sizes.ts";
import { overriddenEndpoint, sizeMismatchOf } from "../report/caveats.ts";
import { groupBy } from "../report/participants.ts";
import type { Report, ReportWarning, Standing } from "../report/types.ts";
import { recordedWarnings } from "../report/warnings.ts";
import type { ViewNote } from "./document.ts";
import { describeMismatches } from "./prose.ts";
import { describeAge, describeUnranked, listOf } from "./words.ts";

const note = (weight: ViewNote["weight"], ...texts: (string | false | undefined)[]): ViewNote[] =>
  texts.flatMap((text) => (text ? { weight, text: text.replace(/\.?$/, ".") } : []));

function describeOutages(outages: readonly Outage[]): string | undefined {
  if (outages.length === 0) return undefined;
  const length = formatMs(outages.reduce((sum, { durationMs }) => sum + durationMs, 0));
  const times = outages.length > 1 ? ` in ${outages.length} outages` : "";
  return outages.at(-1)?.recovered
    ? `Its endpoint could not be reached for ${length}${times}. No trials were spent meanwhile`
    : `Its endpoint could not be reached for ${length}${times}, and had not come back when its trials were stopped`;
}

function describeGuests(observed: Standing["about"]["observed"]): (string | false)[] {
  const { contradicting, mixedCpus } = guestFindings(observed);
  const seen = new Set(contradicting.map(({ cpus, memoryGiB }) => formatSize({ vcpu: cpus, memoryGiB })));
  const models = mixedCpus.map(({ cpuModel, trials }) => `${cpuModel} (${plural(trials, "trial")})`);
  return [
    seen.size > 0 && `Its API reports ${formatSize(observed)}, but its guests saw ${[...seen].join(" or ")}`,
    models.length > 0 && `Its trials landed on different CPUs: ${listOf(models)}`,
  ];
}

/** It was meant to run and could not, which matters more than a skip that the user expected. */
const wasLeftOut = ({ skipped, stopped }: Standing["about"]) => skipped !== undefined && stopped !== undefined;

/** What the record says of one participant, in any family and in a race. */
export function participantNotes(about: Standing["about"], mode: Mode): ViewNote[] {
  const { notes = [], outages = [], observed, chosenImage, tcpConnectMs } = about;
  const endpoint = overriddenEndpoint(about, mode);
  const image = chosenImage?.origin === "built" ? "an image that Arena built" : "a stock image";
  return [
    ...note(
      "decisive",
      endpoint && `Its endpoint was ${endpoint}. Its figures may not be those of the provider's own service`,
    ),
    ...note("decisive", wasLeftOut(about) && `Left out of this run. ${about.skipped}`),
    ...note(mode === "local" ? "minor" : "caution", observed?.sizeEnforced === false && "The size is not enforced"),
    ...note("caution", describeOutages(outages), ...describeGuests(observed)),
    ...note(
      "minor",
      tcpConnectMs !== undefined && `A TCP connect took ${formatMs(tcpConnectMs)}, not subtracted`,
      chosenImage && `Ran ${chosenImage.name}, ${image}`,
      ...notes,
    ),
  ];
}

/** A note that several providers share is given once, after all their names. */
export function sharedNotes(rows: readonly { name: string; notes: readonly ViewNote[] }[]): ViewNote[] {
  const all = rows.flatMap(({ name, notes }) => notes.map((one) => ({ name, ...one })));
  return [...groupBy(all, ({ text }) => text)].map(([text, alike]) => ({
    text: `${[...new Set(alike.map(({ name }) => name))].join(", ")}: ${text}`,
    weight: alike[0]?.weight ?? "minor",
  }));
}

/** The sentences that stand under a provider's name: why it has no rank, and how it departed from the conditions. */
export function asidesOf(standing: Standing): string[] {
  const { unranked, reason, about } = standing;
  const mismatches = [...describeMismatches(standing), ...(standing.doubt ? [standing.doubt] : [])];
  if (unranked === undefined || reason?.code === "checks-only" || wasLeftOut(about)) return mismatches;
  if (reason?.code === "lacks") return [`L${describeReason(reason).slice(1)}, which is not a failure.`];
  return [about.skipped ? describeUnranked(about.skipped, "Skipped") : describeUnranked(unranked), ...mismatches];
}

/** Without a price of its own a provider has no cost to show, though the composite scores it at its peers' median. */
export function hasPrice({ about, composite }: Standing, mode: Mode): boolean {
  return about.price !== undefined || mode === "local" || Boolean(composite?.costUsd && !composite.costEstimated);
}

function standingNotes(standing: Standing, { mode, standings }: Report): ViewNote[] {
  const { unranked, composite, about } = standing;
  const rivals = (composite?.dependsOn ?? []).map((id) => standings.find((row) => row.provider === id)?.name ?? id);
  const untried = (composite?.workloads ?? []).filter(({ counted }) => counted === 0).map(({ workload }) => workload);
  const scored = composite !== undefined && unranked === undefined;
  const unpriced = composite?.costEstimated ? "Its cost is scored at its peers' median rate" : "Cost changes no place";
  return [
    ...note(
      "caution",
      scored && untried.length > 0 && `No trial of ${untried.join(", ")} counted, which scores 0`,
      scored && !hasPrice(standing, mode) && `No price is known, so no cost is shown. ${unpriced}`,
    ),
    ...note("minor", rivals.length > 0 && `Its place changes without ${rivals.join(" or ")}`),
    ...participantNotes(about, mode),
  ];
}

function sizeNote(report: Report): ViewNote[] {
  const mismatch = sizeMismatchOf(report);
  if (!mismatch) return [];
  const sized = report.standings.filter(({ about }) => about.skipped === undefined && formatSize(about.observed));
  const sizes = [...groupBy(sized, ({ about }) => formatSize(about.observed))]
    .map(
      ([size, alike]) =>
        `${listOf(
          alike.map(({ name }) => name),
          3,
        )} had ${size}`,
    )
    .join("; ");
  const lead = mismatch.configured
    ? "The sizes differ, as configured, so these ranks do not compare like with like"
    : "The sizes differ, so no rank is given across them";
  return note("decisive", sizes ? `${lead}: ${sizes}` : lead);
}

export function ageNote(isoTime: string | null | undefined, now: number | undefined): ViewNote[] {
  const age = now === undefined ? undefined : describeAge(isoTime, now);
  return note("decisive", age && `This data is ${age}: it dates from ${isoTime?.slice(0, 10)}`);
}

const WEIGHTS: Partial<Record<ReportWarning["kind"], ViewNote["weight"]>> = {
  "non-standard": "decisive",
  unfinished: "decisive",
  run: "caution",
  reuse: "caution",
};

/** Sandboxes left running go on top. The tables themselves mark each interval that rests on too few trials. */
export function warningNote({ kind, reason, message: text }: ReportWarning): ViewNote[] {
  if (kind === "few-trials") return [];
  return [{ text, weight: reason?.code === "leftovers" ? "decisive" : (WEIGHTS[kind] ?? "minor") }];
}

/** What a run's record warns of, as notes. */
export function runNotes(run: Pick<Run, "warnings" | "reasons" | "nonStandard">): ViewNote[] {
  return recordedWarnings(run).flatMap(warningNote);
}

/** A provider that only one rule set ranks is left out: the standings say why it has no rank. */
function rankChangeNote({ rankChanges = [] }: Report): ViewNote[] {
  const both = rankChanges.filter(({ arena, computesdk }) => arena !== null && computesdk !== null);
  const changes = both.map(({ provider, arena, computesdk }) => `${provider} ${arena} against ${computesdk}`);
  return note(
    both.some(({ arena, computesdk }) => arena === 1 || computesdk === 1) ? "caution" : "minor",
    both.length > 0 && `Arena's rules and ComputeSDK's rank differently (Arena's place first): ${changes.join(", ")}`,
  );
}

/** All that a reader needs beside a report's tables, less its `warnings`. */
export function findingsOf(report: Report): ViewNote[] {
  const rows = report.standings.map((standing) => ({ name: standing.name, notes: standingNotes(standing, report) }));
  const differences = environmentDifferences(
    report.standings.map(({ provider, about }) => ({ ...about, id: provider })),
  );
  return [
    ...sizeNote(report),
    ...note("decisive", describeDifferences(differences)),
    ...rankChangeNote(report),
    ...sharedNotes(rows),
  ];
}

export function notesOf(report: Report, now?: number): ViewNote[] {
  return [...ageNote(report.run.startedAt, now), ...findingsOf(report), ...report.warnings.flatMap(warningNote)];
}
