import type { ImageNeed, ImagePlan, NewAccount } from "../../contracts/account.ts";
import type { ImageBuilder } from "../../contracts/dockerfile.ts";
import { DEFAULT_IMAGE, DEFAULT_IMAGE_LACKS } from "../cloud/settings.ts";

export const STARTER: NewAccount = {
  plan: "Starter",
  missingTools: DEFAULT_IMAGE_LACKS,
  limits: {},
  sources: [
    { source: "github.com/api-evangelist/modal-labs (third party), citing modal.com/pricing", date: "2026-07-01" },
  ],
};

/** Its JavaScript SDK adds instructions to one registry image, and sends no files. */
export const BUILDER: ImageBuilder = {
  lacks: ["stages", "copy", "unpack", "extended"],
  keeps: "One image stays in the Modal workspace's cache. The SDK's `images.delete` removes it by its id.",
};

export const isImageId = (image: string) => /^im-[A-Za-z0-9]+$/.test(image);

/** Modal has no stock image: even a registry image is first built into one of its own. */
export function planImage({ vcpu, memoryGiB, tools, image }: ImageNeed): ImagePlan {
  const size = { vcpu, memoryGiB };
  if (image && isImageId(image)) return { action: "use", image, size };
  const needsInstall = tools.some((tool) => DEFAULT_IMAGE_LACKS.includes(tool));
  const { keeps } = BUILDER;
  return { action: "build", baseImage: image ?? (needsInstall ? undefined : DEFAULT_IMAGE), keeps, size };
}
