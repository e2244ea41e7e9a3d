import { classOfRefusal, type ErrorFacts } from "../cloud/failure.ts";

const CREDENTIALS = /\b(unauthori[sz]ed|authentication|forbidden|api key)\b/i;

/**
 * A package rewrites its SDK's errors as text, so the class is read from that. No status is given back: behind a
 * package's retries, a refusal does not show that nothing was made, nor a "not found" that a sandbox is gone.
 */
export function readText(error: unknown): ErrorFacts {
  const text = String(error);
  const quoted = /(?:HTTP |status(?: code)?:? |: )([45]\d\d)(?![\d.])/i.exec(text)?.[1];
  const guessed = /\brate limit/i.test(text) ? 429 : CREDENTIALS.test(text) ? 401 : 400;
  return { failureClass: classOfRefusal(Number(quoted ?? guessed), text) };
}
