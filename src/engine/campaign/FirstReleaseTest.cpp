// testing/first-release holds what 16ce93e wrote, less its workers' logs and
// most of its corpus, for
//
//   fuzz --plant FAULT --jobs 1 --seed 1 --time 4s --empty-corpus --out
//   campaign accept campaign/findings/snapshot.ir-block-order --plant FAULT -o
//   accepted

#include "src/engine/testing/RunningCampaign.h"

#include <csignal>
#include <filesystem>
#include <gmock/gmock.h>

using namespace rollfuzz;
using namespace rollfuzz::testing;
using ::testing::HasSubstr;
using ::testing::IsSupersetOf;
using ::testing::Not;

namespace {
const std::string kFault = "MoveBlockRewrite.rollback.drop-1",
                  kSaved = "src/engine/testing/first-release",
                  kAccepted = kSaved + "/accepted";

class FirstRelease : public ::testing::Test {
protected:
  FirstRelease() {
    std::filesystem::copy(kSaved + "/campaign", out,
                          std::filesystem::copy_options::recursive);
    before = summaryIn(out);
  }

  const std::string out = scratchPath("campaign");
  Summary before;
};

TEST_F(FirstRelease, EachSavedCaseStillShowsItsSignature) {
  ASSERT_EQ(before.findings.size() + before.symptoms.size(), 15U);
  for (const FindingSummary &saved :
       llvm::concat<FindingSummary>(before.findings, before.symptoms))
    EXPECT_THAT(
        runRollfuzz({"repro", out + "/" + saved.casePath, "--plant", kFault})
            .out,
        HasSubstr(saved.signature));
}

TEST_F(FirstRelease, TheCampaignIsReportedAndResumed) {
  Outcome report = runRollfuzz({"report", out});
  EXPECT_EQ(report.status, 3) << report.errors;
  EXPECT_THAT(report.out, HasSubstr("1 new finding"));

  RunningCampaign campaign(out, {"--plant", kFault});
  ASSERT_TRUE(campaign.checksCases());
  Outcome resumed = campaign.stop(SIGINT);
  EXPECT_EQ(resumed.status, 3);
  EXPECT_THAT(resumed.errors,
              HasSubstr("still there: snapshot/ir-block-order"));
  Summary after = summaryIn(out);
  for (const FindingSummary &saved :
       llvm::concat<FindingSummary>(before.findings, before.symptoms)) {
    ASSERT_TRUE(after.find(saved.signature)) << saved.signature;
    EXPECT_EQ(after.find(saved.signature)->casePath, saved.casePath);
    EXPECT_EQ(after.find(saved.signature)->known, saved.known);
  }
  EXPECT_THAT(namesIn(out + "/corpus"),
              IsSupersetOf(namesIn(kSaved + "/campaign/corpus")));
  EXPECT_EQ(after.verdicts.abandoned["not-recorded"], before.statistics.cases);
}

TEST_F(FirstRelease, TheAcceptedFindingIsKnown) {
  EXPECT_EQ(runRollfuzz({"report", out, "--known", kAccepted}).status, 0);
  RunningCampaign campaign(out, {"--plant", kFault, "--known", kAccepted});
  ASSERT_TRUE(campaign.checksCases());
  EXPECT_THAT(campaign.stop(SIGINT).errors, Not(HasSubstr("fixed: ")));
  EXPECT_TRUE(summaryIn(out).find("snapshot/ir-block-order")->known);
}
} // namespace
