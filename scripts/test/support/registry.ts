import { fork } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

const SERVE = `
const [, , verdaccio, config] = process.argv;
require(verdaccio).runServer(config).then((server) => {
  server.listen(0, "127.0.0.1", () => process.send(server.address().port));
});
process.on("disconnect", () => process.exit());`;

/** Verdaccio on loopback. It has no uplink, so it can neither fetch nor forward anything. */
export async function startRegistry(folder, scope) {
  const [script, config] = [join(folder, "registry.cjs"), join(folder, "registry.yaml")];
  const settings = {
    storage: join(folder, "registry"),
    max_body_size: "50mb",
    web: { enable: false },
    uplinks: {},
    packages: { [`${scope}/*`]: { access: "$all", publish: "$all" } },
    log: { type: "stdout", level: "fatal" },
  };
  writeFileSync(script, SERVE);
  writeFileSync(config, JSON.stringify(settings));
  const child = fork(script, [createRequire(import.meta.url).resolve("verdaccio"), config], { execArgv: [] });
  const ended = once(child, "exit");
  const [port] = await Promise.race([
    once(child, "message"),
    ended.then(() => Promise.reject(new Error("Verdaccio did not start. Run pnpm install."))),
  ]);
  const url = `http://127.0.0.1:${port}/`;

  // A publisher gets these in place of the developer's own settings and tokens.
  const userconfig = join(folder, "publisher.npmrc");
  writeFileSync(userconfig, `registry=${url}\n${scope}:registry=${url}\n//127.0.0.1:${port}/:_authToken=rehearsal\n`);
  const consumerEnv = { [`npm_config_${scope}:registry`]: url };
  const publisherEnv = { ...consumerEnv };
  for (const [name, value] of Object.entries({ registry: url, userconfig, provenance: "false" })) {
    publisherEnv[`npm_config_${name}`] = publisherEnv[`NPM_CONFIG_${name.toUpperCase()}`] = value;
  }
  return { url, consumerEnv, publisherEnv, storage: settings.storage, stop: () => child.kill() && ended };
}
