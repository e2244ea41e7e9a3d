import { AdapterError, classOfStatus, type FailureClass } from "../../errors.ts";
import { bothEnds } from "../../support/both-ends.ts";
import type { Redact } from "../../support/redact.ts";

/** What an adapter can tell from its SDK's error. */
export interface ErrorFacts {
  /** The HTTP status, or its nearest equivalent. */
  status?: number;
  /** For an error with no status to go by. Whether anything was made is then unknown. */
  failureClass?: FailureClass;
  retryAfterMs?: number;
  resourceId?: string;
}

/** Matches the text of an error from before any connection was made. */
export const NEVER_CONNECTED =
  /\b(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|EHOSTUNREACH|ENETUNREACH|UND_ERR_CONNECT_TIMEOUT|Connect Timeout Error)\b/;
/** A time-out, a conflict or a cancellation may follow work that was begun. */
const UNDECIDED = new Set([408, 409, 499]);
const NO_SUCH_IMAGE = /\b(template|snapshot|image) \S+ not found|could not find image/i;
const WRONG_REGION =
  /\bdoes not have a default region|\bis not available in region|\bonly ephemeral sandboxes are permitted/i;
const PAST_OUR_PLAN =
  /\bexceeds (the )?(maximum|capacity)|\b(can't|cannot) be (higher|greater) than|\bnot available to the organization/i;

function textOf(error: unknown, depth = 0): string {
  if (!(error instanceof Error)) return String(error);
  const text = error.message || String((error as { code?: unknown }).code ?? error.name);
  const cause = error.cause === undefined || depth > 3 ? "" : textOf(error.cause, depth + 1);
  return text.includes(cause) ? text : `${text}: ${cause}`;
}

/** A provider is not to blame for a size past our plan's limit, an image that we misnamed, or our choice of region. */
export function classOfRefusal(status: number, text: string): FailureClass {
  // A quota refusal often links to a billing page, which does not make it a matter of balance.
  const words = text.replace(/https?:\/\/\S+/g, "");
  if ((status === 400 || status === 403) && PAST_OUR_PLAN.test(words)) return "quota";
  if ((status === 400 || status === 404) && NO_SUCH_IMAGE.test(words)) return "own-fault";
  if (status === 400 && WRONG_REGION.test(words)) return "own-fault";
  return classOfStatus(status, words);
}

/** Reads a `Retry-After` header that is given in seconds. */
export function retryAfterMs(header: unknown): number | undefined {
  return /^\d+(\.\d+)?$/.test(String(header)) ? Number(header) * 1000 : undefined;
}

/** The SDK's error is not kept as the cause, since it may hold the request and so the key. */
export function failureOf(provider: string, error: unknown, reading: ErrorFacts, redact: Redact): AdapterError {
  const { status, resourceId } = reading;
  const text = redact(textOf(error));
  const unreachable = status === undefined && NEVER_CONNECTED.test(text);
  const refused = status === undefined ? unreachable : status >= 400 && status < 500 && !UNDECIDED.has(status);
  return new AdapterError(
    reading.failureClass ?? (status === undefined ? "error" : classOfRefusal(status, text)),
    `${provider}: ${bothEnds(text)}`,
    {
      retryAfterMs: reading.retryAfterMs,
      resourceId,
      unreachable,
      nothingCreated: refused && !resourceId && !reading.failureClass,
    },
  );
}
