import { randomBytes, subtle } from "node:crypto";
import { promisify } from "node:util";
import { AdapterError, type Call, type SandboxAdapter } from "@arena/adapters";
import type { ParametersOf } from "@arena/results";
import { lifetimeFor } from "../config/limits.ts";
import { trialsAtOnce } from "./payloads.ts";
import type { Brief, FamilyPlan } from "./plan.ts";
import { missingTools, observe, provision, sandboxPlan, specFor } from "./sandbox.ts";
import { ask, fileNotes, filesOf, workFolder } from "./sandbox-files.ts";

/** Both run on other threads, so that they do not hold up another trial's timed call. */
const randomOf = promisify(randomBytes);
const hashOf = async (bytes: Uint8Array) =>
  Buffer.from(await subtle.digest("SHA-256", bytes as Uint8Array<ArrayBuffer>)).toString("hex");

const HASH_LARGE = `if command -v sha256sum >/dev/null; then echo "answer $(sha256sum <arena-large)"
elif command -v shasum >/dev/null; then echo "answer $(shasum -a 256 <arena-large)"; else echo "answer none"; fi`;
/** An assumption for estimates. */
const TYPICAL_MS = 30_000;

function check(holds: boolean, message: string): void {
  if (!holds) throw new AdapterError("wrong-output", message);
}

export function filesPlan(brief: Brief<ParametersOf<"files">>): FamilyPlan<SandboxAdapter> {
  const { calls, listedFiles, smallBytes, largeBytes, stepTimeoutMs } = brief.parameters;
  const { createMs, commandMs } = brief.limits;
  // A second a small call is slower than any provider should be.
  const needs = { workLimitMs: 3 * calls * 1000 + 2 * stepTimeoutMs, network: false };
  const shared = sandboxPlan(brief, needs);
  const fill = `mkdir arena-listed && for ((i = 0; i < ${listedFiles}; i++)); do : >arena-listed/$i; done && echo "answer done"`;
  trialsAtOnce(brief, 3 * largeBytes);

  return {
    ...shared,
    slots: [{}],
    notes: (participant) => [...(shared.notes?.(participant) ?? []), ...fileNotes(participant.adapter)],
    lifetime: () => ({ typicalMs: TYPICAL_MS, lifetimeMs: lifetimeFor(needs.workLimitMs) }),
    async trial(scope) {
      const { value: sandbox } = await provision(scope, specFor(scope.participant, brief, needs), createMs);
      const folder = await workFolder(scope, sandbox, commandMs);
      await observe(scope, sandbox, commandMs);
      await ask(scope, sandbox, "fill", fill, stepTimeoutMs);
      const files = filesOf(scope, sandbox);
      const timed = <T>(step: string, work: (call: Call) => Promise<T>) => scope.step(step, stepTimeoutMs, work);

      const series = { listMs: [] as number[], writeMs: [] as number[], readMs: [] as number[] };
      for (let turn = 0; turn < calls; turn++) {
        const listed = await timed("list", (call) => files.list(`${folder}/arena-listed`, call));
        const found = new Set(listed.value.filter((name) => /^\d+$/.test(name))).size;
        check(found === listedFiles, `The listing has ${found} of the ${listedFiles} files.`);
        const [path, bytes] = [`${folder}/arena-small-${turn}`, randomBytes(smallBytes)];
        const written = await timed("write", (call) => files.write(path, bytes, call));
        const read = await timed("read", (call) => files.read(path, call));
        check(bytes.equals(read.value), "A small file came back changed.");
        series.listMs.push(listed.ms);
        series.writeMs.push(written.ms);
        series.readMs.push(read.ms);
      }

      const [path, bytes] = [`${folder}/arena-large`, await randomOf(largeBytes)];
      const hash = await hashOf(bytes);
      const upload = await timed("upload", (call) => files.write(path, bytes, call));
      const inGuest = await ask(scope, sandbox, "verify", HASH_LARGE, stepTimeoutMs);
      if (inGuest === "none") throw missingTools(scope, ["sha256sum"]);
      check(inGuest.startsWith(hash), "The large file is not in the sandbox as it was sent: its SHA-256 differs.");
      const download = await timed("download", (call) => files.read(path, call));
      check((await hashOf(download.value)) === hash, "The large file came back changed: its SHA-256 differs.");
      return { metrics: { uploadMs: upload.ms, downloadMs: download.ms }, series };
    },
  };
}
