// Nothing of the user's is lost or misread, whatever its name or its text.

#include "src/engine/testing/RunningCampaign.h"
#include "src/support/Files.h"
#include "src/support/Quoting.h"

#include <filesystem>
#include <gmock/gmock.h>

using namespace rollfuzz;
using namespace rollfuzz::testing;
using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

static const std::string kCrash = "corpus/known/reinserted-op.mlir",
                         kHarmless = "corpus/known/stale-mapped-to.mlir";

static Outcome shell(const std::string &line) {
  return runProgram({"sh", "-c", line},
                    {"ROLLFUZZ_CORPUS=corpus", "ASAN_OPTIONS=symbolize=0"});
}

TEST(Safety, ACommandKeepsItsInputUnderAnyName) {
  std::string text = contentsOf(kCrash), path = writeScratch("case.mlir", text),
              link = scratchPath("link.cpp");
  std::filesystem::create_symlink(path, link);
  for (const char *command : {"export", "reduce"}) {
    for (const std::string &output : {path, link}) {
      Outcome outcome = runRollfuzz({command, path, "-o", output});
      EXPECT_EQ(outcome.status, 2);
      EXPECT_THAT(outcome.errors, HasSubstr(output + ": the output would"));
      EXPECT_EQ(contentsOf(path), text);
    }
  }
}

TEST(Safety, OutputReplacesOnlyWhatRollfuzzWroteAndNobodyEdited) {
  std::string output = writeScratch("small.mlir", "mine");
  auto reduce = [&](const std::string &input) {
    return runRollfuzz({"reduce", input, "--no-escalate", "-o", output});
  };
  EXPECT_THAT(reduce(kCrash).errors,
              HasSubstr(output + ": rollfuzz has no record"));
  EXPECT_EQ(contentsOf(output), "mine");
  std::filesystem::remove(output);
  ASSERT_EQ(reduce(kCrash).status, 0);
  std::string first = contentsOf(output);
  ASSERT_EQ(reduce("corpus/known/leaked-block.mlir").status, 0);
  ASSERT_NE(contentsOf(output), first);

  llvm::cantFail(writeFile(output, first + "// mine\n"));
  Outcome refused = reduce(kCrash);
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.errors, HasSubstr(output + ": it has been edited"));
  EXPECT_EQ(contentsOf(output), first + "// mine\n");
}

TEST(Safety, OutputKeepsALinkAndAMode) {
  namespace fs = std::filesystem;
  std::string file = writeScratch("real.mlir", ""), link = scratchPath("link");
  fs::permissions(file, fs::perms::owner_read | fs::perms::owner_write);
  fs::create_symlink(file, link);
  ASSERT_EQ(runRollfuzz({"reduce", kCrash, "-o", link}).status, 0);
  EXPECT_TRUE(fs::is_symlink(link));
  EXPECT_THAT(contentsOf(file), HasSubstr("rollfuzz.case"));
  EXPECT_EQ(fs::status(file).permissions(),
            fs::perms::owner_read | fs::perms::owner_write);
}

TEST(Safety, ACampaignLeavesTheUsersFilesOfItsOwnNamesAlone) {
  for (const char *name : {"workers/queue/notes", "workers/worker-0.log",
                           "inbox/a.mlir", "findings/x/case.mlir"}) {
    std::string out = scratchPath("project"), file = joinPath(out, name);
    llvm::cantFail(writeFile(file, "mine"));
    Outcome outcome = runRollfuzz({"fuzz", "--cases=1", "--out", out});
    EXPECT_EQ(outcome.status, 2) << name;
    EXPECT_THAT(outcome.errors, HasSubstr("another --out"));
    EXPECT_EQ(contentsOf(file), "mine");
    EXPECT_EQ(namesIn(out).size(), 1U);
  }
  std::filesystem::path other = writeScratch("draft.unplaced", "mine");
  EXPECT_EQ(
      runRollfuzz({"fuzz", "--cases=1", "--out", other.parent_path()}).status,
      0);
  EXPECT_EQ(contentsOf(other), "mine");
}

