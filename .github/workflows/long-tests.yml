name: Long tests

on:
  schedule:
    - cron: '41 2 * * 6'
  workflow_dispatch:

permissions:
  contents: read

jobs:
  long-tests:
    runs-on: ubuntu-24.04
    container:
      image: debian:12
      # Some checks mount a small disk, or make a namespace.
      options: --init --privileged
    timeout-minutes: 330
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git zstd
      - uses: actions/checkout@v5
      - uses: ./.github/actions/set-up
      - run: scripts/test --long
      - if: ${{ !cancelled() }}
        run: scripts/test --long fix-tests flang mlir-19 mlir-23 other-linux verify
