# Fuzzes llvm-project's main. The job that fails says what is wrong: `probe` if
# rollfuzz no longer builds against it, and `findings` if it has a new bug.
name: Upstream main

on:
  workflow_call:
    inputs:
      time:
        type: string
        required: true

permissions:
  contents: read

jobs:
  commit:
    runs-on: ubuntu-24.04
    outputs:
      id: ${{ steps.main.outputs.id }}
    steps:
      - id: main
        shell: bash
        run: >-
          git ls-remote --exit-code https://github.com/llvm/llvm-project.git refs/heads/main |
          sed 's/^/id=/; s/\t.*//' >>"$GITHUB_OUTPUT"

  probe:
    needs: commit
    uses: ./.github/workflows/package.yml
    with:
      mlir: ${{ needs.commit.outputs.id }}

  findings:
    needs: [commit, probe]
    runs-on: ubuntu-24.04
    strategy:
      fail-fast: false
      matrix:
        target: [conversion, transform]
    env:
      KNOWN: ${{ vars.ROLLFUZZ_KNOWN }}
      ROLLFUZZ_COMMAND: scripts/rollfuzz --mlir ${{ needs.commit.outputs.id }}
      TARGET: ${{ matrix.target }}
      TIME: ${{ inputs.time }}
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/unpack
        with:
          mlir: ${{ needs.commit.outputs.id }}
      - name: Install llvm-symbolizer
        run: sudo apt-get update && sudo apt-get install -y --no-install-recommends llvm
      - name: Fuzz
        run: >-
          scripts/nightly --program package/bin/rollfuzz --target "$TARGET" --time "$TIME"
          --out run --relative-paths ${KNOWN:+--known "$KNOWN"}
      - if: ${{ !cancelled() }}
        run: cat run/report.md >>"$GITHUB_STEP_SUMMARY"
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with:
          name: upstream-${{ matrix.target }}
          path: run
          overwrite: true
          retention-days: 14
