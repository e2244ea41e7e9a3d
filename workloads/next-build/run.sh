export NEXT_TELEMETRY_DISABLED=1 NEXT_IGNORE_INCORRECT_LOCKFILE=1 NODE_ENV=production
export XDG_CONFIG_HOME="$PWD/.config" XDG_CACHE_HOME="$PWD/.cache"

registry=${ARENA_NPM_REGISTRY:-$(cat "$SETUP_DIR/registry" 2>/dev/null || npm config get registry --cache .cache)}
node add-urls.cjs "$registry"
npm ci --cache .cache --registry "$registry" --include optional \
  --ignore-scripts --no-audit --no-fund --no-update-notifier --loglevel error
node node_modules/next/dist/bin/next build

page=$(node -e '
const html = require("node:fs").readFileSync(".next/server/app/index.html", "utf8");
const main = html.match(/<main>.*?<\/main>/s)[0];
const sha256 = require("node:crypto").createHash("sha256").update(main).digest("hex");
console.log(`items=${main.split("<li>").length - 1} sha256=${sha256}`);
')
result "$page"
