// In a real pass, the mapping has to say that the replacement was erased.

#include "src/bugs/PassGuard.h"

using namespace rollfuzz;
using namespace rollfuzz::events;

namespace {
struct ErasedChain
    : RunSubscriber<Tracking, CommitBegins, Seen<symptoms::LostOperand>,
                    ConversionIsOver> {
  void on(const CommitBegins &begins) override {
    const Commit &commit = begins.commit;
    if (!loss.empty() || !commit.unlinked)
      return;
    std::optional<Entry> entry =
        commit.driver.find(Table::Mapping, {commit.unlinked});
    if (!entry || !entry->value.empty())
      return;
    loss = "the commit replaced " + run.witness.nameOf(commit.step.subject) +
           " with " + run.witness.nameOf(commit.unlinked) +
           ", which was erased";
    origin = commit.step.origin;
  }

  void on(const Seen<symptoms::LostOperand> &lost) override {
    if (loss.empty() || !lost.claim())
      return;
    lost.finding.signature = {Oracle::Reference, "output",
                              "replaced-by-erased-value"};
    lost.finding.details = {loss};
    lost.origin = origin;
  }

  void on(const ConversionIsOver &) override { loss.clear(); }

  /// The first commit that will leave a null operand.
  std::string loss;
  int origin = 0;
};
} // namespace

static InEachRun<ErasedChain> erasedChain;
