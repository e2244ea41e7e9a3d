import { AdapterError, type BrowserAdapter, type Call } from "@arena/adapters";
import type { ParametersOf } from "@arena/results";
import { browserPlan, VIEWPORT, type Visit } from "./browser.ts";
import type { Brief, FamilyPlan } from "./plan.ts";

const ACTIONS = 10;
const SIZE = `${VIEWPORT.width}×${VIEWPORT.height}`;

type Action = "navigate" | "wait" | "screenshot" | "read" | "click" | "back";

function expect(holds: boolean, message: string): void {
  if (!holds) throw new AdapterError("wrong-output", message);
}

const withoutFragment = (url: string) => url.replace(/#.*/, "");

/** The ten actions. Each answer is checked between two of them, off the clock. */
export async function browserActionsPlan(
  brief: Brief<ParametersOf<"browser-actions">>,
): Promise<FamilyPlan<BrowserAdapter>> {
  const { screenshotSize } = await import("@arena/adapters/browser");

  const visit: Visit = async (page, step) => {
    const series: Record<string, number[]> = {};
    let done = 0;
    let taskMs = 0;
    async function act<T>(action: Action, work: (call: Call) => Promise<T>): Promise<T> {
      const { value, ms } = await step(`${action} (action ${++done})`, work);
      series[`${action}Ms`] = [...(series[`${action}Ms`] ?? []), ms];
      taskMs += ms;
      return value;
    }
    async function look() {
      await act("wait", page.waitForHeading);
      const size = screenshotSize(await act("screenshot", page.screenshot));
      expect(size === SIZE, `The screenshot is ${size ?? "not a whole PNG"}, where ${SIZE} was asked for.`);
      expect((await act("read", page.readHeading)) !== "", "The heading is empty.");
    }

    await act("navigate", (call) => page.navigate(brief.parameters.url, call));
    await look();
    const article = withoutFragment(page.url());
    await act("click", page.clickArticleLink);
    await look();
    await act("back", page.goBack);
    await act("wait", page.waitForHeading);
    expect(withoutFragment(page.url()) === article, `Going back led to ${page.url()}, not to ${article}.`);
    return { ms: taskMs, metrics: { taskMs, actionsPerSecond: done / (taskMs / 1000) }, series };
  };
  return browserPlan(brief, visit, ACTIONS);
}
