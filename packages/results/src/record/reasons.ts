import * as z from "zod";
import { formatMs, formatUsd, plural } from "../internal/numbers.ts";
import { EXCUSES } from "./trial.ts";

const amount = z.number().nonnegative();
/** Words from elsewhere, such as an adapter or a provider's error. They are shown, and never read. */
const detail = z.string();
const coded = <Code extends string, Fields extends z.ZodRawShape>(code: Code, fields: Fields) =>
  z.object({ code: z.literal(code), ...fields });

/** Why a provider had no trials, too few, or no rank. */
export const providerReasonSchema = z.discriminatedUnion("code", [
  /** A key, an SDK or a program is missing. */
  coded("not-ready", { detail }),
  /** It cannot do this kind of work, or its image lacks the tools. */
  coded("unsuited", { detail }),
  coded("lacks", { ability: z.string(), detail }),
  /** It was meant to run, but its image or its account could not be made ready. */
  coded("not-prepared", { detail }),
  coded("unreachable", { forMs: amount }),
  coded("unconfirmed-destroys", { resources: amount, detail }),
  coded("account-refused", { class: z.enum(EXCUSES), detail }),
  coded("no-sandbox", {}),
  coded("off-size", {}),
  coded("no-size-peer", {}),
  coded("burst-cut-short", { trials: amount }),
  coded("too-few", { of: z.enum(["successes", "counted trials", "runs"]), needed: amount, has: amount }),
  coded("no-success", {}),
  coded("no-figure", {}),
  coded("checks-only", {}),
  /** Any other reason that an adapter, a profile or a file's source gives. */
  coded("stated", { detail }),
]);
export type ProviderReason = z.infer<typeof providerReasonSchema>;

export function describeReason(reason: ProviderReason): string {
  switch (reason.code) {
    case "lacks":
      return `lacks ${reason.ability}${reason.detail && ` (${reason.detail.replace(/\.$/, "")})`}`;
    case "unreachable":
      return `It could not be reached for ${formatMs(reason.forMs)}.`;
    case "unconfirmed-destroys":
      return `${plural(reason.resources, "resource")} may still be running there, so no more were made. ${reason.detail}`;
    case "account-refused":
      return `It kept refusing this account (${reason.class}): ${reason.detail}`;
    case "no-sandbox":
      return "the bare local executor is no sandbox";
    case "off-size":
      return "its size differs from the others'";
    case "no-size-peer":
      return "no other provider had the same size";
    case "burst-cut-short":
      return `the account's quota cut its burst short by ${plural(reason.trials, "trial")}`;
    case "too-few":
      return `a ${reason.of === "runs" ? "pooled " : ""}rank needs ${reason.needed} ${reason.of}, and it has ${reason.has}`;
    case "no-success":
      return "no trial succeeded";
    case "checks-only":
      return "checks are passed or failed, and give no rank";
    case "no-figure":
      return "its trials lack the figure that ranks";
    default:
      return reason.detail;
  }
}

/** The codes behind a provider's sentences of the same names. */
export const providerReasonsSchema = z.object({
  skipped: providerReasonSchema.optional(),
  stopped: providerReasonSchema.optional(),
  unranked: providerReasonSchema.optional(),
  /** Where a setting sent it, in place of the provider's own service. */
  redirectedTo: z.string().optional(),
});

type Setback = "skipped" | "stopped" | "unranked";
type Explained = { [Field in Setback]?: string } & { reasons?: z.infer<typeof providerReasonsSchema> };

/** Records on a provider why it was skipped, stopped or unranked: the code, and its sentence. Undefined clears both. */
export function setReason<Provider extends Explained & { id: string }>(
  provider: Provider,
  setback: Setback,
  reason: ProviderReason | undefined,
): Provider & Explained {
  const { [setback]: _, ...others } = provider.reasons ?? {};
  const reasons = { ...others, ...(reason && { [setback]: reason }) };
  return Object.assign(provider, {
    [setback]: reason && describeReason(reason),
    reasons: Object.keys(reasons).length > 0 ? reasons : undefined,
  });
}

/** Why a provider was skipped, stopped or unranked, if it was. */
export function reasonFor(provider: Explained, setback: Setback): ProviderReason | undefined {
  const sentence = provider[setback];
  return sentence === undefined ? undefined : (provider.reasons?.[setback] ?? { code: "stated", detail: sentence });
}

/** What befell a run as a whole. */
const runReasonSchema = z.discriminatedUnion("code", [
  /** Another round could have passed the budget. `lostUsd` of it is set aside for trials that a kill cut off. */
  coded("out-of-money", { maxUsd: amount.optional(), lostUsd: amount.optional() }),
  coded("out-of-time", { maxMinutes: amount.optional() }),
  /** The family found that more trials would be wasted, as when a step fails on every provider. */
  coded("futile", { detail }),
  coded("resumed", { at: z.string(), splitBurst: z.boolean() }),
  /** How many things could not be confirmed gone, on each provider. */
  coded("leftovers", { on: z.array(z.object({ provider: z.string(), count: amount })) }),
]);
export type RunReason = z.infer<typeof runReasonSchema>;

/** Each stands beside the entry of the run's `warnings` that it was written as. */
export const runReasonsSchema = z.array(z.object({ reason: runReasonSchema, warning: z.string() }));
type Warned = { warnings: string[]; reasons?: z.infer<typeof runReasonsSchema> };

export function describeRunReason(reason: RunReason): string {
  switch (reason.code) {
    case "out-of-money": {
      const { maxUsd, lostUsd } = reason;
      const lost = lostUsd ? `, of which ${formatUsd(lostUsd)} is set aside for trials that a kill cut off` : "";
      return `The run stopped early: another round could have passed its budget of ${formatUsd(maxUsd)}${lost}. Raise --max-usd to go on.`;
    }
    case "out-of-time":
      return `The run stopped early, at its limit of ${formatMs((reason.maxMinutes ?? 0) * 60_000)}.`;
    case "futile":
      return reason.detail;
    case "resumed":
      return `The run was resumed at ${reason.at}${reason.splitBurst ? ", so its burst was split into smaller ones, which flatters a provider" : ""}.`;
    case "leftovers": {
      const counts = reason.on.map(({ provider, count }) => `${count} on ${provider}`).join(", ");
      return `Not everything could be confirmed gone (${counts}). Run \`arena sweep\` to make sure.`;
    }
  }
}

/** Records what befell a run: the code in `reasons`, and its sentence in `warnings`. */
export function addRunReason(run: Warned, reason: RunReason): void {
  const warning = describeRunReason(reason);
  run.warnings.push(warning);
  run.reasons = [...(run.reasons ?? []), { reason, warning }];
}

/** A run's warnings in order, each with its reason if it has one. */
export function runWarnings({ warnings, reasons = [] }: Warned): { warning: string; reason?: RunReason }[] {
  return warnings.map((warning) => reasons.find((one) => one.warning === warning) ?? { warning });
}
