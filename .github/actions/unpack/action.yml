name: Unpack rollfuzz
description: Puts this run's package in package/, and a target's kept corpus in kept/.
inputs:
  mlir:
    description: What the package was built with, as for --mlir.
    required: true
  target:
    description: The target whose corpus to restore, if any.
    default: ''
runs:
  using: composite
  steps:
    - uses: actions/download-artifact@v8
      with:
        name: package-${{ inputs.mlir }}
    - shell: bash
      run: |
        mkdir -p package kept
        tar -xzf rollfuzz.tar.gz -C package
    - if: inputs.target != ''
      uses: actions/cache/restore@v5
      with:
        path: kept
        key: corpus-${{ inputs.target }}-${{ inputs.mlir }}-${{ github.run_id }}-${{ github.run_attempt }}
        restore-keys: corpus-${{ inputs.target }}-${{ inputs.mlir }}-
