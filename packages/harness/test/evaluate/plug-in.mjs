/** Answers the scripts that plant and read a pause's markers, and the one that reads the peak memory. */
function savedState(script, state) {
  state.marker = /echo (\w+) >arena-marker/.exec(script)?.[1] ?? state.marker;
  state.held = /echo (\w+) >>arena-answer/.exec(script)?.[1] ?? state.held;
  state.cycles += /^printf (\d+,)/.exec(script)?.[1] ?? "";
  if (script.includes("<arena-cycles")) return `answer ${state.cycles}`;
  if (script.includes("<arena-marker")) return state.marker;
  if (script.includes("<arena-holder")) return `answer ${state.held}`;
  return state.peakMiB && script.includes('kill "$sleeper"') ? `resources ${state.peakMiB * 1024} 0` : undefined;
}

/** A plug-in adapter with no network. `plugInProviders` holds each provider's behaviour, and what was asked of it, by name. */
export default function create({ name }) {
  const provider = globalThis.plugInProviders.get(name);
  const wait = (ms, signal) =>
    new Promise((resolve, reject) => {
      const timer = ms === Infinity ? undefined : setTimeout(resolve, ms);
      signal.addEventListener("abort", () => reject(signal.reason, clearTimeout(timer)));
    });
  const ended = (exitCode, stdout, stderr = "") => ({ exitCode, stdout, stderr, truncated: false });
  return {
    kind: "sandbox",
    info: { id: name, name, mode: "live", notes: [], secretVariables: [], ...provider.info },
    abilities: { pause: { supported: provider.pause !== undefined, reason: "It has no pause." } },
    check: async () => [],
    unsupported: () => [],
    find: async ({ key }) => (provider.alive.has(key) ? [key] : []),
    exists: async (id) => provider.alive.has(id),
    destroy: async (id) => void provider.alive.delete(id),
    async create(spec, { key }, { signal }) {
      provider.alive.add(key);
      provider.onCreate();
      await wait(provider.createMs ?? 10, signal);
      const state = { marker: "", held: "", cycles: "" };
      return {
        id: key,
        describe: async () => provider.describe?.(spec) ?? {},
        pause: ({ signal }) => wait(provider.pause.pauseMs, signal),
        async resume({ signal }) {
          await wait(provider.pause.resumeMs, signal);
          if (provider.pause.keeps !== "memory") state.held = "";
          if (provider.pause.keeps === "nothing") state.marker = "";
        },
        async exec(script, { signal }) {
          const part = ["setup", "work"].find((word) => script.includes(`private-${word}`));
          const {
            ms = 1,
            exitCode = 0,
            output = "",
            ...used
          } = (part && provider[part]?.(provider.counts[part]++, spec)) ?? {};
          await wait(ms, signal);
          if (part) state.peakMiB = used.peakMiB;
          const times = used.cpuMs ? `\n__ARENA_STEP  \n0m0s 0m0s\n0m${used.cpuMs / 1000}s 0m0s\n` : "";
          if (part) return ended(exitCode, output, times);
          if (script.includes('echo "last line')) return ended(3, "last line 42");
          if (script.includes("<arena-idle")) return ended(0, "answer kept");
          const saved = savedState(script, state);
          if (saved !== undefined) return ended(0, saved);
          const clock = "__SANDBOX_CLOCK 1.00 1.000000 1.00 1.000100\n";
          return ended(0, "v20.1.0\nclocks yes\nreused no\nready 42\nanswer /work\n", clock);
        },
      };
    },
  };
}
