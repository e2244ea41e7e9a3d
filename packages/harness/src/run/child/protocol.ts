import type { Run } from "@arena/results";
import type { Ledger } from "../../config/ledger.ts";
import type { RunEvent, RunOptions, RunRequest } from "../../config/request.ts";

export interface SentError {
  name: string;
  message: string;
  code?: string;
}

export type ToChild =
  | {
      type: "run";
      request: RunRequest;
      options: Omit<RunOptions, "ledger" | "signal" | "onEvent">;
      /** Whether ledger calls go to the parent, which holds the database. */
      remoteLedger: boolean;
    }
  | { type: "stop" }
  | { type: "answer"; call: number; value?: unknown; error?: SentError };

export type ToParent =
  | { type: "ready" }
  | { type: "event"; event: RunEvent }
  | { type: "ledger"; call: number; method: keyof Ledger; args: unknown[] }
  | { type: "done"; run: Run }
  | { type: "failed"; error: SentError };

export function sendError(error: unknown): SentError {
  if (!(error instanceof Error)) return { name: "Error", message: String(error) };
  return { name: error.name, message: error.message, ...("code" in error && { code: String(error.code) }) };
}

export function receiveError({ message, ...rest }: SentError): Error {
  return Object.assign(new Error(message), rest);
}
