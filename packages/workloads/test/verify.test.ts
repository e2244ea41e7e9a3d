import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { workloads } from "../src/index.ts";

const resultOf = (values) =>
  `[arena-result ${Object.entries(values)
    .map((pair) => pair.join("="))
    .join(" ")}]`;

describe.each(workloads)("the verifier of $id", ({ verify, verifier: { constants }, command, setup = "" }) => {
  const good = resultOf(constants);
  const verdict = (stdout, rest = {}) => verify({ exitCode: 0, stdout, stderr: "", ...rest });
  const rejection = (reason) => ({ verified: false, reason: expect.stringContaining(reason) });

  test("accepts the result amid any noise, on either stream", () => {
    const noise = fc.string({ unit: fc.constantFrom(..."[]= \r\n\x1bé", "arena-result", "npm warn") });
    const property = fc.property(noise, noise, (before, after) => {
      expect(verdict(before + good + after)).toEqual({ verified: true });
      expect(verdict(before, { stderr: good + after })).toEqual({ verified: true });
    });
    fc.assert(property, { seed: 1, numRuns: 50 });
  });

  test("rejects empty output", () => {
    expect(verdict("")).toEqual(rejection("no complete result"));
  });

  test("rejects a result cut short at any point", () => {
    for (let end = 0; end < good.length; end++) expect(verdict(good.slice(0, end)).verified).toBe(false);
  });

  test("rejects each wrong or missing value", () => {
    for (const [name, value] of Object.entries(constants)) {
      const changed = value.slice(0, -1) + (value.endsWith("1") ? "2" : "1");
      for (const wrong of [changed, `${value}0`, value.slice(1)]) {
        expect(verdict(resultOf({ ...constants, [name]: wrong }))).toEqual(rejection(name));
      }
      const { [name]: _, ...others } = constants;
      expect(verdict(resultOf(others))).toEqual(rejection(`no ${name}`));
    }
  });

  test("rejects a right result beside a wrong one", () => {
    expect(verdict(`${good}\n${good.replace("=", "=x")}`).verified).toBe(false);
  });

  test("rejects a non-zero exit, whatever the output", () => {
    for (const exitCode of [1, 137, -1]) expect(verdict(good, { exitCode })).toEqual(rejection(`code ${exitCode}`));
  });

  test("rejects an echo of the command, and is not put off by one", () => {
    expect(verdict(setup + command).verified).toBe(false);
    expect(verdict(`${command}\n${good}`).verified).toBe(true);
  });
});

test("a reason holds little of the output, and no control character", () => {
  const { reason } = workloads[0].verify({
    exitCode: 0,
    stdout: resultOf({ answer: "\x1b".repeat(9999) }),
    stderr: "",
  });
  expect(reason).toMatch(/^[ -~]{1,200}$/);
});
