// A folder reads the IR without the replacements that are pending. In a graph
// region it may so give a value that is already to be replaced with the op's
// own result, and a look-up then goes round the mapping for ever.

#include "src/bugs/PassGuard.h"

#include "mlir/IR/Operation.h"
#include "llvm/ADT/DenseSet.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::events;

/// Whether the mapping leads from `at` to `goal`, in one step or more.
static bool leadsTo(Driver driver, Address at, Address goal) {
  llvm::SmallDenseSet<Address> passed;
  while (passed.insert(at).second) {
    std::optional<Entry> entry = driver.find(Table::Mapping, {at});
    if (!entry || entry->value.size() != 1)
      return false;
    at = entry->value.front();
    if (at == goal)
      return true;
  }
  return false;
}

namespace {
struct FoldCycle
    : RunSubscriber<Tracking, FoldGivesValues, Seen<symptoms::HangInConversion>,
                    ConversionIsOver> {
  void on(const FoldGivesValues &fold) override {
    for (auto [result, value] :
         llvm::zip(ValueRange(fold.op->getResults()), fold.values))
      if (leadsTo(fold.driver, value.getImpl(), result.getImpl()))
        closing.push_back(result.getImpl());
  }

  void on(const Seen<symptoms::HangInConversion> &hang) override {
    auto isOnCycle = [&](Address value) {
      return leadsTo(hang.driver, value, value);
    };
    if (llvm::none_of(closing, isOnCycle) || !hang.claim())
      return;
    hang.finding.signature = {Oracle::Sanity, "hang", "cycle-of-folds"};
    hang.finding.summary = "ops fold to each other, and looking up what "
                           "replaces them never ends";
  }

  void on(const ConversionIsOver &) override { closing.clear(); }

  /// The results whose fold closed a cycle, which an undo may have opened.
  std::vector<Address> closing;
};
} // namespace

static InEachRun<FoldCycle> foldCycle;
