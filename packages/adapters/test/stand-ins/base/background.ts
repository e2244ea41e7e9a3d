import type { Cloud } from "./cloud.ts";
import type { Command } from "./machine.ts";

/** For an API that answers before a command ends. Resolves once the command is accepted, and rejects if it is refused. */
export async function startInBackground(cloud: Cloud, id: string, command: Command) {
  const controller = new AbortController();
  let accept = () => {};
  const accepted = new Promise<void>((resolve) => {
    accept = resolve;
  });
  const running = cloud.exec(id, { ...command, signal: controller.signal, onStart: accept });
  const job = {
    isDone: false,
    cancelled: controller.signal,
    cancel: () => controller.abort(),
    result: running.finally(() => {
      job.isDone = true;
    }),
  };
  await Promise.race([accepted, job.result]);
  return job;
}
