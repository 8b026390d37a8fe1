#include "src/targets/conversion/oracle/Twins.h"

#include "src/driver/known/CastOrder.h"
#include "src/driver/known/DeadCastsKept.h"
#include "src/driver/known/MappedToReuse.h"
#include "src/targets/conversion/case/Printer.h"
#include "src/targets/conversion/oracle/DataFlow.h"

#include "llvm/ADT/STLExtras.h"

using namespace rollfuzz;

static const char *conditionOf(Twin twin) {
  if (twin == Twin::Reuse)
    return "when addresses are reused";
  return twin == Twin::Skipped ? "when the undone attempts are skipped"
                               : "with rollback off";
}

static void compareCasts(Twin twin, Oracle oracle, const RunOutput &first,
                         const RunOutput &second, FindingLog &log) {
  auto explain = [&](Finding &finding) {
    finding.summary =
        std::string("the output has other casts ") + conditionOf(twin);
    finding.details = second.reusedAddresses;
  };
  // After the commit, all that differs between the runs is their addresses.
  bool isFromReconciling =
      !first.endedEarly && first.committedText == second.committedText;
  // An analysis keeps no such text, nor does a run with rollback off.
  bool isSurelySo = isFromReconciling && !first.committedText.empty();
  if (!isSurelySo && twin != Twin::Reuse && first.castsAreDisturbed)
    return;
  if (first.endedEarly && first.mayKeepDeadCast)
    log.note(known::kDeadCastsKept, explain);
  else if (!isSurelySo && twin == Twin::Reuse && second.mappedToWasMisled)
    log.note(known::kMappedToReuse, explain);
  else if (isFromReconciling)
    log.note(known::kCastOrder, [&](Finding &finding) {
      explain(finding);
      finding.summary =
          "which casts the output keeps depends on their addresses";
    });
  else
    log.report({oracle, "casts"}, Severity::Latent, explain);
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
  // The two modes place their casts differently by design.
  if (twin != Twin::NoRollback)
    compareCasts(twin, oracle, first, second, log);
}
