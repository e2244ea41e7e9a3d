import type { BrowserType } from "playwright-core";
import { SetupError } from "../errors.ts";
import { refuse } from "../sandbox/host/requirements.ts";
import { sdkProblems } from "../support/sdk.ts";

export const PLAYWRIGHT = { name: "playwright-core", version: "1.66" };

let loading: Promise<BrowserType> | undefined;

export function playwright(): Promise<BrowserType> {
  if (loading) return loading;
  refuse(sdkProblems(PLAYWRIGHT));
  loading = import("playwright-core").then(
    ({ chromium }) => chromium,
    (error: Error) => {
      throw new SetupError(`playwright-core could not be loaded (${error.message}). Reinstall it.`);
    },
  );
  return loading;
}

/** Loads the client that drives every browser, so that the first connection's time does not include it. */
export async function loadBrowserDriver(): Promise<void> {
  await playwright();
}
