import { formatMs } from "@arena/results";
import { formatPercent, formatUsd } from "@arena/results/internal";
import { formatCount } from "../../providers/amounts.ts";
import type { Activity } from "../activity.ts";
import { totalUsd } from "../charges.ts";
import { demandOf } from "../demand.ts";
import type { Invoice } from "../invoice.ts";
import { candidatesOf } from "./field.ts";
import type { PlanRequest } from "./plan.ts";
import { rowOf } from "./row.ts";
import type { Policy } from "./view.ts";

/** A stretch of the strip. Its ends are shares of the strip's width. */
export interface StripSpan<Kind> {
  kind: Kind;
  from: number;
  to: number;
}

export interface StripLane {
  provider: string;
  name: string;
  /** This session's bill. */
  total: string;
  /** A span's height is its dollars a second, as a share of the highest in any lane, so areas compare as dollars do. */
  spans: (StripSpan<"compute" | "idle" | "storage"> & { height: number })[];
}

/** One session as commands and gaps, with what each provider bills for them. */
export interface SessionStrip {
  /** The session's place, from 0, among `sessions` in order of length. */
  index: number;
  sessions: number;
  caption: string;
  /** The time that the strip's width stands for. */
  length: string;
  spans: StripSpan<"command" | "model" | "person">[];
  lanes: StripLane[];
}

const MOST_CALLS_DRAWN = 400;

function spansOf({ stretches, personWaits = [] }: Activity) {
  let at = 0;
  return stretches.slice(0, 2 * MOST_CALLS_DRAWN + 1).map((seconds, i) => {
    const kind = i % 2 === 1 ? "command" : personWaits.includes(i) ? "person" : "model";
    const from = at;
    at += seconds;
    return { kind, from, to: at } as const;
  });
}

/** Dollars a second while a command runs, and while the sandbox is idle but running. */
function ratesOf({ charges, reading: { busySeconds, billedSeconds } }: Invoice) {
  const timed = charges.filter(({ item }) => item === "cpu" || item === "memory" || item === "sandbox");
  const computeUsd = totalUsd(timed, "computeUsd");
  const idleSeconds = billedSeconds - busySeconds;
  return {
    compute: busySeconds > 0 ? computeUsd / busySeconds : 0,
    idle: idleSeconds > 0 ? (totalUsd(timed) - computeUsd) / idleSeconds : 0,
    storage: 0,
  };
}

export interface StripOptions {
  /** The lanes, in order. */
  providers: readonly string[];
  policy: Policy;
  /** By default, the session of middling length. */
  index?: number;
}

export function sessionStrip(request: PlanRequest, { providers, policy, index: asked }: StripOptions): SessionStrip {
  const demand = demandOf(request);
  const sessions = [...demand.sessions].sort((a, b) => a.seconds - b.seconds);
  const index = Math.min(sessions.length - 1, asked ?? Math.floor(sessions.length / 2));
  const session = sessions[index] as Activity;
  const timed = spansOf(session);
  const width = timed.at(-1)?.to || 1;
  const share = <Span extends StripSpan<string>>(span: Span) => ({
    ...span,
    from: span.from / width,
    to: span.to / width,
  });

  const alone = { ...demand, sessions: [session], finished: 1 };
  const lanes = (providers.length > 0 ? candidatesOf({ ...request, providers }) : []).flatMap((candidate) => {
    const row = rowOf(candidate, alone);
    if ("status" in row) return [];
    const invoice = (policy === "paused" && row.paused) || row;
    const spans = timed.flatMap(({ kind, from, to }): StripSpan<"compute" | "idle" | "storage">[] => {
      if (kind === "command") return [{ kind: "compute", from, to }];
      const asleep = Math.min(to, from + (invoice.sleepsAfterSeconds ?? Infinity));
      const both = [{ kind: "idle", from, to: asleep } as const, { kind: "storage", from: asleep, to } as const];
      return both.filter((span) => span.to > span.from);
    });
    const total = formatUsd(invoice.sessionUsd, row.estimated);
    return [{ provider: row.provider, name: row.name, total, spans, rates: ratesOf(invoice) }];
  });
  const highest = Math.max(...lanes.flatMap(({ rates }) => Object.values(rates))) || 1;
  const cut = timed.length < session.stretches.length ? ` The first ${MOST_CALLS_DRAWN} commands are drawn.` : "";
  return {
    index,
    sessions: sessions.length,
    caption:
      `${formatMs(session.seconds * 1000)}, with ${formatCount(session.calls, "call")}. ` +
      `A command runs for ${formatPercent(session.busySeconds / session.seconds || 0)} of it.${cut}`,
    length: formatMs(width * 1000),
    spans: timed.filter(({ kind, from, to }) => kind === "command" || to > from).map(share),
    lanes: lanes.map(({ rates, spans, ...lane }) => ({
      ...lane,
      spans: spans.map((span) => ({ ...share(span), height: rates[span.kind] / highest })),
    })),
  };
}
