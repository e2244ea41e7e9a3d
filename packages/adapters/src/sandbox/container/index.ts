import { z } from "zod";
import type { AdapterOptions, Call } from "../../contracts/adapter.ts";
import type { SandboxAdapter, SandboxSpec } from "../../contracts/sandbox.ts";
import { AdapterError } from "../../errors.ts";
import { readOptions } from "../../support/settings.ts";
import { guestNetwork, loopbackSettings, networkVariables } from "../host/environment.ts";
import { PIPED_FILES } from "../host/files.ts";
import { idOf, ownedBy } from "../host/identity.ts";
import { holderScript } from "../host/inside.ts";
import { OFFLINE } from "../host/network.ts";
import { consentProblems, refuse } from "../host/requirements.ts";
import { Engine } from "./engine.ts";
import { checkedImage, ensureImage, imageBuilder, imageProblems, PREPARED_IMAGE } from "./images.ts";
import { containerExists, containerNames, containerSandbox, removeContainer } from "./sandbox.ts";
import { snapshotImage, snapshotOwner } from "./snapshots.ts";
import { Ssh } from "./ssh.ts";

export interface ContainerOptions extends AdapterOptions {
  /** The engine, alone or with its global flags. By default `podman` if it is on PATH, else `docker`. */
  command?: string | string[];
  /** Used when the spec names no image. By default, the one that `prepare` builds. */
  image?: string;
  /** Further arguments for `run`. They come last, so they win. */
  runArguments?: string[];
  /** Further arguments for `build`. */
  buildArguments?: string[];
  /** False leaves out `--cpus` and `--memory`, for an engine that cannot apply them. */
  limits?: boolean;
  /** False refuses an image that is not on this machine. */
  pull?: boolean;
  /** Runs the engine on another machine, as a `live` provider. It is what you would give `ssh`: `user@host`, or an alias. */
  ssh?: string;
  /** Further arguments for `ssh`. They win over Arena's own. */
  sshArguments?: string[];
}

const word = z.string().min(1);
const schema = z.strictObject({
  command: z.union([word, z.array(word).min(1)]).optional(),
  image: word.default(PREPARED_IMAGE),
  runArguments: z.array(z.string()).default([]),
  buildArguments: z.array(z.string()).default([]),
  limits: z.boolean().default(true),
  pull: z.boolean().default(true),
  ssh: z
    .string()
    .regex(/^[^\s-]\S*$/, "Give user@host or a name from ~/.ssh/config, and any flags in sshArguments")
    .optional(),
  sshArguments: z.array(z.string()).default([]),
});

/** Docker Desktop and Podman's machine lead these names to the host's loopback. */
const NO_HOST_NAMES = ["docker", "containers"].map((engine) => `--add-host=host.${engine}.internal:127.0.0.1`);

const ABILITIES: SandboxAdapter["abilities"] = {
  files: PIPED_FILES,
  pause: {
    supported: true,
    keepsMemory: true,
    notes: ["Pausing freezes the container's processes, and frees none of their memory."],
  },
  snapshot: { supported: true, notes: ["A snapshot is the engine's commit: an image of the container's files."] },
};

