import { existsSync, realpathSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { SetupError } from "@arena/adapters";
import { buildLine } from "@arena/adapters/internal";
import { INSTALL_TOOLS } from "@arena/workloads";
import type { Context } from "../../config/context.ts";
import type { ReplayRequest } from "../../config/replay.ts";
import type { BuildFiles, Recipe } from "../../providers/recipe.ts";
import { hashOf, listContext, withStaged } from "./context.ts";
import { type ParsedDockerfile, parseDockerfile } from "./dockerfile.ts";
import { readText } from "./text.ts";

const DEFAULT_BASE = "docker.io/library/node:22-bookworm";
/** Debian's marker makes pip refuse to install outside a virtual environment, which a thrown-away sandbox has no need of. */
const DEFAULT_INSTALL = `${INSTALL_TOOLS}apt-get update
apt-get install -y --no-install-recommends build-essential python3-dev python3-pip python3-venv python-is-python3
rm -rf /var/lib/apt/lists/* /usr/lib/python3*/EXTERNALLY-MANAGED
`;

async function recipeFrom(parsed: ParsedDockerfile, context: BuildFiles, { signal }: Context): Promise<Recipe> {
  const { text, lines, steps, baseImage, uses } = parsed;
  const hash = await hashOf(text, context, { signal });
  return {
    ...{ baseImage, uses, hash, context },
    withDockerfile: (work) =>
      withStaged(text, context, (staged) => work({ text, hash, lines, steps, context: staged })),
  };
}

async function defaultRecipe(context: Context): Promise<Recipe> {
  const text = `FROM ${DEFAULT_BASE}\nUSER root\nRUN ${buildLine(DEFAULT_INSTALL)}\n`;
  const parsed = await parseDockerfile(text, "The default recipe");
  return { ...(await recipeFrom(parsed, { folder: "", files: [] }, context)), install: DEFAULT_INSTALL };
}

async function ownRecipe(path: string, { repo, include = [] }: ReplayRequest, context: Context): Promise<Recipe> {
  const parsed = await parseDockerfile(await readText(path), path);
  const root = repo !== undefined && existsSync(repo) ? [realpathSync(repo)] : [];
  const request = {
    ...{ path, sources: parsed.sources, folders: [dirname(path), ...root] },
    include: root.flatMap((folder) => include.map((each) => resolve(folder, each))),
  };
  return { ...(await recipeFrom(parsed, await listContext(request, context.env, context), context)), path };
}

/** What every provider is to build for the user's own work. Undefined when a registry image was named. */
export function recipeFor(request: ReplayRequest, image: string | undefined, context: Context) {
  const { dockerfile: path, repo, include } = request;
  if (image && path !== undefined) throw new SetupError("Give either --dockerfile or --image.");
  if (image) return undefined;
  return context.session.keep(["recipe", path, repo, include], () =>
    path === undefined ? defaultRecipe(context) : ownRecipe(path, request, context),
  );
}

/** Refuses what cannot be a registry's image. */
export function checkImageName(image: string | undefined): void {
  if (!image) return;
  if (/^[./~]|(^|[./])(docker|container)file(\.[\w-]+)?$/i.test(image)) {
    throw new SetupError(`--image takes a registry's image, such as node:22. To build ${image}, give --dockerfile.`);
  }
  if (!/^\w[\w.:/@-]*$/.test(image))
    throw new SetupError(`${JSON.stringify(image)} is not an image's name. Give --image one such as node:22.`);
}
