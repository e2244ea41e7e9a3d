import { type Block, type Checked, formatMs, type ViewSection, viewTable } from "@arena/results";
import { byCheck, checkSections, formatRatio, listOf, MISSING, plural } from "@arena/results/internal";
import { describeWanted } from "../checks.ts";
import type { CrowdSide, EvaluatedCheck } from "../types.ts";
import { describeEnd, describeTry, type Figures, inOrder } from "./words.ts";

const NOT_ASKED = { status: "not-run", tries: 0, failures: 0, whyNotRun: "not-asked" } as const;

const sideOn = (check: EvaluatedCheck | undefined, name: string) =>
  check?.sides.find(({ provider }) => provider === name);

const describeAll = (checks: readonly EvaluatedCheck[]) => listOf(checks.map(describeWanted));

function gridOf({ checks, providers }: Figures): Block[] {
  const rows = providers.flatMap(({ provider }): (Checked & { provider: string; name: string })[] => {
    const sides = byCheck(
      (id) =>
        sideOn(
          checks.find(({ check }) => check === id),
          provider,
        ) ?? NOT_ASKED,
    );
    const row = { provider, name: provider, checks: byCheck((id) => sides[id].status), checkEvidence: sides };
    return checks.some((check) => sideOn(check, provider)) ? [row] : [];
  });
  // Each check's run has its own length, and the standard ones for the rest.
  const of = (id: string) => checks.find(({ check }) => check === id)?.parameters;
  const lengths = { silentMs: of("silent-command")?.silentMs, idleMs: of("idle")?.idleMs };
  const parameters = Object.fromEntries(Object.entries(lengths).flatMap(([name, ms]) => (ms ? [[name, ms]] : [])));
  return rows.length > 0 ? checkSections(rows, parameters).flatMap(({ blocks }) => blocks) : [];
}

export function survivalSection(figures: Figures): ViewSection {
  const ran = figures.checks.filter(({ sides }) => sides.length > 0);
  const vital = ran.filter(({ check, needed }) => needed && check !== "pause-cycles");
  const shown = ran.filter(({ needed }) => !needed);
  const text = [
    vital.length > 0 && `Your work needs a sandbox to survive ${describeAll(vital)}.`,
    vital.some(({ check }) => check === "silent-command") && "Its longest command is taken to be silent.",
    ran.some(({ check, needed }) => needed && check === "pause-cycles") &&
      "A saving from pausing counts only where no pause cycle failed.",
    shown.length > 0 &&
      `Your work does not need ${listOf(shown.map(({ check }) => check))}, so a failure there rules nobody out.`,
  ];
  const lead: Block = { kind: "text", text: text.filter(Boolean).join(" ") };
  return { title: "Does a session survive?", blocks: ran.length > 0 ? [lead, ...gridOf(figures)] : [] };
}

/** The contenders on which a check gave no result. Lacking the ability to pause is one. */
function untestedOn(check: EvaluatedCheck, figures: Figures): string[] {
  return inOrder(figures).flatMap(({ provider }) => {
    const { status, failures = 0 } = sideOn(check, provider) ?? {};
    const lacksPausing = status === "not-offered" && check.check === "pause-cycles";
    return status === "passed" || failures > 0 || lacksPausing ? [] : provider;
  });
}

/** For the list of what was not tested. */
export function untestedChecks(figures: Figures): string[] {
  const { checks, mode } = figures;
  if (mode === "simulated") return ["Whether a long or idle session survives."];
  const missed = checks.flatMap((check) => {
    const { sides, ended, tryMs } = check;
    const names = untestedOn(check, figures);
    if (sides.length > 0 && names.length === 0) return [];
    const where = sides.length > 0 ? ` on ${listOf(names)}` : "";
    const remedy = ended?.code === "out-of-time" && `It takes about ${formatMs(tryMs)}, and --resume can add it.`;
    return [`Whether a sandbox survives ${describeWanted(check)}${where}.`, ended && describeEnd(ended), remedy]
      .filter(Boolean)
      .join(" ");
  });
  const topics = {
    "silent-command": "long silent commands",
    idle: "long gaps",
    background: "background processes",
    "large-output": "large output",
    "pause-cycles": "repeated pauses",
    memory: "running out of memory",
  };
  const rest = Object.entries(topics).flatMap(([id, topic]) => (checks.some(({ check }) => check === id) ? [] : topic));
  return [
    ...missed,
    ...(rest.length > 0 ? [`How a sandbox copes with ${listOf(rest)}. --also endurance checks that.`] : []),
  ];
}

