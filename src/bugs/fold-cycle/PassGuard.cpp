// A folder reads the IR without the replacements that are pending. In a graph
// region it may so give a value that is already to be replaced with the op's
// own result, and a look-up then goes round the mapping for ever.

#include "src/bugs/PassGuard.h"

#include "mlir/IR/Operation.h"
#include "llvm/ADT/DenseSet.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::events;

/// Whether the mapping leads from `start` back to it through other values.
static bool leadsBack(Driver driver, Address start) {
  llvm::DenseSet<Address> passed;
  Address at = start;
  while (passed.insert(at).second) {
    std::optional<Entry> entry = driver.find(Table::Mapping, {at});
    if (!entry || entry->value.size() != 1)
      return false;
    at = entry->value.front();
  }
  return at == start && passed.size() > 1;
}

namespace {
struct FoldCycle
    : RunSubscriber<Tracking, FoldGivesValues, Seen<symptoms::HangInConversion>,
                    ConversionIsOver> {
  void on(const FoldGivesValues &fold) override {
    for (Value result : fold.op->getResults())
      folded.push_back(result.getImpl());
  }

  void on(const Seen<symptoms::HangInConversion> &hang) override {
    auto isOnCycle = [&](Address value) {
      return leadsBack(hang.driver, value);
    };
    if (llvm::none_of(folded, isOnCycle) || !hang.claim())
      return;
    hang.finding.signature = {Oracle::Sanity, "hang", "cycle-of-folds"};
    hang.finding.summary = "ops fold to each other, and looking up what "
                           "replaces them never ends";
  }

  void on(const ConversionIsOver &) override { folded.clear(); }

  std::vector<Address> folded;
};
} // namespace

static InEachRun<FoldCycle> foldCycle;
