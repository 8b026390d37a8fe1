#include "src/engine/verify/Baseline.h"

#include "src/engine/triage/Cure.h"
#include "src/engine/verify/Cost.h"
#include "src/records/Folder.h"
#include "src/records/Report.h"
#include "src/support/ExitStatus.h"
#include "src/support/Files.h"
#include "src/support/Programs.h"

#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace rollfuzz;

/// In the campaign's folder.
static constexpr StringLiteral kAgainstFolder = "against";

Baseline::Baseline(StringRef mlir, StringRef campaign)
    : mlir(mlir), campaign(campaign) {
  orExit(requireUneditedReview(joinPath(campaign, kAgainstFolder)));
  orExit(tree.buildBaseline(mlir));
  baselineExecutor =
      &executor.emplace(defaultTarget(), tree.executor(defaultTarget()));
}

Baseline::~Baseline() { baselineExecutor = nullptr; }

Review Baseline::judge(DriverTrial trial, ArrayRef<KnownFinding> known,
                       bool isNfc) {
  std::string folder = joinPath(campaign, kAgainstFolder);
  removeReview(folder);
  Comparison comparison(
      known, [&](const TargetInfo &) { return executor->program; },
      [](const TargetInfo &target) {
        return &target == &defaultTarget() ? executorPath(target, chosenBuild())
                                           : "";
      });
  trial.costBefore = tree.program(costProgram(defaultTarget()));
  if (chosenBuild() != Build::Planted)
    trial.costAfter = buildCostProgram(defaultTarget(), chosenBuild());
  Review review;
  review.isNfc = isNfc;
  compareDrivers(trial, comparison, review, folder);
  comparison.conclude(review, folder,
                      engineCommand() + " repro" + driverFlag(plantedFault));
  for (auto *cases : {&review.brought, &review.partlyFixed, &review.notBrought})
    for (FailingCase &failing : *cases)
      failing.casePath = joinPath(kAgainstFolder, failing.casePath);
  for (Change &change : review.changed)
    change.casePath = joinPath(kAgainstFolder, change.casePath);

  std::string path = joinPath(campaign, kSummaryFile);
  json::Value summary = orExit(json::parse(orExit(readFile(path))));
  json::Object &fields = *summary.getAsObject(), own = describeReview(review);
  for (const char *name : {"changed", "compared", "cost", "cost_change"})
    fields[name] = std::move(own[name]);
  fields["against"] = mlir;
  fields["brought"] = std::move(own["findings"]);
  orExit(writeDurably(path, formatv("{0:2}\n", summary).str()));
  return review;
}
