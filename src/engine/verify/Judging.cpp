#include "src/engine/verify/Judging.h"

#include "src/engine/verify/Changes.h"
#include "src/engine/verify/Cost.h"
#include "src/records/Folder.h"
#include "src/support/Output.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace rollfuzz;

static constexpr std::array<StringRef, 4> kReviewFolders{
    kFindingsFolder, kPartlyFixedFolder, kUnpatchedFolder, kChangedFolder};

Error rollfuzz::requireUneditedReview(StringRef folder) {
  for (StringRef name : kReviewFolders)
    for (const std::string &file :
         expectedToOptional(listFiles(joinPath(folder, name)))
             .value_or(std::vector<std::string>()))
      if (sys::path::filename(file) != kWrittenList)
        if (Error error = requireReplaceable(file))
          return error;
  return Error::success();
}

void rollfuzz::removeReview(StringRef folder) {
  for (StringRef name : kReviewFolders)
    std::ignore = sys::fs::remove_directories(joinPath(folder, name));
}

void rollfuzz::compareDrivers(const DriverTrial &trial, Comparison &comparison,
                              Review &review, StringRef folder) {
  const TargetInfo &target = defaultTarget();
  errs() << "rollfuzz: comparing the behaviour of both drivers\n";
  Changes changes(comparison.unpatched(target), comparison.patched(target),
                  signaturesOf(comparison.known));
  for (const std::string &cases : trial.folders)
    changes.compareFiles(cases);
  changes.compareGenerated(trial.seed, trial.generated);
  // A fix does its harm next to its bug, where few generated cases are.
  constexpr size_t kNeighbours = 4000;
  std::vector<std::string> origins = comparison.touchedCases(target);
  for (const std::string &origin : origins)
    changes.compareGenerated(trial.seed, kNeighbours / origins.size(), origin);
  changes.conclude(review, folder);
  comparison.examineTexts(target, changes.harmed());
  if (!sys::fs::exists(trial.costBefore) || !sys::fs::exists(trial.costAfter))
    return;
  errs() << "rollfuzz: comparing their cost\n";
  review.cost = compareCost(trial.costBefore, trial.costAfter);
}
