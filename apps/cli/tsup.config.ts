import { defineConfig } from "tsup";

export default defineConfig({ entry: { arena: "src/main.ts" }, format: "esm", target: "node20", clean: true });
