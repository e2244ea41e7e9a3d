npm ci --cache "$PWD/.cache" ${ARENA_NPM_REGISTRY:+"--registry=$ARENA_NPM_REGISTRY"} \
  --ignore-scripts --no-audit --no-fund --no-update-notifier --loglevel error

installed=$(node digest.cjs)
result "$installed"
