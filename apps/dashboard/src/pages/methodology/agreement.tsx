import { agreements, sourceAgreements, type Agreement as Test } from "@arena/engine";
import { sourceName } from "@arena/engine/internal";
import { formatMs } from "@arena/results";
import { formatFixed, formatValue, MISSING } from "@arena/results/internal";
import { useMemo } from "react";
import { useWorkloadTitle } from "../../report/names.tsx";
import { Section } from "../../shell/page.tsx";
import { Points, Tag } from "../../ui/figures.tsx";
import { Source } from "../../ui/source.tsx";
import { Table } from "../../ui/table.tsx";

const TONES = { good: "good", weak: "caution", none: "caution" } as const;
const WORDS = { good: "Agrees", weak: "Weak", none: "Disagrees" };

const tauText = (tau: number | null) => (tau === null ? MISSING : formatFixed(tau, 2));

function Order({ test: { providers, against } }: { test: Test }) {
  return (
    <details>
      <summary>{providers.length} providers</summary>
      <ol>
        {providers.map(({ provider, name, simulatedMs, measured }) => (
          <li key={provider}>
            <small>
              {name}: {formatMs(simulatedMs)} simulated, {formatValue(measured, against.unit)} measured
            </small>
          </li>
        ))}
      </ol>
    </details>
  );
}

export function Agreement() {
  const titleOf = useWorkloadTitle();
  const tests = useMemo(agreements, []);
  const between = sourceAgreements().map(
    ({ work, tau, providers }) => `${tauText(tau)} on ${work} (${providers} providers)`,
  );
  return (
    <Section
      id="agreement"
      title="Against measurements"
      note="Does the simulator put providers in the order that real runs do? This is no blind test. Kendall's tau is 1 for the same order, 0 for no relation and -1 for the reverse."
    >
      <div className="agreement">
        <Table
          label="Each workload's agreement with measurements"
          rows={tests}
          rowKey={({ workload, leftOut }) => workload + leftOut}
          columns={[
            { head: "Workload", names: true, cell: ({ workload }) => titleOf(workload) },
            { head: "Tau", cell: ({ tau }) => <span className="figure">{tauText(tau)}</span> },
            {
              head: "Verdict",
              className: "text",
              cell: ({ verdict }) => <Tag tone={TONES[verdict]}>{WORDS[verdict]}</Tag>,
            },
            {
              head: "Compared with",
              className: "wrapped",
              cell: (test) => (
                <>
                  <Source href={test.against.source}>
                    {sourceName(test.against.dataset)}, {test.against.date}
                  </Source>
                  : {test.against.label}
                  <small>
                    {test.leftOut === "run"
                      ? "In view when the factors were chosen."
                      : "Profiles derived again without this source."}
                  </small>
                  <Order test={test} />
                </>
              ),
            },
          ]}
        />
      </div>
      <Points
        items={[
          "Only small files and builds reach 0.7, and builds only within StarSling's runs. Do not choose a provider on simulated times: measure with `arena evaluate`.",
          `The sources disagree with each other too. Their tau is ${between.join(", ")}. On installs, Namespace is the fastest in ComputeSDK's run and among the slower half in StarSling's.`,
          "No source ran Arena's own workloads, so each is tested against the nearest kind of work. Only providers with a measured or derived figure for it take part. Among six, one swapped pair moves tau by 0.13.",
          "The start-up test is against a run seven months older than the profiles, at other sizes.",
          "No profile cites the StarSling run, but it was in view when the factors were chosen, so a later run may agree less.",
        ]}
      />
    </Section>
  );
}
