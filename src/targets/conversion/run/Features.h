// Tells libFuzzer about combinations that the driver's edges cannot show.

#ifndef ROLLFUZZ_CONVERSION_RUN_FEATURES_H
#define ROLLFUZZ_CONVERSION_RUN_FEATURES_H

#include "src/driver/probe/DriverState.h"
#include "src/targets/conversion/actions/Call.h"

namespace rollfuzz {

/// A step is undone. `previous` is the one undone just before it, or itself.
void countUndo(const Step &step, StepKind previous, Trigger trigger,
               size_t depth, bool afterReuse);
void countCommit(const Step &step, StepKind previous);
void countCall(CallKind kind, size_t depth, const Options &options);
/// A cast that has outlived the conversion: with `isBuilt`, by a callback.
void countMaterialization(std::optional<bool> isTarget, size_t inputs,
                          size_t results, bool isBuilt, bool isImmediate);
/// The length of the longest chain of replacements, by the kinds of its ends.
void countChains(const PlainIR &model);

} // namespace rollfuzz

#endif // ROLLFUZZ_CONVERSION_RUN_FEATURES_H
