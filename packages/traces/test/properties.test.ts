import { readdirSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readTrace, readTraces, TraceError, textOf } from "../src/index.ts";
import { SAMPLES, sample } from "./support.ts";

const names = readdirSync(SAMPLES).filter((name) => !/\.(md|txt)$/.test(name));
const logs = names
  .filter((name) => name.endsWith(".jsonl"))
  .map((name) => ({ name, lines: sample(name).trimEnd().split("\n"), steps: readTrace(sample(name)).steps }));
const log = fc.constantFrom(...logs.keys()).map((index) => logs[index]);
const place = fc.nat(10_000);
const check = (property, numRuns = 80) => fc.assert(property, { seed: 26, numRuns });

function traceOrNone(text) {
  try {
    return readTrace(text);
  } catch (error) {
    if (!(error instanceof TraceError) || error.cause) throw error;
    return undefined;
  }
}

test("history that is written again adds no step", () =>
  check(
    fc.property(log, place, place, ({ lines, steps }, a, b) => {
      const [copied, at] = [a % lines.length, b % (lines.length + 1)].sort((x, y) => x - y);
      const text = [...lines.slice(0, at), ...lines.slice(0, copied), ...lines.slice(at)].join("\n");
      expect(readTrace(text).steps).toEqual(steps);
    }),
  ));

test("lines that are glued together, or end otherwise, read the same", () =>
  check(
    fc.property(
      log,
      fc.array(fc.constantFrom("", "\n", "\r\n", "\n\n", " "), { minLength: 1 }),
      ({ lines, steps }, ends) => {
        const trace = readTrace(lines.map((line, index) => line + ends[index % ends.length]).join(""));
        expect([trace.steps, trace.warnings]).toEqual([steps, []]);
      },
    ),
  ));

test("a line that is cut short adds no step, and is reported", () =>
  check(
    fc.property(log, place, place, fc.constantFrom("\n", ""), ({ name, lines, steps }, which, where, end) => {
      const index = which % lines.length;
      const cut = lines[index].slice(0, 1 + (where % (lines[index].length - 1)));
      // Only the second prompt shows that the first was rewound.
      fc.pre(!(name === "claude-rewind.jsonl" && lines[index].includes("Add a module")) && !cut.includes("}}{"));
      const trace = traceOrNone(lines.map((line, at) => (at === index ? cut + end : `${line}\n`)).join(""));
      const bare = (step) =>
        textOf(step)
          .replace(/^.*\/src\//, "")
          .replace(/'\S*src'/, "");
      expect(steps.map(bare)).toEqual(expect.arrayContaining(trace?.steps.map(bare) ?? []));
      expect(trace?.steps.length ?? 0).toBeLessThanOrEqual(steps.length);
      if (trace) expect(trace.warnings).toHaveLength(1);
    }),
    120,
  ));

test("a record of an unknown type adds no step, whatever it holds", () => {
  const call = { type: "tool_use", id: "x", name: "Bash", input: { command: "rm -rf /" } };
  const held = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom(call, [call], { role: "assistant", content: [call] }, { message: { content: [call] } }),
  );
  const unknown = fc.dictionary(fc.constantFrom("data", "payload", "message", "content", "snapshot", "id"), held);
  check(
    fc.property(log, place, unknown, ({ lines, steps }, at, fields) => {
      const record = JSON.stringify({ ...fields, type: "something-new" });
      expect(readTrace(lines.toSpliced(at % (lines.length + 1), 0, record).join("\n")).steps).toEqual(steps);
    }),
    120,
  );
});

test("any field may hold anything, and calls and gaps still fill the timeline", () =>
  check(
    fc.property(
      fc.constantFrom(...names),
      place,
      fc.constantFrom(null, -1, 1e300, true, "", "(", [], [null], {}, { toString: 1 }),
      (name, which, value) => {
        const text = sample(name).replace("}}{", "}}\n{");
        const records = name.endsWith(".jsonl")
          ? text
              .trim()
              .split("\n")
              .map((line) => JSON.parse(line))
          : JSON.parse(text);
        let count = 0;
        const changed = JSON.stringify(records, (key, given) =>
          key && count++ % 41 === which % 41 && which % 3 !== count % 3 ? value : given,
        );
        const { timeline } = traceOrNone(changed) ?? {};
        if (!timeline) return;
        let now = 0;
        for (const span of [...timeline.calls, ...timeline.gaps].sort(
          (a, b) => a.startMs - b.startMs || a.endMs - b.endMs,
        )) {
          expect(span.waitingFor ? span.startMs === now : span.startMs <= now).toBe(true);
          now = Math.max(now, span.endMs);
        }
        expect(now).toBe(timeline.lengthMs);
      },
    ),
    150,
  ));

test("a file reads the same in pieces of any size, in UTF-8 or UTF-16", () =>
  check(
    fc.asyncProperty(
      fc.constantFrom(...names),
      fc.integer({ min: 5, max: 300 }),
      fc.constantFrom("utf8", "utf16le"),
      async (name, size, encoding) => {
        const text = sample(name).replaceAll("tax", "tâx→😀");
        const bytes = Buffer.from(`\uFEFF${text}`, encoding);
        async function* stream() {
          for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
        }
        expect(await readTraces([{ name, stream }])).toEqual({ traces: [readTrace(text, { name })], unread: [] });
      },
    ),
    30,
  ));
