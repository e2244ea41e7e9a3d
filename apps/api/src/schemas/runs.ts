import type { LeadingOrder as AllLeaders, History, PooledStandings, Report } from "@arena/results";
import {
  conditionsSchema,
  FAMILIES,
  MODES,
  PUBLISHED_FAMILIES,
  parametersSchema,
  RULES,
  VIEW_STATISTICS,
} from "@arena/results/internal";
import { z } from "zod";
import { reportSchema } from "./leaderboard.ts";

export const runIdSchema = z.string().regex(/^[0-9a-f]{64}$/, "expected a run's id, of 64 hex digits");
const seriesIdSchema = z.string().regex(/^[0-9a-f]{16}$/, "expected a series' id, of 16 hex digits");

/** The repository that `arena sync` loaded a run from, and the git object that it read. */
export const originSchema = z.object({
  name: z.string().min(1).max(100),
  url: z
    .url({ protocol: /^https?$/ })
    .max(2000)
    .optional(),
  licence: z.string().min(1).max(100).optional(),
  blob: z
    .string()
    .regex(/^[0-9a-f]{40,64}$/)
    .optional(),
});
export type Origin = z.infer<typeof originSchema>;

/** The body of `POST /api/runs/:id/withdrawal`. The reason is public. */
export const withdrawalRequestSchema = z.strictObject({ reason: z.string().trim().min(1).max(500) });

export const withdrawalSchema = z.object({
  withdrawnAt: z.iso.datetime(),
  reason: z.string(),
  /** The file that continues or corrects it. Null when the operator withdrew it. */
  replacedBy: runIdSchema.nullable(),
});
export type Withdrawal = z.infer<typeof withdrawalSchema>;

export const storedRunSchema = z.object({
  /** The SHA-256 of the run's raw text. */
  id: z.string(),
  family: z.enum(FAMILIES),
  mode: z.enum(MODES),
  status: z.enum(["complete", "stopped", "interrupted"]),
  startedAt: z.iso.datetime().nullable(),
  storedAt: z.iso.datetime(),
  vantage: z.string().nullable(),
  /** Who measured an imported run. */
  source: z.string().nullable(),
  /** Null for a run that no page shows: a simulated one, a race, or a plain list of timings. */
  series: z.string().nullable(),
  providers: z.array(z.string()),
  trials: z.int(),
  origin: originSchema.optional(),
  /** Set for a run that no longer counts. Its file can still be downloaded. */
  withdrawn: withdrawalSchema.optional(),
});
export type StoredRun = z.infer<typeof storedRunSchema>;

const listedRunSchema = storedRunSchema.pick({ id: true, startedAt: true, status: true });
export type ListedRun = z.infer<typeof listedRunSchema>;

const withdrawnRunSchema = storedRunSchema
  .pick({ id: true, family: true, series: true, startedAt: true })
  .extend(withdrawalSchema.shape);
export type WithdrawnRun = z.infer<typeof withdrawnRunSchema>;

export const runsQuerySchema = z.object({
  family: z.enum(FAMILIES).optional(),
  mode: z.enum(MODES).optional(),
  series: seriesIdSchema.optional(),
  /** `true` lists the withdrawn and replaced runs, in place of those that stand. */
  withdrawn: z.enum(["true", "false"]).optional(),
  limit: z.coerce.number().int().min(1).max(200).default(50),
  /** The `next` of the page before. */
  cursor: z
    .string()
    .regex(/^\d{1,15}$/)
    .optional(),
});

/** `GET /api/runs`: the most recently stored first. */
export const runsPageSchema = z.object({ runs: z.array(storedRunSchema), next: z.string().nullable() });
export type RunsPage = z.infer<typeof runsPageSchema>;

/** `POST /api/runs`: 201 for a new run, and 200 for one that was there already. */
export const publishedSchema = z.object({
  created: z.boolean(),
  run: storedRunSchema,
  warnings: z.array(z.string()),
});
export type Published = z.infer<typeof publishedSchema>;

