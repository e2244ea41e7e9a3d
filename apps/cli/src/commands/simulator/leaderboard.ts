import { leaderboard, type SimulatedLeaderboard } from "@arena/engine";
import { describeLeftOut } from "@arena/engine/internal";
import { formatSize } from "@arena/results";
import { standingsTable, unknownName, workloadTable } from "@arena/results/internal";
import { modeLine } from "../../terminal/mode.ts";
import { style } from "../../terminal/style.ts";
import { plain, print, printJson } from "../../terminal/text.ts";
import { tableText } from "../../terminal/view.ts";
import { UsageError } from "../../usage.ts";
import type { RequireFlag } from "../../usage-flags.ts";
import { loadProfiles, type ProfileFlags } from "./profiles-flag.ts";

export interface LeaderboardFlags extends ProfileFlags, RequireFlag {
  workload?: string;
}

type Row = SimulatedLeaderboard["standings"][number];

const BASIS = {
  title: "Figures measured",
  cell: ({ provenance: { measured, derived, figures } }: Row) =>
    `${measured} of ${Object.keys(figures).length}${derived > 0 ? `, ${derived} derived` : ""}`,
};

const legend = ({ datasets }: SimulatedLeaderboard) => [
  `The sources, in order of preference, are ${datasets.join(", ")}.`,
  "The figures are start-up, round trip, five speed factors and success rate. A derived one is rescaled from another source.",
  "The rest are assumed. `arena providers ID` gives each one's source.",
];

export async function showLeaderboard({ workload, json, require, profiles: path }: LeaderboardFlags): Promise<void> {
  const board = leaderboard({ profiles: await loadProfiles(path), require });
  const workloads = board.composite?.workloads ?? [];
  if (workload !== undefined && !workloads.includes(workload)) {
    throw new UsageError(unknownName("workload", workload, workloads));
  }
  if (json) return printJson(board);
  const { conditions } = board.run;
  const subject = workload ?? `Composite of ${workloads.length} workloads`;
  const origin = path === undefined ? `Profiles of ${board.profilesDate}` : `Your profiles, from ${plain(path)}`;
  const standings =
    workload === undefined ? standingsTable<Row>(board, { more: [BASIS] }) : workloadTable(board, workload);
  print(
    modeLine("simulated"),
    `${subject}, ${conditions.warmth}, at ${formatSize(conditions)}. ${origin}.`,
    ...(require?.length
      ? [`Only providers with ${require.join(", ")}. Ranks and scores are those of the whole field.`]
      : []),
    "",
    board.standings.length > 0 ? tableText(standings) : "No provider is known to have all of these.",
    "",
    ...describeLeftOut(board.leftOut).flatMap(({ heading, lines }) => [
      `${heading}:`,
      ...lines.map((line) => `  ${plain(line)}`),
      "",
    ]),
    ...(workload === undefined ? legend(board) : []).map((line) => style("dim", line)),
  );
}
