#include "src/engine/fix/Contribution.h"

#include "src/support/Files.h"
#include "src/support/TestSupport.h"

#include "llvm/ADT/StringExtras.h"

#include <gmock/gmock.h>

using namespace rollfuzz;
using namespace rollfuzz::testing;
using ::testing::AllOf;
using ::testing::HasSubstr;

/// As much of llvm-project as the fixes change.
static std::string makeTree(const std::string &name) {
  std::string tree = scratchPath(name), from = "external/mlir/source/";
  for (const std::string &path : llvm::cantFail(listFiles(from + "mlir")))
    llvm::cantFail(
        writeFile(joinPath(tree, path.substr(from.size())), contentsOf(path)));
  llvm::cantFail(writeFile(tree + "/mlir/unittests/Transforms/CMakeLists.txt",
                           "tests(\n  DialectConversion.cpp\n)\n"));
  llvm::cantFail(writeFile(
      tree + "/mlir/test/Transforms/test-legalizer.mlir",
      "allow-pattern-rollback=0\nContents of the old block\nCHECK-NEXT\n"));
  return tree;
}

static Outcome runFix(std::vector<std::string> words) {
  static const std::string kTree = makeTree("stock");
  setenv("ROLLFUZZ_MLIR_SOURCE", kTree.c_str(), /*replace=*/1);
  words.insert(words.begin(), "fix");
  return runRollfuzz(words);
}

static std::vector<std::string> listThoseWithPatches() {
  std::vector<std::string> names;
  std::string list = runFix({"--list"}).out;
  for (llvm::StringRef line : llvm::split(list, '\n'))
    if (line.contains(" patch "))
      names.push_back(line.split(' ').first.str());
  return names;
}

static void expectApplies(const std::string &tree, const std::string &patch) {
  Outcome applied = runProgram(
      {"/usr/bin/env", "git", "-C", tree, "apply", "--whitespace=error", patch},
      {"GIT_DIR=" + tree + "/no-repository"});
  EXPECT_EQ(applied.status, 0) << applied.errors;
}

TEST(Contribution, EachPatchAppliesAloneAndSaysWhoWroteIt) {
  std::string out = scratchPath("patches");
  std::vector<std::string> names = listThoseWithPatches();
  ASSERT_FALSE(names.empty());
  for (const std::string &name : names) {
    std::string stem = joinPath(out, name);
    SCOPED_TRACE(name);
    ASSERT_EQ(runFix({name, "-o", out}).status, 0);
    expectApplies(makeTree(name), stem + ".patch");
    EXPECT_THAT(
        contentsOf(stem + ".patch"),
        AllOf(HasSubstr("\n\nAssisted-by: a language model\n---\n"),
              ::testing::AnyOf(HasSubstr("+TEST_F("), HasSubstr("+// RUN: "))));
    EXPECT_THAT(
        contentsOf(stem + ".md"),
        AllOf(HasSubstr("language model wrote"), HasSubstr("Seen in MLIR ")));
  }
}

TEST(Contribution, AllThePatchesApplyTogetherAndShareTheFixture) {
  std::string out = scratchPath("series"), tree = makeTree("all");
  std::vector<std::string> names = listThoseWithPatches(), words = names;
  words.insert(words.end(), {"-o", out});
  ASSERT_EQ(runFix(words).status, 0);
  int fixtures = 0;
  for (const std::string &name : names) {
    std::string patch = joinPath(out, name + ".patch");
    expectApplies(tree, patch);
    fixtures += llvm::StringRef(contentsOf(patch)).contains("struct Fixture");
  }
  EXPECT_EQ(fixtures, 1);
}

TEST(Contribution, APatchStartsWithTheFixThatItNeeds) {
  std::string out = scratchPath("needs");
  ASSERT_EQ(runFix({"legalize-forgets-ops", "-o", out}).status, 0);
  EXPECT_THAT(contentsOf(out + "/legalize-forgets-ops.patch"),
              ::testing::ContainsRegex("for a fatal error.*across `legalize`"));
  EXPECT_THAT(
      runFix({"legalize-forgets-ops", "abort-names-erased-op", "-o", out})
          .errors,
      HasSubstr("name abort-names-erased-op before"));
}

TEST(Contribution, EachFixHasItsHeadersAndNoOthers) {
  for (const Fix &fix : allFixes()) {
    SCOPED_TRACE(fix.name.str());
    EXPECT_TRUE(llvm::is_contained(kBugSeverities, fix.header("Severity")));
    for (const char *key : {"Title", "Subject", "Fails"})
      EXPECT_TRUE(fix.edits.empty() || !fix.header(key).empty()) << key;
    if (fix.edits.empty() || fix.header("Severity") == kBugSeverities.back())
      EXPECT_NE(fix.header("Withheld"), "");
    for (auto [key, value] : fix.headers)
      EXPECT_TRUE(llvm::is_contained(
          {"Subject", "Title", "Fails", "Releases", "Severity", "Reached",
           "State", "Upstream", "Withheld", "Symptoms", "Needs"},
          key))
          << key.str();
  }
}

TEST(Contribution, AnIssueNamesTheBugAndSaysHowItsTestRunsAndFails) {
  EXPECT_THAT(writeIssue(*findFix("pattern-ends-twice")),
              AllOf(::testing::StartsWith(
                        "# [mlir][Transforms] A listener hears twice"),
                    HasSubstr("Without the fix, `listener.ends` is 2."),
                    HasSubstr("--gtest_filter='PatternEndsTwice.*'")));
  EXPECT_THAT(writeIssue(*findFix("endless-fold")),
              HasSubstr("llvm-lit -v mlir/test/Transforms/endless-fold.mlir"));
}

TEST(Contribution, UpdatesATestThatExpectsTheBug) {
  std::string out = scratchPath("silent");
  ASSERT_EQ(runFix({"silent-replacement", "-o", out}).status, 0);
  EXPECT_THAT(contentsOf(out + "/silent-replacement.patch"),
              HasSubstr("\n CHECK-NEXT\n+// IMMEDIATE-NEXT: "));
}

TEST(Contribution, OldNamesAndSignaturesResolve) {
  std::string out = scratchPath("old");
  for (const char *name :
       {"cyclic-casts", "reference/mapping/cast-overwrote-replacement"})
    EXPECT_THAT(runFix({name, "-o", out}).errors,
                HasSubstr("cyclic-casts is a symptom of lost-replacement"));
  EXPECT_THAT(contentsOf(out + "/cyclic-casts.patch"),
              HasSubstr("LostReplacement.cpp"));
}

TEST(Contribution, SaysWhyThereIsNoFix) {
  for (auto [name, why] : {std::pair("root-replaced", "is no bug in MLIR"),
                           std::pair("endless-fold", "fixed by 189232"),
                           std::pair("fold-survives", "there is no fix"),
                           std::pair("../nothing", "no known bug")}) {
    Outcome outcome = runFix({name, "-o", scratchPath("none")});
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.errors, HasSubstr(why));
  }
}
