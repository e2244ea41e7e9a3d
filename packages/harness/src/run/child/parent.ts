import { fork } from "node:child_process";
import { createRequire } from "node:module";
import { fileURLToPath, pathToFileURL } from "node:url";
import type { Run } from "@arena/results";
import type { RunOptions, RunRequest } from "../../config/request.ts";
import { receiveError, sendError, type ToChild, type ToParent } from "./protocol.ts";

/** Built, the child is a file beside this module's bundle. From source, it needs the TypeScript loader. */
function entry(): { path: string; execArgv: string[] } {
  const here = import.meta.url;
  const fromSource = here.endsWith(".ts");
  const path = fileURLToPath(new URL(fromSource ? "measure-child.ts" : "measure-child.js", here));
  if (!fromSource) return { path, execArgv: [] };
  const loader = pathToFileURL(createRequire(here).resolve("tsx")).href;
  return { path, execArgv: ["--conditions=@arena/source", "--import", loader] };
}

/** `run`, in a process of its own, so that a server's database and requests cannot disturb the clock. */
export function runInChild(
  request: RunRequest,
  { ledger, signal, onEvent, ...options }: RunOptions = {},
): Promise<Run> {
  if (options.session || options.afterRound) throw new TypeError("A child process takes no session or afterRound.");
  const { path, execArgv } = entry();
  // An SDK may print anything, keys included, so the child's output goes nowhere.
  const child = fork(path, {
    execArgv,
    stdio: ["ignore", "ignore", "ignore", "ipc"],
    env: { ...process.env, ...options.env },
  });
  const send = (message: ToChild) => child.connected && child.send(message, () => {});
  const stop = () => send({ type: "stop" });
  let ending: { run: Run } | { error: unknown } | undefined;

  const answer = async ({ call, method, args }: Extract<ToParent, { type: "ledger" }>) => {
    try {
      const value = await (ledger && Reflect.apply(ledger[method], ledger, args));
      send({ type: "answer", call, value });
    } catch (error) {
      send({ type: "answer", call, error: sendError(error) });
    }
  };
  const receive = (message: ToParent) => {
    if (message.type === "ready") {
      if (signal?.aborted) stop();
      send({ type: "run", request, options, remoteLedger: ledger !== undefined });
    }
    if (message.type === "ledger") void answer(message);
    if (message.type === "event") onEvent?.(message.event);
    if (message.type === "done") ending ??= { run: message.run };
    if (message.type === "failed") ending ??= { error: receiveError(message.error) };
  };

  return new Promise((resolve, reject) => {
    signal?.addEventListener("abort", stop);
    child.on("message", (message: ToParent) => {
      try {
        receive(message);
      } catch (error) {
        ending ??= { error };
        stop();
      }
    });
    child.on("error", reject);
    child.on("close", (code, killedBy) => {
      signal?.removeEventListener("abort", stop);
      if (!ending) reject(new Error(`The measuring process ended early (${killedBy ?? `exit code ${code}`}).`));
      else if ("run" in ending) resolve(ending.run);
      else reject(ending.error);
    });
  });
}
