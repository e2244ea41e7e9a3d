/** The process that `runInChild` starts. It cleans up and exits when it is told to, signalled or orphaned. */
import type { Ledger } from "../../config/ledger.ts";
import { run } from "../run.ts";
import { receiveError, sendError, type ToChild, type ToParent } from "./protocol.ts";

const stop = new AbortController();
const waiting = new Map<number, { resolve(value: never): void; reject(error: Error): void }>();
const orphaned = () => new Error("The process that holds the ledger has gone.");
let calls = 0;

function send(message: ToParent): Promise<void> {
  return new Promise((resolve) => (process.connected ? process.send?.(message, () => resolve()) : resolve()));
}

function remote(method: keyof Ledger) {
  return (...args: unknown[]) =>
    new Promise<never>((resolve, reject) => {
      if (!process.connected) return reject(orphaned());
      waiting.set(++calls, { resolve, reject });
      void send({ type: "ledger", call: calls, method, args });
    });
}

function remoteLedger(): Ledger {
  let installation: Promise<string> | undefined;
  return {
    installation: () => (installation ??= remote("installation")()),
    add: remote("add"),
    setResource: remote("setResource"),
    remove: remote("remove"),
    renew: remote("renew"),
    release: remote("release"),
    abandoned: remote("abandoned"),
  };
}

async function start(message: Extract<ToChild, { type: "run" }>): Promise<void> {
  const last = await run(message.request, {
    ...message.options,
    ledger: message.remoteLedger ? remoteLedger() : undefined,
    signal: stop.signal,
    onEvent: (event) => void send({ type: "event", event }),
  }).then(
    (run): ToParent => ({ type: "done", run }),
    (error): ToParent => ({ type: "failed", error: sendError(error) }),
  );
  await send(last);
  process.exit(0);
}

process.on("message", (message: ToChild) => {
  if (message.type === "run") void start(message);
  if (message.type === "stop") stop.abort();
  if (message.type !== "answer") return;
  const call = waiting.get(message.call);
  waiting.delete(message.call);
  if (message.error) call?.reject(receiveError(message.error));
  else call?.resolve(message.value as never);
});
process.on("disconnect", () => {
  stop.abort();
  for (const call of waiting.values()) call.reject(orphaned());
});
for (const name of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(name, () => stop.abort());
void send({ type: "ready" });
