import { InputError } from "@arena/results";
import { type Answer, type Tasks, tasks } from "./tasks.ts";

async function answer(task: keyof Tasks, input: never): Promise<Answer> {
  try {
    return { value: await tasks[task](input) };
  } catch (error) {
    const isInput = error instanceof InputError;
    return { error: isInput ? error.message : String((error as Error).stack ?? error), isInput };
  }
}

process.on("message", async ({ task, input }: { task: keyof Tasks; input: never }) => {
  process.send?.(await answer(task, input), () => {});
});
process.on("disconnect", () => process.exit());
// A terminal's Ctrl-C reaches this process too, while the server is still finishing its requests.
process.on("SIGINT", () => {});
