registry=${ARENA_NPM_REGISTRY:-$(cat "$SETUP_DIR/registry" 2>/dev/null || npm config get registry --cache .cache)}

curl --disable --fail --silent --show-error --location --output download \
  ${npm_config_https_proxy:+--proxy "$npm_config_https_proxy"} \
  ${npm_config_noproxy:+--noproxy "$npm_config_noproxy"} \
  ${npm_config_cafile:+--cacert "$npm_config_cafile"} \
  --url "${registry%/}/typescript/-/typescript-5.6.3.tgz"

fetched=$(node -e '
const bytes = require("node:fs").readFileSync("download");
console.log(`bytes=${bytes.length} sha256=${require("node:crypto").createHash("sha256").update(bytes).digest("hex")}`);
')
result "$fetched"
