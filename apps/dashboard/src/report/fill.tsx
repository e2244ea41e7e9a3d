import type { Family } from "@arena/results";
import { BENCHMARK_FAMILIES } from "@arena/results/internal";
import { isStatic } from "../site/address.ts";
import { Command } from "../ui/copy.tsx";
import { FoldedOnPhone } from "../ui/folded.tsx";
import { Empty } from "../ui/states.tsx";

const REPLAY_FLAGS = ' --repo . --command "npm test"';

/** The families that the default sources of `arena sync` publish. */
const SYNCED: readonly Family[] = [
  "tti",
  "dev-build",
  "storage",
  "fork",
  "browser-start",
  "browser-actions",
  "gateway",
  "real-tasks",
];

export const syncCommand = () =>
  isStatic ? "arena sync --out results && arena site results --out site" : `arena sync --to ${location.origin}`;

function benchCommand(family: Family): string {
  const file = `${family}.json`;
  const bench = `ARENA_LIVE=1 arena bench ${family} --providers all${family === "replay" ? REPLAY_FLAGS : ""} --out ${file}`;
  return `${bench} && ${isStatic ? `arena site ${file} --out site` : `arena publish ${file} --to ${location.origin}`}`;
}

function Ways({ family }: { family: Family }) {
  const token = isStatic ? "" : ", in the server's folder or with its ARENA_OPERATOR_TOKEN set";
  return (
    <>
      {SYNCED.includes(family) && (
        <>
          <p className="muted">Load the public raw results{token}:</p>
          <Command>{syncCommand()}</Command>
        </>
      )}
      {BENCHMARK_FAMILIES.some((id) => id === family) && (
        <>
          <p className="muted">Measure with your providers' keys{token}:</p>
          <Command>{benchCommand(family)}</Command>
        </>
      )}
    </>
  );
}

export function NothingMeasured({ family }: { family: Family }) {
  return (
    <Empty title="Nothing measured here yet">
      <p className="muted">This page shows real runs only.</p>
      <Ways family={family} />
    </Empty>
  );
}

export function ExampleNotice({ family }: { family: Family }) {
  return (
    <div className="state stack example">
      <p>
        <strong>This is an example.</strong> It is a real run on one machine that ships with Arena, and says nothing of
        any cloud provider. The first run that is published here replaces it.
      </p>
      <FoldedOnPhone summary="How to replace it">
        <Ways family={family} />
      </FoldedOnPhone>
    </div>
  );
}