/** What a family's runs must share to stand in one history. Nothing is ever pooled across two series. */
export const seriesKindSchema = z.object({
  family: z.enum(PUBLISHED_FAMILIES),
  mode: z.enum(MODES).exclude(["simulated"]),
  /** Whom to credit. Null for the operator's own runs. */
  source: z.object({ name: z.string(), url: z.string().optional(), licence: z.string().optional() }).nullable(),
  vantage: z.string().nullable(),
  /** Holds the size, as `vcpu` and `memoryGiB`. */
  conditions: conditionsSchema,
  parameters: parametersSchema,
  nonStandard: z.array(z.string()),
});
export type SeriesKind = z.infer<typeof seriesKindSchema>;

export const seriesSchema = seriesKindSchema.extend({
  id: z.string(),
  /** The rule sets that its runs can be shown under. */
  rules: z.array(z.enum(RULES)),
  runs: z.int(),
  /** The newest complete run, or the newest of all when none is complete. */
  latest: listedRunSchema,
  /** Set for a real local run that ships with Arena, shown while its family has no run of the operator's. */
  example: z.literal(true).optional(),
});
export type Series = z.infer<typeof seriesSchema>;

export const LEADERS = 5;

/** The head of a report's table: its first `LEADERS` ranked standings, or unranked ones if none has a rank. */
export type Leaders = AllLeaders & { providers: number };

export const benchmarksSchema = z.object({
  families: z.array(
    z.object({
      family: z.enum(PUBLISHED_FAMILIES),
      /** The default comes first: live, then imported, then local; the nearest to the method's defaults; the newest. */
      series: z.array(seriesSchema),
      /** What the first series' page leads with, under Arena's rules. Null when the family is empty. */
      leaders: z.custom<Leaders>().meta({ type: "object" }).nullable(),
    }),
  ),
});
/** `GET /api/benchmarks`: every family, in order. */
export type Benchmarks = z.infer<typeof benchmarksSchema>;

export const benchmarkQuerySchema = z.object({
  /** Defaults to the series of `run`, or else to the family's first. */
  series: seriesIdSchema.optional(),
  /** One run alone. Without it, the latest runs are pooled beside the latest one. */
  run: z
    .string()
    .regex(/^([0-9a-f]{64}|latest)$/, "expected `latest` or a run's id, of 64 hex digits")
    .optional(),
  rules: z.enum(RULES).default("arena"),
  /** Only for a family with views: the metric and the statistic that rank the report. */
  view: z.string().max(40).optional(),
  statistic: z.enum(VIEW_STATISTICS).optional(),
});
export type BenchmarkQuery = z.input<typeof benchmarkQuerySchema>;

/** A page's history holds at most this many runs. */
export const HISTORY_RUNS = 90;

/** A page lists up to this many runs on either side of its own. */
export const NEARBY_RUNS = 365;

const shownSchema = z.object({
  series: z.string(),
  /** Its file is at `/api/runs/ID/raw`. */
  run: storedRunSchema,
  /** The runs of the history, newest first, from `run` back. Ask for the last of them to go further back. */
  runs: z.array(listedRunSchema),
  /** The series' runs on both sides of `run`, unfinished ones too, newest first. */
  seriesRuns: z.array(listedRunSchema),
  /** The query that gives exactly this, for a link, a badge or a chart. */
  query: z.string(),
  /** What to lead with. Null when a run was asked for, and in a series of one run. */
  pooled: z.custom<PooledStandings>().meta({ type: "object" }).nullable(),
  report: reportSchema,
  history: z.looseObject({}),
});

export const benchmarkSchema = z.object({
  family: z.enum(PUBLISHED_FAMILIES),
  series: z.array(seriesSchema),
  /** Null when the family is empty. */
  shown: shownSchema.nullable(),
  /** The family's withdrawn and replaced runs, the most recently stored first. */
  withdrawn: z.array(withdrawnRunSchema),
});
/** `GET /api/benchmarks/:family`. The catalog's is the measured leaderboard. */
export type Benchmark = Omit<z.infer<typeof benchmarkSchema>, "shown"> & {
  shown: (Omit<z.infer<typeof shownSchema>, "report" | "history"> & { report: Report; history: History }) | null;
};

/** `GET /api/benchmarks/:family/badge.svg`: the leader, or one provider. `chart.svg` takes a page's query. */
export const badgeQuerySchema = benchmarkQuerySchema.extend({ provider: z.string().min(1).max(200).optional() });
