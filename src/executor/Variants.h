// Makes many cases with one finding, since one case says little about a fix.

#ifndef ROLLFUZZ_EXECUTOR_VARIANTS_H
#define ROLLFUZZ_EXECUTOR_VARIANTS_H

#include "src/executor/Target.h"

namespace rollfuzz {

/// The texts of up to `count` cases that show the signature, starting with
/// `original`. Each is a mutation of an earlier one, and all are seeded.
std::vector<std::string> makeVariants(const InputRef &original,
                                      const std::string &signature,
                                      const CheckOptions &options,
                                      size_t count);

} // namespace rollfuzz

#endif // ROLLFUZZ_EXECUTOR_VARIANTS_H
