// The check of `--execute`: the passes must keep what each function computes.

#include "src/targets/pass/execute/Culprit.h"
#include "src/targets/pass/run/Run.h"
#include "src/targets/pass/run/Twins.h"

#include "llvm/Support/FileSystem.h"

using namespace llvm;
using namespace rollfuzz;
using namespace rollfuzz::passes;

/// Empty if the input is on standard input, or is a case's own text.
static StringRef findInputPath(ArrayRef<std::string> arguments) {
  for (auto [at, word] : enumerate(arguments))
    if (!StringRef(word).starts_with("-") && sys::fs::exists(word) &&
        (at == 0 || arguments[at - 1] != "-o"))
      return word;
  return "";
}

/// What a twin's other output does to the results.
static FunctionResult judgeTwin(const Original &input, StringRef output,
                                ArrayRef<FunctionResult> plainly) {
  std::vector<FunctionResult> results = input.compareWith(output);
  FunctionResult verdict{"", results.empty() ? FunctionResult::NotRun
                                             : FunctionResult::Same};
  for (auto [twin, plain] : zip(results, plainly)) {
    if (twin.differs() && plain.outcome == FunctionResult::Same)
      return twin;
    if (twin.outcome != FunctionResult::Same ||
        plain.outcome != FunctionResult::Same)
      verdict.outcome = FunctionResult::NotRun;
  }
  return verdict;
}

/// Says of each finding that is about another output whether the results differ
/// too. With rollback off, an output that computes the same is no blocker.
static void judgeOtherOutputs(const Original &input, StringRef part,
                              ArrayRef<FunctionResult> plainly, Twins::Run run,
                              const Plan &withoutRollback,
                              CheckResult &result) {
  erase_if(result.findings, [&](PassFinding &finding) {
    bool isBlocker = finding.signature.is(Oracle::NoRollback, "output");
    if (finding.input != part ||
        (!isBlocker && (finding.severity != Severity::WrongIR ||
                        finding.plan.kind != RunKind::Forced)))
      return false;
    Plan plan = isBlocker ? withoutRollback : finding.plan;
    plan.explains = false;
    FunctionResult twin = judgeTwin(input, run(plan).output, plainly);
    if (twin.differs()) {
      finding.severity = Severity::WrongResult;
      finding.consequences.push_back(twin.name +
                                     " then computes something else");
      append_range(finding.consequences, twin.lines);
    } else {
      finding.consequences.emplace_back(
          twin.outcome == FunctionResult::Same
              ? "every function's results are the same"
              : "not every function could be run, so the results may differ");
    }
    if (!isBlocker || twin.outcome != FunctionResult::Same)
      return false;
    result.execution += {{}, {}, {finding.pass}};
    return true;
  });
}

/// The culprit was found on another input, whose attempts have other numbers.
static void leadToCulprit(const Finding &finding, RunResult &listing) {
  for (const Applied &applied : listing.applied)
    if (applied.pass == finding.pass && applied.pattern == finding.pattern &&
        StringRef(finding.op).starts_with("'" + applied.opName + "'"))
      listing.leads.push_back(
          {finding.signature.text, {Deed::Unknown, 0, 0, applied.attempt}});
}

void Twins::checkResults() {
  StringRef path = findInputPath(settings.toolArguments), file = part.file;
  Settings alone = settings;
  alone.toolArguments = argumentsForCase(settings.toolArguments, path);
  Original input(std::string(part.linesBefore, '\n') + part.text.str(), alone);
  bool hasOutput = plain.tally.finished && plain.tally.failedPasses == 0;
  std::vector<FunctionResult> functions =
      input.compareWith(hasOutput ? plain.output : "");
  judgeOtherOutputs(input, part.text, functions, run,
                    planFor(RunKind::NoRollback), result);
  // A test often drops what it computes, so its passes are also run on a copy
  // that returns it.
  std::string exposed = hasOutput ? withResultsExposed(input.text, file) : "";
  std::optional<Original> copy;
  std::vector<FunctionResult> ofCopy;
  if (!exposed.empty())
    ofCopy = copy.emplace(exposed, alone)
                 .compareWith(
                     runHastily(alone.toolArguments, {exposed, file}, Plan())
                         .output);
  for (auto [at, own] : enumerate(functions)) {
    bool isOfCopy = ofCopy.size() == functions.size() && !own.differs() &&
                    ofCopy[at].outcome >= own.outcome &&
                    (ofCopy[at].outcome != FunctionResult::NotRun ||
                     own.reason == semantics::kShowsNothing);
    const FunctionResult &function = isOfCopy ? ofCopy[at] : own;
    const Original &source = isOfCopy ? *copy : input;
    if (function.outcome == FunctionResult::NotRun)
      result.execution.addNotRun(function.reason, {1, own.name});
    else
      ++result.execution.run[function.reason];
    if (!function.differs() || !seeks())
      continue;
    Finding finding = blameWrongResult(source, file, function, false);
    bool explains = base.explains && !result.find(finding.signature.text);
    if (explains)
      finding = blameWrongResult(source, file, function, /*reduces=*/true);
    if (isOfCopy)
      finding.details.emplace_back(kMadeToReturn);
    if (!explains) {
      add(finding, plain, base);
      continue;
    }
    Plan plan = planFor(RunKind::Plain);
    plan.listsApplied = true;
    RunResult listing = run(plan);
    leadToCulprit(finding, listing);
    add(finding, listing, plan);
  }
}
