// Another process that has only a claim: it destroys what it finds, and must then end by itself.
import { sandboxAdapters } from "../../src/sandbox/registry.ts";
import { guardConnections } from "../stand-ins/base/loopback.ts";

const { refused } = guardConnections();
const { id, options, claim } = JSON.parse(process.argv[2]);
const adapter = await sandboxAdapters.find((entry) => entry.id === id).create(options);
const call = { signal: new AbortController().signal };
await adapter.load(call);
const found = await adapter.find(claim, call);
for (const each of found) {
  await adapter.destroy(each, call);
  while (await adapter.exists(each, call));
}
await adapter.close?.();
console.log(JSON.stringify({ found, refused }));
