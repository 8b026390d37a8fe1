// A finding is never forgotten, and is called fixed only on evidence.

#include "src/engine/testing/RunningCampaign.h"
#include "src/protocol/Channel.h"
#include "src/records/Folder.h"
#include "src/support/Quoting.h"

#include <filesystem>
#include <gmock/gmock.h>

using namespace rollfuzz;
using namespace rollfuzz::testing;
using llvm::cantFail;
using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;
namespace fs = std::filesystem;

namespace {
const std::string kPlantedCase =
                      "corpus/planted/" + std::string(kShallowFault) + ".mlir",
                  kNoWork = "rollfuzz.case version 1 {\n}\n\"rf.top\"() ({\n  "
                            "\"rf.ret\"() : () -> ()\n}) : () -> ()\n";

/// A run on the planted fault that checks little more than its seeds.
Outcome fuzz(const std::string &out, const std::string &seeds,
             const std::vector<std::string> &options = {}) {
  std::vector<std::string> words{
      "fuzz",     "--plant", kShallowFault, "--cases=1", "--empty-corpus",
      "--jobs=1", "--seeds", seeds,         "--out",     out};
  llvm::append_range(words, options);
  return runRollfuzz(words);
}

class Memory : public ::testing::Test {
protected:
  void SetUp() override {
    ASSERT_EQ(fuzz(out, kPlantedCase).status, 3);
    for (const FindingSummary &each : summaryIn(out).findings)
      if (!each.known)
        finding = each;
    path = joinPath(out, finding.casePath);
    fs::remove_all(out + "/corpus");
  }

  void expectStillOpen() {
    Outcome resumed = fuzz(out, idle);
    EXPECT_EQ(resumed.status, 3) << resumed.errors;
    EXPECT_THAT(resumed.errors, Not(HasSubstr("fixed: ")));
    Summary summary = summaryIn(out);
    ASSERT_TRUE(summary.find(finding.signature));
    EXPECT_FALSE(summary.find(finding.signature)->known);
  }

  const std::string out = scratchPath("out"),
                    idle = writeScratch("idle.mlir", kNoWork);
  FindingSummary finding;
  std::string path;
};

TEST_F(Memory, ADamagedCaseLeavesItsFindingOpen) {
  for (const std::string &text : {contentsOf(path).substr(0, 40), kNoWork}) {
    cantFail(writeFile(path, text));
    expectStillOpen();
    EXPECT_EQ(contentsOf(path), text);
  }
}

TEST_F(Memory, AMissingCaseLeavesItOpenUntilItIsSeenAgain) {
  fs::remove(path);
  expectStillOpen();
  EXPECT_EQ(fuzz(out, kPlantedCase).status, 3);
  EXPECT_THAT(runRollfuzz({"repro", path, "--plant", kShallowFault}).out,
              HasSubstr(finding.signature));
}

TEST_F(Memory, FindingsOutliveTheSummary) {
  fs::remove(out + "/summary.json");
  expectStillOpen();
  fs::remove(out + "/summary.json");
  fs::remove(fs::path(path).replace_filename("report.txt"));
  expectStillOpen();
}

TEST_F(Memory, TheUsersNotesOutliveARecoveryAndTheNextNight) {
  std::string folder = fs::path(path).parent_path(), kept = scratchPath("kept");
  auto prune = [&] {
    return runRollfuzz({"corpus", "merge", out, "-o", kept, "--prune"}).status;
  };
  ASSERT_EQ(prune(), 0);
  std::string open =
      kept + "/open/" + finding.id + "-" + kShallowFault + ".mlir";
  for (const std::string &file : {path, folder + "/report.txt", open})
    cantFail(writeFile(file, contentsOf(file) + "// mine\n"));
  fs::remove(out + "/summary.json");
  expectStillOpen();
  ASSERT_EQ(prune(), 0);
  EXPECT_THAT(contentsOf(open), HasSubstr("// mine"));
  EXPECT_EQ(llvm::count_if(namesIn(folder),
                           [&](const std::string &name) {
                             return llvm::StringRef(
                                        contentsOf(joinPath(folder, name)))
                                 .contains("// mine");
                           }),
            2);
}

TEST_F(Memory, ALaterNightReplaysTheOpenFindingsOfAnEarlierOne) {
  std::string kept = scratchPath("kept");
  ASSERT_EQ(runRollfuzz({"corpus", "merge", out, "-o", kept, "--prune"}).status,
            0);
  std::string next = scratchPath("next");
  EXPECT_EQ(fuzz(next, kept, {"--seeds", idle}).status, 3);
  EXPECT_TRUE(summaryIn(next).find(finding.signature));
  EXPECT_EQ(runRollfuzz({"fuzz", "--cases=5", "--seeds", kept, "--out",
                         scratchPath("fixed")})
                .status,
            0);
}

/// Leaves what a run on the fault would, had it ended before judging the case.
void leaveInInbox(const std::string &out) {
  std::string text = contentsOf(kPlantedCase);
  llvm::StringRef shown =
      llvm::StringRef(text).split("// shows ").second.split('\n').first;
  cantFail(postSighting(out + "/inbox", {shown.str(), text}));
}

TEST(Inbox, WhatTheDriverNoLongerShowsIsFixedAndNotFlaky) {
  std::string idle = writeScratch("idle.mlir", kNoWork);
  auto fuzzStock = [&](const std::string &out) {
    return runRollfuzz({"fuzz", "--cases=1", "--empty-corpus", "--jobs=1",
                        "--seeds", idle, "--out", out});
  };
  // A driver that is mended in a checkout has the same name as before.
  for (bool wasPlanted : {true, false}) {
    std::string out = scratchPath("out");
    ASSERT_EQ((wasPlanted ? fuzz(out, idle) : fuzzStock(out)).status, 0);
    leaveInInbox(out);
    Outcome resumed = fuzzStock(out);
    EXPECT_EQ(resumed.status, 0) << resumed.out;
    EXPECT_EQ(summaryIn(out).fixed.size(), 1U);
  }
}

TEST(Inbox, WhatAnotherFaultLeftWaitsUntilThatIsBack) {
  std::string idle = writeScratch("idle.mlir", kNoWork),
              out = scratchPath("out");
  ASSERT_EQ(fuzz(out, idle).status, 0);
  leaveInInbox(out);
  EXPECT_EQ(runRollfuzz({"fuzz", "--cases=1", "--empty-corpus", "--jobs=1",
                         "--seeds", idle, "--out", out, "--plant",
                         "ModifyOperationRewrite.rollback.drop-1"})
                .status,
            0);
  Outcome back = fuzz(out, idle);
  EXPECT_EQ(back.status, 3);
  EXPECT_THAT(back.out, Not(HasSubstr("flaky")));
}

TEST(SavedReport, ItsReplayLineRunsFromAnotherFolder) {
  std::string bin = fs::path(programPath("rollfuzz")).parent_path(),
              corpus = "ROLLFUZZ_CORPUS=" + fs::absolute("corpus").string();
  auto inBin = [&](const std::string &line) {
    return runProgram({"env", "-C", bin, "sh", "-c", line},
                      {corpus, "ROLLFUZZ_COMMAND=./rollfuzz"});
  };
  Outcome fuzzed =
      inBin("./rollfuzz fuzz --cases=1 --empty-corpus --out rel --plant " +
            std::string(kShallowFault) + " --seeds " +
            shellWord(fs::absolute(kPlantedCase).string()));
  std::string page = inBin("./rollfuzz report rel").out;
  for (llvm::StringRef line :
       {findReportField(fuzzed.out, "replay"),
        llvm::StringRef(page).split("```sh\n").second.split('\n').first})
    EXPECT_EQ(
        runProgram({"env", "-C", "/", "sh", "-c", line.str()}, {corpus}).status,
        3)
        << line.str();
}

/// A run in which a known finding's case is `text`.
Outcome fuzzWithKnownCase(const std::string &text, const std::string &out) {
  std::string known = writeScratch(
      "ours.mlir", "// known on " + std::to_string(kMlirVersion) +
                       ": snapshot/ir-type\n// planted: " + kShallowFault +
                       "\n" + text);
  return fuzz(out, writeScratch("idle.mlir", kNoWork),
              {"--known", fs::path(known).parent_path()});
}

TEST(KnownCase, IsFixedIfItRunsCleanToItsEnd) {
  std::string out = scratchPath("out");
  Outcome outcome = fuzzWithKnownCase(kNoWork, out);
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.errors, HasSubstr("rollfuzz: fixed: "));
  EXPECT_EQ(summaryIn(out).fixed.size(), 1U);
}

