// Writes the GoogleTest file for a scenario.

#ifndef ROLLFUZZ_CONVERSION_EXPORT_TESTFILE_H
#define ROLLFUZZ_CONVERSION_EXPORT_TESTFILE_H

#include "src/protocol/Verdict.h"
#include "src/targets/conversion/export/Script.h"

namespace rollfuzz::exporter {

/// The values that a use comes from, with casts looked through.
struct Origin {
  /// A negative one is a value that was dropped.
  Ids values;
  /// The use is one piece of them, so it may come from only some.
  bool isPartial = false;
};

struct Recording {
  /// A step that the run's end cut short fails, so that a driver which gets
  /// further undoes it.
  Script script;
  /// Whether the driver returned.
  bool ended = false;
  /// The model, if the driver returned and was to change the IR, and the origin
  /// of each of its operands.
  std::optional<PlainIR> output;
  std::map<Id, Origin> origins;
};

/// One conversion that shows a finding's harm, and what it should give.
struct Scenario {
  const Case &input;
  Finding finding;
  Recording recording;
  /// For each new op in order of creation, its slot. Ops with one slot share an
  /// address. Empty if no op's address is reused.
  std::vector<int> opSlots;
  bool reusesBlocks = false;
  bool allowsRollback = true;
  /// Every folder does what its op asks, whether or not it was seen to.
  bool foldsFreely = false;
  /// A sound driver ends it with a fatal error.
  bool endsInAbort = false;

  /// These ask about the finding and about what follows from it.
  bool shows(llvm::function_ref<bool(const Signature &)> holds) const {
    return holds(finding.signature) || llvm::any_of(finding.followers, holds);
  }
  bool shows(Oracle oracle, llvm::StringRef what) const {
    return shows([&](const Signature &each) { return each.is(oracle, what); });
  }
};

/// The test alone, which ends the file.
std::string writeTest(const Scenario &scenario);

/// With the fixture. `origin` says, in any words, where the case came from.
std::string writeTestFile(const Scenario &scenario, llvm::StringRef origin);

} // namespace rollfuzz::exporter

#endif // ROLLFUZZ_CONVERSION_EXPORT_TESTFILE_H
