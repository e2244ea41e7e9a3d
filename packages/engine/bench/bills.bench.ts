import { interleave, show, wallMs } from "../../../scripts/bench/kit.ts";
import { plan } from "../dist/index.js";

const SESSIONS = 10_000;

/** Sessions of 10 to 90 calls, with a model's wait between most calls and a person's after every ninth. */
const timelines = Array.from({ length: SESSIONS }, (_, session) => {
  const calls = [];
  const gaps = [];
  let atMs = 0;
  for (let step = 0; step < 10 + (session % 81); step++) {
    const spread = (session * 7919 + step * 104_729) % 1000;
    const waitingFor = step % 9 === 8 ? ("person" as const) : ("model" as const);
    const startMs = atMs + (waitingFor === "person" ? 20_000 + 400 * spread : 2000 + 35 * spread);
    const endMs = startMs + 50 + 6 * spread;
    gaps.push({ startMs: atMs, endMs: startMs, waitingFor });
    calls.push({ startMs, endMs, step });
    atMs = endMs;
  }
  return { lengthMs: atMs, calls, gaps };
});

const request = { timelines, sessionsPerDay: 10 };
const { rows } = plan(request);
const stored = JSON.stringify(timelines);
const { bills, parses } = await interleave({
  bills: () => wallMs(() => plan(request)),
  parses: () => wallMs(() => JSON.parse(stored)),
});

show({
  name: `10,000 sessions billed on ${rows.length} providers, both policies`,
  value: bills,
  unit: "ms",
  detail: `${(bills / parses).toFixed(2)} times as long as JSON.parse of their timelines`,
  atMost: 1000,
});
