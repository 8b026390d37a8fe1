#include "src/campaign/Confirm.h"

#include "src/probe/Fault.h"
#include "src/target/Targets.h"
#include "src/triage/Isolate.h"

#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;
using namespace rollfuzz;

bool rollfuzz::stillShows(const Input &input, const std::string &signature,
                          const StringSet<> &known) {
  CheckOptions options;
  options.known = &known;
  options.thorough = true;
  options.hangMilliseconds = kQuickHangMilliseconds;
  return checkIsolated(input, options).verdict.find(signature);
}

std::vector<KnownFinding>
rollfuzz::confirmKnown(ArrayRef<KnownFinding> known,
                       std::vector<KnownFinding> *fixed) {
  StringSet<> listed = signaturesOf(known);
  std::vector<KnownFinding> confirmed;
  for (const KnownFinding &finding : known) {
    if (!finding.isForThisMlir)
      continue;
    SaveAndRestore driver(activeFault,
                          finding.fault.empty() ? -1 : activeFault);
    Expected<InputRef> input = loadRunnableInput(finding.path);
    if (!input) {
      errs() << "rollfuzz: skipped: " << toString(input.takeError()) << '\n';
    } else if (stillShows(**input, finding.signature, listed)) {
      confirmed.push_back(finding);
    } else if (activeFault < 0 || finding.fault == activeFaultName()) {
      errs() << "rollfuzz: fixed: " << finding.path << " no longer shows "
             << finding.signature << '\n';
      if (fixed)
        fixed->push_back(finding);
    }
  }
  return confirmed;
}
