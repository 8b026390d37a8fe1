#include "src/targets/pass/generate/Shrink.h"

#include "src/targets/pass/generate/Edits.h"
#include "src/targets/pass/run/Text.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::passes;

namespace {
struct Shrinker {
  OwnedIR best;
  std::string text;
  function_ref<bool(StringRef)> isInteresting;

  /// `edit` gets the ops of a copy, and says whether it changed anything.
  bool tryEdit(function_ref<bool(ArrayRef<Operation *>)> edit) {
    OwnedIR copy = best->clone();
    std::string edited =
        edit(opsIn(copy.get())) ? printIfValid(copy.get()) : "";
    if (edited.empty() || edited == text || !isInteresting(edited))
      return false;
    best = std::move(copy);
    text = std::move(edited);
    return true;
  }

  size_t size() const { return opsIn(best.get()).size(); }

  /// Erases runs of ops, the longest first. Going backwards takes users before
  /// their values, and ops before the op that holds them.
  void eraseRuns() {
    for (size_t length = (size() + 1) / 2; length > 0; length /= 2) {
      for (size_t end = size(); end > 0;) {
        size_t start = end - std::min(end, length);
        tryEdit([&](ArrayRef<Operation *> ops) {
          bool changed = false;
          for (Operation *op : llvm::reverse(ops.slice(start, end - start)))
            changed |= eraseAndPatch(op);
          return changed;
        });
        end = start;
      }
    }
  }

  void simplifyEach() {
    using Edit = bool (*)(Operation *);
    for (Edit edit : std::initializer_list<Edit>{
             dropResults, dropUnusedArguments, dropAttributes,
             [](Operation *op) { return replaceWithRegion(op, 0); },
             [](Operation *op) { return replaceWithRegion(op, 1); }})
      for (size_t at = size(); at-- > 0;)
        tryEdit([&](ArrayRef<Operation *> ops) { return edit(ops[at]); });
  }
};
} // namespace

std::string passes::shrinkIR(StringRef text, bool addsModule,
                             function_ref<bool(StringRef)> isInteresting) {
  std::optional<OwnedIR> root = llvm::expectedToOptional(
      parseIR(text, "case", sharedContext(), addsModule));
  std::string printed = root ? printIfValid(root->get()) : "";
  if (printed.empty() || !isInteresting(printed))
    return text.str();
  Shrinker shrinker{std::move(*root), printed, isInteresting};
  do {
    printed = shrinker.text;
    shrinker.eraseRuns();
    shrinker.simplifyEach();
  } while (printed != shrinker.text);
  return printed;
}
