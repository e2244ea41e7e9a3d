import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir, userInfo } from "node:os";
import { join } from "node:path";

async function listen(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server.address().port;
}

/** A TCP proxy that delays every chunk by `delayMs`, cuts a connection that is quiet for `idleMs`, and refuses all while `down`. */
async function startProxy(to) {
  const open = new Set();
  const proxy = {
    delayMs: 0,
    idleMs: 0,
    mayCut: () => true,
    down: false,
    connections: 0,
    cut: () => [...open].map((end) => end()),
  };
  const server = createServer({ noDelay: true }, (near) => {
    if (proxy.down) return near.destroy();
    proxy.connections++;
    const far = connect({ port: to, host: "127.0.0.1", noDelay: true });
    const end = () => open.delete(end) && [near, far].map((socket) => socket.destroy());
    open.add(end);
    near.setTimeout(proxy.idleMs);
    near.on("timeout", async () => ((await proxy.mayCut()) ? end() : near.setTimeout(proxy.idleMs)));
    for (const [from, onto] of [
      [near, far],
      [far, near],
    ]) {
      const later = (act) => (proxy.delayMs ? setTimeout(act, proxy.delayMs) : act());
      from.on("data", (chunk) => later(() => onto.write(chunk)));
      from.on("error", () => {}).on("close", () => later(end));
    }
  });
  return Object.assign(proxy, { port: await listen(server), close: () => server.close() && proxy.cut() });
}

/** The real OpenSSH server on loopback, behind a proxy, with keys of its own. `options` go to `createContainer`. */
export async function startSshd() {
  const folder = mkdtempSync(join(tmpdir(), "arena-sshd-"));
  const file = (name) => join(folder, name);
  for (const key of ["host", "user", "other"])
    execFileSync("ssh-keygen", ["-qt", "ed25519", "-N", "", "-f", file(key)]);
  mkdirSync("/run/sshd", { recursive: true });
  const spare = createServer();
  const port = await listen(spare);
  await once(spare.close(), "close");
  // With a home of its own, no call waits for the shell start-up files of whoever runs the tests.
  const settings = [`ListenAddress=127.0.0.1:${port}`, `AuthorizedKeysFile=${file("user.pub")}`, "StrictModes=no"];
  const flags = [...settings, `SetEnv=HOME=${folder}`, "PidFile=none", "PasswordAuthentication=no", "UsePAM=yes"].map(
    (each) => `-o${each}`,
  );
  const sshd = spawn("/usr/sbin/sshd", ["-De", "-f/dev/null", `-h${file("host")}`, ...flags], {
    stdio: ["ignore", "ignore", "pipe"],
  });
  const [said] = await once(sshd.stderr, "data");
  if (!String(said).includes("listening")) throw new Error(`sshd did not start: ${said}`);
  sshd.stderr.resume();
  const proxy = await startProxy(port);

  /** `known` is the key that the client expects of the server, and `identity` the one that it logs in with. */
  function options({ known = "host", identity = "user", more = [] } = {}) {
    const hosts = file(`known-${known}`);
    writeFileSync(hosts, known ? `[127.0.0.1]:${proxy.port} ${readFileSync(file(`${known}.pub`), "utf8")}` : "");
    const own = [`UserKnownHostsFile=${hosts}`, "GlobalKnownHostsFile=/dev/null", "IdentitiesOnly=yes"];
    return {
      ssh: `ssh://${userInfo().username}@127.0.0.1:${proxy.port}`,
      sshArguments: ["-F/dev/null", `-i${file(identity)}`, ...own.map((each) => `-o${each}`), ...more],
    };
  }
  return {
    proxy,
    options,
    stop() {
      proxy.close();
      sshd.kill();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
