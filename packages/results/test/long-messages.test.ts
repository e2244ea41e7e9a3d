import fc from "fast-check";
import { expect, test } from "vitest";
import { renderMarkdown, report, reportView } from "../src/index.ts";
import { abridge } from "../src/internal/abridge.ts";
import { renderText } from "../src/render/terminal.ts";
import { failed, runOf } from "./support/runs.ts";

const END = "error setting rlimits for ready process: operation not permitted. Check the limits option.";

test.each([30, 3000])("a failure shows its cause and remedy after %i words of preamble", (words) => {
  const message = `The create failed: ${"detail ".repeat(words)}${END}`;
  const run = runOf("tti", { a: [failed({ failure: { class: "error", step: "create", message } })] });
  const view = reportView(report(run, { intervals: false }));
  for (const page of [renderMarkdown(view), renderText(view, { width: 80 })]) {
    expect(page).toContain("The create failed");
    expect(page.replace(/\s+/g, " ")).toContain(END);
    expect(page.length).toBeLessThan(5000);
  }
});

test("an abridged message fits, keeps both ends, and stays valid Unicode", () => {
  const texts = fc.string({ unit: "grapheme", maxLength: 200, size: "max" });
  const property = fc.property(texts, fc.integer({ min: 20, max: 200 }), (middle, most) => {
    const short = abridge(`start${middle}end`, most);
    expect(short.length).toBeLessThanOrEqual(most);
    expect(short).toMatch(/^start.*end$/s);
    expect(short.isWellFormed()).toBe(true);
    expect(abridge(short, most)).toBe(short);
  });
  fc.assert(property, { seed: 1 });
});
