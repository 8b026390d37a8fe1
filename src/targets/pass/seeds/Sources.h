// What the fuzzer's cases are made from: the built-in generator and pipelines,
// `fuzz --pipeline`, and the cases that were made of `fuzz --seeds`.

#ifndef ROLLFUZZ_PASS_SEEDS_SOURCES_H
#define ROLLFUZZ_PASS_SEEDS_SOURCES_H

#include "src/support/Random.h"
#include "src/targets/pass/Case.h"

namespace rollfuzz::passes {

/// Which attempts are forced, and which addresses are reused.
void drawChoices(Settings &settings, Random &random);

/// Those, and passes. `fuzz --pipeline` decides the passes if it was given.
/// They are empty if a team's tool has nothing to draw them from.
Settings drawSettings(Random &random);

Case drawCase(Random &random);
Case mutateCase(const Case &base, const Case *donor, Random &random);
/// Later cases are steered to the patterns that such verdicts seldom name.
void noteChecked(const Case &input, const Verdict &verdict);

/// The files that the campaign has made of `--seeds`.
std::vector<std::string> listSeedFiles();

/// Fails if the sources give no passes or no IR.
llvm::Error checkSources();

} // namespace rollfuzz::passes

#endif // ROLLFUZZ_PASS_SEEDS_SOURCES_H
