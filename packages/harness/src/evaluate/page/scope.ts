import { type Block, formatSize, type ViewFact, type ViewSection } from "@arena/results";
import { describeRepository, listOf, plural } from "@arena/results/internal";
import { describeCoverage } from "@arena/traces";
import { among } from "../decision/measures.ts";
import { triedBy } from "../decision/reliability.ts";
import type { Evaluation, Measure } from "../types.ts";
import { untestedChecks, untestedLoad } from "./survival.ts";
import { describeEnd, finishedOf, inOrder, isOwnWork, isolationOf } from "./words.ts";

export const factsFrom = (facts: Record<string, string | false | undefined>): ViewFact[] =>
  Object.entries(facts).flatMap(([label, value]) => (value ? { label, value } : []));

/** One value if all the providers share it, or else each one's. */
function perProvider({ providers }: Evaluation, figure: (own: Evaluation["providers"][number]) => string): string {
  const tried = providers.filter((own) => triedBy(own) > 0);
  const values = new Set(tried.map(figure));
  return values.size > 1 ? tried.map((own) => `${own.provider}: ${figure(own)}`).join("; ") : [...values].join();
}

export function workSection(evaluation: Evaluation): ViewSection {
  const { work, prebuilt, providers, measured, mode } = evaluation;
  if (!work) return { title: "The work", blocks: [] };
  const source = work.format ? `from a trace (${work.format})` : "given as commands";
  const facts = factsFrom({
    Repository: work.repository
      ? describeRepository(work.repository)
      : work.files > 0
        ? plural(work.files, "file")
        : "none",
    Steps: `${work.steps.toLocaleString("en-US")}, ${source}${prebuilt ? ", after a set-up" : ""}`,
    Coverage: work.coverage && describeCoverage(work.coverage),
    Image: perProvider(evaluation, ({ image, observed }) => {
      if (!image) return mode === "local" ? "none: this machine's own tools" : "the provider's default";
      if (work.hashes.Dockerfile && !observed?.otherImage) return "built from the Dockerfile";
      return image.built ? "Arena's default recipe" : image.name;
    }),
    Size: perProvider(evaluation, ({ observed }) =>
      observed?.sizeEnforced === false
        ? "not enforced"
        : formatSize(observed) || `${formatSize(measured.conditions)}, as asked`,
    ),
    Finished: listOf(
      providers.filter((own) => triedBy(own) > 0).map((own) => `${finishedOf(own)} runs on ${own.provider}`),
    ),
  });
  return { title: "The work", blocks: [{ kind: "facts", facts }] };
}

function unfinishedMeasures(evaluation: Evaluation): string[] {
  const contenders = inOrder(evaluation).map(({ provider }) => provider);
  const endOf = ({ notRun, cutShort, verdicts }: Measure) =>
    notRun ?? (among(verdicts, contenders).some(({ verdict }) => verdict === "too-few") ? cutShort : undefined);
  const titles = new Map<string, string[]>();
  for (const measure of evaluation.measures) {
    // Beside the user's own work these are a footnote, and its own start-up was timed.
    const isAside = isOwnWork(evaluation) && ["tti", "exec"].includes(measure.id);
    const end = isAside ? undefined : endOf(measure);
    if (end) titles.set(describeEnd(end), [...(titles.get(describeEnd(end)) ?? []), `"${measure.title}"`]);
  }
  return [...titles].map(([why, names]) => `No verdict on ${listOf(names)}. ${why}`);
}

export function notTestedSection(evaluation: Evaluation): ViewSection {
  const { measures, mode } = evaluation;
  const abilities = { files: "the file API", pause: "pausing", snapshot: "snapshots" };
  const unasked = Object.entries(abilities).filter(([id]) => !measures.some((measure) => measure.id === id));
  const items = [
    mode === "simulated" && "Anything real: no provider was called.",
    !isOwnWork(evaluation) &&
      "Your own work. These are standard tasks; --repo with --command or --trace measures yours.",
    ...unfinishedMeasures(evaluation),
    ...untestedChecks(evaluation),
    untestedLoad(evaluation),
    mode === "local" ? "Other machines and other days." : "Other days, regions and sizes.",
    unasked.length > 0 && `The speed of ${listOf(unasked.map(([, name]) => name))}.`,
    "Security, support and terms.",
  ];
  return { title: "What was not tested", blocks: [{ kind: "list", items: items.filter((item) => item !== false) }] };
}

export function isolationSection({ providers }: Evaluation): ViewSection {
  const known = providers.filter((own) => triedBy(own) > 0);
  const facts = known.map(({ provider, isolation }) => ({
    label: provider,
    value: isolation ?? "not stated",
    hint: isolationOf(isolation)?.meaning,
  }));
  const differs = new Set(facts.flatMap(({ hint }) => hint ?? [])).size > 1;
  const caution: Block = {
    kind: "text",
    text: "These do not protect you equally, and the answer does not weigh that.",
  };
  return {
    title: "Isolation",
    blocks: facts.length > 0 ? [{ kind: "facts", facts }, ...(differs ? [caution] : [])] : [],
  };
}
