import { createReadStream } from "node:fs";
import { createInterface } from "node:readline";
import { PassThrough } from "node:stream";
import type { Call, Problem } from "../../contracts/adapter.ts";
import type { PrepareRequest, SandboxAdapter } from "../../contracts/sandbox.ts";
import { AdapterError, SetupError } from "../../errors.ts";
import { dockerfileText } from "../cloud/recipe.ts";
import { lastLines, runProgram } from "../host/program.ts";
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

/** The Dockerfile, or a whole context, goes on standard input, so the engine may be on another machine. */
async function build(engine: Engine, request: PrepareRequest, flags: string[], call: Call): Promise<void> {
  const input = request.dockerfile ? createReadStream(request.dockerfile.context.archive) : dockerfileText(request);
  const log = new PassThrough();
  const lines = createInterface({ input: log }).on("line", (line) => request.onLog(line));
  const logged = new Promise((resolve) => lines.once("close", resolve));
  try {
    const invocation = { ...engine.invocation(["build", "--force-rm", ...flags, "-"]), input };
    const { exitCode, stdout, stderr } = await runProgram(invocation, {
      ...call,
      onOutput: (chunk) => log.write(chunk),
    });
    if (exitCode !== 0)
      throw new AdapterError("error", `The container engine's build failed: ${lastLines(stderr || stdout)}`);
  } finally {
    log.end();
    await logged;
  }
}

/** The members of the adapter that build images. */
export function imageBuilder(
  engine: Engine,
  settings: { image: string; pull: boolean; buildArguments: string[] },
  requireReady: () => void,
): Pick<SandboxAdapter, "builder" | "imageExists" | "prepare"> {
  return {
    builder: {
      lacks: [],
      keeps: "One image, whose name begins with localhost/arena-, stays with the container engine. Its rmi removes it.",
      ownImage: settings.image === PREPARED_IMAGE ? undefined : settings.image,
    },
    imageExists: (image, call) => isHere(engine, checkedImage(image), call),
    async prepare(request, call) {
      requireReady();
      const { dockerfile, baseImage } = request;
      const image = dockerfile ? `localhost/arena-built:${dockerfile.hash.slice(0, 12)}` : PREPARED_IMAGE;
      if (!dockerfile || !(await isHere(engine, image, call))) {
        if (baseImage !== "scratch") await ensureImage(engine, checkedImage(baseImage), settings.pull, call);
        await build(engine, request, [`--tag=${image}`, ...settings.buildArguments], call);
      }
      return { image, notes: ["The size is set when a container starts, so one image serves every size."] };
    },
  };
}
