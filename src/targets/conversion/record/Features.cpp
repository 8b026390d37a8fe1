// Tells libFuzzer about combinations that the driver's edges cannot show.

#include "src/alloc/Pool.h"
#include "src/targets/conversion/run/CastRequest.h"
#include "src/targets/conversion/run/Events.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::events;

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

namespace {
struct Features : OnRun<RollbackEnds, CommitBegins, CallReturns, CastRequested,
                        PatternEnds, CommitStarts> {
  void on(const RollbackEnds &rollback) override {
    size_t depth = run.attempts.size();
    bool afterReuse = Pool::get().reuseCount() > 0;
    const Step *previous = rollback.undone.data();
    for (const Step &step : rollback.undone) {
      mark(0, step.kind, upTo(3, depth), afterReuse);
      mark(1, step.kind, std::exchange(previous, &step)->kind);
      mark(2, step.kind, step.origin, rollback.trigger);
      mark(3, upTo(3, step.mappedKey.size()), rollback.trigger, upTo(2, depth),
           afterReuse);
    }
  }

  void on(const CommitBegins &begins) override {
    const Step &step = begins.commit.step;
    mark(4, step.kind, std::exchange(lastCommitted, step.kind));
    mark(5, step.kind, step.origin, upTo(3, step.mappedKey.size()));
  }

  void on(const CallReturns &returns) override {
    lastCall = returns.call.kind;
    if (!returns.succeeded)
      return;
    mark(6, returns.call.kind, upTo(2, run.attempts.size()));
    mark(8, returns.call.kind, run.isImmediate(), run.input.options.listener);
  }

  /// With rollback off, a failure undoes no step, so nothing above sees it.
  void on(const PatternEnds &ends) override {
    if (lastCall && run.isImmediate() && !ends.succeeded)
      mark(10, *lastCall, upTo(2, run.attempts.size()),
           run.attempts.back().converter != nullptr);
    lastCall.reset();
  }

  void on(const CastRequested &cast) override {
    const CastRequest &request = cast.request;
    if (isPredicted(run))
      mark(9, request.isTarget ? *request.isTarget : 2,
           upTo(2, request.inputs.size()), upTo(2, request.types.size()),
           request.converter != nullptr, run.isImmediate());
  }

  /// The shapes of the chains of replacements.
  void on(const CommitStarts &) override {
    const PlainIR &model = run.model;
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

  StepKind lastCommitted = StepKind::Cast;
  std::optional<CallKind> lastCall;
};
} // namespace

static InEachRun<Features> features;
