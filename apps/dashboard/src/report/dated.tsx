import type { ShortlistRow } from "@arena/engine";
import { Source } from "../ui/source.tsx";

type StartUpText = Omit<NonNullable<ShortlistRow["startUp"]>, "comparable">;

/** Who measured, and when. */
export function Dated({ source, date }: Pick<StartUpText, "source" | "date">) {
  return (
    <>
      <Source href={source.url}>{source.name}</Source>, <span className="date">{date ?? "undated"}</span>
    </>
  );
}

export function StartUpFigure({ startUp, best }: { startUp: StartUpText; best?: boolean }) {
  const { figure, detail, date, failsOften } = startUp;
  return (
    <>
      <span className="figure" data-tone={failsOften ? "bad" : best ? "best" : undefined}>
        {figure}
      </span>
      <small>
        {detail && `${detail}, `}
        <span className="date">{date ?? "undated"}</span>
      </small>
    </>
  );
}
