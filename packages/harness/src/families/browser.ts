import type { BrowserAdapter, BrowserSpec, Call } from "@arena/adapters";
import type { BrowserPage } from "@arena/adapters/browser";
import type { ParametersOf } from "@arena/results";
import { lifetimeFor } from "../config/limits.ts";
import { type Timed, withDeadline } from "../internal/deadline.ts";
import type { Participant } from "../providers/participant.ts";
import type { Brief, FamilyPlan, TrialMetrics } from "./plan.ts";

export const VIEWPORT = { width: 1920, height: 1080 };
/** How long a failed trial waits for its connection to drop before the session is destroyed under it. */
const DISCONNECT_MS = 2_000;

export type BrowserStep = <T>(name: string, work: (call: Call) => Promise<T>) => Promise<Timed<T>>;

/** What a family does with its page. `ms` is its share of the session's total. */
export type Visit = (page: BrowserPage, step: BrowserStep) => Promise<TrialMetrics & { ms: number }>;

/** Create, connect, visit, release. The loop then confirms the release, and makes it itself after any failure. */
export async function browserPlan(
  { parameters, conditions }: Brief<ParametersOf<"browser-start">>,
  visit: Visit,
  visitSteps: number,
): Promise<FamilyPlan<BrowserAdapter>> {
  const { createTimeoutMs, stepTimeoutMs } = parameters;
  const { connectBrowser, loadBrowserDriver } = await import("@arena/adapters/browser");
  const specFor = ({ config: { region = conditions.region } }: Participant): BrowserSpec => ({
    ...VIEWPORT,
    ...(region && { region }),
    lifetimeMs: lifetimeFor(visitSteps * stepTimeoutMs),
    requestedAt: new Date().toISOString(),
  });

  return {
    slots: [{}],
    notes: (participant) => participant.adapter.unsupported(specFor(participant)),
    stage: loadBrowserDriver,

    async trial(scope) {
      const { adapter } = scope;
      const step: BrowserStep = (name, work) => scope.step(name, stepTimeoutMs, work);
      const spec = specFor(scope.participant);
      const create = await scope.acquire("create", createTimeoutMs, spec, (claim, call) =>
        adapter.create(spec, claim, call),
      );
      const session = create.value;
      if (session.region) scope.observed.region = session.region;
      const connect = await step("connect", (call) =>
        connectBrowser(session, spec, { ...call, timeoutMs: stepTimeoutMs }),
      );
      const page = connect.value;
      scope.details.browser = page.version;
      try {
        const { ms, metrics, series } = await visit(page, step);
        // Some providers end a session when its connection drops, which would leave nothing for the release to time.
        const release = await step("release", async (call) => {
          await adapter.destroy(session.id, call);
          await page.disconnect(call);
        });
        const own = { createMs: create.ms, connectMs: connect.ms, releaseMs: release.ms };
        return { metrics: { ...metrics, ...own, totalMs: create.ms + connect.ms + ms + release.ms }, series };
      } catch (error) {
        await withDeadline(DISCONNECT_MS, undefined, (call) => page.disconnect(call)).catch(() => {});
        throw error;
      }
    },
  };
}

export function browserStartPlan(brief: Brief<ParametersOf<"browser-start">>): Promise<FamilyPlan<BrowserAdapter>> {
  const visit: Visit = async (page, step) => {
    const { ms } = await step("navigate", (call) => page.navigate(brief.parameters.url, call));
    return { ms, metrics: { navigateMs: ms } };
  };
  return browserPlan(brief, visit, 1);
}
