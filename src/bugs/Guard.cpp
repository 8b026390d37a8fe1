#include "src/bugs/Guard.h"

#include "src/oracle/FixedBuild.h"

using namespace rollfuzz;
using namespace rollfuzz::events;

namespace {
struct Foreseen {
  Until until;
};

struct Expiry : RunSubscriber<Tracking, Foreseen, StepEnds, RollbackEnds> {
  void on(const Foreseen &harm) override { isDue(harm.until) = true; }
  void on(const StepEnds &) override { reach(Until::StepEnds); }
  void on(const RollbackEnds &rollback) override {
    if (rollback.trigger != Trigger::Cancelled)
      reach(Until::RollbackEnds);
  }

  void reach(Until moment) {
    if (std::exchange(isDue(moment), false))
      run.log.forgetForeseen();
  }
  bool &isDue(Until moment) { return due[static_cast<size_t>(moment)]; }

  std::array<bool, 3> due{};
};
} // namespace

static InEachRun<Expiry> expiry;

bool rollfuzz::hasBug(const Signature &bug) {
  return isUnfixed(bug, FindingLog::current()->options);
}

void rollfuzz::foresee(const Signature &signature, Severity severity,
                       const llvm::Twine &text, std::array<Address, 2> objects,
                       Until until) {
  const Tracking &run = RunScope<Tracking>::current();
  emit(Foreseen{until});
  run.log.foresee(signature, severity, [&](Finding &finding) {
    finding.summary = text.str();
    for (auto [slot, object] : llvm::zip(std::array{"{0}", "{1}"}, objects))
      if (size_t at = finding.summary.find(slot); at != std::string::npos)
        finding.summary.replace(at, strlen(slot), run.witness.nameOf(object));
  });
}
