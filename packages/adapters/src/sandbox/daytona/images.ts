import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { ImageNeed, ImagePlan, NewAccount, Size } from "../../contracts/account.ts";
import type { Call } from "../../contracts/adapter.ts";
import type { Dockerfile, ImageBuilder } from "../../contracts/dockerfile.ts";
import { buildLine } from "../../support/shell.ts";
import { imageName, sizeInName } from "../cloud/image-name.ts";
import { contentOf } from "../cloud/recipe.ts";
import { sameSize } from "../cloud/sizes.ts";
import type { DaytonaClient } from "./client.ts";

/** Daytona calls an image that it holds a snapshot. An `image` setting names one after this prefix. */
export const SNAPSHOT = "snapshot:";
const POLL_MS = 1_000;

/** Daytona's own snapshots, which have every tool of the catalog. */
const STOCK = new Map<string, Size>([
  ["daytona-small", { vcpu: 1, memoryGiB: 1 }],
  ["daytona-medium", { vcpu: 2, memoryGiB: 4 }],
  ["daytona-large", { vcpu: 4, memoryGiB: 8 }],
]);

export const TIER_ONE: NewAccount = {
  plan: "Tier 1",
  defaultSize: { vcpu: 1, memoryGiB: 1 },
  missingTools: [],
  limits: { createsPerSecond: 5 },
  sources: [
    {
      source: "github.com/daytonaio/daytona v0.190.0: limits.mdx, sandboxes.mdx, images/sandbox/Dockerfile",
      date: "2026-06",
    },
  ],
};

/** Its SDK uploads only what `COPY` names. */
export const BUILDER: ImageBuilder = {
  lacks: ["latest", "unpack"],
  keeps: "One snapshot, whose name begins with arena-, stays in the Daytona account. Delete it in Daytona's dashboard.",
};

export interface SnapshotRecipe extends Size {
  diskGiB?: number;
  region?: string;
  baseImage: string;
  install: string;
  dockerfile?: Dockerfile;
  onLog?(line: string): void;
}

/** Daytona takes whole cores and whole GiB. */
export const sizeGiven = ({ vcpu, memoryGiB }: Size): Size => ({
  vcpu: Math.ceil(vcpu),
  memoryGiB: Math.ceil(memoryGiB),
});

/** The disk would be 3 GiB. It grows with memory as in the stock snapshots, up to a new account's limit of 10. */
export function resourcesOf(recipe: SnapshotRecipe) {
  const { vcpu, memoryGiB } = sizeGiven(recipe);
  return { cpu: vcpu, memory: memoryGiB, disk: recipe.diskGiB ?? Math.min(10, Math.max(3, 2 * memoryGiB)) };
}

export function snapshotIn(image: string | undefined): string | undefined {
  return image?.startsWith(SNAPSHOT) ? image.slice(SNAPSHOT.length) : undefined;
}

export const sizeOfSnapshot = (name: string) => STOCK.get(name) ?? sizeInName(name);

/** The stock snapshot of this size, unless a disk was chosen. */
export function stockFor(size: Size, diskGiB: number | undefined): string | undefined {
  return diskGiB ? undefined : [...STOCK].find(([, stock]) => sameSize(stock, sizeGiven(size)))?.[0];
}

export function planSnapshot(need: ImageNeed, diskGiB: number | undefined): ImagePlan {
  const snapshot = need.image ? snapshotIn(need.image) : stockFor(need, diskGiB);
  if (snapshot) return { action: "use", image: SNAPSHOT + snapshot, size: sizeOfSnapshot(snapshot) };
  return { action: "build", baseImage: need.image, keeps: BUILDER.keeps, size: sizeGiven(need) };
}

export function snapshotName(recipe: SnapshotRecipe): string {
  return imageName(sizeGiven(recipe), ...contentOf(recipe), recipe.region, String(resourcesOf(recipe).disk));
}

/** Builds the recipe's snapshot. One that an earlier run began is woken or waited for, and replaced if it failed. */
export function ensureSnapshot({ client, use }: DaytonaClient, recipe: SnapshotRecipe, call: Call): Promise<string> {
  return use(call, async ({ daytona, Image }) => {
    const name = snapshotName(recipe);
    const look = () => client.unlessMissing(daytona.snapshot.get(name));
    for (let snapshot = await look(); snapshot; snapshot = await look()) {
      if (snapshot.state === "active") return name;
      if (snapshot.state === "inactive") await daytona.snapshot.activate(snapshot);
      else if (snapshot.state === "error" || snapshot.state === "build_failed") await daytona.snapshot.delete(snapshot);
      else recipe.onLog?.(`Waiting for the snapshot ${name} (${snapshot.state}).`);
      await sleep(POLL_MS, undefined, call);
    }
    const folder = recipe.dockerfile?.context.folder;
    const image = folder ? Image.fromDockerfile(join(folder, "Dockerfile")) : Image.base(recipe.baseImage);
    if (!folder && recipe.install) image.dockerfileCommands(["USER root"]).runCommands(buildLine(recipe.install));
    const request = { name, image, resources: resourcesOf(recipe), regionId: recipe.region };
    await daytona.snapshot.create(request, { onLogs: recipe.onLog });
    return name;
  });
}
