# Runs on demand. Give it a schedule to use it in place of nightly.yml.
name: ClusterFuzzLite

on:
  workflow_dispatch:

permissions: read-all

jobs:
  batch:
    runs-on: ubuntu-24.04
    timeout-minutes: 150
    steps:
      # Without a checkout the actions miss project.yaml, and use Ubuntu 20.04.
      - uses: actions/checkout@v5
      - uses: google/clusterfuzzlite/actions/build_fuzzers@v1
        with:
          github-token: ${{ secrets.GITHUB_TOKEN }}
          language: c++
          sanitizer: address
      - uses: google/clusterfuzzlite/actions/run_fuzzers@v1
        with:
          github-token: ${{ secrets.GITHUB_TOKEN }}
          mode: batch
          fuzz-seconds: 3600
          sanitizer: address

  # A batch only adds to the stored corpus, whether or not it finds a crash.
  prune:
    needs: batch
    if: ${{ !cancelled() }}
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v5
      - uses: google/clusterfuzzlite/actions/build_fuzzers@v1
        with:
          github-token: ${{ secrets.GITHUB_TOKEN }}
          language: c++
          sanitizer: address
      - uses: google/clusterfuzzlite/actions/run_fuzzers@v1
        with:
          github-token: ${{ secrets.GITHUB_TOKEN }}
          mode: prune
          fuzz-seconds: 1800
          sanitizer: address
