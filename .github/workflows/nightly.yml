# To add a target, add it to each matrix that lists them. The repository variable
# ROLLFUZZ_RELEASES, a JSON list that includes "22", chooses the releases of MLIR.
name: Nightly

on:
  schedule:
    - cron: '17 2 * * *'
  workflow_dispatch:
    inputs:
      time:
        description: How long each shard fuzzes, up to 5h
        default: 1h

permissions:
  contents: read

concurrency: nightly

env:
  KNOWN: ${{ vars.ROLLFUZZ_KNOWN }}

jobs:
  upstream:
    if: ${{ vars.ROLLFUZZ_UPSTREAM == 'true' }}
    uses: ./.github/workflows/upstream.yml
    with:
      time: ${{ inputs.time || '1h' }}

  package:
    strategy:
      fail-fast: false
      matrix:
        mlir: ${{ fromJSON(vars.ROLLFUZZ_RELEASES || '["22", "23"]') }}
    uses: ./.github/workflows/package.yml
    with:
      mlir: ${{ matrix.mlir }}

  fuzz:
    needs: package
    if: ${{ !cancelled() }}
    runs-on: ubuntu-24.04
    strategy:
      fail-fast: false
      matrix:
        target: [conversion, transform, pass]
        mlir: ${{ fromJSON(vars.ROLLFUZZ_RELEASES || '["22", "23"]') }}
        driver: [stock, fixed]
        shard: [1, 2, 3, 4]
        exclude:
          - {driver: fixed, mlir: '19'}
          - {driver: fixed, target: transform}
          - {driver: fixed, target: pass}
          - {target: transform, mlir: '19'}
          - {target: pass, mlir: '19'}
          - {target: pass, mlir: '23'}
    env:
      TARGET: ${{ matrix.target }}
      TIME: ${{ inputs.time || '1h' }}
      FIXED: ${{ matrix.driver == 'fixed' && 'yes' || '' }}
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/unpack
        with:
          mlir: ${{ matrix.mlir }}
          target: ${{ matrix.target }}
      - name: Install llvm-symbolizer
        run: sudo apt-get update && sudo apt-get install -y --no-install-recommends llvm
      # Each shard draws its own seed. A finding fails the report, not the shard.
      - name: Fuzz
        run: >-
          scripts/nightly --program package/bin/rollfuzz --target "$TARGET" --time "$TIME"
          --from kept --out run --relative-paths ${FIXED:+--fixed} ${KNOWN:+--known "$KNOWN"} || [ $? = 3 ]
      - if: always()
        uses: actions/upload-artifact@v7
        with:
          name: run-${{ matrix.target }}-${{ matrix.mlir }}-${{ matrix.driver }}-${{ matrix.shard }}
          path: run
          overwrite: true
          retention-days: 14

  corpus:
    needs: fuzz
    if: ${{ !cancelled() }}
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        target: [conversion, transform, pass]
        mlir: ${{ fromJSON(vars.ROLLFUZZ_RELEASES || '["22", "23"]') }}
        exclude:
          - {target: transform, mlir: '19'}
          - {target: pass, mlir: '19'}
          - {target: pass, mlir: '23'}
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/unpack
        with:
          mlir: ${{ matrix.mlir }}
          target: ${{ matrix.target }}
      - uses: actions/download-artifact@v8
        with:
          pattern: run-${{ matrix.target }}-${{ matrix.mlir }}-*
          path: runs
      - run: scripts/prune-corpus kept runs package/bin/rollfuzz -- ${KNOWN:+--known "$KNOWN"}
      - uses: actions/cache/save@v5
        with:
          path: kept
          key: corpus-${{ matrix.target }}-${{ matrix.mlir }}-${{ github.run_id }}-${{ github.run_attempt }}

  report:
    needs: fuzz
    if: ${{ !cancelled() }}
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    permissions:
      contents: read
      actions: read
      security-events: write
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/unpack
        with:
          mlir: '22'
      - uses: actions/download-artifact@v8
        with:
          pattern: run-*
          path: runs
      - name: Report
        run: package/bin/rollfuzz report runs -o report --relative-paths >>"$GITHUB_STEP_SUMMARY"
        env:
          ROLLFUZZ_COMMAND: scripts/rollfuzz
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with:
          name: report
          path: |
            report
            runs/*/findings
            runs/*/symptoms
          overwrite: true
      - if: ${{ !cancelled() && vars.ROLLFUZZ_CODE_SCANNING == 'true' }}
        uses: github/codeql-action/upload-sarif@v4
        with:
          sarif_file: report/report.sarif
          category: rollfuzz
