#include "src/engine/testing/RunningCampaign.h"
#include "src/protocol/Channel.h"
#include "src/records/Folder.h"

#include <csignal>
#include <filesystem>
#include <gmock/gmock.h>

using namespace rollfuzz;
using namespace rollfuzz::testing;
using ::testing::HasSubstr;
using ::testing::IsSupersetOf;

static const FindingSummary *findIn(const Summary &summary,
                                    const std::string &signature) {
  for (const FindingSummary &finding : summary.findings)
    if (finding.signature == signature)
      return &finding;
  return nullptr;
}

/// Runs a planted campaign until it has a new finding, and returns that.
static FindingSummary plantFinding(const std::string &out) {
  RunningCampaign campaign(out, {"--plant", kShallowFault});
  EXPECT_TRUE(campaign.findsSomethingNew());
  EXPECT_EQ(campaign.stop(SIGINT).status, 3);
  for (const FindingSummary &finding : summaryIn(out).findings)
    if (!finding.known)
      return finding;
  return {};
}

TEST(Campaign, ResumesAfterCtrlC) {
  std::string out = scratchPath("out");
  RunningCampaign first(out);
  ASSERT_TRUE(first.checksCases());
  auto [status, printed, errors] = first.stop(SIGINT);
  EXPECT_THAT(errors,
              HasSubstr("the same command resumes the campaign in " + out));
  Summary before = summaryIn(out);
  EXPECT_EQ(status, before.countNew() ? 3 : 0);
  std::set<std::string> cases = namesIn(out + "/corpus");

  RunningCampaign second(out);
  ASSERT_TRUE(second.checksCases());
  EXPECT_THAT(second.stop(SIGTERM).errors, HasSubstr("resuming"));
  Summary after = summaryIn(out);
  EXPECT_EQ(after.runs, 2U);
  EXPECT_GT(after.seconds, before.seconds);
  EXPECT_GT(after.history.size(), before.history.size());
  EXPECT_GE(after.reachedEdges, before.reachedEdges);
  EXPECT_GE(after.statistics.undoneSteps(), before.statistics.undoneSteps());
  EXPECT_THAT(namesIn(out + "/corpus"), IsSupersetOf(cases));
  for (const FindingSummary &finding : before.findings)
    EXPECT_TRUE(findIn(after, finding.signature)) << finding.signature;
}

TEST(Campaign, CtrlCBeforeTheFirstCaseOfAResumedRunIsNotGreen) {
  std::string out = scratchPath("out");
  ASSERT_EQ(
      runRollfuzz({"fuzz", "--out", out, "--jobs=1", "--cases=20"}).status, 0);
  RunningCampaign resumed(out);
  ASSERT_TRUE(eventually(
      [&] { return llvm::StringRef(resumed.errors()).contains("resuming"); }));
  Outcome outcome = resumed.stop(SIGINT);
  bool hasChecked = summaryIn(out).statistics.cases > 20;
  EXPECT_EQ(outcome.status, hasChecked ? 0 : 2) << outcome.errors;
  EXPECT_THAT(outcome.errors, HasSubstr("interrupted; the same command"));
}

TEST(Campaign, RefusesAFolderInUseAndOutlivesItsWorker) {
  std::string out = scratchPath("out");
  RunningCampaign campaign(out);
  ASSERT_TRUE(campaign.checksCases());
  Outcome second = runRollfuzz({"fuzz", "--out", out});
  EXPECT_EQ(second.status, 2);
  EXPECT_THAT(second.errors, HasSubstr("in use by another campaign"));

  pid_t worker = 0;
  ASSERT_TRUE(eventually([&] { return (worker = campaign.worker()) != 0; }));
  kill(worker, SIGKILL);
  ASSERT_TRUE(
      campaign.reaches([](const Summary &now) { return now.workerDeaths; }));
  uint64_t cases = summaryIn(out).statistics.cases;
  EXPECT_TRUE(campaign.reaches(
      [&](const Summary &now) { return now.statistics.cases > cases; }));
  EXPECT_EQ(campaign.stop(SIGKILL).status, 128 + SIGKILL);
}

TEST(Campaign, AWorkerStepsOverTheCaseThatEndedItsPredecessor) {
  if (!kIsModernMlir)
    GTEST_SKIP() << "the crash is one of MLIR 22's";
  std::string inbox = scratchPath("inbox");
  std::vector<std::string> worker{programPath("conversion_fuzzer"),
                                  "corpus/known/reinserted-op.mlir"},
      environment{kKnownVariable + std::string("="),
                  kInboxVariable + ("=" + inbox),
                  kCountersVariable + ("=" + scratchPath("counters"))};
  EXPECT_EQ(runProgram(worker, environment).status, kPostedCrash);
  EXPECT_FALSE(readSightings(inbox).empty());
  EXPECT_EQ(runProgram(worker, environment).status, 0);
}

