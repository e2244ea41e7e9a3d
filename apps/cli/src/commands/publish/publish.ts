import { type Published, publishedSchema } from "@arena/api/schemas";
import { readBounded } from "@arena/harness";
import { plain, print, printJson } from "../../terminal/text.ts";
import { UsageError } from "../../usage.ts";
import { Operator, problemOf } from "./operator.ts";
import { resultFiles } from "./result-files.ts";

type Outcome = Published | { error: string };

/** Any other refusal would meet every file alike, so it ends the command. */
const THIS_FILE_ONLY = [400, 413];

async function publishFile(operator: Operator, file: string): Promise<Outcome> {
  const bytes = await readBounded(file).catch((error: Error) => error);
  if (bytes instanceof Error) return { error: bytes.message };
  const response = await operator.send("/api/runs", new Uint8Array(bytes));
  if (THIS_FILE_ONLY.includes(response.status)) return { error: await problemOf(response) };
  if (!response.ok) throw await operator.refusal(response);
  const { data } = publishedSchema.safeParse(await response.json().catch(() => null));
  if (!data) throw new UsageError(`${operator.url} is not an Arena server. Check --to.`);
  return data;
}

export async function publish(paths: string[], { to, json }: { to: string; json?: boolean }): Promise<void> {
  const operator = new Operator(to, "--to");
  const tally = { new: 0, known: 0, refused: 0 };
  const pages = new Set<string>();
  for (const file of await resultFiles(paths)) {
    const outcome = await publishFile(operator, file);
    const state = "error" in outcome ? "refused" : outcome.created ? "new" : "known";
    tally[state]++;
    if (json) printJson({ file, ...outcome });
    else print(plain(`${state.padEnd(8)}${("run" in outcome ? outcome.run.id.slice(0, 16) : "").padEnd(18)}${file}`));
    for (const note of "error" in outcome ? [outcome.error] : outcome.warnings)
      console.error(plain(`${file}: ${note}`));
    if ("run" in outcome && outcome.run.series) pages.add(`${operator.url}/benchmarks/${outcome.run.family}`);
  }
  if (!json) print("", `${tally.new} new, ${tally.known} already there, ${tally.refused} refused.`, ...pages);
  if (tally.refused > 0) process.exitCode = 2;
}
