import { z } from "zod";
import type { AdapterOptions, Problem } from "../contracts/adapter.ts";
import type { BrowserAdapter } from "../contracts/browser.ts";
import { sdkLabel, variable } from "../sandbox/cloud/settings.ts";
import { Folders } from "../sandbox/host/folders.ts";
import { idOf } from "../sandbox/host/identity.ts";
import { consentProblems, findProgram, refuse } from "../sandbox/host/requirements.ts";
import { sdkProblems } from "../support/sdk.ts";
import { readOptions } from "../support/settings.ts";
import { PLAYWRIGHT } from "./driver.ts";
import { launch, stop } from "./launch.ts";

export interface ChromiumOptions extends AdapterOptions {
  /** A path, or a name on PATH. Defaults to `ARENA_CHROMIUM`, then to the usual names. */
  executable?: string;
  /** More command-line flags. They are shown beside the results. */
  args?: string[];
}

const USUAL = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
];

const flag = z
  .string()
  .regex(
    /^--(?!user-data-dir|remote-debugging)\w/,
    "give a flag such as --lang=de; Arena sets the profile and the port itself",
  );
const schema = z.strictObject({ executable: z.string().min(1).optional(), args: z.array(flag).default([]) });

/** A new headless Chromium on this machine for each session, with a new profile and none of our variables. */
export function createChromium(options: ChromiumOptions = {}): BrowserAdapter {
  const { env, executable: configured, args: extra } = readOptions("chromium", schema, options);
  const named = configured ?? variable(env, "ARENA_CHROMIUM");
  const folders = new Folders("chromium", env);
  const isRoot = process.getuid?.() === 0;
  const args = [...(isRoot ? ["--no-sandbox"] : []), ...extra];
  let executable: string | undefined;

  function problems(): Problem[] {
    if (process.platform === "win32") return [{ cause: "Windows is not supported.", remedy: "Run Arena in WSL." }];
    executable ??= (named ? [named] : USUAL).map((name) => findProgram(name, env)).find(Boolean);
    const missing = {
      cause: named ? `${named} is not a program.` : "Neither Chromium nor Chrome is on PATH.",
      remedy: "Install Chromium, or set ARENA_CHROMIUM to its path.",
    };
    return [...consentProblems(env), ...(executable ? [] : [missing])];
  }

  async function destroy(id: string): Promise<void> {
    const folder = folders.find(id);
    if (!folder) return;
    await stop(folder);
    await folders.remove(id);
  }

  const adapter: BrowserAdapter = {
    kind: "browser",
    labelled: true,
    info: {
      id: "chromium",
      name: "Local Chromium",
      mode: "local",
      notes: [
        "The browser shares this machine with its client. Release is the time to end its processes and delete its profile.",
        ...(isRoot ? ["Chromium's own sandbox is off, since it does not start as root."] : []),
        ...(extra.length > 0 ? [`Started with ${extra.join(" ")}.`] : []),
      ],
      secretVariables: [],
    },
    check: async () => [...problems(), ...sdkProblems(PLAYWRIGHT)],
    async load() {
      adapter.info.sdk = sdkLabel(PLAYWRIGHT);
    },
    unsupported: ({ region }) => (region ? ["A region cannot be chosen: it runs on this machine."] : []),

    async create(spec, claim, call) {
      refuse(problems());
      call.signal.throwIfAborted();
      const id = idOf(claim);
      const folder = folders.make(id, ["home", "tmp"]);
      try {
        return { id, cdpUrl: await launch({ executable: executable as string, args, env, folder }, spec, call) };
      } catch (error) {
        // If this fails, the record stays, and the caller's own destroy reports why.
        await destroy(id).catch(() => {});
        throw error;
      }
    },

    destroy,
    // The record is the last thing that a destroy removes, after it has seen every process end.
    exists: async (id) => folders.find(id) !== undefined,
    find: async (claim) => [idOf(claim)].filter((id) => folders.find(id)),
  };
  return adapter;
}
