# A short campaign from the nightly corpus, which it leaves unchanged.
name: Fuzz a pull request

on:
  pull_request:

permissions:
  contents: read

concurrency:
  group: fuzz-${{ github.ref }}
  cancel-in-progress: true

env:
  KNOWN: ${{ vars.ROLLFUZZ_KNOWN }}

jobs:
  package:
    uses: ./.github/workflows/package.yml
    with:
      mlir: '22'

  fuzz:
    needs: package
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    strategy:
      fail-fast: false
      matrix:
        target: [conversion, transform]
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/unpack
        with:
          mlir: '22'
          target: ${{ matrix.target }}
      - name: Install llvm-symbolizer
        run: sudo apt-get update && sudo apt-get install -y --no-install-recommends llvm
      - name: Leave the nights' open findings to the nights
        run: rm -rf kept/open
      - name: Fuzz
        run: >-
          scripts/nightly --program package/bin/rollfuzz --target "$TARGET" --time 5m
          --from kept --out run --relative-paths --stop-on-finding ${KNOWN:+--known "$KNOWN"}
      - if: ${{ !cancelled() && hashFiles('run/report.md') != '' }}
        run: cat run/report.md >>"$GITHUB_STEP_SUMMARY"
      - if: failure()
        uses: actions/upload-artifact@v7
        with:
          name: run-${{ matrix.target }}
          path: |
            run
            !run/corpus
