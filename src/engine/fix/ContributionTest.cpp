#include "src/engine/fix/Contribution.h"

#include "src/fixes/Catalog.h"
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

TEST(Contribution, EachPatchAppliesAloneAndHasAShortTest) {
  std::string out = scratchPath("patches"), names = runFix({"--list"}).out;
  ASSERT_THAT(names, HasSubstr("\nlost-replacement\n"));
  for (llvm::StringRef line :
       llvm::split(llvm::StringRef(names).trim(), '\n')) {
    std::string name = line.str(), stem = joinPath(out, name);
    SCOPED_TRACE(name);
    ASSERT_EQ(runFix({name, "-o", out}).status, 0);
    std::string tree = makeTree(name);
    Outcome applied = runProgram({"/usr/bin/env", "git", "-C", tree, "apply",
                                  "--whitespace=error", stem + ".patch"},
                                 {"GIT_DIR=" + tree + "/no-repository"});
    ASSERT_EQ(applied.status, 0) << applied.errors;
    FixTest test = testOf(*findFix(name));
    EXPECT_LE(
        llvm::StringRef(contentsOf(joinPath(tree, test.path))).count('\n'),
        test.isUnitTest ? 100U : 40U);
    EXPECT_THAT(test.text, HasSubstr(test.isUnitTest ? "TEST_F(" : "// RUN: "));
    EXPECT_THAT(contentsOf(stem + ".patch"), HasSubstr("language model wrote"));
    EXPECT_THAT(
        contentsOf(stem + ".md"),
        AllOf(HasSubstr("language model wrote"), HasSubstr("Seen in MLIR ")));
  }
}

TEST(Contribution, AnIssueNamesTheBugAndSaysHowItsTestRunsAndFails) {
  for (const Fix &fix : allFixes())
    EXPECT_FALSE(fix.title.empty() || fix.failure.empty()) << fix.name.str();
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
                           std::pair("fold-survives", "there is no fix"),
                           std::pair("../nothing", "no known bug")}) {
    Outcome outcome = runFix({name, "-o", scratchPath("none")});
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.errors, HasSubstr(why));
  }
}
