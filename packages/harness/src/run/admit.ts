import { SetupError, type Size } from "@arena/adapters";
import {
  type Conditions,
  describeReason,
  formatSize,
  type Participant as ParticipantRecord,
  setReason,
  sizesDiffer,
} from "@arena/results";
import type { Context } from "../config/context.ts";
import type { RunRequest } from "../config/request.ts";
import type { Plan } from "../families/plan.ts";
import { givenSize, priceFor, requestedSize } from "../providers/billing.ts";
import { planImage } from "../providers/images.ts";
import type { Participant } from "../providers/participant.ts";

interface Asked {
  request: RunRequest;
  conditions: Conditions;
}

/** The tools that a session's images are chosen for, so that its runs all get the same one. */
export const toolsOfSession = ({ session }: Context) => session.keep(["tools"], () => new Set<string>());

const unsuited = (detail: string | undefined) => (detail ? ({ code: "unsuited", detail } as const) : undefined);

/** Sorts out who can run a plan, and how each gives its size and tools. */
export function admit(given: Participant[], plan: Plan, { request, conditions }: Asked, context: Context) {
  const { family, providers } = request;
  const tools = [...(plan.tools ?? []), ...toolsOfSession(context)];
  const participants: Participant[] = [];
  const skipped: ParticipantRecord[] = [];
  for (const built of given) {
    const { id, adapter } = built;
    const kept = context.session.keep(["participant", adapter.kind, id], () => built);
    const imagePlan = planImage(kept, conditions, tools);
    const participant = { ...kept, imagePlan, image: imagePlan && "image" in imagePlan ? imagePlan.image : undefined };
    const lack = imagePlan?.action === "lack" ? imagePlan : undefined;
    const toolless = plan.slots.every((slot) => plan.toolsOf?.(slot).some((tool) => lack?.tools.includes(tool)));
    const lacking = plan.lacks?.(participant) ?? unsuited(toolless ? lack?.reason : undefined);
    const refusal = plan.race ? lacking : unsuited(plan.refuse?.(participant));
    if (refusal && !providers.includes("all"))
      throw new SetupError(`${id} cannot run ${family}. ${describeReason(refusal)}`);
    if (refusal ?? lacking) skipped.push(setReason({ id, name: adapter.info.name }, "skipped", refusal ?? lacking));
    else participants.push(participant);
  }
  return { participants, skipped };
}

/** What will keep a participant from a rank, from some of the work or from a bill. */
export function foresee(
  participant: Participant,
  all: readonly Participant[],
  plan: Plan,
  { request, conditions }: Asked,
): string[] {
  const { id, imagePlan } = participant;
  const asked = requestedSize(participant, conditions);
  const size = givenSize(participant, conditions);
  const differs = (other: Size) => sizesDiffer(size.vcpu, other.vcpu) || sizesDiffer(size.memoryGiB, other.memoryGiB);
  const lack = imagePlan?.action === "lack" ? imagePlan : undefined;
  const ruledOut = plan.slots.filter((slot) => plan.toolsOf?.(slot).some((tool) => lack?.tools.includes(tool)));
  const offSize = differs(asked) && all.some((other) => differs(givenSize(other, conditions)));
  return [
    offSize &&
      `${id} will give ${formatSize(size)} where ${formatSize(asked)} is asked for, and sizes that differ are not ranked. ` +
        "Ask every provider for that size with --vcpu and --memory.",
    ruledOut.length > 0 && `${id} cannot run ${ruledOut.map(({ workload }) => workload).join(", ")}. ${lack?.reason}`,
    request.maxUsd !== undefined &&
      plan.lifetime !== undefined &&
      !priceFor(participant, conditions) &&
      `${id} has no price, so it gets no bill, and the budget counts it at the other providers' median. ` +
        `Give yours as providers.${id}.rates in arena.config.json.`,
  ].filter((warning) => warning !== false);
}
