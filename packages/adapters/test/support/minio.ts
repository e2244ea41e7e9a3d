import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { KEYS, type TestStore, testStore } from "./store.ts";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as { port: number };
  await once(server.close(), "close");
  return port;
}

/** A real MinIO on loopback, with the bucket `bench`. Its update check, console and call-home are off. */
export async function startMinio(): Promise<TestStore> {
  const folder = mkdtempSync(join(tmpdir(), "arena-minio-"));
  const address = `127.0.0.1:${await freePort()}`;
  const child = spawn("minio", ["server", join(folder, "data"), "--address", address, "--quiet"], {
    stdio: ["ignore", "ignore", "pipe"],
    env: {
      PATH: process.env.PATH,
      HOME: folder,
      MINIO_ROOT_USER: KEYS.accessKeyId,
      MINIO_ROOT_PASSWORD: KEYS.secretAccessKey,
      MINIO_UPDATE: "off",
      MINIO_BROWSER: "off",
      MINIO_CALLHOME_ENABLE: "off",
    },
  });
  let output = "";
  child.stderr.on("data", (text) => {
    output = (output + text).slice(-2000);
  });
  child.on("error", ({ message }) => {
    output = `${message}. Put minio on PATH: conda-forge has it as minio-server.`;
  });
  const ended = new Promise((resolve) => child.on("close", resolve));
  async function stop() {
    child.kill("SIGKILL");
    await ended;
    rmSync(folder, { recursive: true, force: true });
  }

  const deadline = Date.now() + 120_000;
  while (child.exitCode === null && Date.now() < deadline) {
    const ready = await fetch(`http://${address}/minio/health/cluster`).then(
      ({ ok }) => ok,
      () => false,
    );
    if (ready) return testStore(`http://${address}`, stop);
    await sleep(100);
  }
  await stop();
  throw new Error(`MinIO did not start: ${output}`);
}
