import { formatNumber } from "../internal/numbers.ts";
import { groupBy } from "../report/participants.ts";
import type { RatedItem, RateVotesOptions, VoteRatings } from "../votes/rate.ts";
import type { ViewTable } from "./document.ts";
import { rankCell, viewTable } from "./table.ts";

/** One item's ratings. A server's crowd has fewer figures than a file's, and no rating until its first fit. */
export type RatingRow = Pick<RatedItem, "name" | "low" | "high" | "elo" | "votes"> &
  Partial<Pick<RatedItem, "rank" | "rankRange" | "wins" | "ties" | "losses" | "flags">> & {
    rating: number | null;
    /** Set when the item is a provider, which a page links to. */
    provider?: string;
  };

const whole = (value: number | null) => value?.toFixed(0) ?? "";
const counted = (value: number | undefined) => value?.toLocaleString("en-US") ?? "";

/** Bradley-Terry and Elo ratings, for the terminal and the dashboard. A column with nothing in it is left out. */
export function ratingsTable(title: string, rows: readonly RatingRow[]): ViewTable {
  return viewTable(title, rows, [
    { title: "Rank", role: "rank", cell: ({ rank = null, rankRange }) => rankCell({ rank, rankRange }) },
    { title: "Name", role: "name", cell: ({ name, provider }) => ({ text: name, provider }) },
    {
      title: "Rating",
      hint: "Bradley-Terry",
      under: "95% interval",
      cell: ({ rating, low, high }) => ({
        text: whole(rating),
        under: low === null ? "" : `${whole(low)} to ${whole(high)}`,
      }),
    },
    { title: "Elo", cell: ({ elo }) => whole(elo) },
    { title: "Votes", cell: ({ votes }) => counted(votes) },
    { title: "Won", cell: ({ wins }) => counted(wins) },
    { title: "Tied", cell: ({ ties }) => counted(ties) },
    { title: "Lost", cell: ({ losses }) => counted(losses) },
    { title: "Flags", role: "text", cell: ({ flags = [] }) => flags.join(", ") },
  ]);
}

function effectOf({ name, points, low, high }: NonNullable<VoteRatings["covariates"]>[number]): string {
  const figure = (value: number) => formatNumber(Number(value.toPrecision(3)));
  return `${name}: ${figure(points)}${low === null || high === null ? "" : ` (${figure(low)} to ${figure(high)})`}`;
}

/** What a file of votes says: a table for each group of items that met, and how they were rated. */
export function ratingsView(
  { votes, ratings, groups, voterColumn, covariates }: VoteRatings,
  { anchor, weight }: Pick<RateVotesOptions, "anchor" | "weight"> = {},
): { title: string; tables: ViewTable[]; method: string[] } {
  const fixed = typeof anchor === "string" ? { name: anchor, rating: 1000 } : anchor;
  const clusters =
    voterColumn === null
      ? "No voter column is in use, so the intervals take all votes as independent."
      : `Intervals are clustered by the "${voterColumn}" column.`;
  const byGroup = groupBy(ratings, ({ group }) => group);
  return {
    title: `${counted(votes)} ${votes === 1 ? "vote" : "votes"} on ${counted(ratings.length)} items`,
    tables: [...byGroup].map(([group, rows]) => ratingsTable(`Group ${group + 1} of ${groups.length}`, rows)),
    method: [
      `Rating is Bradley-Terry, ${fixed ? `with ${fixed.name} fixed at ${fixed.rating}` : "centred on 1000"}. Elo follows the order of the file.`,
      weight !== undefined && `Ratings weigh each vote by "${weight}". Elo and the counts do not.`,
      covariates !== undefined &&
        `Ratings allow for these, in points for each unit, and Elo does not. ${covariates.map(effectOf).join("; ")}.`,
      ratings[0]?.low !== null && clusters,
    ].filter((line) => line !== false),
  };
}
