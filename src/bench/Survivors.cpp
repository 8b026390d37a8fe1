#include "src/bench/FaultTrials.h"

llvm::StringRef rollfuzz::whyFaultSurvives(llvm::StringRef fault) { return ""; }
