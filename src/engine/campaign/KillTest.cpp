#include "src/engine/testing/RunningCampaign.h"
#include "src/protocol/Channel.h"
#include "src/records/Folder.h"

#include <csignal>
#include <filesystem>
#include <gmock/gmock.h>
#include <random>
#include <thread>

using namespace rollfuzz;
using namespace rollfuzz::testing;
using ::testing::HasSubstr;
using ::testing::IsSupersetOf;

/// Those that are saved as findings or symptoms, and those that wait in the
/// inbox.
static std::set<std::string> signaturesIn(const CampaignFolder &folder) {
  std::set<std::string> signatures;
  Summary summary = summaryIn(folder.path);
  for (const FindingSummary &finding :
       llvm::concat<FindingSummary>(summary.findings, summary.symptoms)) {
    EXPECT_TRUE(signatures.insert(finding.signature).second);
    std::filesystem::path path = joinPath(folder.path, finding.casePath);
    EXPECT_THAT(contentsOf(path), ::testing::EndsWith("\n"));
    EXPECT_THAT(contentsOf(path.replace_filename(kReportFile.str())),
                HasSubstr("To reproduce: "));
  }
  for (const Sighting &sighting : readSightings(folder.inbox()))
    signatures.insert(sighting.signature);
  return signatures;
}

TEST(Kill, TwentyKillsLoseNothing) {
  CampaignFolder folder(scratchPath("out"));
  // With seeds, a slow machine would be killed before it has saved any case.
  std::vector<std::string> options{"--plant", kShallowFault, "--empty-corpus"};
  std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed)
  std::set<std::string> cases, signatures;
  uint64_t checked = 0;
  auto expectNothingLost = [&] {
    EXPECT_TRUE(holdsWholeCases(folder.corpus()));
    auto earlierCases = std::exchange(cases, namesIn(folder.corpus()));
    EXPECT_TRUE(std::includes(cases.begin(), cases.end(), earlierCases.begin(),
                              earlierCases.end()));
    auto earlierSignatures = std::exchange(signatures, signaturesIn(folder));
    EXPECT_THAT(signatures, IsSupersetOf(earlierSignatures));
    uint64_t earlierCount =
        std::exchange(checked, summaryIn(folder.path).statistics.cases);
    EXPECT_GE(checked, earlierCount);
  };

  for (int round = 0; round < 20; ++round) {
    SCOPED_TRACE(round);
    RunningCampaign campaign(folder.path, options);
    // On any machine, some kills come at the start and some while it fuzzes.
    if (round % 2)
      ASSERT_TRUE(campaign.checksCases());
    std::this_thread::sleep_for(std::chrono::milliseconds(random() % 1500));
    ASSERT_EQ(campaign.stop(SIGKILL).status, 128 + SIGKILL);
    expectNothingLost();
  }

  RunningCampaign last(folder.path, options);
  ASSERT_TRUE(last.checksCases() && last.findsSomethingNew());
  EXPECT_EQ(last.stop(SIGINT).status, 3);
  expectNothingLost();
  EXPECT_FALSE(cases.empty());
  EXPECT_TRUE(namesIn(folder.inbox()).empty());
  for (const std::string &file : llvm::cantFail(listFiles(folder.path)))
    EXPECT_FALSE(llvm::StringRef(file).ends_with(kUnplacedSuffix)) << file;
  Outcome replay = runRollfuzz(
      {"repro", folder.path + "/findings", "--plant", kShallowFault});
  EXPECT_EQ(replay.status, 3) << replay.errors;
}
