import type { Guest, Observed } from "@arena/results";

type Seen = Omit<Guest, "trials">;

const MOST_GUESTS = 50;

/** Prints what a sandbox sees of its machine. Only `nproc` starts a process, and any of these may be missing. */
export const GUEST_PROBE = `show() {
  [ -r "$2" ] && while IFS= read -r line; do case $line in "$3"*) echo "guest-$1 \${line#*:}"; return; esac; done <"$2"
}
echo "guest-cpus $(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)"
show model /proc/cpuinfo "model name"
show kib /proc/meminfo MemTotal
show quota /sys/fs/cgroup/cpu.max ""
show bytes /sys/fs/cgroup/memory.max "" || show bytes /sys/fs/cgroup/memory/memory.limit_in_bytes ""
true`;

/** A container sees its host's cores and memory beside its own limits, so the smaller of each pair is its size. */
export function readGuest(output: string): Seen | undefined {
  const said = (name: string) => new RegExp(`^guest-${name} (.*)$`, "m").exec(output)?.[1]?.trim() ?? "";
  const least = (...values: number[]) => {
    const known = values.filter((value) => value > 0 && Number.isFinite(value));
    return known.length > 0 ? Number(Math.min(...known).toPrecision(3)) : undefined;
  };
  const [quota = 0, period = 0] = said("quota").split(" ").map(Number);
  const seen = {
    cpus: least(Number(said("cpus")), quota / period),
    memoryGiB: least(Number.parseInt(said("kib"), 10) / 2 ** 20, Number(said("bytes")) / 2 ** 30),
    cpuModel:
      said("model")
        .replace(/[\s\p{Cc}]+/gu, " ")
        .slice(0, 100) || undefined,
  };
  return Object.values(seen).some(Boolean) ? JSON.parse(JSON.stringify(seen)) : undefined;
}

export function countGuest(observed: Observed, seen: Seen): void {
  observed.guests ??= [];
  const same = observed.guests.find(
    ({ cpus, memoryGiB, cpuModel }) => cpus === seen.cpus && memoryGiB === seen.memoryGiB && cpuModel === seen.cpuModel,
  );
  if (same) same.trials++;
  else if (observed.guests.length < MOST_GUESTS) observed.guests.push({ ...seen, trials: 1 });
}

/** Prints the system and the versions of the tools that builds depend on. */
export const SOFTWARE_PROBE = `echo "software-system $(. /etc/os-release 2>/dev/null && echo "$ID $VERSION_ID" || uname -s)"
echo "software-architecture $(uname -m)"
for tool in bash node npm python3 pip3 cc c++ make git; do
  command -v "$tool" >/dev/null && echo "software-$tool $("$tool" --version 2>/dev/null </dev/null | head -n 1)"
done
true`;

export function readSoftware(output: string): Observed["software"] {
  const found = [...output.matchAll(/^software-([\w+]+) (.+)$/gm)].map(([, name = "", text = ""]) => {
    const isTool = name !== "system" && name !== "architecture";
    const version = isTool ? (/\d+(\.\d+)+/.exec(text)?.[0] ?? text) : text;
    return [
      name,
      version
        .replace(/[\s\p{Cc}]+/gu, " ")
        .trim()
        .slice(0, 60),
    ];
  });
  return found.length > 0 ? Object.fromEntries(found) : undefined;
}
