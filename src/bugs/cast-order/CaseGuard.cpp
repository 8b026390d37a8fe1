// Casts are reconciled in the order of their addresses. So twins whose outputs
// were the same right after the commit may keep other casts.

#include "src/bugs/CaseGuard.h"
#include "src/targets/conversion/case/Printer.h"

using namespace rollfuzz;
using namespace rollfuzz::events;

namespace {
struct CastOrder : OnRun<CommitIsOver, DriverReturns> {
  /// The IR between the commit and the reconciling. It keeps its memory, or the
  /// heap twin would see that freed.
  struct Committed {
    bool isRead, isLegalized;
    PlainIR ir;

    std::string text() const { return isRead ? printIR(ir) : ""; }
  };

  CastOrder() { own.isRead = false; }
  void on(const CommitIsOver &) override {
    own.isRead = true;
    own.ir = run.readIR(run.converted, /*named=*/true);
  }
  void on(const DriverReturns &end) override {
    own.isLegalized = legalized.by(end);
  }

  static inline Committed first, twin;
  Committed &own = run.settings.primary ? first : twin;
  Legalized legalized;
};
} // namespace

static InEachRun<CastOrder> castOrder([](const RunState &run) {
  return run.settings.hasTwin;
});

static Whenever castsInOtherOrder(+[](const Seen<symptoms::OtherCasts> &casts) {
  if (CastOrder::first.isLegalized &&
      CastOrder::first.text() == CastOrder::twin.text() && casts.claim())
    casts.log.note(
        {Oracle::ReuseTwin, "casts", "reconciled-by-address"},
        [&](Finding &finding) {
          casts.explain(finding);
          finding.summary =
              "which casts the output keeps depends on their addresses";
        });
});
