import type { TemplateBuilder } from "e2b";
import type { ImageNeed, ImagePlan, NewAccount, Size } from "../../contracts/account.ts";
import type { Call } from "../../contracts/adapter.ts";
import type { BuildStep, ImageBuilder } from "../../contracts/dockerfile.ts";
import type { PrepareRequest } from "../../contracts/sandbox.ts";
import { buildLine } from "../../support/shell.ts";
import { imageName, registryOf, sizeInName } from "../cloud/image-name.ts";
import { contentOf } from "../cloud/recipe.ts";
import { sameSize } from "../cloud/sizes.ts";
import type { E2BClient } from "./client.ts";

export const BASE_SIZE = { vcpu: 2, memoryGiB: 0.5 };
const BASE_LACKS = ["numpy", "pandas"];

export const HOBBY: NewAccount = {
  plan: "Hobby",
  defaultSize: BASE_SIZE,
  missingTools: BASE_LACKS,
  limits: { createsPerSecond: 1 },
  sources: [
    {
      source: "github.com/e2b-dev/E2B: .github/workflows/templates.yml, templates/base/e2b.Dockerfile",
      date: "2026-12-25",
    },
    { source: "github.com/e2b-dev/docs: rate-limits.mdx", date: "2026-12-25" },
  ],
};

export const BUILDER: ImageBuilder = {
  lacks: ["stages", "unpack", "extended"],
  keeps: "One template, whose name begins with arena-, stays in the E2B account. Delete it in E2B's dashboard.",
};

/** E2B takes whole cores. */
const sizeGiven = ({ vcpu, memoryGiB }: Size): Size => ({ vcpu: Math.ceil(vcpu), memoryGiB });

export function planTemplate({ image, tools, ...wanted }: ImageNeed): ImagePlan {
  if (image && !registryOf(image))
    return { action: "use", image, size: image === "base" ? BASE_SIZE : sizeInName(image) };
  const size = sizeGiven(wanted);
  if (!image && sameSize(BASE_SIZE, size) && !tools.some((tool) => BASE_LACKS.includes(tool))) {
    return { action: "use", size };
  }
  return { action: "build", baseImage: image, keeps: BUILDER.keeps, size };
}

/** `Template.exists` will not do: a name is taken as soon as its build is asked for, even if that fails. */
export function isBuilt(client: E2BClient, alias: string, { signal }: Call): Promise<boolean> {
  const dataOf = <T>({ data, error, response }: { data?: T; error?: { message: string }; response: Response }) => {
    if (response.ok || response.status === 404) return data;
    throw client.failure(error?.message ?? response.statusText, { status: response.status });
  };
  return client.use({ signal }, async ({ api }) => {
    const named = dataOf(await api.GET("/templates/aliases/{alias}", { params: { path: { alias } }, signal }));
    if (!named) return false;
    const path = { templateID: named.templateID };
    const template = dataOf(await api.GET("/templates/{templateID}", { params: { path }, signal }));
    return template?.builds.some(({ status }) => status === "ready") ?? false;
  });
}

/**
 * The SDK's `fromDockerfile` splits quoted values at their spaces, and runs as `user` where Docker runs as root. A
 * template's variables end with its build, so they are written where each command's login shell reads them.
 */
function addSteps(template: TemplateBuilder, steps: readonly BuildStep[]): TemplateBuilder {
  template.setUser("root");
  for (const step of steps) {
    if (step.kind === "run") template.runCmd(step.command);
    else if (step.kind === "copy") template.copy(step.sources, step.target, { user: step.owner, mode: step.mode });
    else if (step.kind === "variable") template.setEnvs({ [step.name]: step.value });
    else if (step.kind === "workdir") template.setWorkdir(step.value);
    else template.setUser(step.value);
  }
  const lasting = steps.flatMap((step) => (step.kind === "variable" && step.lasts ? step.name : []));
  const names = [...new Set(lasting)].filter((name) => /^[A-Za-z_]\w*$/.test(name));
  if (names.length === 0) return template;
  const save = `for name in ${names.join(" ")}; do printf 'export %s=%q\\n' "$name" "\${!name}"; done`;
  return template.runCmd(`mkdir -p /etc/profile.d && ${save} >/etc/profile.d/arena-image.sh`, { user: "root" });
}

/** Builds the request's template, unless an earlier run did. Gives its name. */
export async function ensureTemplate(client: E2BClient, request: PrepareRequest, call: Call): Promise<string> {
  const { baseImage, install, dockerfile, onLog } = request;
  const size = sizeGiven(request);
  const name = imageName(size, ...contentOf(request));
  if (await isBuilt(client, name, call)) return name;
  await client.use(call, ({ Template }) => {
    const template = Template({ fileContextPath: dockerfile?.context.folder }).fromImage(baseImage);
    if (dockerfile) addSteps(template, dockerfile.steps);
    else if (install) template.runCmd(buildLine(install), { user: "root" });
    return Template.build(template, name, {
      cpuCount: size.vcpu,
      memoryMB: Math.round(size.memoryGiB * 1024),
      onBuildLogs: ({ message }) => onLog(message),
      signal: call.signal,
    });
  });
  return name;
}
