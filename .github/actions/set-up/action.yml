name: Set up the build
description: Gives a Debian 12 container micromamba, and the downloads and objects of earlier builds.
inputs:
  key:
    description: Tells this job's cache from the others'.
    required: true
runs:
  using: composite
  steps:
    - uses: mamba-org/setup-micromamba@v3
      with:
        micromamba-binary-path: /usr/local/bin/micromamba
        init-shell: none
    - shell: bash
      run: |
        echo ROLLFUZZ_CACHE=/var/cache/rollfuzz >>"$GITHUB_ENV"
        git config --global --add safe.directory "$GITHUB_WORKSPACE"
    - uses: actions/cache@v5
      with:
        path: |
          /var/cache/rollfuzz/actions
          /var/cache/rollfuzz/mlir-*
        key: build-${{ inputs.key }}-${{ hashFiles('scripts/lib/install.sh', 'scripts/lib/sources.sh', 'scripts/lib/libraries.sh') }}-${{ github.sha }}
        restore-keys: build-${{ inputs.key }}-${{ hashFiles('scripts/lib/install.sh', 'scripts/lib/sources.sh', 'scripts/lib/libraries.sh') }}-
