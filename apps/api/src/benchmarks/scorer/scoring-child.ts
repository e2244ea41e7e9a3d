import { InputError } from "@arena/results";
import { UnknownFormatError } from "@arena/results/internal";
import { type TaskAnswer, type Tasks, tasks } from "./tasks.ts";

async function answer(task: keyof Tasks, input: never): Promise<TaskAnswer> {
  try {
    return { value: await tasks[task](input) };
  } catch (error) {
    if (!(error instanceof InputError)) return { error: String((error as Error).stack ?? error), kind: "fault" };
    return { error: error.message, kind: error instanceof UnknownFormatError ? "unknown-format" : "input" };
  }
}

process.on("message", async ({ task, input }: { task: keyof Tasks; input: never }) => {
  process.send?.(await answer(task, input), () => {});
});
process.on("disconnect", () => process.exit());
// A terminal's Ctrl-C reaches this process too, while the server is still finishing its requests.
process.on("SIGINT", () => {});
