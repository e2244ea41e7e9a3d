import { z } from "zod";
import type { AdapterOptions, Call } from "../../contracts/adapter.ts";
import type { SandboxAdapter } from "../../contracts/sandbox.ts";
import { readOptions } from "../../support/settings.ts";
import { registryOf, sizeInName } from "../cloud/image-name.ts";
import { claimedBy, installationLabel, type Labelled, labelsOf, ownedBy } from "../cloud/labels.ts";
import { sameSize } from "../cloud/sizes.ts";
import { IN_PARTS } from "../cloud/upload.ts";
import { e2bClient } from "./client.ts";
import { e2bSandbox } from "./sandbox.ts";
import { e2bSnapshots } from "./snapshots.ts";
import { BASE_SIZE, BUILDER, ensureTemplate, HOBBY, isBuilt, planTemplate } from "./templates.ts";

/** E2B, through its SDK. The spec's `image` is a template, which also fixes the size. */
export function createE2B(options: AdapterOptions = {}): SandboxAdapter {
  const { env } = readOptions("e2b", z.strictObject({}), options);
  const { info, problems, client } = e2bClient(env);

  const search = (metadata: Record<string, string>, call: Call) =>
    client.use(call, async ({ Sandbox }) => {
      const found: Labelled[] = [];
      for (const pages = Sandbox.list({ query: { metadata } }); pages.hasNext; ) {
        const page = await pages.nextItems({ signal: call.signal });
        found.push(...page.map((sandbox) => ({ id: sandbox.sandboxId, labels: sandbox.metadata })));
      }
      return found;
    });

  return {
    kind: "sandbox",
    info,
    newAccount: HOBBY,
    builder: BUILDER,
    abilities: {
      files: { supported: true, notes: [IN_PARTS] },
      pause: {
        supported: true,
        keepsMemory: true,
        notes: ["A paused E2B sandbox never expires: only a destroy or `arena sweep` ends it."],
      },
      snapshot: { supported: true },
    },
    snapshots: e2bSnapshots(client),
    check: async () => problems(),
    load: (call) => client.warm(call, ({ Sandbox }) => Sandbox.list({ limit: 1 }).nextItems({ signal: call.signal })),

    unsupported({ vcpu, memoryGiB, region, image }) {
      const given = image && !registryOf(image) ? sizeInName(image) : BASE_SIZE;
      const prepared = sameSize(given, { vcpu, memoryGiB });
      return [
        ...(prepared ? [] : ["E2B takes its size from the template: `arena prepare e2b` builds one at this size."]),
        ...(region ? ["E2B's region cannot be chosen."] : []),
        ...(registryOf(image) ? ["E2B takes a template, not a registry image, so its base template is used."] : []),
      ];
    },

    create: ({ image, snapshot, lifetimeMs, network }, claim, { signal }) =>
      client.use({ signal }, async ({ Sandbox }) => {
        const remote = await Sandbox.create({
          template: snapshot ?? (registryOf(image) ? undefined : image),
          timeoutMs: lifetimeMs,
          allowInternetAccess: network,
          metadata: labelsOf(claim),
          signal,
        });
        return e2bSandbox(client, remote, lifetimeMs);
      }),

    find: async (claim, call) => claimedBy(claim, await search(labelsOf(claim), call)),
    list: async (installation, call) => ownedBy(installation, await search(installationLabel(installation), call)),

    destroy: (id, call) =>
      client.use(call, async ({ Sandbox }) => {
        await client.unlessMissing(Sandbox.kill(id, { signal: call.signal }));
      }),

    exists: (id, call) =>
      client.use(call, async ({ Sandbox }) =>
        Boolean(await client.unlessMissing(Sandbox.getInfo(id, { signal: call.signal }))),
      ),

    planImage: planTemplate,
    imageExists: (image, call) => isBuilt(client, image, call),

    async prepare(request, call) {
      const image = await ensureTemplate(client, request, call);
      return { image, notes: [`The template fixes the size at ${request.vcpu} vCPU and ${request.memoryGiB} GiB.`] };
    },
  };
}
