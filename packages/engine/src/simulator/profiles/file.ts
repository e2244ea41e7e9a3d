import { checkShape, parseJson } from "@arena/results/internal";
import * as z from "zod";
import { PROVENANCE_KINDS } from "../../providers/measurements/series.ts";
import { DAY_MS } from "../../providers/numbers.ts";
import { FACTORS } from "./profile.ts";

export const PROFILES_FORMAT = "arena-profiles";
export const PROFILES_VERSION = 1;
export const PROFILES_LIMITS = { bytes: 4 * 2 ** 20, providers: 200, quantiles: 201 } as const;

/** Built on first use, since most callers never read a file. */
function buildSchema() {
  const text = z.string().min(1).max(2000);
  const share = z.number().min(0).max(1);
  const ms = z.number().min(0.001).max(DAY_MS);
  const amount = z.number().min(0).max(1e6);
  const positive = z.number().min(0.001).max(1e6);
  const factor = z.number().min(0.001).max(1000);

  const quantiles = z
    .array(z.tuple([share, ms]))
    .min(2)
    .max(PROFILES_LIMITS.quantiles)
    .refine((points) => points[0]?.[0] === 0 && points.at(-1)?.[0] === 1, "start at share 0 and end at share 1")
    .refine(
      (points) => points.slice(1).every(([at, time], i) => at > (points[i]?.[0] ?? 0) && time >= (points[i]?.[1] ?? 0)),
      "give rising shares, and times that never fall",
    );
  const latency = z
    .strictObject({ medianMs: ms, p95Ms: ms, quantiles: quantiles.optional() })
    .refine(({ medianMs, p95Ms }) => p95Ms >= medianMs, "give a p95Ms of at least the medianMs");
  const tariff = z.strictObject({
    usdPerVcpuSecond: amount,
    usdPerGiBSecond: amount,
    usdPerSandboxSecond: amount.optional(),
    activeCpuFloor: share.optional(),
    minimumSeconds: amount.optional(),
    incrementSeconds: positive.optional(),
    forgivenSeconds: amount.optional(),
    roundsMemoryOnly: z.boolean().optional(),
    usdPerCreate: amount.optional(),
    billsBoot: z.boolean().optional(),
    minGiBPerVcpu: positive.optional(),
    maxGiBPerVcpu: positive.optional(),
    sizes: z
      .array(z.strictObject({ vcpu: positive, memoryGiB: positive, usdPerHour: amount }))
      .max(100)
      .optional(),
  });

  const sourced = <Value extends z.ZodType>(value: Value) =>
    z
      .strictObject({
        value,
        kind: z.enum(PROVENANCE_KINDS),
        note: text,
        fitted: z.boolean().optional(),
        source: text.optional(),
        date: z.iso.date("write the date as YYYY-MM-DD").optional(),
      })
      .refine(
        ({ kind, source, date }) => kind === "assumed" || (source !== undefined && date !== undefined),
        "give a source and a date, or mark the figure as assumed",
      )
      .optional();

  const profile = z.strictObject({
    id: z.string().min(1).max(100),
    name: z.string().min(1).max(100).optional(),
    isolation: text.optional(),
    startup: sourced(latency),
    provisionShare: sourced(share),
    burst: sourced(latency),
    staggered: sourced(latency),
    roundTrip: sourced(latency),
    cpu: sourced(factor),
    build: sourced(factor),
    io: sourced(factor),
    smallFiles: sourced(factor),
    network: sourced(factor),
    successRate: sourced(share),
    stability: sourced(z.number().min(0.001).max(1)),
    devBuild: sourced(z.strictObject({ otherMs: ms, cloneMs: ms, installMs: ms, typecheckMs: ms })),
    pricing: sourced(tariff),
  });

  return z.strictObject(
    {
      format: z.literal(PROFILES_FORMAT, "this is not a profiles file. Write one with `arena calibrate`"),
      version: z.literal(
        PROFILES_VERSION,
        `this Arena reads version ${PROFILES_VERSION}, written as a number. A later one needs an upgrade`,
      ),
      /** The bundle whose base durations the factors were fitted against. */
      bundle: z.string().max(100).optional(),
      /** False ranks only the providers in this file, whose figures were taken under conditions of their own. */
      rankOthers: z.boolean().optional(),
      providers: z
        .array(profile)
        .min(1)
        .max(PROFILES_LIMITS.providers)
        .refine((all) => new Set(all.map(({ id }) => id)).size === all.length, "give each provider once"),
    },
    { error: ({ code }) => (code === "invalid_type" ? "this is not a profiles file" : undefined) },
  );
}

let schema: ReturnType<typeof buildSchema> | undefined;

/** Someone's own figures. Each one replaces the built-in figure, and whatever is left out stays as it was. */
export type Profiles = z.infer<ReturnType<typeof buildSchema>>;

/** Files of 0.1 and 0.2 have no `fitted`. They hold these words in the note of each fitted factor. */
function upgrade(profiles: Profiles): Profiles {
  for (const figure of profiles.providers.flatMap((profile) => FACTORS.map((factor) => profile[factor]))) {
    if (figure?.note.includes("over the base duration")) figure.fitted ??= true;
  }
  return profiles;
}

export function checkProfiles(value: unknown, name: string): Profiles {
  schema ??= buildSchema();
  return upgrade(checkShape(schema, value, name));
}

export function readProfiles(input: Uint8Array | string, { name = "The profiles file" } = {}): Profiles {
  return checkProfiles(parseJson(input, { name, maxBytes: PROFILES_LIMITS.bytes }), name);
}
