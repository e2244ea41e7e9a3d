/** `arena score` on ComputeSDK's real burst files beside a vectorised NumPy script, as whole processes, by CPU time. */
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { interleave, leaveOut, show } from "../../../scripts/bench/kit.ts";
import { python } from "../../../scripts/bench/python.ts";

const arena = fileURLToPath(new URL("../dist/arena.js", import.meta.url));
const script = fileURLToPath(new URL("score.py", import.meta.url));
const data = process.env.ARENA_REFERENCE_DATA;

/** User and system seconds of a command on all its threads. */
function cpuSeconds(...command: string[]): number {
  // Node reads every certificate in this file as it starts, which is the machine's cost and not Arena's.
  const env = { ...python.env, NODE_EXTRA_CA_CERTS: undefined, LC_NUMERIC: "C", TIMEFORMAT: "%U %S" };
  const { status, stderr } = spawnSync("bash", ["-c", 'time "$@" >/dev/null', "bash", ...command], {
    env,
    encoding: "utf8",
  });
  if (status !== 0) throw new Error(`${command.slice(0, 2).join(" ")} failed: ${stderr}`);
  const [user, system] = stderr.trim().split(/\s+/).slice(-2);
  return Number(user) + Number(system);
}

if (data) {
  const folder = join(data, "computesdk-later/burst_tti");
  const all = readdirSync(folder)
    .sort()
    .map((name) => join(folder, name));
  for (const [label, files, rounds, atLeast] of [
    ["the newest 16 real files", all.slice(-16), 3, 6],
    ["the newest real file", all.slice(-1), 7, 3],
  ] as const) {
    const { ours, theirs } = await interleave(
      {
        ours: () => cpuSeconds(process.execPath, arena, "score", ...files),
        theirs: () => cpuSeconds(python.program, script, ...files),
      },
      rounds,
    );
    const detail = `${ours.toFixed(2)} s of CPU, NumPy ${theirs.toFixed(2)} s`;
    show({ name: `score, ${label}`, value: theirs / ours, unit: "x as fast", atLeast, detail });
  }
} else {
  leaveOut("score, against NumPy", "set ARENA_REFERENCE_DATA");
}
