/** Each example in the user docs that imports an Arena package is a whole program. It is compiled and run on the built packages. */
import { cpSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { userDocs } from "../contracts/names.ts";
import { publishedPackages } from "../release/manifests.ts";
import { bin, root, scratch, sh } from "./support/shell.ts";

const project = scratch("examples");
const examples = userDocs().flatMap((page) =>
  [...readFileSync(join(root, page), "utf8").matchAll(/```(js|ts)\n(.*?)```(?:\s+```text\n(.*?)```)?/gs)]
    .filter(([, , code]) => /from "@arena\//.test(code))
    .map(([, language, code, output], i) => ({
      file: `${page.replace(/\W/g, "-")}-${i + 1}.${language}`,
      code,
      output,
    })),
);

beforeAll(() => {
  const linked = publishedPackages().map(({ folder, manifest }) => [manifest.name, folder]);
  for (const [name, folder] of [...linked, ["@types/node", "node_modules/@types/node"]]) {
    mkdirSync(dirname(join(project, "node_modules", name)), { recursive: true });
    symlinkSync(join(root, folder), join(project, "node_modules", name));
  }
  // The examples may read the files that ship with the manual.
  cpSync(join(root, "examples"), join(project, "examples"), { recursive: true });
  cpSync(join(root, "examples/adapter/my-adapter.mjs"), join(project, "my-adapter.mjs"));
  // That file has no types of its own, and the conformance kit tests it.
  const factory = 'export default function (options: { root: string }): import("@arena/adapters").SandboxAdapter;';
  writeFileSync(join(project, "my-adapter.d.mts"), factory);
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  for (const { file, code } of examples) writeFileSync(join(project, file), code);
});
afterAll(() => rmSync(project, { recursive: true, force: true }));

test("the examples agree with the published types", async () => {
  expect(examples.length).toBeGreaterThan(12);
  const loose = { checkJs: true, allowJs: true, strict: false, noEmit: true, skipLibCheck: true };
  const compilerOptions = { ...loose, module: "nodenext", target: "es2023", types: ["node"] };
  writeFileSync(
    join(project, "tsconfig.json"),
    JSON.stringify({ compilerOptions, files: examples.map(({ file }) => file) }),
  );
  expect(await sh(bin("tsc"), [], project)).toBe("");
});

test.each(examples)("$file runs, and prints what its page says", async ({ file, output }) => {
  const [program, env] = [file.endsWith(".ts") ? bin("tsx") : "node", { ARENA_LOCAL_EXEC: "1", TMPDIR: project }];
  const printed = await sh(program, [file], project, env);
  if (output !== undefined) expect(printed).toBe(output);
});
