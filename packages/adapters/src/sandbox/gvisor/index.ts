import { z } from "zod";
import type { AdapterOptions } from "../../contracts/adapter.ts";
import type { SandboxAdapter } from "../../contracts/sandbox.ts";
import { readOptions } from "../../support/settings.ts";
import { hostAdapter } from "../host/adapter.ts";
import { guestPlanner } from "../host/guest.ts";
import { connect, networkOf, newNamespace, OFFLINE } from "../host/network.ts";
import { linuxProblems, programProblems } from "../host/requirements.ts";
import { writeBundle } from "./bundle.ts";
import { startSandbox, stop } from "./runsc.ts";

/** gVisor's user-space kernel around this machine's own programs, read-only. */
export function createGvisor(options: AdapterOptions = {}): SandboxAdapter {
  const { env } = readOptions("gvisor", z.strictObject({}), options);
  let plan: ReturnType<typeof guestPlanner> | undefined;

  return hostAdapter(env, {
    info: {
      id: "gvisor",
      name: "gVisor",
      isolation: "gVisor",
      notes: ["Uses this machine's programs, read-only."],
    },
    networkLimit: (spec) => (spec.network && networkOf(spec, env) === "none" ? OFFLINE : undefined),
    saving: {
      pause: {
        supported: true,
        keepsMemory: true,
        notes: ["Pausing freezes the sandbox's processes, and frees none of their memory."],
      },
      snapshot: {
        supported: true,
        notes: ["A snapshot is a checkpoint of memory and a copy of the sandbox's folders."],
      },
    },

    problems() {
      if (process.platform !== "linux") return linuxProblems("gVisor");
      const needsRoot = { cause: "gVisor needs root.", remedy: "Run Arena as root, or use the bubblewrap provider." };
      return [
        ...programProblems("runsc", env, "Install gVisor (on Debian, the runsc package)."),
        ...(process.getuid?.() === 0 ? [] : [needsRoot]),
      ];
    },
    remedyForFailedStart:
      "It must be able to make namespaces and mounts: run outside a container, or in a privileged one.",

    async start(place, spec, call, saved) {
      plan ??= guestPlanner(env);
      const { id, folder } = place;
      const network = networkOf(spec, env);
      const site = { id, folder, env, signal: call.signal };
      const joined = network === "private" ? await newNamespace(site) : undefined;
      if (joined) await connect(joined, site);
      const namespace =
        network === "host" ? [] : [{ type: "network", ...(joined && { path: `/proc/${joined}/ns/net` }) }];
      writeBundle(folder, plan(folder, network), spec.lifetimeMs, namespace);
      return startSandbox(place, { env, online: network !== "none", saved }, call);
    },
    stop,
  });
}
