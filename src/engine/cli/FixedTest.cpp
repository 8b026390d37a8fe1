// With `--fixed`, no known bug of the driver shows, and none is excused.

#include "src/edits/Catalog.h"
#include "src/records/Summary.h"
#include "src/support/Files.h"
#include "src/support/TestSupport.h"

#include <gmock/gmock.h>

using namespace rollfuzz;
using namespace rollfuzz::testing;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

static bool isOfConversionTarget(llvm::StringRef name) {
  return !name.starts_with("transform-") && !name.starts_with("pass-");
}

TEST(Fixed, EachKnownFindingHasItsFixOrIsNoBug) {
  for (const KnownFinding &finding :
       llvm::cantFail(loadKnownFindings({"corpus/known"}))) {
    if (!finding.isForThisMlir || !isOfConversionTarget(finding.name) ||
        needsNoFix(finding.name))
      continue;
    const Fix *fix = findFix(finding.name);
    ASSERT_TRUE(fix) << finding.name;
    EXPECT_TRUE(isForThisMlir(*fix)) << finding.name;
    EXPECT_EQ(findMisfit(*fix), "") << finding.name;
  }
}

TEST(Fixed, NoKnownCaseHasAFinding) {
  std::vector<std::string> words{"repro", "--fixed", "--brief"};
  for (const std::string &path : llvm::cantFail(listCaseFiles("corpus/known")))
    if (isOfConversionTarget(llvm::StringRef(path).rsplit('/').second))
      words.push_back(path);
  Outcome outcome = runRollfuzz(words);
  EXPECT_EQ(outcome.status, 0) << outcome.out << outcome.errors;
  EXPECT_THAT(outcome.out, HasSubstr("lost-replacement.mlir: clean\n"));
  EXPECT_THAT(outcome.out, Not(HasSubstr("latent")));
}

TEST(Fixed, CasesThatMisleadAnOracleOrAFixAreCheckedInFullAndClean) {
  for (std::string name : {"cast-at-erased-address", "round-trip-on-cycle",
                           "self-replacement", "terminator-before-cast"}) {
    Outcome outcome = runRollfuzz(
        {"repro", "--fixed", "corpus/conversion/" + name + ".mlir"});
    EXPECT_EQ(outcome.status, 0) << outcome.out << outcome.errors;
    EXPECT_THAT(outcome.out, HasSubstr(name + ".mlir: clean\n"));
    EXPECT_THAT(outcome.out, Not(HasSubstr("not checked in full")));
  }
}

TEST(Fixed, ACampaignFindsNothingAndStopsNoCase) {
  std::string out = scratchPath("out");
  Outcome outcome = runRollfuzz({"fuzz", "--fixed", "--cases=2000", "--jobs=1",
                                 "--seed=1", "--out", out});
  ASSERT_EQ(outcome.status, 0) << outcome.out << outcome.errors;
  Summary summary = llvm::cantFail(loadSummary(out + "/summary.json"));
  EXPECT_EQ(summary.fault, "fixed");
  EXPECT_EQ(summary.statistics.cases, 2000U);
  EXPECT_THAT(summary.findings, IsEmpty());
  EXPECT_THAT(summary.verdicts.stopped, IsEmpty());
  EXPECT_THAT(runRollfuzz({"report", out}).out, HasSubstr("with the fixes"));
}

TEST(Fixed, ReduceHasNothingToKeep) {
  Outcome outcome = runRollfuzz({"reduce", "corpus/known/lost-replacement.mlir",
                                 "--fixed", "-o", scratchPath("small.mlir")});
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.errors, HasSubstr("no finding to keep"));
}

TEST(Fixed, DoesNotGoWithAFault) {
  Outcome outcome = runRollfuzz({"fuzz", "--fixed", "--plant", "any"});
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.errors, HasSubstr("do not go together"));
}
