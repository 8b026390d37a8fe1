// Writes the GoogleTest file for a scenario.

#ifndef ROLLFUZZ_CONVERSION_EXPORT_TESTFILE_H
#define ROLLFUZZ_CONVERSION_EXPORT_TESTFILE_H

#include "src/protocol/Verdict.h"
#include "src/targets/conversion/export/Recorder.h"

namespace rollfuzz::exporter {

/// Where a conversion's new IR is to live.
struct ReusePlan {
  /// For each op in order of creation, its slot. Ops with one slot share an
  /// address. Empty if no op's address is reused.
  std::vector<int> opSlots;
  bool reusesBlocks = false;
};

/// One conversion that shows a finding's harm, and what it should give.
struct Scenario {
  const Case &input;
  Finding finding;
  Recording recording;
  ReusePlan reuse;
  bool allowsRollback = true;
  /// Every folder does what its op asks, whether or not it was seen to.
  bool foldsFreely = false;
  /// A sound driver ends it with a fatal error.
  bool endsInAbort = false;

  /// Whether the finding or a consequence has `text` in its signature.
  bool shows(llvm::function_ref<bool(const Signature &)> holds) const;
  bool showsOutcome(llvm::StringRef what) const;
};

/// `origin` says, in any words, where the case came from.
std::string writeTestFile(const Scenario &scenario, llvm::StringRef origin);

/// The statements that set up the converters, `target` and `config`.
std::string writeSetUp(const Scenario &scenario, bool hasIllegalOp);

/// Checks on the IR in `root`, which never come from what the driver gave.
std::string writeExpectations(const Scenario &scenario);

} // namespace rollfuzz::exporter

#endif // ROLLFUZZ_CONVERSION_EXPORT_TESTFILE_H
