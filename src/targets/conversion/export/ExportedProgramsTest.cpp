// Runs the programs that exported.bzl builds from exported files.

#include "src/support/RunGoogleTest.h"

#include "gmock/gmock.h"
#include "gtest/gtest.h"

using namespace rollfuzz::testing;
using ::testing::HasSubstr;

TEST(ExportedProgram, LostReplacementFailsOnOrdinaryLibraries) {
  Outcome outcome =
      runGoogleTest({"src/targets/conversion/export/lost_replacement"});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.out, HasSubstr(" reads in"));
}

static void expectFailureOnlyWith(const std::string &fault,
                                  const std::string &program,
                                  const char *complaint) {
  Outcome faulty = runGoogleTest({program, fault});
  EXPECT_EQ(faulty.status, 1);
  EXPECT_THAT(faulty.out + faulty.errors, HasSubstr(complaint));
  Outcome fixed = runGoogleTest({program});
  EXPECT_EQ(fixed.status, 0) << fixed.out << fixed.errors;
  EXPECT_THAT(fixed.out, HasSubstr("[  PASSED  ] 1 test"));
}

TEST(ExportedProgram, StaleCastMappingGivesWrongIRThroughReuse) {
  EXPECT_THAT(
      contentsOf("src/targets/conversion/export/stale_cast_mapping.cpp"),
      HasSubstr("OpAllocator opAllocator("));
  expectFailureOnlyWith("stale-cast-mapping",
                        "src/targets/conversion/export/stale_cast_mapping",
                        " reads in");
}

TEST(ExportedProgram, DroppedMaterializationLeavesANullOperand) {
  expectFailureOnlyWith("dropped-materialization",
                        "src/targets/conversion/export/dropped_materialization",
                        "NULL");
}

TEST(ExportedProgram, UndoneModificationLeavesATrace) {
  expectFailureOnlyWith("ModifyOperationRewrite.rollback.drop-1",
                        "src/targets/conversion/export/undone_modification",
                        "the rollback left a trace");
}
