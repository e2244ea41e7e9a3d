import type { Variables } from "../host/environment.ts";
import { type GuestLayout, WORK_FOLDER } from "../host/guest.ts";
import { holderScript } from "../host/inside.ts";
import { startProgram } from "../host/program.ts";

export function bwrapArguments(guest: GuestLayout, sharesNetwork: boolean, lifetimeMs: number): string[] {
  return [
    ...["--unshare-all", "--unshare-user", ...(sharesNetwork ? ["--share-net"] : [])],
    // With any other user id, bubblewrap nests a second user namespace, which nsenter cannot get past.
    ...["--uid", "0", "--gid", "0", "--cap-drop", "ALL"],
    ...["--die-with-parent", "--as-pid-1", "--info-fd", "3", "--proc", "/proc", "--dev", "/dev"],
    ...guest.readOnly.flatMap(({ source, target }) => ["--ro-bind", source, target]),
    ...guest.hidden.flatMap((path) => ["--tmpfs", path]),
    ...guest.links.flatMap(({ path, to }) => ["--symlink", to, path]),
    ...guest.writable.flatMap(({ source, target }) => ["--bind", source, target]),
    ...["--ro-bind", "/proc/sys", "/proc/sys", "--remount-ro", "/", "--chdir", WORK_FOLDER],
    ...["bash", "--norc", "-c", `echo mounted; ${holderScript(lifetimeMs)}`],
  ];
}

/**
 * Starts the process that keeps the namespaces open, and gives its id as the host sees it. The id comes before the
 * mounts are made, so this waits for both.
 */
export async function startHolder(argv: string[], env: Variables, signal: AbortSignal) {
  const idOnceMounted = (printed: string) =>
    printed.includes("mounted") ? /"child-pid":\s*(\d+)\D/.exec(printed)?.[1] : undefined;
  const { ready, isRunning } = await startProgram({ argv, env }, idOnceMounted, signal);
  return { pid: Number(ready), isRunning };
}
