import { Link } from "wouter";
import { useShortlist } from "../../api/queries.ts";
import { Page, Section } from "../../shell/page.tsx";
import { Command } from "../../ui/copy.tsx";
import { Loaded } from "../../ui/states.tsx";
import { RACE_LEDE, StartLine } from "../arena/race.tsx";
import { Field, Picks, Trust } from "./shortlist.tsx";
import "./home.css";

const EVALUATE = 'ARENA_LIVE=1 arena evaluate --providers e2b,daytona --repo . --setup "npm ci" --command "npm test"';

function NextSteps() {
  return (
    <Section id="next" title="Get your own answer" note="Your sessions and your repository settle it.">
      <ol className="steps">
        <li className="panel stack">
          <h3>Bill your real sessions</h3>
          <p className="muted">
            Drop your agent's trace in the planner, or type your usage. The trace stays in your browser.
          </p>
          <p>
            <Link className="button primary" href="/planner">
              Open the planner
            </Link>
          </p>
        </li>
        <li className="panel stack">
          <h3>Time your own work</h3>
          <p className="muted">
            With two providers' keys, <code>evaluate</code> runs your repository on both and writes a page that you can
            forward. It stops at 20 minutes or $5.
          </p>
          <Command>{EVALUATE}</Command>
        </li>
      </ol>
    </Section>
  );
}

export function HomePage() {
  const shortlist = useShortlist();
  return (
    <Page
      title="Which sandbox should run your agents?"
      lede={shortlist.data && <strong className="headline">{shortlist.data.headline}</strong>}
      compact
    >
      <Loaded query={shortlist} what="the short answer">
        {(answer) => (
          <>
            <div className="stack">
              <Picks shortlist={answer} />
              <Field shortlist={answer} />
            </div>
            <div className="columns">
              <Trust shortlist={answer} />
              <NextSteps />
            </div>
          </>
        )}
      </Loaded>
      <Section id="race" title="Watch two race" note={RACE_LEDE}>
        <StartLine />
      </Section>
    </Page>
  );
}
