// One finding for each cause, in a campaign that starts with sightings in its
// inbox.

#include "src/engine/testing/RunningCampaign.h"
#include "src/protocol/Channel.h"
#include "src/records/Folder.h"

#include <gmock/gmock.h>

using namespace rollfuzz;
using namespace rollfuzz::testing;
using llvm::cantFail;
using ::testing::HasSubstr;
using ::testing::Not;

namespace {

const std::string kFault = "MoveBlockRewrite.rollback.drop-1";
const std::string kStockBug =
    "snapshot/mapping-lost/cast-overwrote-replacement";

class Symptoms : public ::testing::Test {
protected:
  void SetUp() override {
    if (kMlirVersion != kModernMlir)
      GTEST_SKIP() << "the cases are for the faults of MLIR 22";
    for (const std::string &path :
         cantFail(listCaseFiles("src/targets/conversion/testdata/" + kFault)))
      cantFail(writeFile(joinPath(CampaignFolder(out).inbox(),
                                  llvm::StringRef(path).rsplit('/').second),
                         contentsOf(path)));
    cantFail(postSighting(
        CampaignFolder(out).inbox(),
        {kStockBug, contentsOf("corpus/known/lost-replacement.mlir")}));
  }

  /// It ends before its worker has started.
  Outcome fuzz(std::vector<std::string> options) {
    options.insert(options.begin(), {"fuzz", "--out", out, "--jobs", "1",
                                     "--empty-corpus", "--time", "0.000001"});
    Outcome outcome = runRollfuzz(options);
    summary = summaryIn(out);
    return outcome;
  }

  const std::string out = scratchPath("out");
  Summary summary;
};

TEST_F(Symptoms, AreOneFindingToReportAndAccept) {
  Outcome outcome = fuzz({"--plant", kFault});
  EXPECT_EQ(outcome.status, 3) << outcome.errors;
  ASSERT_EQ(summary.countNew(), 1u);
  ASSERT_EQ(summary.symptoms.size(), 2u);
  EXPECT_TRUE(summary.find(kStockBug)->known);
  std::string id = summary.symptoms[0].symptomOf;
  EXPECT_THAT(namesIn(out + "/findings"),
              ::testing::UnorderedElementsAre(id, "lost-replacement"));

  Outcome report = runRollfuzz({"report", out});
  EXPECT_THAT(report.out, HasSubstr("1 new finding\n"));
  for (const FindingSummary &symptom : summary.symptoms) {
    EXPECT_THAT(report.out, HasSubstr(symptom.signature));
    EXPECT_THAT(runRollfuzz({"repro", joinPath(out, symptom.casePath),
                             "--plant", kFault})
                    .out,
                HasSubstr(symptom.signature));
  }

  std::string team = scratchPath("known");
  outcome = runRollfuzz(
      {"accept", out + "/findings/" + id, "-o", team, "--plant", kFault});
  EXPECT_EQ(namesIn(team).size(), 3u) << outcome.errors;
  fuzz({"--plant", kFault, "--known", team});
  EXPECT_EQ(summary.countNew(), 0u);
  EXPECT_TRUE(namesIn(out + "/symptoms").empty());
}

TEST_F(Symptoms, OutliveTheAcceptanceOfTheirFindingAlone) {
  fuzz({"--plant", kFault});
  ASSERT_EQ(summary.symptoms.size(), 2u);
  const FindingSummary first =
      *llvm::find_if(summary.findings,
                     [](const FindingSummary &found) { return !found.known; });
  std::string team = scratchPath("known");
  runRollfuzz({"accept", out + "/findings/" + first.id, "-o", team, "--plant",
               kFault, "--signature", first.signature});
  EXPECT_EQ(fuzz({"--plant", kFault, "--known", team}).status, 3);
  EXPECT_TRUE(summary.find(first.signature)->known);
  EXPECT_EQ(summary.countNew() + summary.symptoms.size(), 2u);
}

TEST_F(Symptoms, DoNotTakeInAnotherNewBug) {
  // With a corpus that lists no known finding, the stock bug is a new one.
  std::string corpus = scratchPath("corpus");
  cantFail(makeFolder(corpus + "/known"));
  runProgram({programPath("rollfuzz"), "fuzz", "--out", out, "--jobs", "1",
              "--empty-corpus", "--time", "0.000001", "--plant", kFault},
             {"ROLLFUZZ_CORPUS=" + corpus});
  summary = summaryIn(out);
  EXPECT_EQ(summary.countNew(), 2u);
  EXPECT_THAT(summary.find(kStockBug)->casePath,
              ::testing::StartsWith("findings/"));
}

TEST_F(Symptoms, AreShelvedAndNotFixedByAnotherFault) {
  fuzz({"--plant", kFault});
  EXPECT_THAT(fuzz({"--plant", "seventh-result-stays-mapped"}).errors,
              Not(HasSubstr("fixed")));
  EXPECT_TRUE(summary.fixed.empty());
  EXPECT_EQ(summary.countNew(), 0u);
  EXPECT_EQ(summary.shelved.size(), 3u);

  EXPECT_EQ(fuzz({"--plant", kFault}).status, 3);
  EXPECT_EQ(summary.countNew(), 1u);
  EXPECT_EQ(summary.symptoms.size(), 2u);
  EXPECT_TRUE(summary.shelved.empty());
}

} // namespace
