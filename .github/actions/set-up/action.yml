name: Set up the build
description: Gives a Debian 12 container micromamba, and the downloads and objects of earlier builds.
inputs:
  key:
    description: Tells this job's cache from the others'. Without one, nothing is cached.
    default: ''
runs:
  using: composite
  steps:
    - uses: mamba-org/setup-micromamba@v3
      with:
        micromamba-binary-path: /usr/local/bin/micromamba
        init-shell: none
    # All of a repository's caches share 10 GB with the corpus, which must not be
    # evicted. So programs are left out, which are large and quick to link, no
    # pull request saves, and each week starts afresh rather than growing.
    - id: cache
      shell: bash
      env:
        KEY: ${{ inputs.key }}-${{ hashFiles('scripts/lib/install.sh', 'scripts/lib/sources.sh', 'scripts/lib/libraries.sh') }}
      run: |
        echo ROLLFUZZ_CACHE=/var/cache/rollfuzz >>"$GITHUB_ENV"
        git config --global --add safe.directory "$GITHUB_WORKSPACE"
        echo 'build --modify_execution_info=CppLink=+no-cache' >>~/.bazelrc
        echo "key=$KEY" >>"$GITHUB_OUTPUT"
        echo "week=$(date -u +%G-%V)" >>"$GITHUB_OUTPUT"
    - if: inputs.key != '' && github.event_name != 'pull_request'
      uses: actions/cache@v5
      with:
        path: /var/cache/rollfuzz/mlir-*
        key: mlir-${{ steps.cache.outputs.key }}
    - if: inputs.key != '' && github.event_name != 'pull_request'
      uses: actions/cache@v5
      with:
        path: /var/cache/rollfuzz/actions
        key: objects-${{ steps.cache.outputs.key }}-${{ steps.cache.outputs.week }}
    - if: inputs.key != '' && github.event_name == 'pull_request'
      uses: actions/cache/restore@v5
      with:
        path: /var/cache/rollfuzz/mlir-*
        key: mlir-${{ steps.cache.outputs.key }}
    - if: inputs.key != '' && github.event_name == 'pull_request'
      uses: actions/cache/restore@v5
      with:
        path: /var/cache/rollfuzz/actions
        key: objects-${{ steps.cache.outputs.key }}-${{ steps.cache.outputs.week }}
        restore-keys: objects-${{ steps.cache.outputs.key }}-
