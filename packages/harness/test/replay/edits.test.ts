import { expect, test } from "vitest";
import { applyEdits } from "../../src/own-work/edits.ts";

test.each([
  ["a\r\nb\r\n", { old: "a\nb", new: "c\nd" }, "c\r\nd\r\n"],
  ["a a", { old: "a", new: "$&", all: true }, "$& $&"],
  ["x\ny\nx\n", { under: [], oldLines: ["x"], newLines: ["z"], atEnd: true }, "x\ny\nz\n"],
  ["a\na\na", { old: "a", new: "$&", fromLine: 2 }, "a\n$&\na"],
  ["a\nc\n", { afterLine: 1, text: "b" }, "a\nb\nc\n"],
  ["a\n", { afterLine: "last", text: "b" }, "a\nb\n"],
  ["a\nb\nc\nd\n", { afterLine: 1, replacing: 2, text: "x" }, "a\nx\nd\n"],
  [
    "def f():\n    return 1\ndef g():\n    return 1 \n",
    { under: ["def g():"], oldLines: ["    return 1"], newLines: ["    return 2"], atEnd: false },
    "def f():\n    return 1\ndef g():\n    return 2\n",
  ],
  ["a a", { old: "a", new: "b" }, /more than once/],
  ["a", { old: "b", new: "c" }, /not in the file/],
])("edits %j by %j", (text, edit, expected) => {
  if (typeof expected === "string") expect(applyEdits(text, [edit])).toBe(expected);
  else expect(() => applyEdits(text, [edit])).toThrow(expected);
});
