# Measures real providers, at your expense, commits the run files, and publishes them on GitHub Pages. It does nothing
# until the repository variable ARENA_SUITE names a suite in arena.config.json, or ARENA_SITE is true.
# See docs/reference/publishing.md.
name: Benchmark

on:
  schedule:
    - cron: "17 3 * * *"
  workflow_dispatch:

permissions:
  contents: read

# Two runs at once would load the same providers, and cancelling one would cut its clean-up short.
concurrency:
  group: benchmark
  cancel-in-progress: false

jobs:
  measure:
    if: vars.ARENA_SUITE != ''
    runs-on: ubuntu-latest
    # Longer than its steps' limits together, so that the sweep always has its turn.
    timeout-minutes: 160
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - name: Build
        id: build
        timeout-minutes: 15
        run: npx -y pnpm@10 arena --version

      # Written after the build, so that no install script sees a key.
      - name: Set the providers' keys
        env:
          KEYS: ${{ secrets.ARENA_PROVIDER_KEYS }}
        run: |
          umask 077
          printf '%s\n' "$KEYS" | tr -d '\r' > .env
          # GitHub hides a secret's whole lines, so each value has to be hidden by itself too.
          sed -n -E "s/^[^#=]+= *[\"']?([^\"']{8,})[\"']? *\$/::add-mask::\1/p" .env

      - name: Run the suite
        timeout-minutes: 120
        env:
          ARENA_LIVE: "1"
          SUITE: ${{ vars.ARENA_SUITE }}
          VANTAGE: ${{ vars.ARENA_VANTAGE || 'github-actions' }}
        # With exec, a cancellation's signal reaches Arena, which then destroys what it has made.
        run: exec node apps/cli/dist/arena.js suite "$SUITE" --out "$RUNNER_TEMP/runs" --vantage "$VANTAGE"

      - name: Destroy anything left behind
        id: sweep
        if: always() && steps.build.outcome == 'success'
        timeout-minutes: 15
        run: exec node apps/cli/dist/arena.js sweep

      - name: Keep the ledger, to sweep from another machine
        if: always() && steps.sweep.outcome == 'failure'
        uses: actions/upload-artifact@v4
        with:
          name: ledger
          path: .arena
          include-hidden-files: true

      - name: Keep the run files
        if: always()
        uses: actions/upload-artifact@v4
        with:
          name: runs
          path: ${{ runner.temp }}/runs
          if-no-files-found: ignore

  # A job of its own, so that no provider's SDK runs beside a token that can write. Failed runs are committed too.
  commit:
    needs: measure
    if: always() && needs.measure.result != 'skipped'
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
        with:
          ref: ${{ github.ref_name }}
      - uses: actions/download-artifact@v4
        with:
          pattern: runs
          merge-multiple: true
          path: results
      - name: Commit the run files
        run: |
          if [ -z "$(git status --porcelain -- results)" ]; then
            echo "The suite wrote no run file."
            exit 0
          fi
          git config user.name "github-actions[bot]"
          git config user.email "41898282+github-actions[bot]@users.noreply.github.com"
          git add results
          git commit -m "Add the benchmark runs of $(date -u +%F)"
          git push || { git pull --rebase && git push; }

  # It builds whatever results/ holds, so a day on which measuring failed or is off still gets a site.
  site:
    needs: commit
    if: ${{ !cancelled() && vars.ARENA_SITE == 'true' }}
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
        with:
          # The branch, and not the commit that began this run, holds today's files.
          ref: ${{ github.ref_name }}
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - name: Build
        run: npx -y pnpm@10 arena --version
      - name: Load the public results
        if: vars.ARENA_SYNC == 'true'
        run: node apps/cli/dist/arena.js sync --out results/synced
      - name: Build the site
        env:
          ARENA_OPERATOR_NAME: ${{ vars.ARENA_OPERATOR_NAME || github.repository_owner }}
          ARENA_OPERATOR_CONTACT: ${{ vars.ARENA_OPERATOR_CONTACT }}
          ARENA_REPOSITORY: ${{ github.server_url }}/${{ github.repository }}
        run: node apps/cli/dist/arena.js site results --out "$RUNNER_TEMP/site"
      - uses: actions/upload-pages-artifact@v3
        with:
          path: ${{ runner.temp }}/site

  # It runs none of the project's code, so nothing that was downloaded runs beside its token.
  deploy:
    needs: site
    if: ${{ !cancelled() && needs.site.result == 'success' }}
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4
