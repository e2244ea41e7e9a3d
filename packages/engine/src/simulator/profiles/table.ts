import { formatMs, formatSize, type ViewTable, viewTable } from "@arena/results";
import { DEFAULT_SIZE, formatUsd } from "@arena/results/internal";

import { doubtAbout } from "../../providers/identities.ts";
import { hourlyUsd } from "../../providers/prices/price.ts";
import { summarizeProvenance } from "./describe.ts";
import type { Profile } from "./profile.ts";

/** The simulator's providers, one to a row, for any medium. */
export function providersTable(profiles: readonly Profile[]): ViewTable {
  const rows = profiles.map((profile) => ({ ...profile, counts: summarizeProvenance(profile) }));
  return viewTable(
    "Simulated profiles",
    rows,
    [
      {
        title: "Name",
        role: "name",
        cell: ({ id, name }) => ({ text: name, provider: id, under: doubtAbout(id)?.text }),
      },
      { title: "Id", role: "text", cell: ({ id }) => id },
      {
        title: "Start-up",
        under: "Basis",
        cell: ({ startup }) => ({ text: formatMs(startup.value.medianMs), under: startup.kind }),
      },
      {
        title: "An hour",
        cell: ({ price }) => ({ text: formatUsd(hourlyUsd(price)), marks: price.estimated ? ["estimated"] : [] }),
      },
      { title: "Measured", cell: ({ counts }) => `${counts.measured} of ${Object.keys(counts.figures).length}` },
      { title: "Derived", cell: ({ counts }) => String(counts.derived) },
      { title: "Status", role: "text", cell: ({ provisional }) => (provisional ? "provisional" : "ranked") },
      { title: "Isolation", role: "prose", cell: ({ isolation = "" }) => isolation },
    ],
    [
      `Prices are for ${formatSize(DEFAULT_SIZE)}, fully busy.`,
      "Start-up was measured at 4 vCPU, 8 GiB. A derived one is rescaled from a source that used each SDK's default size.",
    ],
  );
}
