import type { PrepareRequest } from "../../contracts/sandbox.ts";
import { buildLine } from "../../support/shell.ts";

type Recipe = Pick<PrepareRequest, "baseImage" | "install" | "dockerfile">;

/** What tells one build from another, for the hash in an image's name. */
export const contentOf = ({ baseImage, install, dockerfile }: Recipe) => [baseImage, dockerfile?.hash ?? install];

/** A request's Dockerfile, or one that runs its install script. */
export function dockerfileText({ baseImage, install, dockerfile }: Recipe): string {
  return dockerfile?.text ?? `FROM ${baseImage}\n${install ? `USER root\nRUN ${buildLine(install)}\n` : ""}`;
}
