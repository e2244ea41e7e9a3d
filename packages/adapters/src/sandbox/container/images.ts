import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { PassThrough } from "node:stream";
import type { Call, Problem } from "../../contracts/adapter.ts";
import type { PrepareRequest } from "../../contracts/sandbox.ts";
import { SetupError } from "../../errors.ts";
import { refuse } from "../host/requirements.ts";
import type { Engine } from "./engine.ts";

/** What `prepare` builds, and what runs when no image is named. */
export const PREPARED_IMAGE = "localhost/arena-tools:latest";

/** An image's name goes on a command line, and into a Dockerfile. */
export function checkedImage(image: string): string {
  if (/^\w[\w.:/@-]*$/.test(image)) return image;
  throw new SetupError(`${JSON.stringify(image)} is not an image's name. Give one such as node:22-bookworm.`);
}

async function isHere(engine: Engine, image: string, call: Call): Promise<boolean> {
  return (await engine.attempt(["image", "inspect", "--format={{.Id}}", image], call)).exitCode === 0;
}

/** Why an image that is not on this machine cannot be pulled either. */
function whyNoPull(image: string, mayPull: boolean): Problem[] {
  if (image === PREPARED_IMAGE) {
    return [
      { cause: "The container provider has no image yet.", remedy: "Run: arena prepare container, or set its image." },
    ];
  }
  return mayPull
    ? []
    : [{ cause: `The image ${image} is not on this machine.`, remedy: "Pull it, or set the pull option." }];
}

export async function imageProblems(engine: Engine, image: string, mayPull: boolean): Promise<Problem[]> {
  return (await isHere(engine, image, { signal: AbortSignal.timeout(60_000) })) ? [] : whyNoPull(image, mayPull);
}

export async function ensureImage(engine: Engine, image: string, mayPull: boolean, call: Call): Promise<void> {
  if (await isHere(engine, image, call)) return;
  refuse(whyNoPull(image, mayPull));
  await engine.output(["pull", image], call).catch((error: Error) => {
    call.signal.throwIfAborted();
    throw new SetupError(`Could not pull ${image}. Check its name and your login. ${error.message}`);
  });
}

export async function buildImage(engine: Engine, request: PrepareRequest, flags: string[], call: Call): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), "arena-image-"));
  const log = new PassThrough();
  const lines = createInterface({ input: log }).on("line", (line) => request.onLog(line));
  const logged = new Promise((resolve) => lines.once("close", resolve));
  try {
    const steps = [
      `FROM ${request.baseImage}`,
      "USER root",
      "COPY install.sh /arena-install.sh",
      'RUN ["bash", "/arena-install.sh"]',
    ];
    await writeFile(join(folder, "install.sh"), request.install);
    await writeFile(join(folder, "Dockerfile"), `${steps.join("\n")}\n`);
    await engine.output(["build", `--tag=${PREPARED_IMAGE}`, "--force-rm", ...flags, folder], {
      ...call,
      onOutput: (chunk) => log.write(chunk),
    });
  } finally {
    log.end();
    await Promise.all([logged, rm(folder, { recursive: true, force: true })]);
  }
}
