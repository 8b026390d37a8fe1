#include "src/targets/conversion/run/Features.h"

#include <algorithm>

using namespace rollfuzz;

/// libFuzzer finds this section by its name, and clears it before each input.
__attribute__((
    used,
    section("__libfuzzer_extra_counters"))) static std::array<uint8_t, 8192>
    counters;

/// Marks a combination as seen. How often does not matter.
template <typename... Parts>
static void mark(Parts... parts) {
  uint64_t hash = 0;
  ((hash = (hash + static_cast<uint64_t>(parts) + 1) * 0x9E3779B97F4A7C15),
   ...);
  counters[(hash >> 40) % counters.size()] = 1;
}

static size_t upTo(size_t limit, size_t number) {
  return std::min(limit, number);
}

void rollfuzz::countUndo(const Step &step, StepKind previous, Trigger trigger,
                         size_t depth, bool afterReuse) {
  mark(0, step.kind, upTo(3, depth), afterReuse);
  mark(1, step.kind, previous);
  mark(2, step.kind, step.origin, trigger);
  mark(3, upTo(3, step.mappedKey.size()), trigger, upTo(2, depth), afterReuse);
}

void rollfuzz::countCommit(const Step &step, StepKind previous) {
  mark(4, step.kind, previous);
  mark(5, step.kind, step.origin, upTo(3, step.mappedKey.size()));
}

void rollfuzz::countCall(CallKind kind, size_t depth, const Options &options) {
  mark(6, kind, upTo(2, depth));
  mark(8, kind, options.noRollback, options.listener);
}

void rollfuzz::countMaterialization(std::optional<bool> isTarget, size_t inputs,
                                    size_t results, bool isBuilt,
                                    bool isImmediate) {
  mark(9, isTarget ? *isTarget : 2, upTo(2, inputs), upTo(2, results), isBuilt,
       isImmediate);
}

void rollfuzz::countChains(const PlainIR &model) {
  for (const PlainValue &value : model.values) {
    if (value.fate != Fate::OpReplaced && value.fate != Fate::UsesReplaced)
      continue;
    const PlainValue *next = &model.values[model.list(value.targets).front()];
    Fate handedAs = next->fate;
    while (next->fate == Fate::View || next->fate == Fate::Piece)
      next = &model.values[model.list(next->targets).front()];
    mark(7, value.fate, upTo(2, value.targets.size), value.type == next->type,
         handedAs, next->fate, upTo(2, next->targets.size));
  }
}
