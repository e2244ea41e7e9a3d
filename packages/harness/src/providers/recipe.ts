import type { Dockerfile, DockerfileFeature } from "@arena/adapters";
import { registryOf } from "@arena/adapters/internal";

export interface FeatureUse {
  feature: DockerfileFeature;
  /** As a message names it. */
  what: string;
  /** Missing for an image that was named directly. */
  line?: number;
}

/** The files that a build copies, relative to `folder`. */
export interface BuildFiles {
  folder: string;
  files: { path: string; bytes: number; type: "file" | "executable" | "link" | "folder" }[];
}

/** The one image that every provider builds for the user's own work. */
export interface Recipe {
  /** The user's Dockerfile. Missing for the default recipe. */
  path?: string;
  baseImage: string;
  /** The default recipe as a script, for an adapter that builds no Dockerfile. */
  install?: string;
  hash: string;
  uses: FeatureUse[];
  context: BuildFiles;
  withDockerfile<T>(work: (dockerfile: Dockerfile) => Promise<T>): Promise<T>;
}

export const isLatest = (image: string) => !image.includes("@") && !/:(?!latest$)[\w.-]+$/.test(image);

/** A reference with its registry's host, which no adapter can take for a template of its own. */
export function withRegistry(image: string): string {
  if (registryOf(image) || image.startsWith("localhost/")) return image;
  return `docker.io/${image.includes("/") ? "" : "library/"}${image}`;
}
