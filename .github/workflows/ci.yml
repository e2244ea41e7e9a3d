name: CI

# The release workflow calls this one for each push to main.
on:
  pull_request:
  workflow_call:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  all:
    name: Lint, types, unit and integration tests
    runs-on: ubuntu-latest
    timeout-minutes: 30
    container:
      image: node:20-bookworm
      # The tests start bubblewrap, gVisor and podman, and need a first process that reaps orphans.
      options: --privileged --init
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: .ci/run

  macos:
    name: Unit tests on macOS
    runs-on: macos-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: npx -y pnpm@10 test
