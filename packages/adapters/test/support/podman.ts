import { execFileSync } from "node:child_process";
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { ContainerOptions } from "../../src/sandbox/container/index.ts";
import { findProgram } from "../../src/sandbox/host/requirements.ts";

const PROGRAMS =
  "bash sh cat sleep env ls mkdir rm mv touch grep head id uname tail wc base64 cksum ln sha256sum yes".split(" ");
const ULIMITS = ["--ulimit=nofile=1024:1024", "--ulimit=nproc=1024:1024"];

const IMPORT = `set -euo pipefail
mkdir -p root/{usr/bin,usr/local/bin,etc,root,opt,var} && mkdir -m 1777 root/tmp && ln -s usr/bin root/bin
echo root:x:0:0::/root:/bin/bash > root/etc/passwd
cp -L "$@" root/usr/bin/
{ ldd "$@" || true; } | grep -oE '/[^ ]+ \\(' | cut -d' ' -f1 | sort -u | xargs cp -L --parents -t root
for path in $PATHS; do mkdir -p "root\${path%/*}" && cp -a "$path" "root$path"; done
for path in $FOLDERS; do mkdir -p "root$path"; done
tar -cf root.tar -C root .`;

/**
 * Imports a small image, made of this machine's own files, into a Podman store of its own. No registry is needed.
 * `programs` are added with their libraries, `paths` are copied as they are, and `folders` are made empty.
 * `options` go to `createContainer`.
 */
export function startPodman({ programs = [] as string[], paths = [] as string[], folders = [] as string[] } = {}) {
  const env = { PATH: `/usr/bin:/bin:/usr/sbin:/usr/lib/git-core:${process.env.PATH}` };
  const locate = (name: string) => {
    const path = findProgram(name, env);
    if (!path) throw new Error(`${name} is not on PATH. Install it (on Debian: apt-get install ${name}).`);
    return path;
  };
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "arena-podman-")));
  const flags = [`--root=${folder}/store`, `--runroot=${folder}/run`, `--tmpdir=${folder}/tmp`, "--runtime=runc"];
  const program = locate("podman");
  const podman = (...args: string[]) => execFileSync(program, [...flags, ...args], { encoding: "utf8", stdio: "pipe" });
  const files = [...new Set([...PROGRAMS, ...programs])].map(locate);
  execFileSync("bash", ["--norc", "-c", IMPORT, "bash", ...files], {
    cwd: folder,
    env: { ...env, PATHS: paths.join(" "), FOLDERS: folders.join(" ") },
  });
  const image = "localhost/arena-test:latest";
  podman("import", "--quiet", "--change=ENV PATH=/usr/local/bin:/usr/bin", join(folder, "root.tar"), image);
  const options: ContainerOptions = {
    command: [program, ...flags],
    image,
    pull: false,
    runArguments: ULIMITS,
    buildArguments: [...ULIMITS, "--network=none"],
  };
  return {
    image,
    options,
    podman,
    stop() {
      podman("rm", "--all", "--force");
      podman("rmi", "--all", "--force");
      rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
    },
  };
}