/** What the answer must say of the checks: the needed ones that were passed or not tested, and every failed try. */
export function survivalSentence(figures: Figures): string {
  const contenders = inOrder(figures).map(({ provider }) => provider);
  if (contenders.length === 0) return "";
  const needed = figures.checks.filter(({ check, needed }) => needed && check !== "pause-cycles");
  const passed = needed.filter((check) => contenders.every((name) => sideOn(check, name)?.status === "passed"));
  const untested = needed.filter((check) => untestedOn(check, figures).length > 0);
  const slips = figures.checks.flatMap((check) =>
    check.sides
      .filter(({ provider, failures }) => failures > 0 && contenders.includes(provider))
      .map(
        ({ provider, failures, tries }) =>
          `${provider} failed ${failures} of ${tries === 1 ? "1 try" : `${tries} tries`} with ${describeWanted(check)}${check.needed ? "" : ", which your work does not need"}.`,
      ),
  );
  return [
    passed.length > 0 && `${contenders.length > 1 ? "Each" : contenders[0]} survived ${describeAll(passed)}.`,
    ...slips,
    untested.length > 0 && `Not tested, though your work needs it: ${describeAll(untested)}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

const slowdownOf = ({ medianMs, aloneMs }: CrowdSide) => (medianMs && aloneMs ? medianMs / aloneMs : null);

/** The crowd decides nothing, so the answer says what came of it. */
export function crowdSentence({ crowd }: Figures): string {
  if (!crowd?.sides.length) return "";
  const clauses = crowd.sides.map((side) => {
    const slowdown = slowdownOf(side);
    const asides = [
      side.failed > 0 && `${side.failed} failed`,
      side.overQuota > 0 && `${side.overQuota} over your quota`,
      slowdown && `${formatRatio(slowdown)} the time alone`,
    ].filter(Boolean);
    return `${side.provider} finished ${side.finished}${asides.length > 0 ? ` (${asides.join(", ")})` : ""}`;
  });
  return `Of a crowd of ${crowd.sessions}, which this answer does not weigh, ${listOf(clauses)}.`;
}

function crowdBlocks({ crowd }: Figures): Block[] {
  if (!crowd?.sides.length) return [];
  const { sessions, sides } = crowd;
  const count = (value: number) => (value > 0 ? String(value) : "");
  const counts = viewTable(
    "The crowd",
    sides,
    [
      { title: "Provider", role: "name", cell: ({ provider }) => provider },
      {
        title: "Finished",
        role: "lead",
        cell: ({ finished, failed }) => ({ text: `${finished} of ${sessions}`, tone: failed > 0 ? "bad" : undefined }),
      },
      { title: "Failed", cell: ({ failed }) => count(failed) },
      { title: "Over your quota", cell: ({ overQuota }) => count(overQuota) },
      { title: "No result", cell: ({ other }) => count(other) },
      { title: "Most at once", cell: ({ mostAtOnce }) => String(mostAtOnce) },
    ],
    [
      sides.some(({ overQuota }) => overQuota > 0) &&
        "A create that your account's quota refused is no failure of the provider's.",
      sides.some(({ other }) => other > 0) &&
        "No result: not started or not ended within the budget or the account's limits, or excused.",
      sides.some(({ mostAtOnce, overQuota }) => mostAtOnce + overQuota < sessions) &&
        "Where fewer ran at once than were asked for, the full load was not tested.",
    ],
  );
  const times = viewTable(
    "Time in the crowd",
    sides,
    [
      { title: "Provider", role: "name", cell: ({ provider }) => provider },
      {
        title: "Median",
        cell: ({ medianMs, slowestMs }) => ({
          text: formatMs(medianMs),
          under: slowestMs ? `slowest ${formatMs(slowestMs)}` : "",
        }),
      },
      {
        title: "Alone",
        cell: ({ aloneMs, runsAlone }) => ({ text: formatMs(aloneMs), under: plural(runsAlone, "run") }),
      },
      { title: "Ratio", cell: (side) => (slowdownOf(side) ? formatRatio(slowdownOf(side)) : MISSING) },
    ],
    ["One crowd, once. Times run from create to the last step, and are of the sessions that finished."],
  );
  const items = sides.flatMap(({ provider, failure }) =>
    failure ? `On ${provider}: ${describeTry(failure, provider)}` : [],
  );
  return [counts, { kind: "list", items }, times];
}

export function loadSection(figures: Figures): ViewSection {
  const { concurrency } = figures;
  const facts = (concurrency?.providers ?? []).map(({ provider, allows, detail }) => ({
    label: provider,
    value: `${allows === null ? "Unknown" : allows ? "Allowed" : "Not allowed"}: ${detail}`,
  }));
  if (concurrency && concurrency.needed > concurrency.sessions)
    facts.unshift({
      label: "Needed",
      value: `You gave ${concurrency.sessions}, but your volume takes ${concurrency.needed}`,
    });
  return {
    title: `${plural(concurrency?.needed ?? figures.crowd?.sessions ?? 1, "session")} at once`,
    blocks: [...(facts.length > 0 ? [{ kind: "facts" as const, facts }] : []), ...crowdBlocks(figures)],
  };
}

/** For the list of what was not tested. */
export function untestedLoad({ crowd, measured, concurrency, work }: Figures): string {
  const atOnce = measured.conditions.concurrency ?? 1;
  if (crowd?.sides.length)
    return `Load that lasts, or of more than ${plural(Math.max(crowd.sessions, atOnce), "session")} at a time.`;
  const most = `Load: no provider ran more than ${plural(atOnce, "session")} at a time.`;
  if (crowd)
    return `${most} The crowd of ${crowd.sessions} was not run. ${describeEnd(crowd.ended ?? { code: "out-of-time" })}`;
  return concurrency && work ? `${most} --crowd runs your ${concurrency.sessions}.` : most;
}
