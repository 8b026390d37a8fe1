// MLIR's own reproducer files: IR, with its pipeline as a resource.

#ifndef ROLLFUZZ_PASS_SEEDS_REPRODUCER_H
#define ROLLFUZZ_PASS_SEEDS_REPRODUCER_H

#include "llvm/Support/Error.h"

namespace rollfuzz::passes {

struct Reproducer {
  /// With which an opt tool runs the pipeline.
  std::vector<std::string> arguments;
  /// Less the resource, unless the IR has resources of its own beside it.
  std::string ir;
};

/// Text with several, as a split test may have, is none.
bool isReproducer(llvm::StringRef text);
/// As a pass manager writes it, with no RUN line.
bool isBareReproducer(llvm::StringRef text);
bool isReproducerFlag(llvm::StringRef word);

/// It does not read the IR, unless that is bytecode.
llvm::Expected<Reproducer> readReproducer(llvm::StringRef text,
                                          llvm::StringRef file);

/// A case that forces every attempt. The IR keeps its lines.
llvm::Expected<std::string> testOfReproducer(llvm::StringRef text,
                                             llvm::StringRef file);

} // namespace rollfuzz::passes

#endif // ROLLFUZZ_PASS_SEEDS_REPRODUCER_H
