import type { DatasetSeries } from "./series.ts";

const RESULTS = "https://github.com/Kevin-Liu-01/Agent-Machines/blob/e4c384133151/docs/MUX-RESULTS.md";

const common = { dataset: "agent-machines", kind: "measured" } as const;

/** The create call alone. Each value is the median of the four timings that the source lists. */
export const agentMachines = {
  create: {
    ...common,
    metric: "create_call",
    label: "create call",
    statistic: "median",
    unit: "ms",
    date: "2026-08-01",
    n: 4,
    source: RESULTS,
    values: {
      e2b: 248,
      vercel: { value: 405, date: "2026-08-02" },
      dedalus: { value: 3173.5, date: "2026-08-02" },
      sprites: 667,
    },
  },
} satisfies Record<string, DatasetSeries>;
