import { z } from "zod";
import { WorkloadError } from "../errors.ts";
import { CONSTANT_VALUE } from "../verify.ts";
import { readTextFile } from "./text-file.ts";

const matching = (pattern: RegExp, rule: string) => z.string().regex(pattern, `must be ${rule}`);
const line = (most: number) =>
  z
    .string()
    .trim()
    .min(1)
    .max(most)
    .regex(/^\P{Cc}*$/u, "must be one line of text");

/** An object whose names are the user's. It is checked as a Map, where `__proto__` is a name like any other. */
function named<Value extends z.ZodType>(name: z.ZodString, value: Value) {
  const asMap = (input: unknown) =>
    typeof input === "object" && input !== null && !Array.isArray(input) ? new Map(Object.entries(input)) : input;
  return z
    .preprocess(asMap, z.map(name, value, "must be an object of names and values"))
    .transform((map): Record<string, z.output<Value>> => Object.fromEntries(map));
}

const constant = z.preprocess(
  (value) => (Number.isSafeInteger(value) ? String(value) : value),
  z
    .string("must be text in quotes, or a whole number")
    .trim()
    .regex(CONSTANT_VALUE, "must be 1 to 200 characters, with no space or square bracket"),
);

const override = z.union(
  [
    z.strictObject({
      description: line(300),
      default: z
        .string()
        .max(2000)
        .regex(/^\P{Cc}*$/u),
    }),
    z.strictObject({ description: line(300), constant: z.string() }),
  ],
  'must have a "description", and either a "default" or a "constant"',
);

export const manifestSchema = z
  .strictObject({
    id: matching(/^[a-z0-9][a-z0-9-]{0,63}$/, "up to 64 lower-case letters, digits and hyphens").describe(
      "Up to 64 lower-case letters, digits and hyphens.",
    ),
    title: line(80).describe("Its name in tables."),
    dimension: line(40).default("custom").describe("What it stresses."),
    description: line(500).describe("One line on what it does."),
    tools: z
      .array(matching(/^\w[\w.+-]{0,63}$/, "the name of a program"))
      .max(50)
      .default([])
      .describe("Programs that must be on `PATH`. A missing one does not count against the provider."),
    modules: z
      .array(matching(/^\w{1,64}$/, "the name of a Python module"))
      .max(50)
      .optional()
      .describe("Python modules that it imports. Arena provides numpy and pandas; install others in the set-up."),
    network: z.boolean().default(false).describe("Whether it needs a network."),
    timeoutSeconds: z.number().min(1).max(3600).default(120).describe("Its time limit, up to 3,600."),
    scratch: z.boolean().default(true).describe("Whether it gets a folder of its own, as a set-up or fixtures need."),
    overrides: named(matching(/^ARENA_[A-Z0-9_]{1,60}$/, "a name in capitals that starts ARENA_"), override)
      .default({})
      .describe(
        "Variables named `ARENA_…`. Each has a `description`, and a `default` for the scripts or the name of a `constant` to replace.",
      ),
    verifier: z
      .strictObject({
        description: line(500).default("The result must hold each constant."),
        constants: named(
          matching(/^[\w.-]{1,40}$/, "named with letters, digits, dots, hyphens or underscores"),
          constant,
        ).refine((constants) => Object.keys(constants).length > 0, "must name at least one value to check"),
      })
      .describe(
        "`result` must report each of the `constants`: whole numbers, or text with no spaces or square brackets.",
      ),
  })
  .check(({ value, issues }) => {
    for (const [name, entry] of Object.entries(value.overrides)) {
      if ("constant" in entry && !Object.hasOwn(value.verifier.constants, entry.constant)) {
        const path = ["overrides", name, "constant"];
        issues.push({ code: "custom", input: entry, path, message: "must name one of verifier.constants" });
      }
    }
  });

function parseJson(path: string): unknown {
  const text = readTextFile(path);
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new WorkloadError(`${path} is not valid JSON: ${(cause as Error).message}`, { cause });
  }
}

export function readManifest(path: string): z.output<typeof manifestSchema> {
  const parsed = manifestSchema.safeParse(parseJson(path), {
    error: (issue) => (issue.input === undefined ? "is missing" : undefined),
  });
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues
    .slice(0, 5)
    .map((issue) => `${issue.path.join(".") || "the manifest"}: ${issue.message}`.slice(0, 200));
  throw new WorkloadError(`Correct ${path}. ${faults.join("; ")}.`);
}
