import { join } from "node:path";
import type { Call, Env } from "../contracts/adapter.ts";
import type { BrowserSpec } from "../contracts/browser.ts";
import { AdapterError } from "../errors.ts";
import { pick } from "../sandbox/host/environment.ts";
import { killFamily } from "../sandbox/host/kill.ts";
import { lastLines, startProgram } from "../sandbox/host/program.ts";
import { searchPath } from "../sandbox/host/requirements.ts";

const QUIET = [
  "--disable-background-networking",
  "--disable-breakpad",
  "--disable-client-side-phishing-detection",
  "--disable-component-extensions-with-background-pages",
  "--disable-component-update",
  "--disable-default-apps",
  "--disable-domain-reliability",
  "--disable-extensions",
  "--disable-features=AutofillServerCommunication,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,Translate",
  "--disable-field-trial-config",
  "--disable-sync",
  "--metrics-recording-only",
  "--no-default-browser-check",
  "--no-first-run",
  "--no-pings",
  "--password-store=basic",
  "--use-mock-keychain",
];
const PASSED = ["LANG", "LC_ALL", "TZ", "FONTCONFIG_FILE", "FONTCONFIG_PATH"];

export interface Launch {
  executable: string;
  args: string[];
  env: Env;
  /** The session's own, with `home` and `tmp` in it. */
  folder: string;
}

const profileFlag = (folder: string) => `--user-data-dir=${join(folder, "profile")}`;

function earlyExit(log: string): AdapterError {
  const remedy = /no usable sandbox|--no-sandbox/i.test(log)
    ? ' Allow user namespaces, or add "--no-sandbox" to its args option.'
    : "";
  return new AdapterError("own-fault", `Chromium ended as it started: ${lastLines(log)}${remedy}`, { output: log });
}

/** Starts a headless Chromium in a process group of its own, and gives its CDP URL. */
export async function launch(
  { executable, args, env, folder }: Launch,
  spec: BrowserSpec,
  { signal }: Call,
): Promise<string> {
  const flags = ["--headless", "--remote-debugging-port=0", `--window-size=${spec.width},${spec.height}`, ...QUIET];
  const own = { HOME: join(folder, "home"), TMPDIR: join(folder, "tmp"), ARENA_BROWSER: folder };
  const invocation = {
    argv: [executable, ...flags, ...args, profileFlag(folder), "about:blank"],
    env: { ...pick(env, PASSED), PATH: searchPath(env), ...own },
    cwd: folder,
  };
  const urlIn = (_: string, log: string) => /DevTools listening on (ws:\/\/\S+)\s/.exec(log)?.[1];
  const { ready } = await startProgram(invocation, urlIn, signal).catch((error: unknown) => {
    throw AdapterError.is(error) && error.output !== undefined ? earlyExit(error.output) : error;
  });
  return ready;
}

/** Ends every process of the browser in this folder. Its crash handler leaves the group, but keeps the environment. */
export function stop(folder: string): Promise<void> {
  const marks = [profileFlag(folder), `ARENA_BROWSER=${folder}`];
  return killFamily(({ text }) => marks.some((mark) => text.includes(mark)));
}