/** A Docker or Podman container for each sandbox. Its whole file system is writable, and thrown away. */
export function createContainer(options: ContainerOptions = {}): SandboxAdapter {
  const { env, command, limits, pull, ...settings } = readOptions("container", schema, options);
  const ssh = settings.ssh === undefined ? undefined : new Ssh(settings.ssh, settings.sshArguments, env);
  const engine = new Engine(typeof command === "string" ? [command] : command, env, ssh);
  const consent = () => (ssh ? [] : consentProblems(env));
  const sharesNetwork = (spec: SandboxSpec) => spec.hostLoopback && !ssh;
  const imageOf = (spec: SandboxSpec) => checkedImage(spec.image ?? settings.image);
  const requireReady = () => refuse([...consent(), ...engine.missing()]);
  let online: ReturnType<typeof guestNetwork> | undefined;

  async function networkOf(spec: SandboxSpec, call: Call): Promise<string> {
    if (!spec.network) return "none";
    return sharesNetwork(spec) ? "host" : engine.findPrivateNetwork(call);
  }

  return {
    kind: "sandbox",
    info: {
      id: "container",
      name: ssh ? "Own server" : "Container",
      mode: ssh ? "live" : "local",
      isolation: "container",
      notes: [
        `Each call starts ${ssh ? "ssh, over one kept connection, and " : ""}the engine's command-line client, and that time is counted.`,
      ],
      secretVariables: [],
    },

    abilities: ABILITIES,
    snapshots: snapshotOwner(engine),

    async check() {
      const problems = consent();
      return problems.length > 0 ? [...problems, ...engine.missing()] : engine.problems();
    },

    ...(ssh
      ? {
          async load(call) {
            await engine.output(["ps", "--quiet"], call).catch((error: unknown) => {
              throw explained(error, settings.image);
            });
          },
          close: () => ssh.close(),
        }
      : { checkImage: (image = settings.image) => imageProblems(engine, checkedImage(image), pull) }),

    networkLimit(spec) {
      if (!spec.network || sharesNetwork(spec)) return undefined;
      if (engine.privateNetwork === "none") return OFFLINE;
      if (ssh || loopbackSettings(networkVariables(env)).length === 0) return undefined;
      return "Its containers cannot reach your registry or proxy on loopback. Name it by an address of this machine on the network.";
    },

    enforcesSize: limits,
    unsupported: ({ region }) => [
      ...(limits ? [] : ["The limits option is off."]),
      ...(region ? ["A region cannot be chosen: it runs on one machine."] : []),
    ],

    async stage(spec, call) {
      requireReady();
      await Promise.all([ensureImage(engine, imageOf(spec), pull, call), networkOf(spec, call)]);
    },

    async create(spec, claim, call) {
      requireReady();
      const id = idOf(claim);
      const image = spec.snapshot === undefined ? imageOf(spec) : checkedImage(snapshotImage(spec.snapshot));
      const network = await networkOf(spec, call);
      // This machine's proxies and certificate files mean nothing on another.
      if (network !== "none" && !ssh) online ??= guestNetwork(env);
      const { variables = {}, binds = [] } = (network !== "none" && online) || {};
      const args = [
        ...["run", "--detach", "--rm", "--pull=never", "--stop-signal=KILL", "--workdir=/tmp", "--entrypoint=bash"],
        ...[`--name=${id}`, `--label=arena.installation=${claim.installation}`, `--label=arena.key=${claim.key}`],
        `--network=${network}`,
        ...(network === "none" || network === "host" ? [] : NO_HOST_NAMES),
        ...(limits ? [`--cpus=${spec.vcpu}`, `--memory=${Math.round(spec.memoryGiB * 1024)}m`] : []),
        // Given by name alone, so that a proxy's password stays off the command line.
        ...Object.keys(variables).map((name) => `--env=${name}`),
        ...binds.map(({ source, target }) => `--volume=${source}:${target}:ro`),
        ...[...settings.runArguments, image, "-c", holderScript(spec.lifetimeMs)],
      ];
      await engine.output(args, call, variables).catch((error: unknown) => {
        throw explained(error, image);
      });
      return containerSandbox(engine, id, image);
    },

    destroy: (id, call) => removeContainer(engine, id, call),
    exists: (id, call) => containerExists(engine, id, call),
    find: async (claim, call) => ((await containerExists(engine, idOf(claim), call)) ? [idOf(claim)] : []),
    list: async (installation, call) => ownedBy(installation, await containerNames(engine, installation, call)),

    ...imageBuilder(engine, { ...settings, pull }, requireReady),
  };
}

/** A refusal that our own settings caused does not count against the engine. */
function explained(error: unknown, image: string): unknown {
  if (!AdapterError.is(error)) return error;
  const { message, output = "" } = error;
  if (/\b(podman|docker): ((command )?not found|No such file)|not found: (podman|docker)/.test(output)) {
    return new AdapterError("own-fault", "The server has no container engine. Install Podman or Docker on it.");
  }
  if (/\bbash\b.*not found/i.test(output)) {
    return new AdapterError("missing-tool", `The image ${image} has no bash. Change the image setting.`, { output });
  }
  if (!/range of cpus|cgroup|rlimit|unknown flag|image not known|no such image/i.test(output)) return error;
  const remedy = "Check the provider's image and size, and its limits and runArguments options.";
  return new AdapterError("own-fault", `${message} ${remedy}`, { output });
}
