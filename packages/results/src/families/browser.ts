import { FAMILY_FORMULAS } from "@arena/scoring";
import * as z from "zod";
import { type FamilyDefinition, rate, time } from "./definition.ts";
import { address, timeout } from "./fields.ts";

const timeouts = {
  createTimeoutMs: timeout(120_000).describe("The limit on creating a session"),
  stepTimeoutMs: timeout(30_000).describe("The limit on each later step"),
};

const startParameters = z.strictObject({
  url: address("https://example.com/").describe("The page to load"),
  ...timeouts,
});

export const browserStart: FamilyDefinition<z.infer<typeof startParameters>> = {
  id: "browser-start",
  title: "Browser start-up",
  kind: "browser",
  summary: "How long a hosted browser takes to start, load one page and be released.",
  procedure: [
    "Create a session, with the same settings for every provider.",
    "Connect over the Chrome DevTools Protocol and load one page.",
    "Release the session. Each step is timed, and so is the total.",
  ],
  parameters: startParameters,
  choices: [],
  defaults: { trials: 100, conditions: { concurrency: 1 } },
  metrics: [
    time("totalMs", "Total"),
    time("createMs", "Create"),
    time("connectMs", "Connect"),
    time("navigateMs", "Load"),
    time("releaseMs", "Release"),
  ],
  headline: "totalMs",
  phases: ["createMs", "connectMs", "navigateMs", "releaseMs"],
  ranking: { by: "score", terms: FAMILY_FORMULAS["browser-start"] },
  simulated: false,
};

const actionParameters = z.strictObject({
  url: address("https://en.wikipedia.org/wiki/Web_browser").describe("The article to start from"),
  ...timeouts,
});

/** A trial holds the session's figures in `metrics`, and one series for each kind of action. */
export const browserActions: FamilyDefinition<z.infer<typeof actionParameters>> = {
  id: "browser-actions",
  title: "Browser actions",
  kind: "browser",
  summary: "How quickly a hosted browser carries out the actions that an agent sends it.",
  procedure: [
    "Open a session at 1920×1080, on the same article for every provider.",
    "Time ten actions: navigate, wait for the heading, screenshot, read the heading, click the first article link, wait, screenshot, read, go back, wait.",
    "The task time is their sum. A session that does not finish all ten gives no timings.",
    "Release the session.",
  ],
  parameters: actionParameters,
  choices: [],
  defaults: { trials: 100, conditions: { concurrency: 1 } },
  metrics: [
    time("taskMs", "Task"),
    rate("actionsPerSecond", "Pace", "actions/s"),
    time("screenshotMs", "Screenshot"),
    ...Object.entries({
      navigateMs: "Navigate",
      waitMs: "Wait",
      readMs: "Read",
      clickMs: "Click",
      backMs: "Go back",
      createMs: "Create",
      connectMs: "Connect",
      releaseMs: "Release",
      totalMs: "Whole session",
    }).map(([name, label]) => time(name, label, { detail: true })),
  ],
  headline: "taskMs",
  phases: ["createMs", "connectMs", "taskMs", "releaseMs"],
  ranking: { by: "score", terms: FAMILY_FORMULAS["browser-actions"] },
  simulated: false,
};
