import fc from "fast-check";
import { expect, test } from "vitest";
import { passesGate, readClock } from "../src/families/clock.ts";

test.each([
  ["a point", "__SANDBOX_CLOCK 100.25 1790000000.999999 100.26 1790000001.000124\n"],
  ["a decimal comma", "__SANDBOX_CLOCK 100.25 1790000000,999999 100.26 1790000001,000124\n"],
  ["CRLF and noise", "warning: setlocale\r\n__SANDBOX_CLOCK 100.25 1790000000.999999 100.26 1790000001.000124\r\nbye"],
  [
    "an earlier line",
    "__SANDBOX_CLOCK 1.0 1.0 9.0 9.0\n__SANDBOX_CLOCK 100.25 1790000000.999999 100.26 1790000001.000124",
  ],
])("a clock line with %s gives exact spans", (_, output) => {
  expect(readClock(output)).toEqual({ uptimeMs: 10, wallMs: 0.125 });
});

test.each([
  "",
  "__SANDBOX_CLOCK 1.0  2.0 ",
  "__SANDBOX_CLOCK 1.0 2.0 3.0",
  "x __SANDBOX_CLOCK 1.0 1.0 1.0 1.0",
  "__SANDBOX_CLOCK 1.0 1e3 1.0 NaN",
])("%j is no clock line", (output) => expect(readClock(output)).toBeUndefined());

test.each([
  [0, 20, true],
  [30, 10, true],
  [0, 20.001, false],
  [-10, 0, false],
  [0, -0.001, false],
])("uptime %d ms against wall %d ms passes the gate: %s", (uptimeMs, wallMs, passes) => {
  expect(passesGate({ uptimeMs, wallMs })).toBe(passes);
});

test("any span survives the trip through text, amid any noise", () => {
  const text = (micros, mark) => `${micros / 1_000_000n}${mark}${String(micros % 1_000_000n).padStart(6, "0")}`;
  const start = fc.bigInt(10n ** 15n, 4n * 10n ** 15n);
  fc.assert(
    fc.property(
      start,
      fc.integer({ min: -1e9, max: 1e9 }),
      fc.constantFrom(".", ","),
      fc.string(),
      (from, span, mark, noise) => {
        const line = `__SANDBOX_CLOCK 5.00 ${text(from, mark)} 5.00 ${text(from + BigInt(span), mark)}`;
        expect(readClock(`${noise}\n${line}\n${noise}`).wallMs).toBeCloseTo(span / 1000, 6);
      },
    ),
    { seed: 1, numRuns: 500 },
  );
});

test("a damaged line gives finite spans or nothing", () => {
  const piece = fc.constantFrom(
    "__SANDBOX_CLOCK",
    " 1.5",
    " 2,25",
    " 9".padEnd(400, "9"),
    ".",
    " ",
    "\n",
    "-",
    "e9",
    "\0",
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 12 }), (pieces) => {
      const spans = readClock(`__SANDBOX_CLOCK 1.0 1.0${pieces.join("")}`);
      expect(Object.values(spans ?? {}).every(Number.isFinite)).toBe(true);
    }),
    { seed: 1, numRuns: 2000 },
  );
});
