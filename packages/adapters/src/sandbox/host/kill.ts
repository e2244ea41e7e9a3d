import { setTimeout } from "node:timers/promises";
import { AdapterError } from "../../errors.ts";
import { type HostProcess, processTable } from "./process-table.ts";
import { sendSignal } from "./program.ts";

export type Evidence = (process: HostProcess) => boolean;

const KILL_LIMIT_MS = 30_000;

/** The processes that carry the evidence, with their descendants and their process groups. Never Arena's own group. */
export function family(table: HostProcess[], evidence: Evidence): HostProcess[] {
  const ownGroup = table.find(({ pid }) => pid === process.pid)?.group;
  const others = table.filter(({ group }) => group !== ownGroup);
  const found = new Set(others.filter(evidence));
  for (const member of found) {
    for (const other of others) if (other.parent === member.pid || other.group === member.group) found.add(other);
  }
  return [...found];
}

/**
 * Kills a family and waits until it is gone. No process id is ever stored, so a reused one cannot be hit: each process
 * is picked for what it carries now.
 */
export async function killFamily(evidence: Evidence): Promise<void> {
  const deadline = performance.now() + KILL_LIMIT_MS;
  for (;;) {
    const members = family(await processTable(), evidence);
    if (members.length === 0) return;
    if (performance.now() > deadline) {
      throw new AdapterError("error", `Processes ${members.map(({ pid }) => pid).join(", ")} would not end.`);
    }
    // A signal to a group also reaches what was forked since the table was read.
    for (const group of new Set(members.map((member) => member.group))) if (group > 1) sendSignal(-group, "SIGKILL");
    await setTimeout(5);
  }
}
