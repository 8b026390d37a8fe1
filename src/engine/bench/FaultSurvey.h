// Which of very many planted faults are found. The corpus is replayed against
// each, and only those that it leaves are fuzzed.

#ifndef ROLLFUZZ_ENGINE_BENCH_FAULTSURVEY_H
#define ROLLFUZZ_ENGINE_BENCH_FAULTSURVEY_H

#include "src/engine/bench/FaultTrials.h"

namespace rollfuzz {

struct SurveySettings {
  TrialSettings trial;
  std::string corpus;
  /// How many seeds a fault may take. With none it is only replayed.
  unsigned trials;
  /// Also fuzzes the faults that are listed as harmless or as blind spots.
  bool triesSurvivors;
  /// If not empty, it gets each case that fuzzing found.
  std::string outFolder;
};

enum class FaultResult : uint8_t {
  Replayed,
  Fuzzed,
  Harmless,
  BlindSpot,
  Missed,
};

struct SurveyedFault {
  FaultDescription fault;
  FaultResult result;
  /// The finding, or why there is none.
  std::string remark;
};

/// Tells of its progress on standard error.
llvm::Expected<std::vector<SurveyedFault>>
surveyFaults(Executor &executor, llvm::ArrayRef<FaultDescription> faults,
             const SurveySettings &settings);

/// A table by part of the driver, and one of the faults that replay left.
void printSurvey(llvm::ArrayRef<SurveyedFault> faults, llvm::raw_ostream &out);

} // namespace rollfuzz

#endif // ROLLFUZZ_ENGINE_BENCH_FAULTSURVEY_H
