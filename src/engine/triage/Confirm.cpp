#include "src/engine/triage/Confirm.h"

#include "src/engine/targets/Executor.h"
#include "src/records/BuiltInKnown.h"

#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;
using namespace rollfuzz;

bool rollfuzz::stillShows(const LoadedCase &input, const std::string &signature,
                          const StringSet<> &known) {
  return input.check(CheckOptions::inFull(known).forSmallCase())
      .find(signature);
}

std::string rollfuzz::fixedText(const KnownFinding &finding) {
  return "fixed: " + finding.path + " no longer shows " + finding.signature;
}

std::vector<KnownFinding>
rollfuzz::confirmKnown(const TargetInfo &target, ArrayRef<KnownFinding> known,
                       std::vector<KnownFinding> *fixed) {
  StringSet<> listed = signaturesOf(known);
  std::vector<KnownFinding> confirmed;
  for (const KnownFinding &finding : known) {
    const TargetInfo &own = targetOfFile(finding.path);
    if (!finding.isForThisMlir ||
        (&own != &target && !is_contained(target.meetsBugsOf, own.name)))
      continue;
    // A team's tool may have upstream's patterns without the passes that show
    // them.
    if (runsInTool(own) &&
        findKnown(builtInKnownFindings(), finding.signature)) {
      confirmed.push_back(finding);
      continue;
    }
    SaveAndRestore driver(plantedFault, finding.fault.empty() &&
                                                chosenBuild() == Build::Planted
                                            ? ""
                                            : plantedFault);
    Expected<LoadedCase> input = loadRunnableCase(finding.path);
    if (!input) {
      errs() << "rollfuzz: skipped: " << toString(input.takeError()) << '\n';
    } else if (stillShows(*input, finding.signature, listed)) {
      confirmed.push_back(finding);
    } else if (chosenBuild() != Build::Planted ||
               finding.fault == plantedFault) {
      if (fixed)
        fixed->push_back(finding);
      else
        errs() << "rollfuzz: " << fixedText(finding) << '\n';
    }
  }
  return confirmed;
}
