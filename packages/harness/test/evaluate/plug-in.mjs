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
    check: async () => [],
    unsupported: () => [],
    find: async ({ key }) => (provider.alive.has(key) ? [key] : []),
    exists: async (id) => provider.alive.has(id),
    destroy: async (id) => void provider.alive.delete(id),
    async create(_, { key }, { signal }) {
      provider.alive.add(key);
      provider.onCreate();
      await wait(provider.createMs ?? 10, signal);
      return {
        id: key,
        describe: async () => ({}),
        async exec(script, { signal }) {
          const part = ["setup", "work"].find((word) => script.includes(`private-${word}`));
          const { ms = 1, exitCode = 0, output = "" } = (part && provider[part]?.(provider.counts[part]++)) ?? {};
          await wait(ms, signal);
          if (part) return ended(exitCode, output);
          const clock = "__SANDBOX_CLOCK 1.00 1.000000 1.00 1.000100\n";
          return ended(0, "v20.1.0\nclocks yes\nreused no\nready 42\nanswer /work\n", clock);
        },
      };
    },
  };
}
