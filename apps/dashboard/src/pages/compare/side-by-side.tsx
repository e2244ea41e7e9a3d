import type { Leaderboard } from "@arena/api/schemas";
import { type FigureRow, type Profile, profileFigures } from "@arena/engine";
import { bestFigures } from "@arena/engine/internal";
import { formatMs } from "@arena/results";
import { formatRank, formatScore, formatTimesFastest } from "@arena/results/internal";
import type { CSSProperties, ReactNode } from "react";
import { Link } from "wouter";
import { providerPath, useWorkloadTitle } from "../../report/names.tsx";
import { bestIf, lowest, workloadRow } from "../../report/parts.ts";
import { NONE } from "../../ui/figures.tsx";
import { Source } from "../../ui/source.tsx";
import { TableFrame } from "../../ui/table.tsx";
import "./compare.css";

interface ComparedLine {
  label: string;
  hint?: string | undefined;
  cell(profile: Profile): ReactNode;
}

function figureLine({ figure, label }: FigureRow, profiles: Profile[]): ComparedLine {
  const rows = new Map(profiles.map((one) => [one, profileFigures(one).find((row) => row.figure === figure)]));
  const best = bestFigures([...rows.values()].filter((row) => row !== undefined));
  return {
    label,
    cell(profile) {
      const row = rows.get(profile);
      const { text = NONE, kind, date, source } = row ?? {};
      return (
        <>
          <span className={row && best.includes(row) ? "best" : undefined}>{text}</span>
          <small>
            {[kind, date].filter(Boolean).join(", ")}
            {source && ", "}
            <Source href={source} />
          </small>
        </>
      );
    },
  };
}

export function SideBySide({ profiles, board }: { profiles: Profile[]; board: Leaderboard }) {
  const titleOf = useWorkloadTitle();
  const standingOf = ({ id }: Profile) => board.standings.find(({ provider }) => provider === id);

  const rows = profiles.flatMap(profileFigures).filter(({ costs }) => costs);
  const compared = [...new Map(rows.map((row) => [row.figure, row])).values()];
  const isPrice = ({ figure }: FigureRow) => figure === "pricing";

  function workloadLine(workload: string): ComparedLine {
    const timeOf = (profile: Profile) => {
      const standing = standingOf(profile);
      return standing && workloadRow(standing, workload)?.totalMs;
    };
    const best = lowest(profiles.map(timeOf));
    const longestMs = Math.max(1, ...profiles.map((profile) => timeOf(profile) ?? 0));
    return {
      label: titleOf(workload),
      cell: (profile) => (
        <span className={bestIf(timeOf(profile), best)}>
          {formatMs(timeOf(profile))}
          <i className="under" style={{ width: `${(100 * (timeOf(profile) ?? 0)) / longestMs}%` }} />
        </span>
      ),
    };
  }

  const groups: Record<string, ComparedLine[]> = {
    Overall: [
      {
        label: "Composite",
        cell: (profile) => <span className="figure">{formatScore(standingOf(profile)?.score)}</span>,
      },
      {
        label: "Rank",
        cell(profile) {
          const standing = standingOf(profile);
          return standing?.rank ? formatRank(standing.rank, standing.rankRange) : "Provisional";
        },
      },
      {
        label: "Time",
        hint: "geometric mean",
        cell: (profile) => formatTimesFastest(standingOf(profile)?.ratioToBest),
      },
      {
        label: "Isolation",
        cell: ({ isolation = NONE, isolationSource }) => <Source href={isolationSource}>{isolation}</Source>,
      },
      ...compared.filter(isPrice).map((row) => figureLine(row, profiles)),
    ],
    "Workloads, simulated total time": (board.composite?.workloads ?? []).map(workloadLine),
    Profile: compared.filter((row) => !isPrice(row)).map((row) => figureLine(row, profiles)),
  };

  return (
    <div className="side-by-side" style={{ "--columns": profiles.length } as CSSProperties}>
      <TableFrame label="Providers side by side">
        <thead>
          <tr>
            <td />
            {profiles.map(({ id, name }) => (
              <th key={id} scope="col">
                <Link href={providerPath(id)}>{name}</Link>
              </th>
            ))}
          </tr>
        </thead>
        {Object.entries(groups).map(([title, lines]) => (
          <tbody key={title}>
            <tr>
              <th scope="rowgroup" colSpan={profiles.length + 1} className="label">
                {title}
              </th>
            </tr>
            {lines.map(({ label, hint, cell }) => (
              <tr key={label}>
                <th scope="row">
                  {label}
                  {hint && <small>{hint}</small>}
                </th>
                {profiles.map((profile) => (
                  <td key={profile.id}>{cell(profile)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        ))}
      </TableFrame>
    </div>
  );
}
