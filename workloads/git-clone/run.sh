GIT_TERMINAL_PROMPT=0 git -c advice.detachedHead=false clone --quiet --depth 1 \
  --branch="$ARENA_GIT_TAG" -- "$ARENA_GIT_URL" repository

cd repository
commit=$(git rev-parse HEAD)
changed=$(git status --porcelain | wc -l)
result "commit=$commit" "changed=$((changed))"
