name: Release

# With changesets waiting, this opens a pull request that applies them. With none, it publishes any new version.
on:
  push:
    branches: [main]

concurrency: release

permissions:
  contents: read

jobs:
  ci:
    uses: ./.github/workflows/ci.yml

  release:
    needs: ci
    # Nothing is published until the repository opts in. See docs/contributing/releasing.md.
    if: vars.RELEASE_TO_NPM == 'true'
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: write
      pull-requests: write
      id-token: write
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: pnpm/action-setup@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - name: Install PostgreSQL, for the new version's database sample
        run: sudo apt-get update -qq && sudo apt-get install -y -qq postgresql
      - run: pnpm install --frozen-lockfile
      - uses: changesets/action@v1
        with:
          version: pnpm release:version
          publish: pnpm release:from-workflow
          title: Release the next version
          commit: Release the next version
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
          NPM_CONFIG_PROVENANCE: "true"
          TURBO_TELEMETRY_DISABLED: "1"
