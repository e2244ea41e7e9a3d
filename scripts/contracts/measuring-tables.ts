/** The tables of the pages about measuring: the configuration, the families and the sandbox providers. */
import { abilityOf, registry, type SandboxAdapter } from "../../packages/adapters/src/index.ts";
import { PRESETS } from "../../packages/adapters/src/sandbox/computesdk/presets.ts";
import { ratesSchema } from "../../packages/engine/src/providers/prices/rates.ts";
import { configSchema, providerConfigSchema, suiteRunSchema } from "../../packages/harness/src/config/schema.ts";
import { BENCHMARK_FAMILIES, describeParameters, findFamily } from "../../packages/results/src/internal.ts";
import { manifestSchema } from "../../packages/workloads/src/node/manifest.ts";
import { code, table } from "./markdown.ts";

const list = (names: readonly string[]) => names.map(code).join(", ");

/** The part of a Zod schema that the tables read. `unwrap` opens an optional, a default or an array. */
interface Field {
  description?: string;
  shape?: Record<string, Field>;
  unwrap?(): unknown;
  safeParse(input: unknown): { success: boolean; data?: unknown };
}

const layersOf = (field: Field): Field[] => [field, ...(field.unwrap ? layersOf(field.unwrap() as Field) : [])];

/** An object's described fields. An object inside it has its keys listed, unless it is documented `elsewhere`. */
function describedFields({ shape = {} }: Field, elsewhere: string[] = []): string {
  const rows = Object.entries(shape).flatMap(([name, field]) => {
    const layers = layersOf(field);
    const meaning = layers.find(({ description }) => description)?.description;
    if (!meaning) return [];
    const keys = elsewhere.includes(name) ? [] : Object.keys(layers.at(-1)?.shape ?? {});
    const { success: isOptional, data: fallback } = field.safeParse(undefined);
    const sentences = [
      !isOptional && "Required.",
      meaning,
      keys.length > 0 && `Its keys are ${list(keys)}.`,
      fallback !== undefined && typeof fallback !== "object" && `Defaults to ${code(fallback)}.`,
    ];
    return [[code(name), sentences.filter(Boolean).join(" ")]];
  });
  return table(["Field", "Meaning"], rows);
}

const families = BENCHMARK_FAMILIES.map((id) => findFamily(id));

function familiesTable(): string {
  const rows = families.map(({ id, summary, defaults }) => [code(id), summary, String(defaults.trials)]);
  return table(["Family", "Measures", "Trials"], rows);
}

function figuresTable(): string {
  const rows = families.map(({ id, headline, metrics }) => [
    code(id),
    list([...new Set([headline, ...metrics.map(({ name }) => name)])]),
    list(describeParameters(id).map(({ name }) => name)),
  ]);
  return table(["Family", "Figures", "Parameters for `--set`"], rows);
}

const sandboxes = (await Promise.all(
  registry.sandbox.filter(({ needsOptions }) => !needsOptions).map(({ create }) => create({ env: {} })),
)) as SandboxAdapter[];
const variablesOf = ({ info }: SandboxAdapter) => list(info.variables ?? info.secretVariables);
const yesOrNo = (fact: unknown) => (fact ? "Yes" : "No");

function cloudsTable(): string {
  const clouds = sandboxes.filter(({ info }) => info.mode === "live" && !Object.hasOwn(PRESETS, info.id));
  const rows = clouds.map((adapter) => {
    const pause = abilityOf(adapter, "pause");
    return [
      code(adapter.info.id),
      variablesOf(adapter),
      pause.supported ? (pause.keepsMemory ? "With memory" : "Files only") : "No",
      yesOrNo(abilityOf(adapter, "snapshot").supported),
    ];
  });
  return table(["Provider", "Variables", "Pause", "Snapshot"], rows);
}

function presetsTable(): string {
  const rows = sandboxes.flatMap((adapter) => {
    const preset = PRESETS[adapter.info.id];
    if (!preset) return [];
    const settable = [preset.size && "size", preset.image && "image", preset.takesRegion && "region"];
    return [
      [code(adapter.info.id), preset.version, variablesOf(adapter), settable.filter(Boolean).join(", ") || "nothing"],
    ];
  });
  return table(["Provider", "Version", "Variables", "Arena can set"], rows);
}

export const MEASURING_TABLES = {
  "docs/reference/benchmarks.md": { families: familiesTable, figures: figuresTable },
  "docs/reference/configuration.md": {
    config: () => describedFields(configSchema),
    provider: () => describedFields(providerConfigSchema, ["rates"]),
    "suite-run": () => describedFields(suiteRunSchema),
  },
  "docs/reference/planner.md": { rates: () => describedFields(ratesSchema) },
  "docs/reference/providers.md": { clouds: cloudsTable, presets: presetsTable },
  "docs/reference/workloads.md": { manifest: () => describedFields(manifestSchema) },
};
