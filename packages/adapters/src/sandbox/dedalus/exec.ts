import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import type { ExecOptions, ExecResult } from "../../contracts/sandbox.ts";
import { boundedResult } from "../../support/tail.ts";
import type { CloudClient } from "../cloud/client.ts";
import type { Api } from "./api.ts";
import { pathOf } from "./machines.ts";

const execution = z.object({
  execution_id: z.string(),
  status: z.string(),
  exit_code: z.number().optional(),
  signal: z.number().optional(),
  error_code: z.string().optional(),
  error_message: z.string().optional(),
  retry_after_ms: z.number().optional(),
});

const output = z
  .object({ stdout: z.string(), stderr: z.string(), stdout_truncated: z.boolean(), stderr_truncated: z.boolean() })
  .partial();

const ENDED = ["succeeded", "failed", "cancelled", "expired"];
const CANCEL_MS = 5000;

/** A failed execution with no code or signal of its own is the provider's failure, not the command's. */
function exitCodeOf({ status, exit_code, signal }: z.infer<typeof execution>): number | undefined {
  if (status === "succeeded") return exit_code ?? 0;
  if (status !== "failed") return undefined;
  if (signal) return 128 + signal;
  return exit_code !== undefined && exit_code > 0 ? exit_code : undefined;
}

export function runCommand(
  client: CloudClient<Api>,
  id: string,
  pollMs: number,
  script: string,
  options: ExecOptions,
): Promise<ExecResult> {
  const { signal, env, timeoutMs } = options;
  return client.use(options, async (api) => {
    const body = { command: ["bash", "-c", script], env, timeout_ms: Math.ceil(timeoutMs) };
    let state = await api.send({ method: "POST", path: `${pathOf(id)}/executions`, body, reply: execution, signal });
    const path = `${pathOf(id)}/executions${pathOf(state.execution_id)}`;
    try {
      while (!ENDED.includes(state.status)) {
        await sleep(Math.max(pollMs, state.retry_after_ms ?? 0), undefined, { signal });
        state = await api.send({ path, reply: execution, signal });
      }
    } catch (error) {
      // The caller does not wait for this: the machine's destroy ends the command in any case.
      api.send({ method: "DELETE", path, reply: z.unknown(), signal: AbortSignal.timeout(CANCEL_MS) }).catch(() => {});
      throw error;
    }
    const exitCode = exitCodeOf(state);
    if (exitCode === undefined) {
      const reason = state.error_message ?? state.error_code ?? "no reason given";
      const failureClass = state.status === "expired" ? "timeout" : "error";
      throw client.failure(new Error(`The execution ended as ${state.status} (${reason}).`), { failureClass });
    }
    const text = await api.send({ path: `${path}/output`, reply: output, signal });
    return boundedResult(
      exitCode,
      text.stdout ?? "",
      text.stderr ?? "",
      text.stdout_truncated || text.stderr_truncated,
    );
  });
}
