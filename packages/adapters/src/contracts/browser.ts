import type { AdapterBase, Call, Claim, ResourceOwner } from "./adapter.ts";

/** Every session also has stealth, proxies, recording, ad blocking and captcha solving off, and is headless if it can be. */
export interface BrowserSpec {
  width: number;
  height: number;
  region?: string;
  /** After this long the provider should end the session by itself. */
  lifetimeMs: number;
  /** An ISO time. It narrows the search for a lost session at a provider that has no labels. */
  requestedAt: string;
}

export interface BrowserSession {
  readonly id: string;
  /** Where the Chrome DevTools Protocol is served. It may hold a token, so it is never recorded. */
  readonly cdpUrl: string;
  /** True when the browser is not this session's alone. It is then used through a new context, which ends with the connection. */
  readonly shared?: boolean;
  /** The region that the provider says it gave. */
  readonly region?: string;
}

/** An adapter only makes and ends sessions. One client drives them all, so that every provider is sent the same calls. */
export interface BrowserAdapter extends AdapterBase, ResourceOwner {
  readonly kind: "browser";
  /** False where a session cannot carry its claim, so that `find` never gives one. */
  readonly labelled: boolean;
  /** Each part of the spec that this provider cannot be given, as a sentence. */
  unsupported(spec: BrowserSpec): string[];
  /** Timed. Labels the session with the claim, whose `request` is the spec. `destroy` releases it. */
  create(spec: BrowserSpec, claim: Claim, call: Call): Promise<BrowserSession>;
}
