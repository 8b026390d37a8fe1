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
      - uses: actions/checkout@v4
      - uses: google/clusterfuzzlite/actions/build_fuzzers@v1
        with:
          language: c++
          sanitizer: address
      - uses: google/clusterfuzzlite/actions/run_fuzzers@v1
        with:
          github-token: ${{ secrets.GITHUB_TOKEN }}
          mode: batch
          fuzz-seconds: 3600
          sanitizer: address
