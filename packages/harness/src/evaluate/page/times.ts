import { type Block, formatMs, type RatioRow, type ViewSection, viewTable } from "@arena/results";
import { listOf, MISSING, plural } from "@arena/results/internal";
import { ratioOf, sideOf } from "../decision/measures.ts";
import { failedMore, triedBy } from "../decision/reliability.ts";
import type { EvaluatedProvider, Evaluation, Finding, Measure, WaitShare } from "../types.ts";
import { against, finishedOf, inOrder, intervalEnds, isOwnWork, percentUp, unitOf } from "./words.ts";

/** A phase keeps its colour from page to page, and only failures are red. */
const PHASES: Record<WaitShare["phase"], { name: string; colour: number }> = {
  "start-up": { name: "Start-up", colour: 1 },
  upload: { name: "Upload", colour: 4 },
  "set-up": { name: "Set-up", colour: 2 },
  steps: { name: "Steps", colour: 0 },
  calls: { name: "Calls", colour: 2 },
  workloads: { name: "Workloads", colour: 0 },
  unfinished: { name: "Lost to failures", colour: 3 },
};

/** The contenders in their order, and then those that were tried and left out. */
const allTried = (evaluation: Evaluation) => [
  ...inOrder(evaluation),
  ...evaluation.providers.filter((own) => own.leftOut && triedBy(own) > 0),
];

const labelOf = ({ provider, leftOut }: EvaluatedProvider) => (leftOut ? `${provider} (left out)` : provider);

export function dotsOf(measure: Measure, evaluation: Evaluation): Block {
  const rows = allTried(evaluation).flatMap((own) => {
    const side = sideOf(measure, own.provider);
    return side?.tries.length ? { label: labelOf(own), runs: side.tries, meanMs: side.waitMs } : [];
  });
  const axis = measure.id === "replay" ? "From create to the last step" : measure.title;
  return { kind: "chart", chart: { type: "runs", axis, rows } };
}

function intervalChart(evaluation: Evaluation): Block[] {
  const { deciding, margin, mode } = evaluation;
  const [first, ...rest] = inOrder(evaluation);
  if (!first || mode === "simulated") return [];
  const rows = rest.flatMap(({ provider }): RatioRow[] => {
    const { ratio, low, high } = ratioOf(deciding.verdicts, provider, first.provider);
    if (high === Infinity) return [];
    const label = `${provider}: ${intervalEnds(low, high).join(" to ")} times as long`;
    return [{ label, ratio, low, high, called: low > margin || high < 1 / margin }];
  });
  const caption = [
    "The bar is the 95% interval, from runs made in the same round. The grey band counts as equal.",
    deciding.pairedBySandbox && "With so few rounds, each sandbox counts by itself, so one lucky spell weighs more.",
  ];
  const axis = `Typical time, against ${first.provider}`;
  return [{ kind: "chart", chart: { type: "ratios", axis, rows, margin }, caption: caption.filter(Boolean).join(" ") }];
}

/** Where slow or failed runs put the mean waits further apart, or closer, than the interval for a typical run. */
function meansApart(evaluation: Evaluation): string[] {
  const [first, ...rest] = inOrder(evaluation);
  return rest.flatMap(({ provider, waitMs }) => {
    if (!first?.waitMs || waitMs === null) return [];
    const { low, high } = ratioOf(evaluation.deciding.verdicts, provider, first.provider);
    const [from, to] = intervalEnds(low, high).map(Number) as [number, number];
    const ratio = waitMs / first.waitMs;
    if (!(ratio < from || ratio > to)) return [];
    return `The mean wait on ${provider} is ${ratio.toFixed(2)} times that on ${first.provider}, which is outside the interval for a typical run: slow and failed runs move a mean.`;
  });
}

