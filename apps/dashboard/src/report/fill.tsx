import type { BenchmarkFamily } from "@arena/results";
import { Command } from "../ui/copy.tsx";
import { Empty } from "../ui/states.tsx";

export function NothingMeasured({ family }: { family: BenchmarkFamily }) {
  const file = `${family}.json`;
  return (
    <Empty title="Nothing measured here yet">
      <p className="muted">
        This page shows real runs only. With your providers' keys and this server's <code>ARENA_OPERATOR_TOKEN</code>{" "}
        set, one command fills it:
      </p>
      <Command>
        {`ARENA_LIVE=1 arena bench ${family} --providers all --out ${file} && arena publish ${file} --to ${location.origin}`}
      </Command>
    </Empty>
  );
}
