import { quote } from "@arena/adapters/internal";
import type { ParametersOf } from "@arena/results";

export interface Phase {
  /** The metric that holds its time. */
  name: string;
  step: string;
  script: string;
  /** Runs off the clock afterwards. The phase completes only if this exits 0. */
  check?: string;
}

/** Each phase is a call of its own, so each starts from the same folder and variables. */
export const PRELUDE = `set -euo pipefail
mkdir -p arena-dev-build && cd arena-dev-build
export PATH="$PWD/bun:/opt/arena-node/bin:$PATH" BUN_INSTALL_CACHE_DIR="$PWD/bun-cache" DO_NOT_TRACK=1
as_root() { if [ "$(id -u)" = 0 ]; then "$@"; else sudo -n "$@"; fi; }
case $(uname -m) in aarch64 | arm64) node_arch=arm64 bun_arch=aarch64 ;; *) node_arch=x64 bun_arch=x64 ;; esac`;

/** Prints `lacks` and what, if the image cannot be built on at all. */
export const SYSTEM_PROBE = `command -v apt-get >/dev/null || command -v dnf >/dev/null || echo "lacks apt-get or dnf"
[ "$(id -u)" = 0 ] || sudo -n true 2>/dev/null || echo "lacks root or sudo"`;

const PACKAGES = `if command -v apt-get >/dev/null; then
  as_root apt-get update -qq
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \\
    build-essential ca-certificates curl git python3 unzip
else
  as_root dnf install -y -q --allowerasing ca-certificates curl gcc-c++ git gzip make python3 tar unzip
fi`;

/** A URL as one shell word, with the guest's architecture left for the guest to fill in. */
function urlWord(template: string, version: string, archVariable: string): string {
  return template.replaceAll("{version}", version).split("{arch}").map(quote).join(`"$${archVariable}"`);
}

function expectOutput(command: string, expected: string): string {
  return `found=$(${command}); [ "$found" = ${quote(expected)} ] || { echo "${command} gave $found" >&2; exit 1; }`;
}

export function phasesOf(pins: ParametersOf<"dev-build">): Phase[] {
  const { nodeUrl, nodeVersion, bunUrl, bunVersion, repositoryUrl, commit } = pins;
  return [
    {
      name: "prepareMs",
      step: "system-packages",
      script: `${PACKAGES}
curl -fsSL -o node.tar.gz --url ${urlWord(nodeUrl, nodeVersion, "node_arch")}
as_root mkdir -p /opt/arena-node
as_root tar -xzf node.tar.gz --no-same-owner --strip-components=1 -C /opt/arena-node`,
      check: expectOutput("node -v", `v${nodeVersion}`),
    },
    {
      name: "cacheClearMs",
      step: "clear-caches",
      // A container may not drop the page cache, since that is its host's.
      script: `rm -rf node.tar.gz bun-cache "$HOME/.bun" "$HOME/.npm"
sync
as_root sh -c 'echo 3 >/proc/sys/vm/drop_caches' 2>/dev/null || true`,
    },
    {
      name: "bunDownloadMs",
      step: "download-bun",
      script: `curl -fsSL -o bun.zip --url ${urlWord(bunUrl, bunVersion, "bun_arch")}`,
    },
    {
      name: "bunUnpackMs",
      step: "unpack-bun",
      script: "unzip -q -j -o bun.zip -d bun\nchmod +x bun/bun\nln -sf bun bun/bunx",
      check: expectOutput("bun --version", bunVersion),
    },
    {
      name: "cloneMs",
      step: "fetch",
      script: `git init -q repository
git -C repository fetch -q --depth 1 -- ${quote(repositoryUrl)} ${quote(commit)}
git -C repository checkout -q FETCH_HEAD`,
      check: expectOutput("git -C repository rev-parse HEAD", commit),
    },
    {
      name: "installMs",
      step: "install",
      script: "cd repository\nbun install",
      check: expectOutput("git -C repository status --porcelain -- bun.lock bun.lockb", ""),
    },
    { name: "typecheckMs", step: "typecheck", script: "cd repository\nbun typecheck" },
  ];
}
