# A regression gate on a provider's start-up, and on your repository's own tests there. Keep either or both in `matrix`.
# Copy it to .github/workflows/ and see docs/guides/gate-ci.md.
# It creates real sandboxes on your account. Set these in the repository:
#   variable ARENA_PACKAGE   where npm installs Arena from, such as a git URL with a tag
#   secret   E2B_API_KEY     or your own provider's variables, here and in `env` below
name: Regression gate

on:
  schedule:
    - cron: "23 4 * * *"
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

# Two runs at once would load the service, and cancelling one would cut its clean-up short.
concurrency:
  group: regression-gate
  cancel-in-progress: false

env:
  PROVIDER: e2b
  ARENA_LIVE: "1"

jobs:
  gate:
    # A pull request from a fork gets no secrets.
    if: github.event_name != 'pull_request' || github.event.pull_request.head.repo.full_name == github.repository
    runs-on: ubuntu-latest
    timeout-minutes: 60
    name: ${{ matrix.name }}
    strategy:
      max-parallel: 1
      fail-fast: false
      matrix:
        include:
          - name: start-up
            bench: tti --set launch=sequential --trials 40
            compare: ""
          # Each commit is other code, so the gate must be told to compare them. It then says that the code changed too.
          - name: tests
            bench: replay --repo code --setup "npm ci" --command "npm test" --trials 6
            compare: --across-commits
    defaults:
      run:
        # Naming the shell turns on pipefail, so `tee` cannot hide the gate's exit code.
        shell: bash
    steps:
      # In a folder of its own, so that Arena and its runs are no part of what is sent.
      - uses: actions/checkout@v4
        with:
          path: code
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - name: Install Arena
        id: install
        timeout-minutes: 15
        env:
          PACKAGE: ${{ vars.ARENA_PACKAGE }}
        run: npm install --no-save "${PACKAGE:?Set the repository variable ARENA_PACKAGE}"

      - name: Fetch the earlier runs
        uses: actions/cache/restore@v4
        with:
          path: earlier
          key: arena-${{ matrix.name }}-${{ github.run_id }}
          restore-keys: arena-${{ matrix.name }}-

      - name: Measure
        timeout-minutes: 25
        env:
          E2B_API_KEY: ${{ secrets.E2B_API_KEY }}
        run: >-
          exec node_modules/.bin/arena bench ${{ matrix.bench }} --providers "$PROVIDER"
          --max-minutes 15 --vantage github-actions --out today.json

      - name: Destroy anything left behind
        if: always() && steps.install.outcome == 'success'
        timeout-minutes: 15
        env:
          E2B_API_KEY: ${{ secrets.E2B_API_KEY }}
        run: exec node_modules/.bin/arena sweep

      # It runs after a failed measurement too, to say what failed.
      - name: Compare with the earlier runs
        if: ${{ !cancelled() && hashFiles('today.json') != '' }}
        run: |
          if [ -d earlier ]; then
            node_modules/.bin/arena compare earlier today.json ${{ matrix.compare }} --format markdown | tee -a "$GITHUB_STEP_SUMMARY"
          else
            echo "No earlier run yet. The next scheduled run starts the baseline." | tee -a "$GITHUB_STEP_SUMMARY"
          fi

      # Every scheduled run joins the baseline, a slow one too: the gate needs to know what an ordinary bad day is.
      - name: Add this run to the baseline
        id: add
        if: ${{ !cancelled() && github.event_name == 'schedule' && hashFiles('today.json') != '' }}
        run: |
          mkdir -p earlier
          cp today.json "earlier/$(date -u +%FT%H%M).json"
          find earlier -name '*.json' | sort -r | tail -n +15 | xargs -r rm

      - name: Keep the baseline
        if: ${{ !cancelled() && steps.add.outcome == 'success' }}
        uses: actions/cache/save@v4
        with:
          path: earlier
          key: arena-${{ matrix.name }}-${{ github.run_id }}
