import { AdapterError } from "@arena/adapters";
import createPlugIn from "./plug-in.mjs";

const answer = (text) => ({ exitCode: 0, stdout: `answer ${text}\n`, stderr: "", truncated: false });
const wait = (ms, signal) =>
  new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, ms);
    signal.addEventListener("abort", () => reject(signal.reason, clearTimeout(timer)));
  });

/**
 * The plug-in, with answers to the endurance checks and with faults: `cutsAtMs` (a silent command), `endsAtMs` (when idle),
 * `killsServers`, `losesCycle` (the nth write between pauses), `quota`, and `workIn(crowd)` for work that the crowd changes.
 * `most` is the most sandboxes that it held, and `log` has each sandbox's kind and life.
 */
export default function create(options) {
  const provider = globalThis.plugInProviders.get(options.name);
  const adapter = createPlugIn(options);
  const lives = new Map();
  provider.most ??= 0;
  provider.log ??= [];
  if (provider.workIn) provider.work = (nth) => provider.workIn(provider.alive.size, nth);

  function fragile(sound, life) {
    const kept = { lastAt: performance.now() };
    async function reply(script, call) {
      const silentMs = 1000 * /^sleep ([\d.]+) && echo "last line/.exec(script)?.[1];
      if (silentMs || script.startsWith("yes x")) {
        life.kind = "check";
        await wait(Math.min(silentMs || 1, provider.cutsAtMs ?? Infinity), call.signal);
        if (silentMs > provider.cutsAtMs) throw new AdapterError("error", "The stream was reset.");
        return sound.exec(script, call);
      }
      if (performance.now() - kept.lastAt > provider.endsAtMs) throw new AdapterError("error", "No such sandbox.");
      if (/arena-(idle|port|cycles)/.test(script)) life.kind = "check";
      if (script.includes("private-work")) life.kind = "work";
      if (script.startsWith(`printf ${provider.losesCycle},`)) return answer("ok");
      if (script.includes("arena-port"))
        return answer(provider.killsServers && script.includes("<arena-server") ? "" : "served");
      return sound.exec(script, call);
    }
    return {
      ...sound,
      exec: (script, call) => reply(script, call).finally(() => Object.assign(kept, { lastAt: performance.now() })),
    };
  }

  return {
    ...adapter,
    async create(spec, claim, call) {
      if (provider.alive.size >= provider.quota) throw new AdapterError("quota", "Too many.", { nothingCreated: true });
      const life = { from: performance.now() };
      lives.set(claim.key, life);
      provider.log.push(life);
      provider.most = Math.max(provider.most, provider.alive.size + 1);
      return fragile(await adapter.create(spec, claim, call), life);
    },
    destroy(id) {
      lives.get(id).to ??= performance.now();
      return adapter.destroy(id);
    },
  };
}
