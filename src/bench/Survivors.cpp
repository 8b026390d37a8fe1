#include "src/bench/FaultTrials.h"
#include "src/probe/Version.h"

#include "llvm/ADT/StringSwitch.h"

llvm::StringRef rollfuzz::whyFaultSurvives(llvm::StringRef fault) {
  // Faults are numbered by their places in the source of that version.
  if (kMlirVersion != kModernMlir)
    return "";
  return llvm::StringSwitch<llvm::StringRef>(fault)
      .Case("OperationLegalizer.legalizeWithPattern.drop-8",
            "the applicator calls `onFailure` next, which resets to the same "
            "state")
      .Case("OperationLegalizer.legalizeWithPattern.negate-2",
            "with rollback on, the loop is over an empty set; with it off, the "
            "unused casts are erased by the next success or at the end")
      .Default("");
}
