/** The peak memory of `arena rate` on a million rows, in the hardest case: every vote has a voter of its own. */
import { spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { appendFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { show } from "../../../scripts/bench/kit.ts";

const ROWS = 1_000_000;
const BATCH = 10_000;
const cli = fileURLToPath(new URL("../dist/arena.js", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "arena-rate-"));
const probe = join(folder, "probe.cjs");

const voteAt = (i: number) => ({
  a: `some-model-${i % 20}`,
  b: `some-model-${((i % 20) + 1 + (i % 19)) % 20}`,
  winner: ["a", "b", "tie"][i % 3],
  voter: randomUUID(),
});
const formats = [
  { name: "CSV", header: "a,b,winner,voter\n", line: (vote: object) => Object.values(vote).join() },
  { name: "JSON Lines", header: "", line: (vote: object) => JSON.stringify(vote) },
];

try {
  writeFileSync(probe, 'process.on("exit", () => console.error(JSON.stringify(process.resourceUsage())));');
  for (const { name, header, line } of formats) {
    const file = join(folder, "votes");
    writeFileSync(file, header);
    for (let start = 0; start < ROWS; start += BATCH) {
      appendFileSync(file, Array.from({ length: BATCH }, (_, i) => `${line(voteAt(start + i))}\n`).join(""));
    }
    const args = ["--require", probe, cli, "rate", file, "--json"];
    const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: "utf8" });
    if (status !== 0 || JSON.parse(stdout).votes !== ROWS) throw new Error(`arena rate failed: ${stderr}`);
    const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(stderr);
    const detail = `a million voters, ${((userCPUTime + systemCPUTime) / 1e6).toFixed(1)} s of CPU`;
    show({
      name: `rate, a million rows of ${name}: peak memory`,
      value: (maxRSS * 1024) / 1e6,
      unit: "MB",
      atMost: 300,
      detail,
    });
  }
} finally {
  rmSync(folder, { recursive: true, force: true });
}
