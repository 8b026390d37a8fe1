// What the pass fuzzer builds its IR from, and the pipelines that it runs.

#ifndef ROLLFUZZ_PASS_GENERATE_SNIPPETS_H
#define ROLLFUZZ_PASS_GENERATE_SNIPPETS_H

#include "src/support/Random.h"

#include <string>

namespace rollfuzz::passes {

/// A module whose function `@snippet` takes what its few ops need. Any other
/// symbol there is one that those ops use.
std::string drawSnippet(Random &random);

/// A module with a function that has control flow, but does nothing yet.
std::string drawSkeleton(Random &random);

std::string drawPipeline(Random &random);

} // namespace rollfuzz::passes

#endif // ROLLFUZZ_PASS_GENERATE_SNIPPETS_H
