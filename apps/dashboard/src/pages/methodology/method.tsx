import { START_UP_RULES } from "@arena/engine/internal";
import { families, formatSize } from "@arena/results";
import {
  COMPOSITE_PARTS,
  DEFAULT_SIZE,
  formatPercent,
  MODE_MEANINGS,
  MODES,
  PUBLISHED_FAMILIES,
  rankingSection,
} from "@arena/results/internal";
import { COMPOSITE_WEIGHTS, ELO_DEFAULTS } from "@arena/scoring";
import { Link } from "wouter";
import { useMeta } from "../../api/queries.ts";
import { Section } from "../../shell/page.tsx";
import { Fact, Facts, Points } from "../../ui/figures.tsx";
import { ModeBadge } from "../../ui/mode.tsx";
import { Blocks } from "../../ui/view.tsx";

export function ShortAnswer() {
  const { leastSuccessRate, staleDays, fewestProviders } = START_UP_RULES;
  return (
    <Section id="shortlist" title="The short answer" note="How the front page picks. No simulated time takes part.">
      <Points
        items={[
          "The field is every provider that the planner can recommend for its default usage. A pick has the lowest price that is no estimate, the quickest start, the quickest commands, or the most features. A tie is named, and goes to a provider not yet picked, then to the lower bill.",
          `Start-ups are compared within one data set, which must cover ${fewestProviders} providers. Runs that were synced or published here come before figures from elsewhere. Of the sets within ${staleDays} days of the newest, the widest is used.`,
          `A start-up that is unranked, or over ${staleDays} days older than its rivals', is shown but cannot win. Examples, local runs, warm starts and non-standard runs are never used.`,
          `A provider is picked for nothing if under ${formatPercent(leastSuccessRate)} of its sandboxes started, in that data set or in one as recent.`,
        ]}
      />
    </Section>
  );
}

export function Modes() {
  return (
    <Section id="modes" title="Modes" note="No match, ranking or rating mixes modes, and none stands in for another.">
      <dl className="modes panel">
        {MODES.map((mode) => (
          <div key={mode}>
            <dt>
              <ModeBadge mode={mode} />
            </dt>
            <dd className="meaning">{MODE_MEANINGS[mode]}.</dd>
          </div>
        ))}
      </dl>
    </Section>
  );
}

export function Race() {
  return (
    <Section id="race" title="The race">
      <Points
        items={[
          `Both sides get the same workload bytes, the same size (${formatSize(DEFAULT_SIZE)}) and the same cold or warm start. A race between sizes known to differ has no winner.`,
          ...families.race.procedure.slice(1),
          "An error, a time-out, wrong output or a sandbox that is not confirmed destroyed counts against the provider. Our own credentials, quota or a missing tool excuse the trial: it is shown, but not counted.",
        ]}
      />
    </Section>
  );
}

const PART_MEANINGS = {
  speed: "Total time, scaled from the field's slowest to its fastest.",
  reliability: "The chance that a run verifies: success rate × stability ^ minutes of execution.",
  cost: "The rate a second × execution time, scaled from the dearest to the cheapest.",
};

export function Composite() {
  return (
    <Section
      id="composite"
      title="The composite"
      note="Each provider's median verified run of each workload is scored from 0 to 100. The composite is the mean."
    >
      <div className="shares" aria-hidden="true">
        {COMPOSITE_PARTS.map(({ part }) => (
          <i key={part} data-part={part} style={{ flex: COMPOSITE_WEIGHTS[part] }} />
        ))}
      </div>
      <Facts large>
        {COMPOSITE_PARTS.map(({ part, label }) => (
          <Fact key={part} name={label} hint={PART_MEANINGS[part]}>
            {formatPercent(COMPOSITE_WEIGHTS[part])}
          </Fact>
        ))}
      </Facts>
      <Points
        items={[
          "Scaling depends on who else is in the field: between two providers, losing by 1% loses the whole part. So the time ratio to the best stands beside the composite, and a rank that changes when one rival leaves is flagged.",
          "That ratio is a geometric mean over the workloads, each against its own fastest. So nobody reads 1× unless it is the fastest on every workload.",
          "Simulated success rates are nearly equal and stability is assumed alike for all, so simulated reliability differs by under a tenth of a percent, and partly reflects only how long a run takes.",
          "Measured runs use a stability of 1, because their observed success rate already holds that effect.",
          "Provision and cold start are not billed, and an active-CPU rate counts as fully busy. An estimated price carries an asterisk.",
          "With no verified run, a provider scores 0 on that workload. Visitors' matches and votes never move the composite.",
        ]}
      />
    </Section>
  );
}

export function Votes() {
  const limits = useMeta().data?.limits;
  return (
    <Section id="votes" title="Votes" note="The server draws the pair and the lanes, and names neither until you vote.">
      <Facts large>
        <Fact name="Elo K">{ELO_DEFAULTS.k}</Fact>
        <Fact name="First rating">{ELO_DEFAULTS.initial}</Fact>
        <Fact name="Scale">{ELO_DEFAULTS.scale}</Fact>
        {typeof limits?.countedVotesPerDay === "number" && (
          <Fact name="Counted votes a day">{limits.countedVotesPerDay}</Fact>
        )}
      </Facts>
      <Points
        items={[
          "A voter is an anonymous cookie, stored only as a keyed hash, with one vote a match. One address counts once a match, and in three votes on any one provider in any 24 hours. A tie or “both bad” is half a win.",
          "Elo depends on the order of the votes. The Bradley-Terry fit does not: it uses the same scale and a weak normal prior, and its interval is clustered by voter.",
          "Each mode has its own ratings. Votes on simulated races say what people think of the model's times, not of the real services. The simulator is public, so a determined voter can often name a simulated lane from its timings.",
        ]}
      />
    </Section>
  );
}

export function Statistics() {
  return (
    <Section id="statistics" title="Statistics">
      <Points
        items={[
          "Only successes give timings. Nothing is trimmed: outliers and drift give a warning, and stay.",
          "Tails are nearest-rank. Where there are too few values for a p95 or a p99, tables show the worst value instead.",
          "Intervals are 95% percentile bootstraps with a fixed seed. They resample whole trials when calls are pooled, and whole runs when days are.",
          "A rank comes with the range that the intervals allow. Providers take turns in shuffled rounds, so that drift hits all alike.",
          "One run's interval says little about tomorrow, so a history also gives a range for the next run. Where there are several runs, standings lead with the last 14 pooled.",
        ]}
      />
    </Section>
  );
}

export function Families() {
  return (
    <Section id="families" title="Benchmark scores">
      <div className="panel">
        {PUBLISHED_FAMILIES.map((id) => (
          <details key={id}>
            <summary>{families[id].title}</summary>
            <div className="stack">
              <p className="muted">
                {families[id].summary} <Link href={`/benchmarks/${id}`}>Results and procedure</Link>
              </p>
              <Blocks section={rankingSection(id)} />
            </div>
          </details>
        ))}
      </div>
    </Section>
  );
}
