#include "src/oracle/Twins.h"

#include "src/case/Printer.h"
#include "src/oracle/DataFlow.h"
#include "src/oracle/Snapshot.h"

#include "llvm/ADT/STLExtras.h"

using namespace rollfuzz;

static const char *conditionOf(Twin twin) {
  if (twin == Twin::Reuse)
    return "when addresses are reused";
  return twin == Twin::Skipped ? "when the undone attempts are skipped"
                               : "with rollback off";
}

static void compareCasts(Twin twin, const std::string &oracle,
                         const RunOutput &first, const RunOutput &second,
                         FindingLog &log) {
  auto explain = [&](Finding &finding) {
    finding.summary =
        std::string("the output has other casts ") + conditionOf(twin);
    finding.details = second.reusedAddresses;
  };
  // After the commit, all that differs between the runs is their addresses.
  if (first.committedText == second.committedText)
    log.note("reuse-twin/casts/reconciled-by-address", [&](Finding &finding) {
      explain(finding);
      finding.summary =
          "which casts the output keeps depends on their addresses";
    });
  else if (twin == Twin::Reuse && second.mappedToWasMisled)
    log.note("reuse-twin/casts/stale-mappedTo", explain);
  // Each of these changes which casts are built, and is already noted.
  else if (twin == Twin::Reuse ||
           !(log.hasNoted(kLostCast) || log.hasNoted(kLostCastOfReplaced) ||
             log.hasNoted(kStaleMappedTo)))
    log.report(oracle + "casts", Severity::Latent, explain);
}

void rollfuzz::compareTwins(Twin twin, const RunOutput &first,
                            const RunOutput &second, FindingLog &log) {
  if (first.succeeded == second.succeeded &&
      printIR(first.ir) == printIR(second.ir))
    return;
  std::string oracle = nameIn(kTwinNames, twin) + std::string("-twin/");
  std::optional<Difference> difference = findDifference(first.ir, second.ir);
  if (first.committed != second.committed)
    difference = {"status", first.committed ? "success" : "failure",
                  second.committed ? "success" : "failure"};
  if (difference) {
    log.report(oracle + difference->what, Severity::WrongIR,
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
