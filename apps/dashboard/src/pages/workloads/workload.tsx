import type { Workloads } from "@arena/api/schemas";
import { formatMs } from "@arena/results";
import { Link } from "wouter";
import { useWorkloads } from "../../api/queries.ts";
import { Page, Section } from "../../shell/page.tsx";
import { Command } from "../../ui/copy.tsx";
import { Fact, Facts, Prose } from "../../ui/figures.tsx";
import { Loaded } from "../../ui/states.tsx";
import { Table } from "../../ui/table.tsx";
import { NotFound } from "../not-found.tsx";

type Card = Workloads["workloads"][number];

/** Copying can change line ends, and cannot carry the zero byte, so the hashed bytes are offered as a file. */
function HashCheck({ workload: { id, setup = "", command, hash } }: { workload: Card }) {
  const file = `${id}.bin`;
  const bytes = `data:application/octet-stream,${encodeURIComponent(`${setup}\0${command}`)}`;
  return (
    <Section
      title="Check its hash"
      note={`Every record holds this SHA-256. It covers the set-up${setup ? "" : " (empty here)"}, one zero byte, then the exact command, in UTF-8 with no line end added.`}
    >
      <p>
        <code>{hash}</code>
      </p>
      <p>
        <a className="button" href={bytes} download={file}>
          Download those bytes
        </a>
      </p>
      <Command>{`shasum -a 256 ${file}`}</Command>
    </Section>
  );
}

function InfoCard({ workload }: { workload: Card }) {
  const { id, dimension, tools, network, timeoutMs, verifier, source, setup, command } = workload;
  return (
    <>
      <div className="panel">
        <Facts>
          <Fact name="Dimension">{dimension}</Fact>
          <Fact name="Tools">{tools.join(", ") || "Bash alone"}</Fact>
          <Fact name="Network">{network ? "Needed" : "Not needed"}</Fact>
          <Fact name="Time limit">{formatMs(timeoutMs)}</Fact>
        </Facts>
      </div>
      <Section title="Verifier" note={<Prose>{verifier.description}</Prose>}>
        <Table
          label="Reference constants"
          rows={Object.entries(verifier.constants)}
          rowKey={([name]) => name}
          columns={[
            { head: "Constant", names: true, cell: ([name]) => name },
            { head: "Must equal", className: "wrapped", cell: ([, value]) => <code>{value}</code> },
          ]}
        />
      </Section>
      <Section title="Script" note="What is timed. The exact command wraps it with its fixtures and a scratch folder.">
        <Command>{source.script}</Command>
        <details>
          <summary>The exact command, byte for byte</summary>
          <Command>{command}</Command>
        </details>
        {setup && (
          <details>
            <summary>The set-up that runs first, off the clock</summary>
            <Command>{setup}</Command>
          </details>
        )}
      </Section>
      <HashCheck workload={workload} />
      <Section title="Reproduce it" note="Runs the command on your own machine and checks it against the constants.">
        <Command>{`ARENA_LOCAL_EXEC=1 arena race ${id} --providers local`}</Command>
      </Section>
    </>
  );
}

export default function WorkloadPage({ id }: { id: string }) {
  const workloads = useWorkloads();
  const workload = workloads.data?.find((card) => card.id === id);
  if (workloads.data && !workload) return <NotFound what="workload" href="/workloads" back="All workloads" />;
  const query = new URLSearchParams({ workload: id });
  return (
    <Page
      title={workload?.title ?? "Workload"}
      lede={workload?.description}
      actions={
        <div className="row">
          <Link className="button" href={`/leaderboard?${query}`}>
            Standings
          </Link>
          <Link className="button primary" href={`/race?${query}`}>
            Race it
          </Link>
        </div>
      }
    >
      <Loaded query={workloads} what="this workload">
        {() => workload && <InfoCard workload={workload} />}
      </Loaded>
    </Page>
  );
}
