#include "src/targets/conversion/oracle/Twins.h"

#include "src/targets/conversion/case/Printer.h"
#include "src/targets/conversion/oracle/DataFlow.h"
#include "src/targets/conversion/oracle/Symptoms.h"
#include "src/targets/conversion/run/PatternNumber.h"

using namespace rollfuzz;
using namespace rollfuzz::events;

namespace {
/// A twin that replays the first run's attempts gets as far as that did.
struct Replay : OnRun<OfferDiffers, IllegalResultUndone> {
  void on(const OfferDiffers &offer) override {
    auto explain = [&](Finding &finding) {
      finding.summary =
          "only when the undone attempts are skipped does the driver try " +
          patternName(run.input, offer.pattern) + " on " +
          run.trace.nameOf(offer.real);
    };
    if (!run.log.isExplained(symptoms::OtherOffer{}, explain))
      run.log.record({Oracle::SkippedTwin, "other-attempts"}, Severity::Latent,
                     explain);
    run.log.stop();
  }

  void on(const IllegalResultUndone &) override {
    if (!run.settings.allowRollback)
      run.log.reportAndStop({Oracle::NoRollbackTwin, "not-refused"},
                            Severity::WrongIR, [](Finding &finding) {
                              finding.summary =
                                  "with rollback off, the driver goes on after "
                                  "a result that it cannot legalize";
                            });
  }
};
} // namespace

static InEachRun<Replay> replay;

static const char *conditionOf(Twin twin) {
  if (twin == Twin::Reuse)
    return "when addresses are reused";
  return twin == Twin::Skipped ? "when the undone attempts are skipped"
                               : "with rollback off";
}

void rollfuzz::compareTwins(Twin twin, const RunOutput &first,
                            const RunOutput &second, FindingLog &log) {
  if (first.succeeded == second.succeeded &&
      printIR(first.ir) == printIR(second.ir))
    return;
  Oracle oracle = twin == Twin::Reuse     ? Oracle::ReuseTwin
                  : twin == Twin::Skipped ? Oracle::SkippedTwin
                                          : Oracle::NoRollbackTwin;
  std::optional<Difference> difference = findDifference(first.ir, second.ir);
  if (first.committed != second.committed)
    difference = {"status", first.committed ? "success" : "failure",
                  second.committed ? "success" : "failure"};
  if (difference) {
    log.report({oracle, difference->what}, Severity::WrongIR,
               [&](Finding &found) {
                 found.summary =
                     std::string("the output differs ") + conditionOf(twin);
                 found.details = {"first run: " + difference->expected,
                                  "this twin: " + difference->actual};
                 llvm::append_range(found.details, second.reusedAddresses);
               });
    return;
  }
  auto explain = [&](Finding &finding) {
    finding.summary =
        std::string("the output has other casts ") + conditionOf(twin);
    finding.details = second.reusedAddresses;
  };
  // The two modes place their casts differently by design.
  if (twin != Twin::NoRollback &&
      !log.isExplained(symptoms::OtherCasts{twin}, explain))
    log.report({oracle, "casts"}, Severity::Latent, explain);
}
