import { sandboxAdapters } from "../../src/sandbox/registry.ts";

const { id, options = {}, spec, claim, script } = JSON.parse(process.argv[2]);
const call = { signal: new AbortController().signal, timeoutMs: 60_000 };
const adapter = await sandboxAdapters.find((each) => each.id === id).create(options);
const { stdout, stderr } = await (await adapter.create(spec, claim, call)).exec(script, call);
process.send(stdout + stderr);
process.on("disconnect", () => process.exit());
