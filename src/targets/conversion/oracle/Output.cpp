// The reference oracle, on the output: with casts looked through, it is what a
// model gives that has applied only the surviving calls, each by its documented
// effect. And in every run, it passes MLIR's verifier.
//
// It cannot see which casts there are, which the handover and materialization
// oracles check.

#include "src/targets/conversion/case/Printer.h"
#include "src/targets/conversion/oracle/DataFlow.h"
#include "src/targets/conversion/oracle/Origins.h"
#include "src/targets/conversion/oracle/Symptoms.h"

#include "mlir/IR/Diagnostics.h"
#include "mlir/IR/Operation.h"
#include "mlir/IR/Verifier.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::events;

namespace {
struct OutputOracle : OnRun<OutputRead> {
  void report(const Signature &signature, const char *summary,
              const std::vector<std::string> &details,
              StringRef error = "") const {
    emit(OutputIsWrong{error});
    run.log.report(signature, Severity::WrongIR, [&](Finding &finding) {
      finding.summary = summary;
      finding.details = details;
    });
  }

  void compareWithModel(const PlainIR &output) const {
    if (std::optional<Difference> found = findDifference(run.model, output))
      return report(
          {Oracle::Reference, Twine("output-") + found->what},
          "the output is not what the patterns asked for",
          {"expected: " + found->expected, "actual:   " + found->actual});
    // That has compared the values behind each operand only as a set.
    for (Id op : run.model.liveOps())
      for (auto [value, real] :
           llvm::zip(run.model.list(run.model.ops[op].operands),
                     run.bound.op(op)->getOperands()))
        if (!mayStandFor(run.bound, real, value))
          return report(
              {Oracle::Reference, "output-order"},
              "the output has the values of a 1:N replacement in another order",
              {opName(run.model, op) + " reads them for " +
               valueName(run.model, value)});
  }

  void on(const OutputRead &end) override {
    if (!end.changes)
      return;
    if (isJudged(run))
      compareWithModel(end.output);
    // The verifier reads every operand.
    if (llvm::is_contained(end.output.lists, kNone)) {
      report({Oracle::Sanity, "null-operand"},
             "the output has a null or foreign operand or successor", {});
      run.log.stop();
    }
    std::string error;
    ScopedDiagnosticHandler errors(
        run.outermost->getContext(),
        [&](Diagnostic &diagnostic) { error = diagnostic.str(); });
    if (failed(verify(run.outermost)))
      report({Oracle::Sanity, "invalid-output"},
             "the output fails MLIR's verifier", {error}, error);
  }
};
} // namespace

static InEachRun<OutputOracle> outputOracle([](const RunState &run) {
  return run.log.options.checks != Checks::None;
});
