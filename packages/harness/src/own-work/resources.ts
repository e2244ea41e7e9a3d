import { quote } from "@arena/adapters/internal";
import type { Layout } from "./script.ts";

/** The steps export it, with their root as its value, which tells their processes from others on a shared machine. */
export const WORK_MARK = "ARENA_WORK";

/** A guest that shows more processes than this before the work begins may be showing those of a shared machine. */
const MOST_IDLE_PROCESSES = 8;
/** Linux reports CPU time in /proc in hundredths of a second, whatever its own clock. */
const TICK_MS = 10;

/**
 * Watches the work's processes with Bash's builtins alone. /proc/meminfo and /proc/stat are often the host's, and a cgroup's
 * peak counts the page cache, so it adds up the processes' own memory, and takes any one's high-water mark if that is more.
 * It sleeps on its input, for 50 ms or a hundred times as long as a look took, and reports when that input closes.
 */
const WATCHER = `
is_work() {
  [ -n "\${old[$1]}" ] && return 1
  [ -n "$alone\${own[$1]}" ] && return
  while IFS= read -r -d '' entry; do [ "$entry" = "$mark" ] && own[$1]=1 && return; done <"/proc/$1/environ"
  return 1
}
look() {
  local resident='VmRSS:[^0-9]*([0-9]+)' anonymous='RssAnon:[^0-9]*([0-9]+)' highest='VmHWM:[^0-9]*([0-9]+)'
  local sum=0 all='AnonPages:[^0-9]*([0-9]+)'
  pids=
  for path in /proc/[0-9]*; do
    is_work "\${path#/proc/}" || continue
    status=; IFS= read -r -d '' status <"$path/status"
    [[ $status =~ $anonymous || $status =~ $resident ]] && ((sum += BASH_REMATCH[1]))
    [[ $status =~ $highest ]] && ((BASH_REMATCH[1] > peak)) && peak=\${BASH_REMATCH[1]}
    pids="$pids \${path#/proc/}"
  done
  ((sum > peak)) || return
  # gVisor has no RssAnon, and counts a shared library in every process.
  IFS= read -r -d '' status </proc/self/status
  if ! [[ $status =~ $anonymous ]]; then
    IFS= read -r -d '' status </proc/meminfo
    [[ $status =~ $all ]] && ((BASH_REMATCH[1] < sum)) && sum=\${BASH_REMATCH[1]}
  fi
  peak=$((sum > peak ? sum : peak))
}
report() {
  ticks=0
  for pid in $pids; do
    read -r stat <"/proc/$pid/stat" && set -- \${stat##*) } && ((ticks += \${12} + \${13} + \${14} + \${15}))
  done
  echo "resources $peak $ticks" >"$file"
}
watch() {
  read -r sleeper
  for path in /proc/[0-9]*; do old[\${path#/proc/}]=1; done
  [ \${#old[@]} -le ${MOST_IDLE_PROCESSES} ] && alone=1
  echo "$sleeper" >"$file-ready"
  peak=0 seconds=0.05
  while read -r -t "$seconds"; [ $? -gt 128 ]; do
    began=\${EPOCHREALTIME/[.,]/}
    look
    ms=$(((\${EPOCHREALTIME/[.,]/} - began) / 10))
    printf -v seconds '0.%03d' $((ms < 50 ? 50 : ms > 999 ? 999 : ms))
  done
  look
  report
}`;

/** Waits up to about three seconds for a file to be written. */
const waitFor = (file: string) => `n=0; until [ -s ${file} ] || [ $((n += 1)) -gt 300 ]; do sleep 0.01; done`;

/** Starts the watcher, where the guest has /proc and Bash 5. `isAlone`: the sandbox is known to hold nothing else. */
export function startWatching({ root, own }: Layout, isAlone: boolean, lifetimeMs: number): string {
  return [
    '[ -r /proc/self/status ] && [ -n "$EPOCHREALTIME" ] || exit 0',
    `file=${quote(`${own}resources`)} mark=${quote(`${WORK_MARK}=${root}`)} alone=${isAlone ? 1 : ""}`,
    WATCHER,
    `(trap '' HUP; (echo $BASHPID; exec sleep ${Math.ceil(lifetimeMs / 1000)}) | watch) </dev/null >/dev/null 2>&1 &`,
    waitFor('"$file-ready"'),
  ].join("\n");
}

/** Closes the watcher's input. One that a step has already ended saw only a part of the work, and gives nothing. */
export function stopWatching({ own }: Layout): string {
  return [
    `file=${quote(`${own}resources`)}; [ -s "$file-ready" ] && [ ! -e "$file" ] || exit 0`,
    `read -r sleeper <"$file-ready"; read -r -d '' name <"/proc/$sleeper/cmdline"`,
    '[ "$name" = sleep ] && kill "$sleeper" || exit 0',
    waitFor('"$file"'),
    'read -r line <"$file"; echo "$line"',
  ].join("\n");
}

/** The work's peak memory, and the CPU time of what it left running, such as a service. Undefined if nothing was watching. */
export function readResources(output: string): { peakMemoryMiB: number; runningCpuMs: number } | undefined {
  const [, kib, ticks] = /^resources (\d{1,12}) (\d{1,12})\r?$/m.exec(output) ?? [];
  return kib === undefined ? undefined : { peakMemoryMiB: Number(kib) / 1024, runningCpuMs: Number(ticks) * TICK_MS };
}
