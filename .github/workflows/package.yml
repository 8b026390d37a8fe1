# Builds once, so that each shard only unpacks.
name: Package

on:
  workflow_call:
    inputs:
      mlir:
        type: string
        required: true

permissions:
  contents: read

jobs:
  package:
    runs-on: ubuntu-24.04
    container:
      image: debian:12
      options: --init
    timeout-minutes: 300
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git zstd
      - uses: actions/checkout@v5
      - uses: ./.github/actions/set-up
        with:
          # A commit of main is built only once.
          key: ${{ contains(fromJSON('["19", "22", "23"]'), inputs.mlir) && format('package-{0}', inputs.mlir) || '' }}
      - run: scripts/rollfuzz --mlir "$MLIR" package -o rollfuzz.tar.gz
        env:
          MLIR: ${{ inputs.mlir }}
      - uses: actions/upload-artifact@v7
        with:
          name: package-${{ inputs.mlir }}
          path: rollfuzz.tar.gz
          retention-days: 14
