import type { NamedRace, NamedSide, Reveal } from "@arena/api/schemas";
import { formatUsd, sizesDiffer } from "@arena/results";
import { Link } from "wouter";
import { Fact, Facts } from "../ui/figures.tsx";
import { conditionsText } from "./board.tsx";

type Rating = Reveal["ratings"][number];

function RatingFact({ rating: { before, after }, mode }: { rating: Rating; mode: string }) {
  const change = after - before;
  return (
    <Fact name="Crowd Elo" hint={`votes on ${mode} races`}>
      {after.toFixed(1)}{" "}
      <span className={change < 0 ? "bad" : "good"}>
        {change < 0 ? "−" : "+"}
        {Math.abs(change).toFixed(1)}
      </span>
    </Fact>
  );
}

function departsFrom({ conditions }: NamedRace, { observed }: NamedSide): boolean {
  return (
    sizesDiffer(conditions.vcpu, observed?.vcpu) ||
    sizesDiffer(conditions.memoryGiB, observed?.memoryGiB) ||
    (conditions.region !== undefined && observed?.region !== undefined && conditions.region !== observed.region)
  );
}

function Side({ race, side, rating }: { race: NamedRace; side: NamedSide; rating: Rating | undefined }) {
  const { name, provider, costUsd, costEstimated, observed, failure } = side;
  return (
    <>
      <h3>
        {race.mode === "simulated" ? <Link href={`/providers/${encodeURIComponent(provider)}`}>{name}</Link> : name}
      </h3>
      <Facts>
        <Fact name="Cost of this run" hint={costEstimated ? "* estimated price" : "execution only"}>
          {formatUsd(costUsd, costEstimated)}
        </Fact>
        {rating && <RatingFact rating={rating} mode={race.mode} />}
      </Facts>
      {observed?.sizeEnforced === false && <p className="note">Nothing held this side to the size asked for.</p>}
      {observed && observed.sizeEnforced !== false && departsFrom(race, side) && (
        <p className="notice">Got {conditionsText(observed)}, which is not what was asked for.</p>
      )}
      {failure && (
        <p className="note">
          Failed at {failure.step} ({failure.class}): {failure.message}
        </p>
      )}
    </>
  );
}

/** What only a named race can show: who ran, at what cost, and what a vote did to their ratings. */
export function Sides({ race, ratings }: { race: NamedRace; ratings?: Rating[] | undefined }) {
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
