// A part of the sanity oracle, for every run: the driver fails no assertion,
// stops folding an op that does not change, and tries no op that is gone.
// Memory errors and other hangs are for src/oracle/Traps.h.

#include "src/oracle/Traps.h"
#include "src/targets/conversion/case/Printer.h"
#include "src/targets/conversion/oracle/Symptoms.h"

using namespace rollfuzz;
using namespace rollfuzz::events;

namespace {
struct Sanity : OnRun<DriverRefuses, FoldRepeats, PatternsMeetErasedOp> {
  void on(const DriverRefuses &refusal) override {
    Signature signature(Oracle::Sanity, "assertion", slugOf(refusal.message));
    auto explain = [&](Finding &finding) {
      finding.summary = "MLIR gave up: " + refusal.message.str();
    };
    if (!run.log.isExplained(symptoms::Refusal{refusal.message, signature},
                             explain))
      run.log.record(signature, Severity::Crash, explain);
  }

  void on(const FoldRepeats &fold) override {
    run.log.reportAndStop(
        {Oracle::Sanity, "hang", "fold-that-changes-nothing"}, Severity::Crash,
        [&](Finding &finding) {
          finding.summary = "the driver folds " + opName(run.model, fold.op) +
                            " in place for ever";
          finding.details = {"its folder returns the op's own result; rollfuzz "
                             "stopped it after " +
                             std::to_string(fold.rounds) + " rounds"};
        });
  }

  void on(const PatternsMeetErasedOp &met) override {
    if (run.log.options.checks == Checks::All)
      run.log.reportAndStop({Oracle::Reference, "attempt-on-erased-op"},
                            Severity::Latent, [&](Finding &finding) {
                              finding.summary =
                                  "the driver tries patterns on " +
                                  run.trace.nameOf(met.real) +
                                  ", which is erased or undone";
                            });
  }
};
} // namespace

static InEachRun<Sanity> sanity;
