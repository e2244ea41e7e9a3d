registry=${ARENA_NPM_REGISTRY:-$(cat "$SETUP_DIR/registry" 2>/dev/null || npm config get registry --cache .cache)}
node add-urls.cjs "$registry"
npm ci --cache .cache --registry "$registry" --ignore-scripts --no-audit --no-fund --no-update-notifier --loglevel error

installed=$(node digest.cjs)
result "$installed"