TEST(KnownCase, IsNotFixedIfItCrashesOrIsSidestepped) {
  std::string unreached = kNoWork;
  unreached.insert(unreached.find('}'),
                   "rollfuzz.pattern attributes {root = \"rf.a\"} {\n}\n");
  std::string crash = contentsOf("corpus/known/reinserted-op.mlir");
  const std::tuple<std::string, const char *, int> rows[] = {
      {crash.substr(crash.find("rollfuzz.case")), "but it now shows ", 0},
      {contentsOf(kPlantedCase), "but it now shows listener/", 3},
      {unreached, "but the driver never tries pattern 0", 0}};
  for (const auto &[text, doubt, status] : rows) {
    std::string out = scratchPath("out");
    Outcome outcome = fuzzWithKnownCase(text, out);
    if (status == 3)
      EXPECT_EQ(outcome.status, 3);
    EXPECT_THAT(outcome.errors,
                AllOf(HasSubstr("undecided: "), HasSubstr(doubt)));
    EXPECT_TRUE(summaryIn(out).fixed.empty());
    EXPECT_EQ(summaryIn(out).undecided.size(), 1U);
  }
}

TEST(Seeds, AllRunWhateverTheLimits) {
  constexpr uint64_t kSeeds = 300;
  std::string seeds = scratchPath("seeds");
  for (uint64_t number = 0; number < kSeeds; ++number)
    cantFail(writeFile(seeds + "/" + std::to_string(number),
                       kNoWork + "// " + std::to_string(number)));
  std::string out = scratchPath("out");
  EXPECT_EQ(fuzz(out, seeds, {"--time=0.001"}).status, 0);
  EXPECT_GE(summaryIn(out).statistics.cases, kSeeds);
  // libFuzzer takes the largest last.
  cantFail(writeFile(seeds + "/LAST.MLIR", contentsOf(kPlantedCase)));
  EXPECT_EQ(fuzz(scratchPath("out"), seeds, {"--time=0.001"}).status, 3);
}

TEST(Seeds, APathWithNoneIsRefused) {
  std::string empty = scratchPath("empty");
  cantFail(makeFolder(empty));
  for (const std::string &path :
       {empty, writeScratch("a.mlir", "no case"), scratchPath("absent")}) {
    Outcome outcome = fuzz(scratchPath("out"), kPlantedCase, {"--seeds", path});
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.errors, AllOf(HasSubstr("--seeds: "), HasSubstr(path)));
  }
}
} // namespace
