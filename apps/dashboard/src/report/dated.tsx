import type { StartUpText } from "@arena/engine";
import { Source } from "../ui/source.tsx";

/** Who measured, and when. */
export function Dated({ source, date }: Pick<StartUpText, "source" | "date">) {
  return (
    <>
      <Source href={source.url}>{source.name}</Source>, <span className="date">{date ?? "undated"}</span>
    </>
  );
}

export function StartUpFigure({ startUp, best }: { startUp: StartUpText; best?: boolean }) {
  const { figure, detail, date, unranked, failsOften } = startUp;
  return (
    <>
      <span className="figure" data-tone={failsOften ? "bad" : best ? "best" : undefined}>
        {figure}
      </span>
      <small>
        {detail && `${detail}, `}
        <span className="date">{date ?? "undated"}</span>
      </small>
      {unranked && <small className="caution">Unranked: {unranked}</small>}
    </>
  );
}
