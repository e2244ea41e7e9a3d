import dns from "node:dns/promises";
import { isIPv4, Socket } from "node:net";

export interface Target {
  host?: string;
  port?: number | string;
  path?: string | null;
}

/** No name but `localhost` passes, so nothing is looked up either. Unix sockets do not pass. */
export function isLoopback({ host = "localhost", path }: Target) {
  return !path && (host === "localhost" || host === "::1" || (isIPv4(host) && host.startsWith("127.")));
}

function targetOf(args: unknown[]): Target {
  const [first, second] = Array.isArray(args[0]) ? args[0] : args;
  if (typeof first === "object") return { host: first.host ?? undefined, port: first.port, path: first.path };
  if (Number.isNaN(Number(first))) return { path: first };
  return { port: first, host: typeof second === "string" ? second : undefined };
}

/**
 * Fails every connection of this process that is not to loopback, before any lookup or packet. HTTP, TLS, HTTP/2,
 * gRPC and WebSocket clients written in JavaScript all pass through here; a native addon or a child process does not.
 * Proxy variables are dropped, since a proxy on loopback would carry a request further.
 */
export function guardConnections(allowed: (target: Target) => boolean = isLoopback) {
  for (const name of Object.keys(process.env)) if (/^(https?|all|grpc)_proxy$/i.test(name)) delete process.env[name];
  const refused: string[] = [];
  const { connect } = Socket.prototype;
  const { lookup, resolveTxt } = dns;
  function admit(target: Target) {
    if (allowed(target)) return;
    const name = target.path ?? [target.host, target.port].filter(Boolean).join(":");
    refused.push(name);
    throw new Error(`Tests may connect only to loopback, not to ${name}.`);
  }
  Socket.prototype.connect = function (this: Socket, ...args: unknown[]) {
    admit(targetOf(args));
    return Reflect.apply(connect, this, args);
  };
  // gRPC looks a name up by itself, before it makes a socket.
  for (const [name, ask] of Object.entries({ lookup, resolveTxt })) {
    dns[name] = async (host: string, ...rest: unknown[]) => {
      admit({ host });
      return Reflect.apply(ask, dns, [host, ...rest]);
    };
  }
  return {
    /** Check that this is empty at the end: an SDK may swallow the error. */
    refused,
    release() {
      Socket.prototype.connect = connect;
      Object.assign(dns, { lookup, resolveTxt });
    },
  };
}
