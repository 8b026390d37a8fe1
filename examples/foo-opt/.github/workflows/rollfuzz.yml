# Checks the suite and fuzzes: for five minutes on a pull request, and for an
# hour each night. Only nights add to the corpus. Set the repository variable
# ROLLFUZZ_REPOSITORY, and ROLLFUZZ_REF to the commit that you pin.
name: rollfuzz

on:
  pull_request:
  schedule:
    - cron: '23 3 * * *'
  workflow_dispatch:

permissions:
  contents: read

concurrency: rollfuzz-${{ github.ref }}

jobs:
  rollfuzz:
    runs-on: ubuntu-24.04
    container:
      image: debian:12
      options: --init
    timeout-minutes: 150
    env:
      TIME: ${{ github.event_name == 'pull_request' && '5m' || '1h' }}
    steps:
      - name: Install the project's tools
        run: >-
          apt-get update && apt-get install -y --no-install-recommends ca-certificates git zstd
          cmake ninja-build g++ libmlir-22-dev llvm-22-dev llvm-22-tools mlir-22-tools
      - uses: actions/checkout@v5
      - uses: actions/checkout@v5
        with:
          repository: ${{ vars.ROLLFUZZ_REPOSITORY }}
          ref: ${{ vars.ROLLFUZZ_REF }}
          path: rollfuzz-source
      - uses: mamba-org/setup-micromamba@v3
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - id: library
        uses: actions/cache@v5
        with:
          path: rollfuzz
          key: rollfuzz-library-${{ hashFiles('rollfuzz-source/src/**', 'rollfuzz-source/bazel/**', 'rollfuzz-source/corpus/known/**', 'rollfuzz-source/scripts/**') }}
      - uses: actions/cache/restore@v5
        with:
          path: build/rollfuzz/foo-opt/corpus
          key: rollfuzz-corpus-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: rollfuzz-corpus-

      - if: steps.library.outputs.cache-hit != 'true'
        run: rollfuzz-source/scripts/library rollfuzz
      - run: cmake -G Ninja -B build -DCMAKE_PREFIX_PATH="/usr/lib/llvm-22;$PWD/rollfuzz" -DROLLFUZZ_TIME="$TIME"
      - run: cmake --build build --target foo-opt-check
      # What the nights have found and nobody has accepted is not this change's fault.
      - if: ${{ !cancelled() && github.event_name == 'pull_request' }}
        run: rm -rf build/rollfuzz/foo-opt/corpus/open
      - if: ${{ !cancelled() }}
        run: cmake --build build --target foo-opt-fuzz

      - if: ${{ !cancelled() && github.event_name != 'pull_request' }}
        uses: actions/cache/save@v5
        with:
          path: build/rollfuzz/foo-opt/corpus
          key: rollfuzz-corpus-${{ github.run_id }}-${{ github.run_attempt }}
      - if: ${{ !cancelled() && hashFiles('build/rollfuzz/*/*/report.md') != '' }}
        run: cat build/rollfuzz/*/*/report.md >>"$GITHUB_STEP_SUMMARY"
      - if: failure()
        uses: actions/upload-artifact@v7
        with:
          name: rollfuzz
          path: |
            build/rollfuzz
            !build/rollfuzz/**/corpus