export function resultSection(evaluation: Evaluation): ViewSection {
  const { measures, deciding, recommendation, mode } = evaluation;
  const providers = allTried(evaluation);
  const shareOf = ({ measure, times }: (typeof deciding.parts)[number]) =>
    times * Math.max(0, ...(measures.find(({ id }) => id === measure)?.sides ?? []).map(({ waitMs }) => waitMs ?? 0));
  const [largest] = deciding.parts.toSorted((a, b) => shareOf(b) - shareOf(a));
  const charted = measures.find(({ id }) => id === largest?.measure);
  const unit = unitOf(evaluation);
  const table = viewTable(
    "Times and failures",
    providers,
    [
      {
        title: "Provider",
        role: "name",
        cell: (own) => ({ text: labelOf(own), tone: own.provider === recommendation.provider ? "best" : undefined }),
      },
      { title: "Mean wait", role: "lead", cell: ({ waitMs }) => formatMs(waitMs) },
      {
        title: "Finished",
        cell: (own) => ({
          text: finishedOf(own),
          tone: providers.some((rival) => failedMore(own, rival)) ? "bad" : undefined,
        }),
      },
      mode !== "simulated" && {
        title: "True failure rate",
        cell: ({ failureRateAtMost: rate }) => (rate === null ? MISSING : `up to ${percentUp(rate)}`),
      },
    ],
    [
      `A mean wait is the time of all ${unit}s, failed ones included, over those that finished.`,
      mode !== "simulated" && `The limit on the failure rate is 95% sure, and falls with more ${unit}s.`,
    ],
  );
  const apart = meansApart(evaluation).map((text): Block => ({ kind: "text", text }));
  return {
    title: isOwnWork(evaluation) ? "Every run" : "One session",
    blocks: [...(charted ? [dotsOf(charted, evaluation)] : []), ...intervalChart(evaluation), ...apart, table],
  };
}

function outcomeWords(finding: Finding): string {
  if (finding.kind === "recommended") return `use ${finding.leader}`;
  return { "trade-off": "a trade-off", equal: "they are equal", "too-close": "too close to call", none: "none" }[
    finding.kind
  ];
}

function prebuiltSentence(evaluation: Evaluation): string | undefined {
  const { prebuilt, finding } = evaluation;
  if (!prebuilt)
    return isOwnWork(evaluation) ? "There is no set-up, so a prebuilt image would change nothing." : undefined;
  const waits = inOrder(evaluation).flatMap((own) =>
    prebuilt.waits.filter(({ provider, waitMs }) => provider === own.provider && waitMs),
  );
  const [now, then] = [outcomeWords(finding), outcomeWords(prebuilt.finding)];
  const verdict = now === then ? "the answer stays the same" : `the answer changes to "${then}"`;
  return `With the set-up built into the image, ${verdict}: ${against(waits, ({ waitMs }) => formatMs(waitMs))}. This is worked out from these runs, not measured.`;
}

function sessionSentence({ deciding, assumed }: Evaluation): string {
  const calls = deciding.parts.find(({ measure }) => measure === "exec");
  const workloads = deciding.parts.filter(({ measure }) => measure !== "tti" && measure !== "exec");
  const parts = [
    "one start-up",
    calls && `${plural(calls.times, "call")}${assumed.includes("callsPerSession") ? " (assumed)" : ""}`,
    workloads.length > 0 && `one pass of ${plural(workloads.length, "workload")}`,
  ];
  return `A session is ${listOf(parts.filter((part) => typeof part === "string"))}.`;
}

export function timeSection(evaluation: Evaluation): ViewSection {
  const timed = allTried(evaluation).filter(({ waitMs }) => waitMs !== null);
  const title = "Where the time went";
  if (timed.length === 0) return { title, blocks: [] };
  const msIn = ({ waitShares }: EvaluatedProvider, phase: string) =>
    waitShares.find((share) => share.phase === phase)?.ms ?? 0;
  const phases = Object.entries(PHASES).filter(([phase]) => timed.some((own) => msIn(own, phase) > 0));
  const rows = timed.map((own) => ({ label: own.provider, values: phases.map(([phase]) => msIn(own, phase)) }));
  const lines = [
    ...phases.map(([phase, { name }]) => ({ name, ms: (own: EvaluatedProvider) => msIn(own, phase) })),
    { name: "Mean wait", ms: ({ waitMs }: EvaluatedProvider) => waitMs },
  ];
  const text = isOwnWork(evaluation) ? prebuiltSentence(evaluation) : sessionSentence(evaluation);
  return {
    title,
    blocks: [
      {
        kind: "chart",
        chart: {
          type: "stacks",
          axis: "Mean wait",
          unit: "ms",
          parts: phases.map(([, { name }]) => name),
          colours: phases.map(([, { colour }]) => colour),
          rows,
        },
      },
      viewTable(title, lines, [
        { title: "Part", role: "name", cell: ({ name }) => name },
        ...timed.map((own) => ({ title: own.provider, cell: ({ ms }: (typeof lines)[number]) => formatMs(ms(own)) })),
      ]),
      ...(text ? [{ kind: "text" as const, text }] : []),
    ],
  };
}
