import type { NamedRace, NamedSide, Reveal } from "@arena/api/schemas";
import { describeDeparture, describeFailure, describeMark, formatUsd } from "@arena/results/internal";
import { Link } from "wouter";
import { Fact, Facts } from "../ui/figures.tsx";
import { ratingChange } from "./words.ts";

type RatingMove = Reveal["ratings"][number];

function RatingFact({ rating: { before, after }, mode }: { rating: RatingMove; mode: string }) {
  const { text, tone } = ratingChange(after - before);
  return (
    <Fact name="Crowd Elo" hint={`votes on ${mode} races`}>
      {after.toFixed(1)} <span className={tone}>{text}</span>
    </Fact>
  );
}

function Side({ race, side, rating }: { race: NamedRace; side: NamedSide; rating: RatingMove | undefined }) {
  const { name, provider, costUsd, costEstimated, observed, failure } = side;
  const departure = describeDeparture(race.conditions, side);
  return (
    <>
      <h3>
        {race.mode === "simulated" ? <Link href={`/providers/${encodeURIComponent(provider)}`}>{name}</Link> : name}
      </h3>
      <Facts>
        <Fact name="Cost of this run" hint={costEstimated ? describeMark("estimated") : "execution only"}>
          {formatUsd(costUsd, costEstimated)}
        </Fact>
        {rating && <RatingFact rating={rating} mode={race.mode} />}
      </Facts>
      {departure && <p className={observed?.sizeEnforced === false ? "note" : "notice"}>{departure}</p>}
      {failure && <p className="note">{describeFailure(failure)}</p>}
    </>
  );
}

/** What only a named race can show: who ran, at what cost, and what a vote did to their ratings. */
export function Sides({ race, ratings }: { race: NamedRace; ratings?: RatingMove[] | undefined }) {
  return (
    <div className="sides rise">
      {race.sides.map((side, lane) => (
        <div key={side.provider} data-lane={lane}>
          <Side race={race} side={side} rating={ratings?.[lane]} />
        </div>
      ))}
    </div>
  );
}
