import type { Series } from "@arena/api/schemas";
import { formatSize } from "@arena/results";
import { formatBytes } from "@arena/results/internal";

export interface Facet {
  label: string;
  /** `value` is the id of the series that the option leads to. */
  options: { value: string; label: string }[];
}

const UNKNOWN = "Not recorded";

function sizeText({ conditions, parameters: { sizeBytes } }: Series): string {
  if (typeof sizeBytes === "number") return formatBytes(sizeBytes);
  return formatSize(conditions) || UNKNOWN;
}

const FACETS: [label: string, text: (series: Series) => string][] = [
  ["Mode", ({ mode }) => mode],
  ["Source", ({ source, example }) => (example ? "Arena's example" : (source?.name ?? "This site's operator"))],
  ["Vantage", ({ vantage }) => vantage ?? UNKNOWN],
  ["Size", sizeText],
];

const settingsOf = ({ parameters, conditions }: Series) => new Map(Object.entries({ ...parameters, ...conditions }));

/** The settings in which a series differs from its siblings. */
function settingsText(series: Series, siblings: Series[]): string {
  const differing = [...settingsOf(series)].filter(([name, value]) =>
    siblings.some((other) => String(settingsOf(other).get(name)) !== String(value)),
  );
  const words = differing.map(([name, value]) => (name === "launch" ? value : `${name} ${value}`));
  // Siblings may differ only in how they depart from the method, and then that is what tells them apart.
  const departures = series.nonStandard.length > 0 ? [`non-standard: ${series.nonStandard.join("; ")}`] : [];
  return [...words, ...departures].join(", ") || "standard";
}

/** Filters that narrow one another, so that every choice leads to exactly one series and none mixes two. */
export function facetsOf(all: Series[], current: Series): Facet[] {
  const likeness = (series: Series) => FACETS.filter(([, text]) => text(series) === text(current)).length;
  let field = all;
  const facets = FACETS.map(([label, text]) => {
    const nearest = [current, ...field.toSorted((a, b) => likeness(b) - likeness(a))];
    const options = [...new Set(field.map(text))].map((name) => ({
      label: name,
      value: nearest.find((series) => text(series) === name)?.id ?? current.id,
    }));
    field = field.filter((series) => text(series) === text(current));
    return { label, options };
  });
  const settings = field.map((series) => ({ value: series.id, label: settingsText(series, field) }));
  const telling = facets.filter(({ options }) => options.length > 1 || options[0]?.label !== UNKNOWN);
  return settings.length > 1 ? [...telling, { label: "Settings", options: settings }] : telling;
}
