// The outcome oracle. A conversion fails if and only if it reports an error.
// One that fails, or only analyses, leaves its input as it was. One that
// succeeds leaves no op that it had to legalize, tells its caller truly which
// ops it left, and leaves casts or materializations as the options ask.
//
// It excuses ops that the driver is not meant to visit. Whether a failure had a
// cause is for the legalizer oracle to say.

#include "src/driver/track/Capture.h"
#include "src/driver/track/Recycled.h"
#include "src/targets/conversion/actions/Bindings.h"
#include "src/targets/conversion/case/Legality.h"
#include "src/targets/conversion/case/Printer.h"
#include "src/targets/conversion/oracle/Symptoms.h"

#include "mlir/IR/BuiltinOps.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::events;

namespace {
struct Outcome
    : OnRun<ConversionBegins, ErrorReported, DriverReturns, OutputStands> {
  void on(const ConversionBegins &) override {
    captureIR(Extent::whole(run.outermost), before->ir);
  }
  void on(const ErrorReported &) override { hasError = true; }

  void on(const DriverReturns &end) override {
    if (end.changes)
      return;
    Recycled<Snapshot> now;
    captureIR(Extent::whole(run.outermost), now->ir);
    compareIR(Oracle::Outcome, before->ir, now->ir, run.trace, run.log);
  }

  void on(const OutputStands &end) override {
    // With rollback off, a failure may leave the IR half converted.
    bool isWhole = end.changes && (legalized.by(end) || !run.isImmediate());
    if (isWhole) {
      checkLegality(end.reported);
      checkReportedOpsLive(end.reported);
    }
    if (run.log.root())
      return;
    if (end.succeeded == hasError)
      return report("status",
                    hasError ? "the conversion reported an error, and succeeded"
                             : "the conversion failed with no error");
    if (isWhole && hasMarkedCast())
      return report("marker-left",
                    "a cast keeps one of the driver's attributes");
    for (auto [id, op] : llvm::enumerate(end.output.ops))
      if (op.synthetic && end.succeeded &&
          (op.kind == OpKind::Cast) != options.keepCasts)
        return report("materialization",
                      opName(end.output, id) +
                          " is at odds with `buildMaterializations`");
  }

  void report(const char *what, const std::string &summary) const {
    run.log.report({Oracle::Outcome, what}, Severity::WrongIR,
                   [&](Finding &finding) { finding.summary = summary; });
  }

  void checkLegality(ArrayRef<Id> unlegalized) const {
    for (Id op : run.model.liveOps()) {
      Standing standing = standingOf(run.input, run.model, op);
      if (run.model.ops[op].sheltered || standing == Standing::Legal ||
          standing == Standing::Undecided ||
          isVetoedByParent(run.input, run.model, op))
        continue;
      // A partial conversion may leave an op of its input, if it says so.
      if (options.mode == Mode::Partial && standing == Standing::Unknown &&
          (options.noSets || llvm::is_contained(unlegalized, op)))
        continue;
      auto explain = [&](Finding &finding) {
        finding.summary = "the conversion succeeded without legalizing " +
                          opName(run.model, op);
      };
      if (!run.log.isExplained(symptoms::NotLegalized{op}, explain))
        run.log.report({Oracle::Outcome, "op-not-legalized"}, Severity::WrongIR,
                       explain);
    }
  }

  void checkReportedOpsLive(ArrayRef<Id> unlegalized) const {
    for (Id op : unlegalized) {
      if (op == kNone || run.model.isLive(op))
        continue;
      auto explain = [&](Finding &finding) {
        finding.summary = "`unlegalizedOps` holds " + opName(run.model, op) +
                          ", which the conversion freed";
      };
      if (!run.log.isExplained(symptoms::FreedUnlegalizedOp{op}, explain))
        run.log.report({Oracle::Outcome, "unlegalized-op-freed"},
                       Severity::Latent, explain);
    }
  }

  /// Whether a cast has an attribute that nobody asked for.
  bool hasMarkedCast() const {
    return run.outermost
        ->walk([&](UnrealizedConversionCastOp cast) {
          return WalkResult(
              success(run.bound.idOf(cast.getOperation()) != kNone ||
                      cast->getAttrs().size() == options.labelCasts));
        })
        .wasInterrupted();
  }

  const Options &options = run.input.options;
  Recycled<Snapshot> before;
  Legalized legalized;
  bool hasError = false;
};
} // namespace

static InEachRun<Outcome> outcome(isJudged);
