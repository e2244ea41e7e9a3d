import { stripVTControlCharacters } from "node:util";
import type { Call } from "../contracts/adapter.ts";
import { AdapterError, classOfStatus } from "../errors.ts";
import { abortable } from "../support/abortable.ts";
import { bothEnds } from "../support/both-ends.ts";
import { redactorOf } from "../support/redact.ts";

const SHORTEST_TOKEN = 8;

/** A token may be anywhere in a CDP URL but its host: in the user, the path or the query. */
export function withoutTokens(text: string, cdpUrl: string): string {
  const parts = cdpUrl.replace(/^\w+:\/\/(?:([^/?#]*)@)?[^/?#]*/, "$1/").split(/[/?&#:]/);
  const tokens = parts.flatMap((part) => [part, part.slice(part.indexOf("=") + 1)]);
  const decoded = tokens.map((token) => new URLSearchParams(`t=${token}`).get("t") ?? "");
  const secrets = [...tokens, ...decoded].filter((token) => token.length >= SHORTEST_TOKEN);
  return redactorOf(secrets)(text.replaceAll(cdpUrl, "[the CDP URL]"));
}

function failureOf(error: unknown, cdpUrl: string): AdapterError {
  if (AdapterError.is(error)) return error;
  const { name, message } = error as Error;
  const text = withoutTokens(stripVTControlCharacters(message), cdpUrl);
  // Playwright's log of the call follows, and repeats the URL.
  const [words = ""] = text.split(/\n\s*Call log:/);
  const status = /(?:WebSocket error: (?:\[the CDP URL\]|\S+)|Unexpected status) (\d{3})\b/.exec(words)?.[1];
  const failureClass = status ? classOfStatus(Number(status), words) : name === "TimeoutError" ? "timeout" : "error";
  return new AdapterError(failureClass, bothEnds(words.trim()));
}

/** Rejects as soon as the signal aborts, and otherwise with a classed error that holds no token. */
export function guarded<T>(cdpUrl: string, { signal }: Call, work: () => Promise<T>): Promise<T> {
  return abortable(signal, () => work().catch((error) => Promise.reject(failureOf(error, cdpUrl))));
}
