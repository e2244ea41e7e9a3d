import type { Crowd, Crowds } from "@arena/api/schemas";
import { plural, ratingsTable } from "@arena/results/internal";
import { useProviders } from "../../api/queries.ts";
import { NO_VOTING, NOT_BLIND } from "../../race/words.ts";
import { Section } from "../../shell/page.tsx";
import { isStatic } from "../../site/address.ts";
import { Points } from "../../ui/figures.tsx";
import { ModeBadge } from "../../ui/mode.tsx";
import { TableView } from "../../ui/view.tsx";

function Ratings({ crowd: { mode, ratings, warnings } }: { crowd: Crowd }) {
  const profiles = useProviders().data;
  const nameOf = (id: string) => profiles?.find((profile) => profile.id === id)?.name ?? id;
  const rows = ratings.map((row) => ({ ...row, name: nameOf(row.provider) }));
  return (
    <>
      <TableView table={ratingsTable(`Ratings from ${mode} races`, rows)} />
      {warnings.length > 0 && (
        <details>
          <summary>Cautions on the ratings from {mode} races</summary>
          <Points items={warnings} />
        </details>
      )}
    </>
  );
}

/** The ratings of each mode, whether or not any run of that mode has been published. */
export function CrowdSection({ crowds }: { crowds: Crowds }) {
  if (isStatic) return <p className="note">{NO_VOTING}</p>;
  return (
    <Section
      id="crowd"
      title="The crowd's ratings"
      note="From visitors' blind votes. Each mode is rated apart, and no vote enters the composite."
    >
      <div className="crowds">
        {[crowds.live, crowds.local, crowds.simulated]
          .toSorted((a, b) => Number(b.votes > 0) - Number(a.votes > 0))
          .map((crowd) => (
            <div key={crowd.mode} className="stack">
              <h3 className="row">
                <ModeBadge mode={crowd.mode} />
                {crowd.votes > 0 ? plural(crowd.votes, "counted vote") : "No votes yet"}
              </h3>
              {crowd.mode === "simulated" && <p className="note">{NOT_BLIND}</p>}
              {crowd.votes > 0 && <Ratings crowd={crowd} />}
            </div>
          ))}
      </div>
    </Section>
  );
}