TEST(Campaign, LeavesAloneASummaryThatItCannotContinue) {
  for (const char *text :
       {"{\"cases\": 1", R"({"target": "other", "cases": 1, "seconds": 1,
                           "rollbacks": 0, "findings": []})"}) {
    std::filesystem::path summary = writeScratch("summary.json", text);
    Outcome outcome = runRollfuzz({"fuzz", "--out", summary.parent_path()});
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.errors, HasSubstr(summary.parent_path().string()));
    EXPECT_EQ(contentsOf(summary), text);
  }
}

TEST(Campaign, ReducesOnResumingWhatWasSavedUnreduced) {
  std::string out = scratchPath("out");
  FindingSummary finding = plantFinding(out);
  std::string path = joinPath(out, finding.casePath);
  size_t size = contentsOf(path).size();
  Outcome resumed = runRollfuzz({"fuzz", "--out", out, "--jobs", "1", "--plant",
                                 kShallowFault, "--stop-on-finding"});
  EXPECT_EQ(resumed.status, 3);
  Summary summary = summaryIn(out);
  ASSERT_TRUE(findIn(summary, finding.signature));
  EXPECT_FALSE(findIn(summary, finding.signature)->awaitsReduction);
  EXPECT_EQ(contentsOf(path).size() < size, finding.awaitsReduction);
  EXPECT_THAT(runRollfuzz({"repro", path, "--plant", kShallowFault}).out,
              HasSubstr(finding.signature));
}

TEST(Campaign, AcceptedFindingIsKnownUntilItIsFixed) {
  std::string out = scratchPath("out"), team = scratchPath("known");
  FindingSummary finding = plantFinding(out);
  Outcome unplanted = runRollfuzz(
      {"accept", out + "/findings/" + finding.id, "-o", scratchPath("other")});
  EXPECT_EQ(unplanted.status, 2);
  EXPECT_THAT(unplanted.errors, HasSubstr("add --plant"));
  std::vector<std::string> accept{"accept",  out + "/findings/" + finding.id,
                                  "-o",      team,
                                  "--plant", kShallowFault};
  Outcome accepted = runRollfuzz(accept);
  ASSERT_EQ(accepted.status, 0) << accepted.errors;
  EXPECT_THAT(runRollfuzz(accept).out, HasSubstr("already known"));
  EXPECT_THAT(namesIn(team), ::testing::Contains(finding.id + ".mlir"));
  EXPECT_THAT(
      runRollfuzz({"report", out, "--known", team}).out,
      ::testing::ContainsRegex("known . [a-zA-Z ]* . ." + finding.signature));

  RunningCampaign planted(out, {"--plant", kShallowFault, "--known", team});
  ASSERT_TRUE(planted.checksCases());
  planted.stop(SIGINT);
  Summary summary = summaryIn(out);
  ASSERT_TRUE(findIn(summary, finding.signature));
  EXPECT_TRUE(findIn(summary, finding.signature)->known);

  RunningCampaign stock(out, {"--known", team});
  ASSERT_TRUE(stock.checksCases());
  std::string errors = stock.stop(SIGINT).errors;
  EXPECT_THAT(errors, HasSubstr("fixed: " + team));
  EXPECT_THAT(errors,
              HasSubstr(joinPath(out, finding.casePath) + " no longer shows"));
  EXPECT_THAT(runRollfuzz({"report", out}).out,
              HasSubstr("no longer shows `" + finding.signature));
}

TEST(Campaign, AKnownBugThatAnotherCaseShowsIsNotFixed) {
  std::string corpus = scratchPath("corpus"), out = scratchPath("out"),
              seeds = scratchPath("seeds"),
              shows = contentsOf("corpus/known/stale-region-converter.mlir"),
              saved = corpus + "/known/stale-region-converter.mlir";
  ASSERT_FALSE(makeFolder(corpus));
  std::filesystem::copy("corpus/known", corpus + "/known");
  std::filesystem::remove(saved);
  ASSERT_FALSE(
      writeFile(saved, shows.substr(0, shows.find('\n') + 1) +
                           contentsOf("corpus/conversion/stand-in-twin.mlir")));
  ASSERT_FALSE(writeFile(seeds + "/case.mlir", shows));
  // The second run resumes the first.
  for (int run = 0; run < 2; ++run) {
    Outcome outcome = runProgram({programPath("rollfuzz"), "fuzz", "--jobs=1",
                                  "--seed=1", "--cases=3", "--empty-corpus",
                                  "--seeds", seeds, "--out", out},
                                 {"ROLLFUZZ_CORPUS=" + corpus});
    EXPECT_EQ(outcome.status, 0) << outcome.out;
    EXPECT_THAT(outcome.errors, HasSubstr("not fixed: stale-region-converter"));
    EXPECT_THAT(outcome.errors, ::testing::Not(HasSubstr("rollfuzz: fixed:")));
    EXPECT_TRUE(summaryIn(out).fixed.empty());
  }
}

TEST(Campaign, AcceptRefusesASignatureThatTheCaseLacks) {
  std::string team = scratchPath("known");
  Outcome outcome = runRollfuzz({"accept", "corpus/known/lost-cast.mlir", "-o",
                                 team, "--signature", "snapshot/made-up"});
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.errors, HasSubstr("does not show snapshot/made-up"));
  EXPECT_TRUE(namesIn(team).empty());
}
