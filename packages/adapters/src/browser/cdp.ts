import { z } from "zod";
import type { AdapterOptions, Problem } from "../contracts/adapter.ts";
import type { BrowserAdapter } from "../contracts/browser.ts";
import { sdkLabel, variable } from "../sandbox/cloud/settings.ts";
import { idOf } from "../sandbox/host/identity.ts";
import { refuse } from "../sandbox/host/requirements.ts";
import { sdkProblems } from "../support/sdk.ts";
import { missingVariables, readOptions, variableName } from "../support/settings.ts";
import { PLAYWRIGHT } from "./driver.ts";

export interface CdpOptions extends AdapterOptions {
  /** The variable that holds the URL. Defaults to `ARENA_CDP_URL`. */
  urlVariable?: string;
  /** The URL itself, when it has no user, password or query that could hold a token. */
  url?: string;
}

const isCdpUrl = (text: string) => /^(http|ws)s?:\/\//i.test(text) && URL.canParse(text);

const schema = z
  .strictObject({
    urlVariable: variableName.optional(),
    url: z
      .string()
      .refine(isCdpUrl, "give a ws, wss, http or https URL")
      .refine((url) => !/[@?]/.test(url), "a URL that may hold a token goes in a variable, named by urlVariable")
      .optional(),
  })
  .refine(({ url, urlVariable }) => !(url && urlVariable), "give either url or urlVariable");

/** Any browser that is already served over CDP. A session is a new context in it, and lasts as long as its connection. */
export function createCdp(options: CdpOptions = {}): BrowserAdapter {
  const { env, url, urlVariable = "ARENA_CDP_URL" } = readOptions("cdp", schema, options);
  const cdpUrl = url ?? variable(env, urlVariable) ?? "";
  const open = new Set<string>();

  function urlProblems(): Problem[] {
    if (isCdpUrl(cdpUrl)) return [];
    if (!cdpUrl) return missingVariables(env, [urlVariable]);
    return [{ cause: `${urlVariable} is not a ws, wss, http or https URL.`, remedy: `Correct ${urlVariable}.` }];
  }

  const adapter: BrowserAdapter = {
    kind: "browser",
    labelled: false,
    info: {
      id: "cdp",
      name: "CDP endpoint",
      mode: "live",
      endpoint: isCdpUrl(cdpUrl) ? new URL(cdpUrl).origin : undefined,
      notes: [
        "There is no create call, so Create is near zero and any start-up falls under Connect. Compare its total, not its start-up score, with a provider's.",
      ],
      // A bare address is no secret, and blanking it would hide the endpoint from the record.
      secretVariables: url || /^\w+:\/\/[^/?@]+\/?$/.test(cdpUrl) ? [] : [urlVariable],
    },
    check: async () => [...sdkProblems(PLAYWRIGHT), ...urlProblems()],
    async load() {
      adapter.info.sdk = sdkLabel(PLAYWRIGHT);
    },
    unsupported: ({ region }) => (region ? ["A region cannot be chosen: the URL decides it."] : []),
    async create(_spec, claim, { signal }) {
      refuse(urlProblems());
      signal.throwIfAborted();
      const id = idOf(claim);
      open.add(id);
      return { id, cdpUrl, shared: true };
    },
    // The browser drops a context when its connection ends, so nothing outlives this process.
    find: async () => [],
    exists: async (id) => open.has(id),
    destroy: async (id) => void open.delete(id),
  };
  return adapter;
}
