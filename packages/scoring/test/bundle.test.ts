import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { runInNewContext } from "node:vm";
import { build } from "vite";
import { expect, test } from "vitest";

const entry = fileURLToPath(new URL("../src/index.ts", import.meta.url));

async function bundle(code) {
  const { output } = await build({
    configFile: false,
    logLevel: "silent",
    plugins: [
      { name: "app", resolveId: (id) => (id === "app" ? id : null), load: (id) => (id === "app" ? code : null) },
    ],
    build: {
      write: false,
      rollupOptions: { input: "app", external: (id) => !/^(app$|[./])/.test(id), output: { format: "iife" } },
    },
  });
  return output[0];
}

test("importing one function leaves the rest out", async () => {
  const { code } = await bundle(
    `import { quantile } from ${JSON.stringify(entry)}; globalThis.found = quantile([1, 3], 0.5);`,
  );
  expect(code.length).toBeLessThan(2500);
  expect(code).not.toMatch(/both-bad|resamples|ttiMs/);
});

test("the whole package imports nothing, and runs with only the language's own globals", async () => {
  const { code, imports } = await bundle(
    `import * as scoring from ${JSON.stringify(entry)}; globalThis.scoring = scoring;`,
  );
  expect(imports).toEqual([]);
  const use = `[scoring.clusterBootstrap([[1, 2], [3]]).estimate, scoring.bradleyTerry([{ a: "x", b: "y", winner: "tie" }]).ratings[0].rating].join()`;
  expect(runInNewContext(`${code};${use}`)).toBe("2,1000");
  const manifest = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8"));
  expect([manifest.dependencies, manifest.sideEffects]).toEqual([undefined, false]);
});
