import { randomBytes } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  Cloud,
  type CloudOptions,
  type HttpProtocol,
  type Machine,
  type MachineRequest,
  Refusal,
  serveHttp,
} from "./base/index.ts";

export interface FleetOptions extends CloudOptions {
  /** Starts a real Chromium for each session. Without it, a session is only a record. */
  chromium?: boolean;
}

/** No name resolves and no proxy is used, so a test's browser can reach nothing but loopback. */
export const OFFLINE = [
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
  "--no-proxy-server",
  "--no-sandbox",
];

function startChromium(machine: Machine, scratch: string): Promise<URL> {
  const flags = [
    "--headless",
    "--remote-debugging-port=0",
    "--disable-background-networking",
    "--disable-component-update",
    "--no-first-run",
  ];
  const argv = ["chromium", ...flags, ...OFFLINE, `--user-data-dir=${mkdtempSync(join(scratch, "p"))}`, "about:blank"];
  return new Promise((resolve, reject) => {
    let log = "";
    const onOutput = (_: string, chunk: Buffer) => {
      log += chunk;
      const url = /DevTools listening on (\S+)\s/.exec(log)?.[1];
      if (url) resolve(new URL(url));
    };
    const ended = () => reject(new Refusal(500, `Chromium did not start. Install chromium on PATH. ${log}`));
    machine.run({ argv, env: { TMPDIR: scratch, HOME: scratch }, onOutput }).then(ended, ended);
  });
}

/** What every hosted browser does, whatever its protocol. */
export class Fleet {
  readonly cloud: Cloud;
  /** Every session that was made, ended or not. `details.sent` is its create's body. */
  readonly history = new Map<string, Machine>();
  readonly #scratch = mkdtempSync(join(tmpdir(), "fleet-"));
  #url = "";

  constructor(private readonly options: FleetOptions) {
    this.cloud = new Cloud(options);
  }

  async create(sent: unknown, request: MachineRequest = {}) {
    const machine = await this.cloud.create({ ...request, details: { sent, token: randomBytes(12).toString("hex") } });
    this.history.set(machine.id, machine);
    if (this.options.chromium) machine.details.browser = await startChromium(machine, this.#scratch);
    return machine;
  }

  get(id: string) {
    return this.cloud.perform("get", { id }, () => this.history.get(id) ?? this.cloud.machine(id));
  }

  /** Releasing a session that has ended is refused with `endedStatus`. */
  release(id: string, endedStatus: number) {
    if (this.history.get(id)?.alive === false) throw new Refusal(endedStatus, "The session has already ended");
    return this.cloud.destroy(id);
  }

  cdpUrl({ id, details }: Machine, query = `signed=${details.token}`) {
    return `${this.#url.replace("http", "ws")}/connect?sessionId=${id}${query && `&${query}`}`;
  }

  /** Serves the API, and passes each CDP connection that has its session's token, or `key`, on to its Chromium. */
  async serve(protocol: HttpProtocol, key?: string) {
    const standIn = await serveHttp(this.cloud, protocol);
    this.#url = standIn.url;
    standIn.server.on("upgrade", (request, socket) => {
      const query = new URL(request.url ?? "", standIn.url).searchParams;
      const { browser, token } = this.cloud.machines.get(query.get("sessionId") ?? "")?.details ?? {};
      const allowed = key ? query.get("apiKey") === key : query.get("signed") === token;
      socket.on("error", () => {});
      if (!browser || !allowed)
        return void socket.end(`HTTP/1.1 ${browser ? "401 Unauthorized" : "404 Not Found"}\r\n\r\n`);
      const upstream = connect({ port: Number(browser.port), host: "127.0.0.1", noDelay: true });
      const headers = Object.entries({ ...request.headers, host: browser.host }).map(
        ([name, value]) => `${name}: ${value}\r\n`,
      );
      upstream.write(`GET ${browser.pathname} HTTP/1.1\r\n${headers.join("")}\r\n`);
      upstream.on("error", () => socket.destroy());
      socket
        .on("close", () => upstream.destroy())
        .pipe(upstream)
        .pipe(socket);
    });
    const close = async () => {
      await standIn.close();
      rmSync(this.#scratch, { recursive: true, force: true, maxRetries: 10 });
    };
    return { ...standIn, fleet: this, close };
  }
}
