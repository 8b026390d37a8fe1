#!/usr/bin/env bash
# Fills $OUT with each fuzz target, its seeds and its options.
set -euo pipefail

if [[ ${SANITIZER:-address}/${FUZZING_ENGINE:-libfuzzer}/${ARCHITECTURE:-x86_64} != address/libfuzzer/x86_64 ]]; then
  echo "rollfuzz builds only with SANITIZER=address, for libfuzzer on x86_64" >&2
  exit 2
fi

# Their flags ask for libc++, but the prebuilt MLIR uses libstdc++. The build
# adds ASan, the coverage counters and libFuzzer itself.
unset CC CXX CFLAGS CXXFLAGS LIB_FUZZING_ENGINE

"$SRC/rollfuzz/scripts/rollfuzz" package --clusterfuzz -o "$OUT"