TEST(Safety, AcceptRefusesANameThatWouldBeHidden) {
  std::string known = scratchPath("known");
  Outcome outcome = runRollfuzz(
      {"accept", "corpus/planted/" + std::string(kShallowFault) + ".mlir",
       "--plant", kShallowFault, "--name", ".x", "-o", known});
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.errors, HasSubstr("must not start with '.'"));
  EXPECT_TRUE(namesIn(known).empty());
}

TEST(Safety, HiddenFilesInAFolderAreNoCases) {
  std::string folder = scratchPath(".known");
  for (const char *name : {"._a.mlir", ".git/HEAD"})
    llvm::cantFail(writeFile(joinPath(folder, name), "no case"));
  llvm::cantFail(writeFile(folder + "/a.mlir", contentsOf(kHarmless)));
  Outcome outcome = runRollfuzz({"repro", folder + "/", "--known", folder});
  EXPECT_EQ(outcome.status, 0) << outcome.errors;
  EXPECT_THAT(outcome.out, HasSubstr("a.mlir: clean"));
}

TEST(Safety, AShellWordIsItsTextInAnyShell) {
  for (const char *text : {"", "it's", "$(id) `id`", "-a\nb", "\033[2J%s\\n",
                           "\xFF\xC2\x9B", "ends\n", "a\n'b'\n\n", "\r\n"}) {
    std::string word = shellWord(text);
    EXPECT_EQ(printable(word), word);
    EXPECT_EQ(shell("printf %s " + word).out, text) << word;
  }
}

TEST(Safety, TheReplayLineOfAnOddPathRunsAsPrinted) {
  std::string path = writeScratch("a\nb\033[2J.mlir", contentsOf(kCrash));
  Outcome first =
      shell(shellWord(programPath("rollfuzz")) + " repro " + shellWord(path));
  EXPECT_THAT(first.out, Not(HasSubstr("\033")));
  Outcome again = shell(llvm::StringRef(first.out)
                            .split("  replay ")
                            .second.split('\n')
                            .first.str());
  EXPECT_EQ(again.status, 3) << again.errors;
}

TEST(Safety, AnErrorQuotesNoEscapeCode) {
  std::string path = writeScratch(
      "case.mlir", R"(rollfuzz.case version 1 { rollfuzz.legality "\1B[2J" }
"rf.top"() ({}) : () -> ())");
  EXPECT_THAT(runRollfuzz({"repro", path}).errors,
              HasSubstr("'?[2J' is no payload op"));
}

TEST(Safety, OutputThatCannotBeWrittenIsStatusTwo) {
  for (const std::string &command : std::vector<std::string>{
           "repro " + kHarmless, "bench misuse", "--help"}) {
    Outcome outcome = shell(shellWord(programPath("rollfuzz")) + " " + command +
                            " >/dev/full");
    EXPECT_EQ(outcome.status, 2) << command;
    EXPECT_EQ(outcome.errors,
              "rollfuzz: standard output: No space left on device\n");
  }
}

TEST(Safety, TheReplayLineKeepsTheKnownFolders) {
  std::string folder = scratchPath("our known");
  std::filesystem::create_directory(folder);
  EXPECT_THAT(runRollfuzz({"repro", kCrash, "--known", folder}).out,
              HasSubstr(kCrash + " --known=" + shellWord(folder) + "\n"));
}

TEST(Safety, AUsageErrorPointsAtItsCommandsHelp) {
  const std::vector<std::string> rows[] = {{"fuzz", "--no-such-flag"},
                                           {"fuzz", "--time", "soon"},
                                           {"fuzz", "--cases", "0"},
                                           {"fuzz", "no-such-target"},
                                           {"corpus", "merge", "-o", "c"},
                                           {"bench", "nothing"},
                                           {"repro"},
                                           {"reduce", kCrash},
                                           {"export", "a", "b", "-o", "c"}};
  for (const std::vector<std::string> &words : rows)
    EXPECT_THAT(runRollfuzz(words).errors,
                AllOf(HasSubstr("rollfuzz " + words[0] + " --help"),
                      Not(HasSubstr("rollfuzz --help"))));
}
