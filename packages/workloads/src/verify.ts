import { RESULT_MARK } from "./shell.ts";
import type { Output, Verifier, VerifyResult } from "./workload.ts";

/** What a constant may be: it travels between spaces and brackets, on one line. */
export const CONSTANT_VALUE = /^[^\s[\]\p{Cc}]{1,200}$/u;

/** Each result in the output, as its values by name. One that lacks its closing bracket was cut short and is none. */
export function readResults({ stdout, stderr }: Output): Map<string, string>[] {
  const matches = `${stdout}\n${stderr}`.matchAll(new RegExp(`\\[${RESULT_MARK} ([^[\\]\\n]*)\\]`, "g"));
  return Array.from(matches, ([, fields = ""]) => {
    const pairs = fields.split(/\s+/).map((field) => field.split("="));
    return new Map(pairs.map(([name = "", ...value]) => [name, value.join("=")]));
  });
}

const rejected = (reason: string): VerifyResult => ({ verified: false, reason });
const shown = (value: string) => value.slice(0, 80).replace(/[^ -~]/g, "?");

export function verifyOutput({ constants }: Verifier, output: Output): VerifyResult {
  if (output.exitCode !== 0) return rejected(`The command exited with code ${output.exitCode}.`);
  const results = readResults(output);
  if (results.length === 0) return rejected("The output holds no complete result.");
  for (const values of results) {
    for (const [name, expected] of Object.entries(constants)) {
      const value = values.get(name);
      if (!value) return rejected(`The result has no ${name}.`);
      if (value !== expected) return rejected(`The result has ${name}=${shown(value)}, and ${expected} was expected.`);
    }
  }
  return { verified: true };
}
