import { readFileSync } from "node:fs";
import { join } from "node:path";
import { defaultClientConditions, defineConfig, type Plugin } from "vite";

/** The fonts' licence asks to travel with them. */
const fontLicences: Plugin = {
  name: "font-licences",
  generateBundle() {
    const read = (font: string) =>
      readFileSync(join(import.meta.dirname, "node_modules/@fontsource-variable", font, "LICENSE"), "utf8");
    this.emitFile({
      type: "asset",
      fileName: "font-licences.txt",
      source: ["archivo", "jetbrains-mono"].map(read).join("\n\n"),
    });
  },
};

export default defineConfig({
  plugins: [fontLicences],
  resolve: {
    conditions: ["@arena/source", ...defaultClientConditions],
    // The API embeds this build, so the part of it that a static site runs in the browser is taken from its source.
    alias: { "@arena/api/site": join(import.meta.dirname, "../api/src/benchmarks/pages/site.ts") },
  },
  // Scripts and styles find each other by relative addresses, so that a static site works under any path.
  experimental: { renderBuiltUrl: (_, { hostType }) => ({ relative: hostType !== "html" }) },
  // The content security policy allows no data: fonts or scripts, so nothing is inlined.
  build: {
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    // React Query's "use client" directives mean nothing in a bundle for browsers.
    rolldownOptions: {
      onLog: (level, log, report) => void (log.code === "MODULE_LEVEL_DIRECTIVE" || report(level, log)),
    },
  },
  server: { proxy: { "/api": { target: `http://127.0.0.1:${process.env.PORT ?? 3000}`, changeOrigin: false } } },
});
