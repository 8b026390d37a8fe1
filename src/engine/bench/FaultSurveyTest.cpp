// `bench faults --all`, as users run it.

#include "src/support/TestSupport.h"
#include "src/support/Version.h"

#include <gmock/gmock.h>

using namespace rollfuzz::testing;
using testing::AllOf;
using testing::HasSubstr;

TEST(FaultSurvey, CountsASurvivorApartFromWhatTheCorpusShows) {
  if (rollfuzz::kMlirVersion != rollfuzz::kModernMlir)
    GTEST_SKIP() << "survivors are listed for MLIR 22";
  Outcome outcome =
      runRollfuzz({"bench", "faults", "--all", "--trials", "0", "--only",
                   "remapValues.(drop-1|negate-2|stop-1)$"});
  EXPECT_EQ(outcome.status, 0) << outcome.errors;
  EXPECT_THAT(
      outcome.out,
      AllOf(HasSubstr("`remapped.reserve(llvm::size(values));` | harmless |"),
            HasSubstr("| all | 3 | 2 | 0 | 1 | 0 | 0 | 66.7% |")));
}
