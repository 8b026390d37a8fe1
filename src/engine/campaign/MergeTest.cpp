#include "src/engine/campaign/Queue.h"
#include "src/engine/testing/RunningCampaign.h"
#include "src/support/Files.h"
#include "src/support/Quoting.h"

#include "llvm/ADT/StringExtras.h"

#include <filesystem>
#include <gmock/gmock.h>
#include <sys/prctl.h>
#include <sys/wait.h>

using namespace rollfuzz;
using namespace rollfuzz::testing;
using ::testing::HasSubstr;

static const std::string kCase = "corpus/known/stale-mapped-to.mlir";

static void put(const std::string &path, const std::string &text) {
  llvm::cantFail(writeFile(path, text));
}

TEST(Merge, JoinsPrunesAndKeepsItsInputs) {
  std::string one = scratchPath("one"), two = scratchPath("two"),
              out = scratchPath("merged"), text = contentsOf(kCase);
  // These differ only in a comment, so nearly all of them add nothing.
  for (int copy = 0; copy < 10; ++copy)
    put(one + "/copy" + llvm::itostr(copy),
        text + "// " + llvm::itostr(copy) + "\n");
  put(one + "/cut", text.substr(0, text.size() / 2));
  put(two + "/summary.json", "{}");
  put(two + "/corpus/again", text + "// 0\n");
  put(two + "/corpus/other",
      contentsOf("corpus/known/stale-region-converter.mlir"));
  put(two + "/findings/some/case.mlir", "no case");

  Outcome outcome = runRollfuzz({"corpus", "merge", one, two, "-o", out});
  ASSERT_EQ(outcome.status, 0) << outcome.errors;
  EXPECT_THAT(outcome.errors, HasSubstr("skipped: " + one + "/cut"));
  EXPECT_THAT(outcome.out, HasSubstr("11 distinct cases read"));
  EXPECT_THAT(outcome.out, HasSubstr("broken files skipped: 1\n"));
  std::set<std::string> merged = namesIn(out);
  EXPECT_GE(merged.size(), 2U);
  EXPECT_LE(merged.size(), 5U);
  EXPECT_TRUE(holdsWholeCases(out));
  EXPECT_EQ(namesIn(one).size(), 11U);
  EXPECT_EQ(namesIn(two + "/corpus").size(), 2U);

  EXPECT_EQ(runRollfuzz({"corpus", "merge", one, "-o", one}).status, 0);
  EXPECT_EQ(namesIn(one).size(), 11U);
}

TEST(Merge, KeepsACaseThatNeedsANewerMlir) {
  if (kIsModernMlir)
    GTEST_SKIP() << "this MLIR runs every case";
  std::string out = scratchPath("merged"),
              text =
                  "rollfuzz.case version 1 attributes {keep_casts} {\n}\n"
                  "\"rf.top\"() ({\n  \"rf.ret\"() : () -> ()\n}) : () -> ()\n";
  Outcome outcome =
      runRollfuzz({"corpus", "merge", writeScratch("new", text), "-o", out});
  EXPECT_THAT(outcome.out, HasSubstr("1 unchecked")) << outcome.errors;
  ASSERT_EQ(namesIn(out).size(), 1U);
  EXPECT_EQ(contentsOf(joinPath(out, *namesIn(out).begin())), text);
}

TEST(Merge, KeepsAndNamesACaseWithANewFinding) {
  std::string nothingKnown = scratchPath("corpus");
  llvm::cantFail(makeFolder(nothingKnown + "/known"));
  Outcome outcome = runProgram({programPath("rollfuzz"), "corpus", "merge",
                                "corpus/known", "-o", scratchPath("merged")},
                               {"ROLLFUZZ_CORPUS=" + nothingKnown});
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.errors, HasSubstr("kept corpus/known/"));
}

TEST(Merge, ShowsProgressAndLeavesNothingWhenKilled) {
  std::string temporary = scratchPath("tmp"), errors = scratchPath("errors");
  llvm::cantFail(makeFolder(temporary));
  std::string line = "ROLLFUZZ_CORPUS=corpus TMPDIR=" + shellWord(temporary) +
                     " exec " + shellWord(programPath("rollfuzz")) +
                     " corpus merge corpus/conversion -o " +
                     shellWord(scratchPath("merged")) + " 2>" +
                     shellWord(errors);
  // Orphans become this process's children, so that it can count them.
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  pid_t merge = fork();
  if (merge == 0)
    _exit(execl("/bin/sh", "sh", "-c", line.c_str(), nullptr));
  ASSERT_TRUE(eventually([&] {
    return llvm::any_of(namesIn(temporary), [&](const std::string &name) {
      return namesIn(joinPath(temporary, name + "/conversion"))
          .count("control");
    });
  }));
  kill(merge, SIGKILL);
  int status = 0, finished = 0;
  while (wait(&status) > 0)
    finished += WIFEXITED(status);
  // All are killed, but for the process that removes the folder.
  EXPECT_EQ(finished, 1);
  EXPECT_TRUE(namesIn(temporary).empty());
  EXPECT_THAT(contentsOf(errors), HasSubstr("merging: "));
}

TEST(Merge, RefusesWhenThereIsNothingToMerge) {
  std::string out = scratchPath("merged");
  for (const std::string &input :
       {scratchPath("missing"), writeScratch("broken", "no case")}) {
    Outcome outcome = runRollfuzz({"corpus", "merge", input, "-o", out});
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.errors, HasSubstr(input));
  }
  EXPECT_FALSE(std::filesystem::exists(out));
}

TEST(Merge, PruningRemovesOnlyWhatItHasRun) {
  std::string kept = scratchPath("kept"), runs = scratchPath("runs"),
              text = contentsOf(kCase);
  llvm::cantFail(makeFolder(runs));
  for (int copy = 0; copy < 10; ++copy) {
    std::string same = text + "// " + llvm::itostr(copy) + "\n";
    put(joinPath(kept, nameOfCase(same)), same);
  }
  const std::string unread[] = {text.substr(0, text.size() / 2),
                                "rollfuzz.case version 9 {}",
                                "// RUN: foo-opt --force -- --a %s\n"};
  for (const std::string &each : unread)
    put(joinPath(kept, nameOfCase(each)), each);
  put(kept + "/mine.mlir", text + "// mine\n");

  Outcome outcome =
      runRollfuzz({"corpus", "merge", runs, "-o", kept, "--prune"});
  ASSERT_EQ(outcome.status, 0) << outcome.errors;
  EXPECT_THAT(namesIn(kept).size(),
              ::testing::AllOf(::testing::Ge(5U), ::testing::Le(8U)));
  for (const std::string &each : unread)
    EXPECT_EQ(contentsOf(joinPath(kept, nameOfCase(each))), each);
  EXPECT_TRUE(namesIn(kept).count("mine.mlir"));
}
