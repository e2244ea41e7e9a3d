import type { Variables } from "./environment.ts";
import { runProgram } from "./program.ts";
import type { Entrance } from "./script.ts";

/** A guest's first process: it reaps orphans, and its end at the lifetime takes every other process with it. */
export function holderScript(lifetimeMs: number): string {
  return `sleep ${Math.ceil(lifetimeMs / 1000)} & wait`;
}

export function assignments(variables: Variables): string[] {
  return Object.entries(variables).map(([name, value]) => `${name}=${value}`);
}

/** Kills the processes that have $1 in their environment, with their descendants. It needs nothing but Bash. */
const KILL_MARKED = `
for round in 1 2 3 4 5; do
  marked=" "
  for pass in marks children grandchildren; do
    for path in /proc/[0-9]*; do
      pid=\${path#/proc/}
      [[ $marked == *" $pid "* ]] && continue
      if [[ $pass == marks ]]; then
        while IFS= read -rd '' entry; do [[ $entry == "$1" ]] && marked+="$pid "; done < "$path/environ"
      else
        while read -r name value; do [[ $name == PPid: && $marked == *" $value "* ]] && marked+="$pid "; done < "$path/status"
      fi
    done
  done
  [[ $marked == " " ]] && break
  kill -KILL $marked
done 2>/dev/null`;

const INTERRUPT_MS = 10_000;

/** Ending a runtime's `exec` client leaves the command running inside, so a second command ends it. */
export function interruptInside(bash: Entrance["bash"]): Entrance["interrupt"] {
  return async (mark) => {
    await runProgram(bash(["-c", KILL_MARKED, "bash", mark], {}), { signal: AbortSignal.timeout(INTERRUPT_MS) });
  };
}
