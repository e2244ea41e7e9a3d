/**
 * A Bash script, run as root, that gives a Debian or Ubuntu image every tool of the catalog.
 * Debian 12's Node.js is too old for Next.js, so an image without 20.9 or later gets a pinned one from the npm registry.
 */
export const INSTALL_TOOLS = `set -euo pipefail
export DEBIAN_FRONTEND=noninteractive
apt-get update
apt-get install -y --no-install-recommends ca-certificates curl findutils git python3 python3-numpy python3-pandas
command -v npm >/dev/null || apt-get install -y --no-install-recommends npm
rm -rf /var/lib/apt/lists/*

node_is_recent() {
  node -e 'const [major, minor] = process.versions.node.split("."); process.exit(major * 1000 + +minor >= 20009 ? 0 : 1)'
}
if ! node_is_recent; then
  build=node-linux-$(node -p process.arch)
  npm install --prefix /usr/local/lib/arena-node --ignore-scripts --no-audit --no-fund "$build@22.14.0"
  ln -sf "/usr/local/lib/arena-node/node_modules/$build/bin/node" /usr/local/bin/node
  hash -r
  node_is_recent || { echo "An old Node.js comes before /usr/local/bin on PATH. Remove it from the image." >&2; exit 1; }
fi
`;
