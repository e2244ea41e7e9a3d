/** The gzipped JavaScript of the first page, followed through the build's own graph of imports. */
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "vite";
import { show } from "../../../scripts/bench/kit.ts";

const root = fileURLToPath(new URL("..", import.meta.url));
const built = await build({ root, logLevel: "error", build: { write: false } });
if (!("output" in built)) throw new Error("Vite gave no single bundle to weigh.");
const chunks = built.output.filter((file) => file.type === "chunk");
type Chunk = (typeof chunks)[number];

function withImports(start: Chunk[]): Set<Chunk> {
  const found = new Set(start);
  for (const { imports } of found) {
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) found.add(chunk);
  }
  return found;
}

const kilobytes = (some: Iterable<Chunk>) => [...some].reduce((sum, { code }) => sum + gzipSync(code).length, 0) / 1000;
const holds = (chunk: Chunk, path: string) => chunk.moduleIds.some((id) => id.includes(path));

const firstPage = withImports(chunks.filter((chunk) => chunk.isEntry || holds(chunk, "/pages/home/")));
const plot = chunks.filter((chunk) => holds(chunk, "@observablehq"));

show({
  name: "First page, gzipped JavaScript",
  value: kilobytes(firstPage),
  unit: "kB",
  detail: `${firstPage.size} files; all ${chunks.length} together are ${kilobytes(chunks).toFixed(0)} kB`,
  atMost: 150,
});
show({
  name: "Chart library on the first page",
  value: kilobytes(plot.filter((chunk) => firstPage.has(chunk))),
  unit: "kB",
  detail: `${kilobytes(plot).toFixed(0)} kB, loaded with the first chart`,
  atMost: 0,
});
