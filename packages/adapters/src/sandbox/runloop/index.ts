import { z } from "zod";
import type { AdapterOptions, Call } from "../../contracts/adapter.ts";
import type { SandboxAdapter } from "../../contracts/sandbox.ts";
import { readOptions } from "../../support/settings.ts";
import { registryOf } from "../cloud/image-name.ts";
import { claimedBy, type Labelled, labelsOf, ownedBy } from "../cloud/labels.ts";
import { sameSize } from "../cloud/sizes.ts";
import { BUILDER, blueprintsNamed, ensureBlueprint, planBlueprint, TRIAL } from "./blueprint.ts";
import { once, runloopClient, statusOf } from "./client.ts";
import { runloopSandbox } from "./sandbox.ts";
import { sizeGiven, sizeParameters } from "./sizes.ts";
import { runloopSnapshots } from "./snapshots.ts";

/** In the order of a devbox's life, so that one that moves on between two lists is in the later one. */
const LIVING = [
  "scheduled",
  "queued",
  "provisioning",
  "initializing",
  "running",
  "suspending",
  "suspended",
  "resuming",
] as const;
const isLiving = (status: string) => status !== "shutdown" && status !== "failure";

/** Runloop's devboxes, through its SDK. The spec's `image` is a blueprint's name. */
export function createRunloop(options: AdapterOptions = {}): SandboxAdapter {
  const { env } = readOptions("runloop", z.strictObject({}), options);
  const { info, problems, client } = runloopClient(env);

  // Runloop cannot filter by metadata, and a list with no status holds the account's whole history.
  const living = (call: Call) =>
    client.use(call, async ({ runloop }) => {
      const found = new Map<string, Labelled>();
      for (const status of LIVING) {
        for await (const each of runloop.devboxes.list(
          { status, limit: 100, include_total_count: false },
          once(call),
        )) {
          if (isLiving(each.status)) found.set(each.id, { id: each.id, labels: each.metadata });
        }
      }
      return [...found.values()];
    });

  const exists = (id: string, call: Call) =>
    client.use(call, async ({ runloop }) => {
      const devbox = await client.unlessMissing(runloop.devboxes.retrieve(id, once(call)));
      return devbox !== undefined && isLiving(devbox.status);
    });

  return {
    kind: "sandbox",
    info,
    newAccount: TRIAL,
    builder: BUILDER,
    abilities: {
      files: { supported: true, notes: ["Runloop has no call that lists a folder, so that is done through exec."] },
      pause: { supported: true, notes: ["Suspending a devbox needs Runloop's Pro plan or its trial."] },
      snapshot: { supported: true },
    },
    snapshots: runloopSnapshots(client),
    check: async () => problems(),
    load: (call) =>
      client.warm(call, ({ runloop }) => runloop.devboxes.list({ status: "running", limit: 1 }, once(call))),
    close: () => client.close(({ agent }) => agent.destroy()),

    unsupported(spec) {
      const { vcpu, memoryGiB } = sizeGiven(spec);
      const isExact = sameSize({ vcpu, memoryGiB }, spec);
      return [
        ...(isExact ? [] : [`Runloop has no such size, so ${vcpu} vCPU with ${memoryGiB} GiB is used.`]),
        ...(spec.region ? ["Runloop's region cannot be chosen."] : []),
        ...(registryOf(spec.image) ? ["Runloop takes a blueprint, not a registry image, so its default is used."] : []),
        ...(spec.network
          ? []
          : ["Runloop's network stays on: blocking it takes a policy that is stored in the account."]),
      ];
    },

    create: (spec, claim, call) =>
      client.use(call, async ({ runloop: { devboxes } }) => {
        const image = registryOf(spec.image) ? undefined : spec.image;
        const launch_parameters = {
          ...sizeParameters(spec),
          keep_alive_time_seconds: Math.ceil(spec.lifetimeMs / 1000),
        };
        const source = spec.snapshot ? { snapshot_id: spec.snapshot } : { blueprint_name: image };
        const made = await devboxes.create({ ...source, launch_parameters, metadata: labelsOf(claim) }, once(call));
        const { id } = made;
        const devbox =
          made.status === "running"
            ? made
            : await devboxes.awaitRunning(id, once(call)).catch((error: unknown) => {
                throw client.failure(error, { resourceId: id });
              });
        return runloopSandbox(client, devbox, image);
      }),

    find: async (claim, call) => claimedBy(claim, await living(call)),
    list: async (installation, call) => ownedBy(installation, await living(call)),
    exists,

    destroy: (id, call) =>
      client.use(call, async ({ runloop }) => {
        await client
          .unlessMissing(runloop.devboxes.shutdown(id, { force: "true" }, once(call)))
          .catch(async (error) => {
            // A devbox that has already ended may be refused as being in the wrong state.
            if (![400, 409].includes(statusOf(error) ?? 0) || (await exists(id, call))) throw error;
          });
      }),

    planImage: planBlueprint,
    imageExists: (image, call) =>
      client.use(call, async ({ runloop }) =>
        (await blueprintsNamed(runloop, image, call)).some(({ status }) => status === "build_complete"),
      ),

    prepare: (request, call) =>
      client.use(call, async ({ runloop }) => ({ image: await ensureBlueprint(runloop, request, call), notes: [] })),
  };
}
