import type { Providers } from "@arena/api/schemas";
import { formatMs, formatPercent, formatRatio, formatUsd } from "@arena/results";
import { Tag } from "../../ui/figures.tsx";

export type Profile = Providers["providers"][number];
export type Provenance = Omit<Profile["cpu"], "value">;

export interface ShownFigure {
  label: string;
  hint?: string;
  /** Missing where the profile has no such figure. */
  read(profile: Profile): (Provenance & { text: string; detail?: string; lowerIsBetter?: number }) | undefined;
}

function latency(key: "startup" | "roundTrip" | "burst" | "staggered", label: string): ShownFigure {
  return {
    label,
    hint: "median",
    read(profile) {
      const figure = profile[key];
      if (!figure) return undefined;
      const { medianMs, p95Ms } = figure.value;
      return { ...figure, text: formatMs(medianMs), detail: `p95 ${formatMs(p95Ms)}`, lowerIsBetter: medianMs };
    },
  };
}

function factor(key: "cpu" | "io" | "network", label: string): ShownFigure {
  return {
    label,
    hint: "time, × the field's median",
    read: (profile) => ({ ...profile[key], text: formatRatio(profile[key].value), lowerIsBetter: profile[key].value }),
  };
}

function share(key: "successRate" | "stability" | "provisionShare", label: string, hint: string): ShownFigure {
  return { label, hint, read: (profile) => ({ ...profile[key], text: formatPercent(profile[key].value) }) };
}

export const PRICE: ShownFigure = {
  label: "Price",
  hint: "a second, fully busy",
  read: ({ pricing, price }) => ({
    ...pricing,
    text: formatUsd(price.usdPerSecond, price.estimated),
    lowerIsBetter: price.usdPerSecond,
  }),
};

/** The figures on which providers differ. */
export const MAIN_FIGURES = [
  latency("startup", "Start-up"),
  latency("roundTrip", "Exec round trip"),
  factor("cpu", "CPU"),
  factor("io", "Disk"),
  factor("network", "Network"),
  share("successRate", "Success rate", "of runs"),
];

export const ALL_FIGURES: ShownFigure[] = [
  ...MAIN_FIGURES,
  PRICE,
  latency("burst", "Start-up in a burst"),
  latency("staggered", "Start-up, staggered"),
  {
    label: "Dev build",
    hint: "install",
    read({ devBuild }) {
      if (!devBuild) return undefined;
      const { installMs, cloneMs, typecheckMs, otherMs } = devBuild.value;
      const detail = `clone ${formatMs(cloneMs)}, type check ${formatMs(typecheckMs)}, the rest ${formatMs(otherMs)}`;
      return { ...devBuild, text: formatMs(installMs), detail };
    },
  },
  share("provisionShare", "Provision", "share of start-up"),
  share("stability", "Stability", "chance of one more minute"),
];

export function KindTag({ kind }: Pick<Provenance, "kind">) {
  return <Tag tone={kind === "measured" ? "good" : kind === "assumed" ? "caution" : undefined}>{kind}</Tag>;
}
