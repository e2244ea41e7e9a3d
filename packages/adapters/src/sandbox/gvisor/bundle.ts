import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Bind } from "../host/environment.ts";
import { type GuestLayout, WORK_FOLDER } from "../host/guest.ts";
import { assignments, holderScript } from "../host/inside.ts";

/** Makes the sandbox's folder an OCI bundle: an almost empty root, and the configuration that mounts the rest. */
export function writeBundle(folder: string, guest: GuestLayout, lifetimeMs: number, moreNamespaces: object[]): void {
  const root = join(folder, "root");
  mkdirSync(root);
  for (const { path, to } of guest.links) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    symlinkSync(to, join(root, path));
  }
  const bind = (mode: string) => (each: Bind) => ({
    type: "bind",
    source: each.source,
    destination: each.target,
    options: ["rbind", mode, "nosuid"],
  });
  const config = {
    ociVersion: "1.0.2",
    root: { path: root, readonly: true },
    process: {
      user: { uid: 0, gid: 0 },
      args: ["bash", "--norc", "-c", holderScript(lifetimeMs)],
      env: assignments(guest.variables),
      cwd: WORK_FOLDER,
      capabilities: {},
      noNewPrivileges: true,
    },
    mounts: [
      { type: "proc", source: "proc", destination: "/proc" },
      ...guest.readOnly.map(bind("ro")),
      ...guest.hidden.map((destination) => ({ type: "tmpfs", source: "tmpfs", destination })),
      ...guest.writable.map(bind("rw")),
    ],
    linux: { namespaces: [...["pid", "mount", "ipc", "uts"].map((type) => ({ type })), ...moreNamespaces] },
  };
  writeFileSync(join(folder, "config.json"), JSON.stringify(config));
}
