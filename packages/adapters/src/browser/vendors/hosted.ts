import { z } from "zod";
import type { AdapterInfo, AdapterOptions, Call, Claim, Env } from "../../contracts/adapter.ts";
import type { BrowserAdapter, BrowserSession, BrowserSpec } from "../../contracts/browser.ts";
import { AdapterError } from "../../errors.ts";
import { CloudClient } from "../../sandbox/cloud/client.ts";
import { retryAfterMs } from "../../sandbox/cloud/failure.ts";
import { endpointFrom, sdkLabel, variable } from "../../sandbox/cloud/settings.ts";
import { type Sdk, sdkProblems } from "../../support/sdk.ts";
import { missingVariables, readOptions } from "../../support/settings.ts";
import { PLAYWRIGHT } from "../driver.ts";

/** One attempt, with a limit past any deadline of ours. */
export const ONE_ATTEMPT = { maxRetries: 0, timeout: 60 * 60_000 };

/** A vendor's session calls. Each throws the SDK's own error, a 404 included. */
export interface SessionApi {
  /** A cheap request that opens the connection. */
  ping(call: Call): Promise<unknown>;
  create(spec: BrowserSpec, claim: Claim, call: Call): Promise<BrowserSession>;
  isLiving(id: string, call: Call): Promise<boolean>;
  release(id: string, call: Call): Promise<unknown>;
  find(claim: Claim, call: Call): Promise<string[]>;
}

export interface Vendor {
  id: string;
  name: string;
  sdk: Sdk;
  keyVariable: string;
  /** The variable that overrides the URL, and the usual URL. */
  url: [string, string];
  /** The regions that its SDK lists. */
  regions: readonly string[];
  labelled: boolean;
  notes: string[];
  open(settings: { apiKey: string; baseUrl: string; env: Env }): Promise<SessionApi>;
}

interface SdkError {
  status?: number;
  statusCode?: number;
  headers?: Headers | Record<string, string>;
}

function read(error: unknown) {
  const { status, statusCode, headers } = (error ?? {}) as SdkError;
  const wait = headers instanceof Headers ? headers.get("retry-after") : headers?.["retry-after"];
  return { status: status ?? statusCode, retryAfterMs: retryAfterMs(wait) };
}

/** These SDKs never remove their listeners, so each request gets a signal of its own. */
const own = ({ signal }: Call): Call => ({ signal: AbortSignal.any([signal]) });

/** What the hosted browsers share: set-up checks, classed errors, and a release that can be repeated. */
export function hostedBrowser(vendor: Vendor, options: AdapterOptions): BrowserAdapter {
  const { id, name, sdk, keyVariable, regions, labelled, notes } = vendor;
  const { env } = readOptions(id, z.strictObject({}), options);
  const endpoint = endpointFrom(env, ...vendor.url);
  const info: AdapterInfo = {
    id,
    name,
    mode: "live",
    endpoint: endpoint.shown,
    redirectedTo: endpoint.redirectedTo,
    notes: [...endpoint.notes, ...notes],
    secretVariables: [keyVariable],
  };
  const problems = () => [...sdkProblems(sdk), ...missingVariables(env, [keyVariable]), ...endpoint.problems];
  const open = () => {
    info.sdk = `${sdkLabel(sdk)}, ${sdkLabel(PLAYWRIGHT)}`;
    return vendor.open({ apiKey: variable(env, keyVariable) ?? "", baseUrl: endpoint.url, env });
  };
  const client = new CloudClient({ info, env, problems, open, read });
  const regionOf = ({ region }: BrowserSpec) => regions.find((known) => known === region);
  const exists = (session: string, call: Call) =>
    client.use(call, async (api) => (await client.unlessMissing(api.isLiving(session, own(call)))) ?? false);

  return {
    kind: "browser",
    info,
    labelled,
    check: async () => [...problems(), ...sdkProblems(PLAYWRIGHT)],
    load: (call) => client.warm(call, (api) => api.ping(own(call))),

    unsupported(spec) {
      if (!spec.region || regionOf(spec)) return [];
      if (regions.length === 0) return [`${name}'s region cannot be chosen.`];
      return [`${name} has no region ${spec.region}, so its default is used. It has ${regions.join(", ")}.`];
    },

    create: (spec, claim, call) =>
      client.use(call, async (api) => {
        const session = await api.create({ ...spec, region: regionOf(spec) }, claim, own(call));
        if (session.id && URL.canParse(session.cdpUrl)) return session;
        throw new AdapterError("wrong-output", `${name} gave no session id or no CDP URL.`, {
          resourceId: session.id || undefined,
        });
      }),

    exists,
    find: (claim, call) =>
      client.use(call, async (api) => (await client.unlessMissing(api.find(claim, own(call)))) ?? []),

    destroy: (session, call) =>
      client.use(call, async (api) => {
        await client.unlessMissing(api.release(session, own(call))).catch(async (error: unknown) => {
          // A session that has already ended may be refused as being in the wrong state.
          if (![400, 409, 410].includes(read(error).status ?? 0) || (await exists(session, call))) throw error;
        });
      }),
  };
}
