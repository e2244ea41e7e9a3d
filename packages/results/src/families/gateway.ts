import { FAMILY_FORMULAS } from "@arena/scoring";
import * as z from "zod";
import { type FamilyDefinition, rate, time } from "./definition.ts";
import { text, timeout, whole } from "./fields.ts";

const parameters = z.strictObject({
  model: text("claude-haiku-4-5").describe("The model that every endpoint is asked for"),
  prompt: text("Explain in about 300 words how a hash table works.").describe("The prompt"),
  maxTokens: whole(200, 1, 100_000).describe("The most tokens in a reply"),
  timeoutMs: timeout(45_000).describe("The limit on one request"),
});

const cold = { variant: "cold", detail: true };
const warm = { variant: "warm", detail: true };

export const gateway: FamilyDefinition<z.infer<typeof parameters>> = {
  id: "gateway",
  title: "AI gateway",
  kind: "gateway",
  summary: "How soon a model's first token arrives through a gateway, and how quickly the rest follow.",
  procedure: [
    "Stream one prompt from one model at temperature 0, through each gateway and from the provider directly as a control.",
    "A cold trial opens a new socket and records its DNS, TCP and TLS times. Its end-to-end time runs to the first token.",
    "A warm trial times the second request on a connection.",
    "Tokens a second divide by the whole request. A stream without content fails.",
  ],
  parameters,
  choices: ["model"],
  defaults: { trials: 50, conditions: { concurrency: 1 } },
  variants: ["cold", "warm"],
  metrics: [
    time("warmTtftMs", "Warm first token", { variant: "warm" }),
    time("coldE2eMs", "Cold end to end", { variant: "cold" }),
    rate("outputTokensPerSec", "Token rate", "tokens/s"),
    time("dnsMs", "DNS", cold),
    time("tcpMs", "TCP", cold),
    time("tlsMs", "TLS", cold),
    time("coldTtfbMs", "Cold first byte", cold),
    time("coldTtftMs", "Cold first token", cold),
    time("coldTotalMs", "Cold whole request", cold),
    time("warmTtfbMs", "Warm first byte", warm),
    time("warmTotalMs", "Warm whole request", warm),
  ],
  headline: "warmTtftMs",
  phases: ["dnsMs", "tcpMs", "tlsMs", "coldTtftMs"],
  ranking: { by: "score", terms: FAMILY_FORMULAS.gateway },
  simulated: false,
};
