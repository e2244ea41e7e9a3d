import type { App, Image, ModalClient, Sandbox as Remote } from "modal";
import { z } from "zod";
import type { AdapterOptions } from "../../contracts/adapter.ts";
import type { SandboxAdapter } from "../../contracts/sandbox.ts";
import { readOptions } from "../../support/settings.ts";
import { buildLine } from "../../support/shell.ts";
import { claimedBy, claimName, installationLabel, labelsOf, ownedBy } from "../cloud/labels.ts";
import { DEFAULT_IMAGE } from "../cloud/settings.ts";
import { modalClient } from "./client.ts";
import { exec, wholeSecondsInMs } from "./exec.ts";
import { modalFiles } from "./files.ts";
import { BUILDER, isImageId, planImage, STARTER } from "./images.ts";
import { search } from "./search.ts";
import { modalSnapshots, takeSnapshot } from "./snapshots.ts";

export interface ModalOptions extends AdapterOptions {
  /** The Modal app that holds the sandboxes, made if it is missing. Defaults to `arena`. */
  app?: string;
}

const schema = z.strictObject({
  app: z
    .string()
    .regex(/^[\w.-]{1,63}$/)
    .default("arena"),
});

/** Modal, through its SDK. The spec's `image` is a registry image, or the `im-` id of one that Modal has built. */
export function createModal(options: ModalOptions = {}): SandboxAdapter {
  const { env, app: appName } = readOptions("modal", schema, options);
  const api = modalClient(env, appName);
  const { client, use } = api;
  const images = new Map<string, Image>();
  /** Each holds a connection to its sandbox until it is detached. */
  const made = new Map<string, Remote>();

  async function built(modal: ModalClient, app: App, name: string): Promise<Image> {
    const image =
      images.get(name) ??
      (await (isImageId(name) ? modal.images.fromId(name) : modal.images.fromRegistry(name).build(app)));
    images.set(name, image);
    return image;
  }

  function detach(id: string): void {
    made.get(id)?.detach();
    made.delete(id);
  }

  return {
    kind: "sandbox",
    info: api.info,
    newAccount: STARTER,
    builder: BUILDER,
    abilities: {
      files: { supported: true, notes: ["Modal's SDK starts a helper process in the sandbox for each file call."] },
      pause: {
        supported: false,
        reason:
          "Modal pauses only its experimental persistent sandboxes. They take no tags and no lifetime, and cannot be listed, so one whose create lost its reply could never be cleaned up.",
      },
      snapshot: {
        supported: true,
        notes: [
          "Modal's snapshots of memory cannot be deleted, so the file system's are used. Naming one adds a round trip.",
        ],
      },
    },
    snapshots: modalSnapshots(api),
    check: async () => api.problems(),
    load: (call) => client.warm(call, () => use(call, async () => {})),
    unsupported: () => [],

    close() {
      for (const id of made.keys()) detach(id);
      images.clear();
      return client.close(({ modal }) => modal.close());
    },

    stage: ({ image = DEFAULT_IMAGE }, call) =>
      use(call, async (modal, app) => {
        await built(modal, app, image);
      }),

    create: ({ vcpu, memoryGiB, region, image = DEFAULT_IMAGE, snapshot, lifetimeMs, network }, claim, call) =>
      use(call, async (modal, app) => {
        const source = snapshot ? (images.get(snapshot) ?? modal.images.fromName(snapshot)) : built(modal, app, image);
        const memoryMiB = Math.round(memoryGiB * 1024);
        const remote = await modal.sandboxes.create(app, await source, {
          cpu: vcpu,
          memoryMiB,
          // Without limits a sandbox bursts past its request, and is billed for it.
          cpuLimit: vcpu,
          memoryLimitMiB: memoryMiB,
          regions: region ? [region] : undefined,
          timeoutMs: wholeSecondsInMs(lifetimeMs),
          blockNetwork: !network,
          tags: labelsOf(claim),
        });
        const id = remote.sandboxId;
        made.set(id, remote);
        return {
          id,
          exec: (script, options) => use(options, () => exec(remote, script, options)),
          files: modalFiles(api, remote),
          async snapshot(snapshotClaim, call) {
            const name = claimName(snapshotClaim);
            images.set(name, await takeSnapshot(api, remote, name, wholeSecondsInMs(lifetimeMs), call));
            return { id: name };
          },
          async describe(call) {
            const listed = await search(api, labelsOf(claim), call);
            return { ...listed.find((sandbox) => sandbox.id === id)?.facts, image };
          },
        };
      }),

    find: async (claim, call) => claimedBy(claim, await search(api, labelsOf(claim), call)),
    list: async (installation, call) => ownedBy(installation, await search(api, installationLabel(installation), call)),

    destroy: (id, call) =>
      use(call, async (modal) => {
        detach(id);
        await client.unlessMissing((await modal.sandboxes.fromId(id)).terminate());
      }),

    // A poll gives null while the sandbox runs, and its exit code afterwards.
    exists: (id, call) =>
      use(call, async (modal) => (await client.unlessMissing((await modal.sandboxes.fromId(id)).poll())) === null),

    planImage,
    imageExists: (image, call) =>
      use(call, async (modal) => Boolean(await client.unlessMissing(modal.images.fromId(image)))),

    // Modal itself reuses an image that was built from the same recipe.
    prepare: ({ baseImage, install, dockerfile, onLog }, call) =>
      use(call, async (modal, app) => {
        onLog(`Building on ${baseImage}. The log is in Modal's dashboard, under the app ${appName}.`);
        const lines = dockerfile?.lines ?? (install ? [`RUN ${buildLine(install)}`] : []);
        const { imageId } = await modal.images.fromRegistry(baseImage).dockerfileCommands(lines).build(app);
        return { image: imageId, notes: ["Modal sets the size at each create, so this image serves every size."] };
      }),
  };
}
