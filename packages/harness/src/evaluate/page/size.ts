import { formatSize, type ViewSection, viewTable } from "@arena/results";
import { formatBytes, formatFixed, formatUsd, plural } from "@arena/results/internal";
import { sizeName } from "../sizes.ts";
import type { EvaluatedProvider, Evaluation, SizeUse } from "../types.ts";
import { type Figures, inOrder } from "./words.ts";

const peakOf = ({ peakMemoryMiB }: SizeUse) => (peakMemoryMiB ? formatBytes(Math.ceil(peakMemoryMiB) * 2 ** 20) : "");
const coresOf = ({ peakCores }: SizeUse) => (peakCores === undefined ? "" : formatFixed(peakCores, 2));

function adviceSentence(own: EvaluatedProvider, { providers }: Figures): string | undefined {
  const { provider, size, sized, bill, estimatedPrice } = own;
  const advice = size?.advice;
  if (!advice) return undefined;
  const siblings = providers.flatMap((each) => (sized && each.sized?.provider === sized.provider ? each.sized : []));
  // Where other sizes were run, they answer the question, so only the smallest or the largest advises going further.
  const isSmallest = siblings.every(
    ({ memoryGiB, vcpu }) => (memoryGiB - Number(sized?.memoryGiB) || vcpu - Number(sized?.vcpu)) >= 0,
  );
  const isBeyond =
    advice.kind === "too-large" ? isSmallest : siblings.every(({ memoryGiB }) => memoryGiB < advice.memoryGiB);
  const cores = size.peakCores === undefined ? "" : ` and ${coresOf(size)} cores on average`;
  const found = {
    "too-large": `is far too large: the worst run used ${peakOf(size)}${cores}`,
    "nearly-too-small": `is nearly too small: the worst run used ${peakOf(size)}`,
    "too-small": `is too small: ${plural(size.outOfMemory, "run")} probably ran out of memory`,
  }[advice.kind];
  const finding = `On ${provider}, ${formatSize(size)} ${found}.`;
  if (!isBeyond) return advice.kind === "too-large" ? undefined : finding;
  const [now, then] = [bill?.running.monthlyUsd, advice.monthlyUsd].map((usd) => formatUsd(usd, estimatedPrice));
  const cost =
    advice.monthlyUsd === undefined
      ? ""
      : `, which would cost ${then} a month in place of ${now}, kept running and at the same speed`;
  const both = `${sizeName(advice)},${sizeName(size)}`;
  return `${finding} Try ${formatSize(advice)}${cost}. That size was not run, so its time is unknown: --sizes ${both} compares them.`;
}

/** The advice for the provider that leads, which belongs beside the answer. */
export function sizeSentence(figures: Figures): string | undefined {
  const [first] = inOrder(figures);
  return first && adviceSentence(first, figures);
}

export function sizeSection(evaluation: Evaluation): ViewSection {
  const title = "Whether the size fits";
  const rows = evaluation.providers.flatMap((own) =>
    own.size?.peakMemoryMiB || own.size?.outOfMemory ? { ...own, size: own.size } : [],
  );
  if (rows.length === 0) return { title, blocks: [] };
  const table = viewTable(
    title,
    rows,
    [
      { title: "Provider", role: "name", cell: ({ provider }) => provider },
      { title: "Peak memory", role: "lead", cell: ({ size }) => peakOf(size) },
      {
        title: "Size",
        cell: ({ size, observed }) => (observed?.sizeEnforced === false ? "not enforced" : formatSize(size)),
      },
      { title: "Cores in use", cell: ({ size }) => coresOf(size) },
      {
        title: "Out of memory",
        cell: ({ size: { outOfMemory: runs } }) => (runs ? { text: plural(runs, "run"), tone: "bad" } : ""),
      },
    ],
    ["Each is measured, in the worst finished run. Cores are a mean over its commands, so short bursts may use more."],
  );
  const items = rows.flatMap((own) => adviceSentence(own, evaluation) ?? []);
  return { title, blocks: [table, { kind: "list", items }] };
}
