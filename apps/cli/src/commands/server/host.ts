import { startServer, startWorker } from "@arena/api";
import { loadConfig } from "@arena/harness";

interface WorkerFlags {
  config?: string;
  vantage?: string;
}

interface ServeFlags extends WorkerFlags {
  host?: string;
  port?: string;
  worker?: boolean;
}

/** Under a package runner one Ctrl-C arrives twice: from the terminal, and passed on by the runner. */
const ECHO_MS = 1000;

/** Runs a service until a signal asks it to stop. A later signal ends the process at once. */
async function untilStopped(start: () => Promise<{ close(): Promise<void> }>): Promise<void> {
  let askedAt: number | undefined;
  const asked = new Promise<void>((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
      process.on(signal, () => {
        askedAt ??= performance.now();
        if (performance.now() - askedAt > ECHO_MS) process.exit(1);
        resolve();
      });
    }
  });
  const service = await start();
  await asked;
  await service.close();
}

export async function serve({ host, port, worker, vantage, config: path }: ServeFlags): Promise<void> {
  const env = { ...process.env, HOST: host ?? process.env.HOST, PORT: port ?? process.env.PORT };
  const config = await loadConfig(path);
  await untilStopped(async () => {
    const server = await startServer({ env, config, vantage, worker });
    console.log(server.url);
    return server;
  });
}

export async function work({ vantage, config: path }: WorkerFlags): Promise<void> {
  const config = await loadConfig(path);
  await untilStopped(() => startWorker({ config, vantage }));
}
