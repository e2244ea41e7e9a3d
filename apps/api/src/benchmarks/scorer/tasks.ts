import {
  digestRun,
  pooledStandings,
  type ReportOptions,
  type Rules,
  type Run,
  type RunDigest,
  readRun,
  report,
  type Verification,
} from "@arena/results";
import { decodeText, RULES, readAndVerify, UnknownFormatError } from "@arena/results/internal";
import type { scores } from "../../database/tables/benchmarks.ts";
import type { Origin } from "../../schemas/runs.ts";
import type { Lead } from "../pages/benchmarks.ts";
import { variantName } from "../pages/variants.ts";
import { slice, summarizeRun, unpack } from "../runs/pack.ts";
import { versionOf } from "../runs/versions.ts";

export type Score = Omit<typeof scores.$inferSelect, "version">;

interface Given {
  file: Uint8Array | string;
  name: string;
  origin?: Origin;
}

/** A stored run's text, or the gzipped parts of it. */
type StoredFile = { id: string } & ({ file: string } | { parts: Uint8Array[] });

function scoreOf(id: string, run: Run, options: ReportOptions): Score {
  const scored = report(run, options);
  // Under the stored id, each point of a history leads to its run.
  const poolable = { ...digestRun(run, scored), id };
  const { participants: _, ...digest } = poolable;
  return { run: id, variant: variantName(options), digest, poolable, report: JSON.stringify(scored) };
}

function misstatements(verification: Verification | undefined): string[] {
  if (!verification?.discrepancies.length) return [];
  const { discrepancies, checked } = verification;
  const wrong = `${discrepancies.length} of the ${checked} figures that the file states do not follow from its trials`;
  return [`${wrong}. Pages show the recomputed ones, and \`arena verify\` lists the differences.`];
}

/** A file's text as it is stored and hashed: the same however an editor or git has saved it. */
export function storedText(input: Uint8Array | string, name: string): string {
  return decodeText(input, { name }).replace(/\r+\n?/g, "\n");
}

async function textOf(stored: StoredFile): Promise<string> {
  return "file" in stored ? stored.file : String(await unpack(Buffer.concat(stored.parts)));
}

/** Checks a file, and scores it under each of `wanted` that its page offers. */
function examine({ file, name, origin }: Given, wanted: readonly Rules[] = RULES) {
  const text = storedText(file, name);
  if (!/^\s*([{[]|$)/.test(text)) {
    throw new UnknownFormatError(`${name} is not a result file. Give a JSON file of results, or an Arena journal.`);
  }
  const { run, verification } = readAndVerify(text, { name });
  const { row, kind } = summarizeRun(text, run);
  const scores =
    kind?.rules.filter((rules) => wanted.includes(rules)).map((rules) => scoreOf(row.id, run, { rules })) ?? [];
  const warnings = misstatements(verification);
  const version = versionOf(row.id, run, warnings.length > 0);
  if (!kind) {
    const what = run.mode === "simulated" ? "simulated" : `a ${run.family} run`;
    warnings.push(`This is ${what}, so it can be downloaded but is on no benchmark page.`);
  }
  return { text, row: { ...row, origin } as typeof row, kind, scores, warnings, version };
}

/** The work that is too long for a server's event loop. */
export const tasks = {
  examine,

  /** `examine`, with the text in the parts that a database keeps. A server scores other rule sets in the background. */
  async admit(given: Given) {
    const { text, row, kind, ...found } = examine(given, ["arena"]);
    return { ...found, packed: { row, kind, parts: await slice(text) } };
  },

  async score({ options, ...stored }: StoredFile & { options: ReportOptions }) {
    return scoreOf(stored.id, readRun(await textOf(stored), { name: `Run ${stored.id}` }), options);
  },

  async version(stored: StoredFile) {
    const { run, verification } = readAndVerify(await textOf(stored), { name: `Run ${stored.id}` });
    return versionOf(stored.id, run, misstatements(verification).length > 0);
  },

  pool: (digests: RunDigest[]) => pooledStandings(digests),

  async draw({ picture, lead: { report, pooled }, provider }: Picture) {
    const { svgBadge, svgChart } = await import("@arena/results/charts");
    if (picture === "badge") return svgBadge(report, { provider, pooled });
    const { document } = (await import("linkedom")).parseHTML("<!doctype html><html></html>");
    // Plot numbers its markers from the start of the process, which would make one chart differ between two builds.
    const seen: string[] = [];
    return svgChart(report, { document, pooled }).replace(/\bplot-(marker|clip)-\d+(?=["')])/g, (id, kind) => {
      if (!seen.includes(id)) seen.push(id);
      return `plot-${kind}-${seen.indexOf(id) + 1}`;
    });
  },
};

export interface Picture {
  picture: "badge" | "chart";
  lead: Lead;
  provider?: string;
}

export type Tasks = typeof tasks;
export type Admitted = Awaited<ReturnType<Tasks["admit"]>>;
export type TaskAnswer = { value: unknown } | { error: string; kind: "unknown-format" | "input" | "fault" };
