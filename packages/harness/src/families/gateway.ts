import { AdapterError, type GatewayAdapter, type GatewayReply } from "@arena/adapters";
import type { ParametersOf, Run } from "@arena/results";
import type { Brief, FamilyPlan, TrialMetrics } from "./plan.ts";

function cold({ socket, firstByteMs, firstTokenMs, totalMs }: GatewayReply): TrialMetrics["metrics"] {
  if (!socket) throw new AdapterError("own-fault", "The cold request went over a socket that was already open.");
  const openMs = (socket.dnsMs ?? 0) + socket.tcpMs + (socket.tlsMs ?? 0);
  return {
    ...Object.fromEntries(Object.entries(socket).filter(([, ms]) => ms !== undefined)),
    coldTtfbMs: firstByteMs - openMs,
    coldTtftMs: firstTokenMs - openMs,
    coldE2eMs: firstTokenMs,
    coldTotalMs: totalMs,
  };
}

function warm({ socket, firstByteMs, firstTokenMs, totalMs }: GatewayReply): TrialMetrics["metrics"] {
  if (socket)
    throw new AdapterError(
      "error",
      "The endpoint did not keep the connection open, so the second request was not warm.",
    );
  return { warmTtfbMs: firstByteMs, warmTtftMs: firstTokenMs, warmTotalMs: totalMs };
}

function controlWarnings({ trials }: Run, controls: string[]): string[] {
  if (trials.some(({ provider, outcome }) => outcome === "success" && controls.includes(provider))) return [];
  const effect = "so a gateway's own delay cannot be told from the model's";
  if (controls.length > 0) return [`The direct control (${controls.join(", ")}) gave no timings, ${effect}.`];
  return [
    `No direct control ran, ${effect}. Add the model's own provider, such as anthropic or openai, to the providers.`,
  ];
}

export function gatewayPlan({ parameters }: Brief<ParametersOf<"gateway">>): FamilyPlan<GatewayAdapter> {
  const { timeoutMs, ...request } = parameters;
  const controls: string[] = [];
  return {
    slots: [{ variant: "cold" }, { variant: "warm" }],

    refuse({ adapter }) {
      const resolved = adapter.resolve(request.model);
      return "refusal" in resolved ? resolved.refusal : undefined;
    },

    notes({ adapter }) {
      const resolved = adapter.resolve(request.model);
      return "model" in resolved && resolved.model !== request.model
        ? [`The model is asked for as ${resolved.model}.`]
        : [];
    },

    async stage({ id, adapter }) {
      if (adapter.control) controls.push(id);
    },

    warnings: (run) => controlWarnings(run, controls),

    async trial(scope, { variant }) {
      const connection = scope.adapter.connect();
      const send = async (step: string) =>
        (await scope.step(step, timeoutMs, (call) => connection.stream(request, call))).value;
      try {
        if (variant === "warm") await send("warm-up");
        const reply = await send("request");
        const times = variant === "warm" ? warm(reply) : cold(reply);
        const { outputTokens, tokensEstimated, model, totalMs } = reply;
        Object.assign(
          scope.details,
          { outputTokens },
          tokensEstimated && { tokensEstimated },
          model && { model: model.slice(0, 200) },
        );
        return { metrics: { ...times, outputTokensPerSec: outputTokens / (totalMs / 1000) } };
      } finally {
        connection.close();
      }
    },
  };
}
