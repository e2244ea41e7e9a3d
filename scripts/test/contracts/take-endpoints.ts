// Run files of the families that need an endpoint, taken on loopback under names that are no company's.
import { join } from "node:path";
import { startE2B } from "../../../packages/adapters/test/stand-ins/e2b.ts";
import { KEY, startGateway } from "../../../packages/adapters/test/stand-ins/gateway.ts";
import { startS3 } from "../../../packages/adapters/test/stand-ins/s3.ts";
import { startWiki } from "../../../packages/adapters/test/stand-ins/wiki.ts";
import { run } from "../../../packages/harness/src/index.ts";
import { configSchema } from "../../../packages/harness/src/internal.ts";

const refuse = (status) => (response) => response.writeHead(status).end('{"error":{"message":"a sample"}}');

export async function takeEndpoints(folder, dataDir) {
  const [store, gateway, wiki, cloud] = await Promise.all([
    startS3(),
    startGateway(),
    startWiki(),
    startE2B({ account: "unlimited" }),
  ]);
  const proxy = { baseUrl: `${gateway.url}/openai/v1`, apiKeyVariable: "SAMPLE_KEY", caFile: gateway.caFile };
  const live = {
    env: { ...store.env, ...cloud.env, ARENA_LIVE: "1", SAMPLE_KEY: KEY },
    config: configSchema.parse({
      providers: {
        box: { adapter: "e2b", image: "base", limits: "none" },
        store: { adapter: "s3" },
        proxy: { adapter: "openai-compatible", options: proxy },
      },
    }),
  };
  const local = { env: { PATH: process.env.PATH, ARENA_LOCAL_EXEC: "1" } };
  const take = (family, provider, parameters, options) =>
    run(
      { family, providers: [provider], parameters, trials: 2, vantage: "sample", seed: "sample" },
      { ...options, dataDir, out: join(folder, `runs/loopback-${family}.json`) },
    );
  try {
    await take("storage", "store", { sizeBytes: 1000 }, live);
    await take("fork", "store", { objects: 2, objectBytes: 1000 }, live);
    for (const family of ["pause", "snapshot"]) await take(family, "box", { dataBytes: 1000 }, live);
    // So that a failed trial and an excused one are kept too.
    gateway.script.push(refuse(500), refuse(429));
    await take("gateway", "proxy", {}, live);
    for (const family of ["browser-start", "browser-actions"]) {
      await take(family, "chromium", { url: wiki.article() }, local);
    }
  } finally {
    await Promise.all([store.close(), gateway.close(), wiki.close(), cloud.close()]);
  }
}
