import { type BrowserPage, connectBrowser } from "../../browser/page.ts";
import { screenshotSize } from "../../browser/screenshot.ts";
import type { Claim } from "../../contracts/adapter.ts";
import type { BrowserAdapter, BrowserSession } from "../../contracts/browser.ts";
import { ensure, eventually, same, within } from "../expect.ts";
import type { ConformanceCase } from "../runner.ts";
import { type KitOptions, type Scope, scopedCase } from "../scope.ts";

export interface BrowserKitOptions extends KitOptions<BrowserAdapter> {
  region?: string;
}

interface Bench {
  scope: Scope<BrowserAdapter>;
  adapter: BrowserAdapter;
  create(signal?: AbortSignal): Promise<{ session: BrowserSession; claim: Claim }>;
  connect(session: BrowserSession): Promise<BrowserPage>;
}

const SIZE = { width: 1920, height: 1080 };
/** Needs no network, and its heading is there only if scripts run. */
const PAGE = "data:text/html,<h1></h1><script>document.querySelector('h1').append(6*7)</script>";

async function release({ scope }: Bench, adapter: BrowserAdapter, id: string): Promise<void> {
  await scope.call("destroy", (call) => adapter.destroy(id, call));
  const isGone = async () => !(await scope.call("exists", (call) => adapter.exists(id, call)));
  await eventually("The session still exists after its release.", scope.settleMs, isGone);
}

const checks: Record<string, (bench: Bench) => Promise<unknown>> = {
  async "hands out a browser that runs a page at 1920×1080"({ scope, create, connect }) {
    const page = await connect((await create()).session);
    await scope.call("navigate", (call) => page.navigate(PAGE, call));
    same(await scope.call("read", (call) => page.readHeading(call)), "42", "The heading");
    same(
      screenshotSize(await scope.call("screenshot", (call) => page.screenshot(call))),
      "1920×1080",
      "The screenshot",
    );
  },

  async "confirms a release, and releases twice without error"(bench) {
    const { scope, adapter } = bench;
    const { session } = await bench.create();
    same(await scope.call("exists", (call) => adapter.exists(session.id, call)), true, "Whether a new session exists");
    await release(bench, adapter, session.id);
    await release(bench, adapter, session.id);
    if (!session.shared)
      ensure(!(await bench.connect(session).catch(() => false)), "A released session still takes a connection.");
  },

  async "finds and releases a session from its claim alone, and no other"(bench) {
    const { scope, adapter } = bench;
    if (!adapter.labelled) return "The provider's sessions carry no labels.";
    const [lost, bystander] = [await bench.create(), await bench.create()];
    const fresh = await scope.adapter();
    const find = (claim: Claim) => scope.call("find", (call) => fresh.find(JSON.parse(JSON.stringify(claim)), call));
    await eventually(
      "A fresh adapter does not find the claim.",
      scope.settleMs,
      async () => (await find(lost.claim)).length > 0,
    );
    same(await find(lost.claim), [lost.session.id], "What a fresh adapter finds");
    const stranger = { ...lost.claim, installation: `${lost.claim.installation}x` };
    same(await find(stranger), [], "What another installation finds with the same key");
    await release(bench, fresh, lost.session.id);
    same(
      await scope.call("exists", (call) => fresh.exists(bystander.session.id, call)),
      true,
      "Whether the other session exists",
    );
    return undefined;
  },

  async "creates nothing once its signal has aborted"({ create }) {
    const made = await create(AbortSignal.abort(new Error("Stopped by the kit."))).catch(() => undefined);
    ensure(!made, "A create with an aborted signal gave a session.");
  },
};

/** The browser contract as cases. Each makes its own sessions, never more than two, and loads no page from the network. */
export function browserCases(options: BrowserKitOptions): ConformanceCase[] {
  return Object.entries(checks).map(([name, check]) =>
    scopedCase(name, options, async (scope) => {
      const adapter = await scope.adapter();
      const pages: BrowserPage[] = [];
      const create: Bench["create"] = async (signal) => {
        const spec = { ...SIZE, region: options.region, lifetimeMs: 600_000, requestedAt: new Date().toISOString() };
        const made = await scope.claim(adapter, spec);
        const session = await scope.call("create", (call) =>
          scope.track(made, adapter.create(spec, made.claim, signal ? { signal } : call)),
        );
        return { session, claim: made.claim };
      };
      const connect: Bench["connect"] = async (session) => {
        const page = await scope.call("connect", (call) =>
          connectBrowser(session, SIZE, { ...call, timeoutMs: scope.callMs }),
        );
        pages.push(page);
        return page;
      };
      try {
        return await check({ scope, adapter, create, connect });
      } finally {
        await Promise.allSettled(
          pages.map((page) => within("disconnect", scope.settleMs, (signal) => page.disconnect({ signal }))),
        );
      }
    }),
  );
}
