import fc from "fast-check";
import { expect, test } from "vitest";
import { readRun } from "../src/index.ts";

/** Rows are parted by " / ". A failure is null. */
const read = (text, columns = {}) => readRun(text.replaceAll(" / ", "\n"), { name: "t", columns });
const msOf = (text, columns = {}) => read(text, columns).trials.map(({ metrics }) => metrics?.timeMs ?? null);

test.each([
  ["provider,ms,failure_reason / a,1, / a,2,boom", [1, null]],
  ["provider,ms,errorMessage / a,1,N/A / a,2,boom", [1, null]],
  ["provider,ms,failed / a,1,false / a,2,TRUE", [1, null]],
  ["provider,ms,timed_out / a,1,0 / a,2,1", [1, null]],
  ["provider,ms,exit_code / a,1,0 / a,2,137", [1, null]],
  ["provider,ms,http_status / a,1,200 / a,2,503", [1, null]],
  ["provider,ms,is_success / a,1,1 / a,2,0", [1, null]],
  ["provider,ms,result / a,1,pass / a,2,FAIL", [1, null]],
  ["provider,ms,status,error / a,1,ok, / a,2,ok,boom / a,,timeout,", [1, null, null]],
  ["provider,ms,state,timeout_ms,std_error / a,1,warm,30000,0.4 / a,2,cold,30000,0.5", [1, 2]],
  ["provider,duration_us / a,1500", [1.5]],
  ["provider,elapsedNs / a,1500000000", [1500]],
  ["provider,Time (min) / a,2", [120_000]],
  ["provider,boot_s,region / a,2,us", [2000]],
  ["provider,time / a,2 s / a,500µs", [2000, 0.5]],
  ["provider,latency,scale / a,2,seconds / a,3,ms", [2000, 3]],
  ["time,provider,duration / 2026-01-02T10:00:00Z,a,7", [7]],
  ["start_ms,provider,latency / 1766000001000,a,7", [7]],
  ["# provider,ms / a,1 / # a note, and more / a,2", [1, 2]],
  ["provider,ms,error / #2,,boom / #2,5, / a,1,", [null, 5, 1]],
  ["provider,ms / a,1 / #a,900", [1]],
])("reads %s", (text, expected) => expect(msOf(text)).toEqual(expected));

test.each([
  ["provider,latency_ms,startup_seconds / a,1,2", "--time-column", { time: "startup seconds" }, [2000]],
  ["provider,time / a,1766000001", "Unix times", { time: "time" }, [1766000001]],
  ["provider,boot / a,2", "no column of durations", { time: "boot", unit: "s" }, [2000]],
  ["provider,time (ticks) / a,2", "--unit", { unit: "us" }, [0.002]],
  ["provider,ms,unit / a,2,s", "as milliseconds and as seconds", { unit: "unit" }, [2000]],
  ["provider,value,unit / a,2,MB/s", "not a unit of time", { ignore: ["unit"] }, [2]],
  ["provider,ms,status / a,1,0 / a,2,1", "exit code or a failure", { success: ["0"] }, [1, null]],
  ["provider,ms,ok / a,1,yes / a,2,", "a blank cell", { success: ["yes"] }, [1, null]],
  ["provider,ms,status / a,1,ok / a,2,meh", 'line 3: "meh"', { success: ["ok", "meh"] }, [1, 2]],
  ["provider,ms,notes / a,1, / a,2,connection refused", "--failure-column", { failure: ["notes"] }, [1, null]],
  ["provider,ms,message / a,1, / a,2,no route", "--ignore-columns", { ignore: ["message"] }, [1, 2]],
  ["provider,ms,error_rate / a,1,0.02", "could mark a failure", { ignore: ["error_rate"] }, [1]],
  ["host,took / a,3", "--provider-column", { provider: "host" }, [3]],
])("refuses %s, until it is told", (text, message, columns, expected) => {
  expect(() => read(text)).toThrow(message);
  expect(msOf(text, columns)).toEqual(expected);
});

test("times with no unit that may well be seconds are not taken for milliseconds", () => {
  const text = "provider,duration / a,0.42 / b,47";
  expect(() => read(text)).toThrow('the unit of "duration" is not clear. Give it with --unit');
  expect(msOf(text, { unit: "s" })).toEqual([420, 47_000]);
  expect(msOf("provider,duration / a,98.5 / b,420")).toEqual([98.5, 420]);
});

test("a mistyped column gets a suggestion", () => {
  expect(() => read("provider,boot / a,2", { time: "bot" })).toThrow('Did you mean "boot"?');
});

test("the run says how it was read, and what was assumed", () => {
  expect(read("name,duration,region,error / a,1,eu,").warnings).toEqual([
    'Columns used: "name" for the provider; "duration" for the time, taken for milliseconds (--unit gives another); "error" for failures. Ignored: "region".',
  ]);
  expect(read("provider,ms,task / a,0,up / a,1,down / #a,3,up").warnings.join()).toMatch(
    /differ in "task" are pooled.*time of 0.*1 line starting with # as comments, from line 4/,
  );
});

test("the order of the columns, the delimiter and the quoting change nothing", () => {
  const columns = [
    ["provider", "a", "b"],
    ["value", "1.5", "20"],
    ["unit", "s", "ms"],
    ["exit code", "0", "0"],
    ["time", "1766000001", "1766000002"],
  ];
  const orders = fc.shuffledSubarray(columns, { minLength: columns.length });
  const same = fc.property(
    orders,
    fc.constantFrom(",", ";", "\t", "|"),
    fc.constantFrom("", '"'),
    (order, mark, quote) => {
      const lines = [0, 1, 2].map((i) => order.map((cells) => quote + cells[i] + quote).join(mark));
      expect(msOf(lines.join("\r\n"))).toEqual([1500, 20]);
    },
  );
  fc.assert(same, { seed: 3, numRuns: 60 });
});
