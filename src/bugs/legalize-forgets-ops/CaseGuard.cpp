// A pattern's call of `legalize` empties the list of the ops that the pattern
// has made or changed, so they are never legalized.

#include "src/bugs/CaseGuard.h"

using namespace rollfuzz;
using namespace rollfuzz::events;

static const Signature kLegalizeForgetsOps{Oracle::Outcome, "op-not-legalized",
                                           "before-legalize"};

namespace {
struct LegalizeForgetsOps
    : OnRun<CallBegins, Seen<symptoms::Misstep>, Seen<symptoms::NotLegalized>,
            DriverReturns, ConversionBegins> {
  void on(const CallBegins &begins) override {
    if (begins.call.kind >= CallKind::LegalizeOp)
      for (Id op : run.attempts.back().changedOps)
        forgotten.add(op);
  }
  bool isForgotten(Id op) const {
    return llvm::is_contained(forgotten.all(), op);
  }

  void on(const Seen<symptoms::Misstep> &misstep) override {
    if (hasBug(kLegalizeForgetsOps))
      excuseStrayOp(misstep, [&](Id op) { return isForgotten(op); });
  }

  void on(const Seen<symptoms::NotLegalized> &left) override {
    if (isForgotten(left.op) && left.claim())
      run.log.report(
          kLegalizeForgetsOps, Severity::WrongIR, [&](Finding &finding) {
            left.explain(finding);
            finding.details = {
                "its pattern made or changed it, and then called `legalize`"};
          });
  }

  // Whether the driver remembers those ops hangs on the attempts in between, so
  // such a case has no skipped twin.
  void on(const DriverReturns &) override {
    if (run.settings.primary)
      firstRunForgets = !forgotten.all().empty() && hasBug(kLegalizeForgetsOps);
  }
  void on(const ConversionBegins &) override {
    static constexpr Reason kLegalizesMidway{
        "legalizes-midway",
        "a pattern calls `legalize` after making ops, so that "
        "skipping attempts changes what is legalized"};
    if (firstRunForgets && run.settings.replay && run.settings.allowRollback)
      run.log.abandon(kLegalizesMidway);
  }

  static inline bool firstRunForgets;
  Surviving<Id> forgotten;
};
} // namespace

static InEachRun<LegalizeForgetsOps> legalizeForgetsOps;

/// With rollback off, an attempt inside such a call takes the caller's casts
/// for its own, and erases them as it ends.
static Whenever legalizeErasesCasts(+[](const AttemptBegins &) {
  const RunState &run = currentRun();
  if (run.isImmediate() && run.attempts.back().outerCall)
    for (Address cast : run.driver->listForPattern(Table::PatternCasts))
      foresee({Oracle::Sanity, "crash", "legalize-erases-casts"},
              Severity::Crash,
              "with rollback off, an attempt inside `legalize` erases {0}, "
              "which its caller was handed",
              {cast});
});
