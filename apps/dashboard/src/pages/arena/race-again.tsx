import type { MatchRequest } from "@arena/api/schemas";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { useOwnChoices, useStartMatch } from "../../race/start.ts";
import { Refusal } from "../../ui/states.tsx";

/** Repeats the visitor's own choices, "Any" workload included. Someone who came by a link gets a race `like` this. */
export function RaceAgain({ like, children }: { like: MatchRequest & { providers?: string[] }; children?: ReactNode }) {
  const start = useStartMatch();
  const choices = useOwnChoices() ?? like;
  const query = new URLSearchParams(
    Object.entries(choices).filter((entry): entry is [string, string] => typeof entry[1] === "string"),
  );
  return (
    <>
      <div className="row">
        <button
          type="button"
          className="button primary"
          aria-disabled={start.isPending}
          onClick={() => start.run(choices)}
        >
          {start.isPending ? "Starting…" : "Race again"}
        </button>
        <Link className="button" href={`/race?${query}`}>
          Change workload
        </Link>
        {children}
      </div>
      <Refusal error={start.error} />
    </>
  );
}

/** The way on from a match or a replay that cannot be shown. */
export function NewRaceLink() {
  return (
    <Link className="button primary" href="/race">
      Start a new race
    </Link>
  );
}
