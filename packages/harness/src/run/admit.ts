import { SetupError, type Size } from "@arena/adapters";
import { type Conditions, formatSize, type Participant as ParticipantRecord } from "@arena/results";
import { describeReason, setReason, sizesDiffer } from "@arena/results/internal";
import type { Context } from "../config/context.ts";
import type { RunRequest } from "../config/request.ts";
import type { FamilyPlan } from "../families/plan.ts";
import { givenSize, priceFor, requestedSize } from "../providers/billing.ts";
import { describeProblems } from "../providers/field.ts";
import { chooseImage, whyNoBuild } from "../providers/images.ts";
import type { Participant } from "../providers/participant.ts";
import type { Recipe } from "../providers/recipe.ts";

interface Asked {
  request: RunRequest;
  conditions: Conditions;
  recipe?: Recipe;
  /** A quote keeps a provider that cannot build the image, and lists that with what else is missing. */
  quote?: boolean;
}

/** What a session's images are chosen for, so that its runs all get the same one. */
export const imageOfSession = ({ session }: Context) =>
  session.keep(["image needs"], (): { tools: Set<string>; recipe?: Recipe } => ({ tools: new Set() }));

const unsuited = (detail: string | undefined) => (detail ? ({ code: "unsuited", detail } as const) : undefined);

/** Sorts out who can run a plan, and how each gives its size and tools. */
export function admit(
  given: Participant[],
  plan: FamilyPlan,
  { request, conditions, recipe, quote }: Asked,
  context: Context,
) {
  const { family, providers } = request;
  const tools = [...(plan.tools ?? []), ...imageOfSession(context).tools];
  const participants: Participant[] = [];
  const skipped: ParticipantRecord[] = [];
  const unbuildable: string[] = [];
  for (const built of given) {
    const { id, adapter } = built;
    const kept = context.session.keep(["participant", adapter.kind, id], () => built);
    const participant = { ...kept, ...chooseImage(kept, conditions, tools, recipe), runsOwnWork: family === "replay" };
    const { imagePlan } = participant;
    const noBuild = quote ? undefined : whyNoBuild(participant);
    if (noBuild && !providers.includes("all")) {
      unbuildable.push(describeProblems([noBuild]));
      continue;
    }
    const lack = imagePlan?.action === "lack" ? imagePlan : undefined;
    const toolless = plan.slots.every((slot) => plan.toolsOf?.(slot).some((tool) => lack?.tools.includes(tool)));
    const lacking = plan.lacks?.(participant) ?? unsuited(toolless ? lack?.reason : undefined);
    const refusal = plan.race ? lacking : unsuited(noBuild ? describeProblems([noBuild]) : plan.refuse?.(participant));
    if (refusal && !providers.includes("all"))
      throw new SetupError(`${id} cannot run ${family}. ${describeReason(refusal)}`);
    if (refusal ?? lacking) skipped.push(setReason({ id, name: adapter.info.name }, "skipped", refusal ?? lacking));
    else participants.push(participant);
  }
  if (unbuildable.length > 0) throw new SetupError(unbuildable.join("\n"));
  return { participants, skipped };
}

function otherImageWarning({ id, adapter, config, otherImage }: Participant, { conditions, recipe }: Asked) {
  if (!otherImage) return false as const;
  if (otherImage === "configured") return `${id} will run ${config.image}, as configured, and not ${recipe?.path}.`;
  const what =
    otherImage === "cannot-take"
      ? `take the image ${config.image ?? conditions.image}`
      : `build ${recipe?.path ?? "the default recipe"}`;
  return adapter.info.mode === "local"
    ? `${id} cannot ${what}, so it will use this machine's own tools. The container provider can.`
    : `${id} cannot ${what}, so it will run its stock image, whose tools may differ. ` +
        `Put an equal image in its own registry, and set providers.${id}.image in arena.config.json.`;
}

export const cautionsOf = (plan: FamilyPlan, participant: Participant) =>
  (plan.cautions?.(participant) ?? []).map((caution) => `${participant.id}: ${caution}`);

/** What will keep a participant from a rank, from some of the work or from a bill. */
export function foresee(
  participant: Participant,
  all: readonly Participant[],
  plan: FamilyPlan,
  wanted: Asked,
): string[] {
  const { request, conditions } = wanted;
  const { id, imagePlan } = participant;
  const asked = requestedSize(participant, conditions);
  const size = givenSize(participant, conditions);
  const differs = (other: Size) => sizesDiffer(size.vcpu, other.vcpu) || sizesDiffer(size.memoryGiB, other.memoryGiB);
  const lack = imagePlan?.action === "lack" ? imagePlan : undefined;
  const ruledOut = plan.slots.filter((slot) => plan.toolsOf?.(slot).some((tool) => lack?.tools.includes(tool)));
  const offSize = differs(asked) && all.some((other) => differs(givenSize(other, conditions)));
  return [
    otherImageWarning(participant, wanted),
    offSize &&
      `${id} will give ${formatSize(size)} where ${formatSize(asked)} is asked for, and sizes that differ are not ranked. ` +
        "Ask every provider for that size with --vcpu and --memory.",
    ruledOut.length > 0 && `${id} cannot run ${ruledOut.map(({ workload }) => workload).join(", ")}. ${lack?.reason}`,
    request.maxUsd !== undefined &&
      plan.lifetime !== undefined &&
      !priceFor(participant, conditions) &&
      `${id} has no price, so it gets no bill, and the budget counts it at the other providers' median. ` +
        `Give yours as providers.${id}.rates in arena.config.json.`,
    ...cautionsOf(plan, participant),
  ].filter((warning) => warning !== false);
}
