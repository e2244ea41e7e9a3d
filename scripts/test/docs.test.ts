import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { root } from "./support/shell.ts";

const pages = execFileSync("git", ["ls-files", "*.md"], { cwd: root, encoding: "utf8" }).trim().split("\n");
const proseOf = (path) => readFileSync(path, "utf8").replace(/```.*?```/gs, "");

function anchorsOf(path) {
  const headings = [...proseOf(path).matchAll(/^#+ (.*)$/gm)].map(([, title]) => title.toLowerCase());
  return headings.map((title) => title.replace(/[^\p{L}\d _-]/gu, "").replaceAll(" ", "-"));
}

test("every link between the pages leads somewhere", () => {
  const links = pages.flatMap((page) =>
    [...proseOf(join(root, page)).matchAll(/\]\((?!https?:)([^)\s]+)\)/g)].map(([, link]) => ({ page, link })),
  );
  const broken = links.filter(({ page, link }) => {
    const [file, anchor] = link.split("#");
    const target = file ? join(root, dirname(page), file) : join(root, page);
    return !existsSync(target) || (anchor !== undefined && !anchorsOf(target).includes(anchor));
  });
  expect(links.length).toBeGreaterThan(50);
  expect(broken).toEqual([]);
});
