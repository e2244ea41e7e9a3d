import type { Size } from "../../contracts/account.ts";
import type { Env } from "../../contracts/adapter.ts";
import type { SandboxAdapter } from "../../contracts/sandbox.ts";
import { SetupError } from "../../errors.ts";
import { readOptions } from "../../support/settings.ts";
import { registryOf } from "../cloud/image-name.ts";
import { labelsOf, ownedBy } from "../cloud/labels.ts";
import { sameSize } from "../cloud/sizes.ts";
import { bridgeClient } from "./client.ts";
import { exec } from "./exec.ts";
import { type Bridge, type ComputeSdkOptions, schema } from "./options.ts";
import { bridgeOwner, shortName } from "./owner.ts";
import { type BridgePreset, PRESETS } from "./presets.ts";

/** The user's own options win over the preset's. */
export function bridge(env: Env, chosen: Bridge, preset: Partial<BridgePreset>): SandboxAdapter {
  const api = bridgeClient(env, chosen, preset);
  const { info, client } = api;
  const { owner, made, listed } = bridgeOwner(api, preset);
  const images = chosen.imageOption
    ? { option: chosen.imageOption, registry: chosen.imageOption !== "templateId" }
    : preset.image;
  const takes = (image: string) => images !== undefined && (images.registry || !registryOf(image));
  /** Unknown where the user's own options may have set another. */
  const sizeGiven = (wanted: Size) => (Object.keys(chosen.create).length > 0 ? undefined : preset.size?.(wanted));
  const list: SandboxAdapter["list"] = async (installation, call) => ownedBy(installation, await listed(call));

  function sizeNotes(wanted: Size, region: string | undefined): string[] {
    const unset = [!preset.size && "a size", region && !preset.takesRegion && "a region"].filter(Boolean).join(" or ");
    const given = sizeGiven(wanted);
    return [
      ...(unset
        ? [`ComputeSDK has no common way to set ${unset}: the adapter's "create" option takes the package's own.`]
        : []),
      ...(given && !sameSize(given, wanted)
        ? [`It has no such size, so ${given.vcpu} vCPU with ${given.memoryGiB} GiB is used.`]
        : []),
    ];
  }

  return {
    kind: "sandbox",
    info,
    abilities: {
      files: { supported: false, reason: "ComputeSDK's file calls carry only text." },
      pause: { supported: false, reason: "ComputeSDK's interface has no pause." },
      snapshot: {
        supported: false,
        reason: "Packages hide a failed listing or delete, so a snapshot could not be confirmed gone.",
      },
    },
    check: async () => api.problems(),
    load: (call) => client.warm(call, () => listed(call)),
    planImage: ({ image, ...wanted }) => ({
      action: "use",
      image: image && takes(image) ? image : undefined,
      size: sizeGiven(wanted),
    }),

    unsupported: ({ region, image, network, ...wanted }) => [
      ...sizeNotes(wanted, region),
      ...(image && !takes(image)
        ? [
            `${images ? "A registry image" : "An image"} is passed on only under the adapter's "imageOption", so the default is used.`,
          ]
        : []),
      ...(network ? [] : ["The network stays on: ComputeSDK has no common way to block it."]),
    ],

    create: (spec, claim, call) =>
      api.attempt(call, async (provider) => {
        const labels = labelsOf(claim);
        const order = { ...spec, ...preset.size?.(spec), labels, name: shortName(claim), env };
        const options = { timeout: spec.lifetimeMs, ...preset.create?.(order), ...chosen.create };
        const image = spec.image && takes(spec.image) ? spec.image : preset.image?.standard;
        const sandboxes = provider(preset.settings?.(order));
        // No signal: a create that is left to finish gives the id, which may be the only way to find the sandbox.
        const remote = await sandboxes.create({
          ...options,
          ...(image && images ? { [images.option]: image } : {}),
          metadata: { ...Object(Reflect.get(options, "metadata")), ...labels },
        });
        const id = remote.sandboxId;
        made.set(id, { id, labels });
        if (call.signal.aborted) await sandboxes.destroy(id);
        return {
          id,
          exec: (script, execOptions) => api.attempt(execOptions, () => exec(remote, script, execOptions, preset.run)),
          describe: async () => ({}),
        };
      }),

    ...owner,
    ...((chosen.labels ?? preset.labels) ? { list } : {}),
  };
}

/** A provider that Arena knows the ComputeSDK package of, such as `blaxel`. It takes the bridge's options too. */
export function createComputeSdkPreset(id: string, options: ComputeSdkOptions = {}): SandboxAdapter {
  const preset = Object.hasOwn(PRESETS, id) ? PRESETS[id] : undefined;
  if (!preset) throw new SetupError(`There is no preset named ${id}. Use one of: ${Object.keys(PRESETS).join(", ")}.`);
  const known = { package: `@computesdk/${id}`, endpointVariable: preset.endpointVariable };
  const { env, ...chosen } = readOptions(id, schema, { ...known, ...options });
  return bridge(env, { ...chosen, secrets: { ...preset.secrets, ...chosen.secrets } }, preset);
}
