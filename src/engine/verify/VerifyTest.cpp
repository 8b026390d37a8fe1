// `verify`, with ready executors in place of a patched tree's. The fixed driver
// is a right patch to the stock one, and the stock driver a wrong patch to
// that. scripts/checks/verify builds real patches.

#include "src/engine/verify/Review.h"
#include "src/support/Files.h"
#include "src/support/Quoting.h"
#include "src/support/TestSupport.h"

#include "llvm/Support/JSON.h"

#include <filesystem>
#include <gmock/gmock.h>

using namespace rollfuzz;
using namespace rollfuzz::testing;
using ::testing::HasSubstr;
namespace fs = std::filesystem;

/// Lays out a rollfuzz whose conversion executor is `own`, and gives its
/// program.
static std::string install(const std::string &own, const std::string &home) {
  for (const char *folder :
       {"bin", "corpus/conversion", "corpus/planted", "corpus/known"})
    fs::create_directories(joinPath(home, folder));
  fs::copy(programPath("rollfuzz"), home + "/bin");
  fs::copy(programPath("targets.json"), home + "/bin");
  fs::create_symlink(programPath(own), home + "/bin/conversion_fuzzer");
  llvm::cantFail(writeFile(home + "/corpus/conversion/a.mlir",
                           contentsOf("corpus/known/pattern-ends-twice.mlir")));
  return home + "/bin/rollfuzz";
}

/// Stands in for the script that builds the other tree.
static std::string
builderOf(const std::string &other,
          const std::string &threads = programPath("conversion_threads")) {
  return "build() { mkdir \"$2/bin\" && cp " + shellWord(programPath(other)) +
         " \"$2/bin/conversion_fuzzer\" && cp " +
         shellWord(programPath("conversion_cost")) + " \"$2/bin\" && cp " +
         shellWord(threads) + " \"$2/bin/conversion_threads\"; }; build";
}

static Outcome verify(const std::string &unpatched, const std::string &patched,
                      const std::string &out,
                      const std::vector<std::string> &options = {
                          "--no-upstream-tests"}) {
  std::vector<std::string> words{install(unpatched, out + ".home"),
                                 "verify",
                                 writeScratch("a.patch", ""),
                                 "--time=1s",
                                 "--out",
                                 out};
  fs::copy("corpus/known/pattern-ends-twice.mlir", out + ".home/corpus/known");
  words.insert(words.end(), options.begin(), options.end());
  return runProgram(words, {"ROLLFUZZ_BUILD_PATCHED=" + builderOf(patched)});
}

/// No finding is known, and the one seed shows a bug of the stock driver.
static Outcome fuzzAgainst(const std::string &program,
                           const std::string &baseline, const std::string &out,
                           const char *option) {
  return runProgram({program, "fuzz", "--against=old", "--cases=4", "--jobs=1",
                     "--seed=1", "--out", out, option},
                    {"ROLLFUZZ_BUILD_BASELINE=" + builderOf(baseline)});
}

static llvm::json::Array listIn(const std::string &out, const char *field) {
  llvm::json::Value summary =
      llvm::cantFail(llvm::json::parse(contentsOf(out + "/summary.json")));
  return *summary.getAsObject()->getArray(field);
}

TEST(Verify, ARightPatchFixesTheCauseAndItsChangeIsListed) {
  std::string out = scratchPath("right");
  Outcome outcome = verify("conversion_fuzzer", "conversion_fuzzer_fixed", out);
  ASSERT_EQ(outcome.status, 0) << outcome.out << outcome.errors;
  EXPECT_THAT(outcome.out, HasSubstr("upstream's tests were NOT run"));
  ASSERT_EQ(listIn(out, "fixed").size(), 1U);
  EXPECT_EQ(listIn(out, "fixed")[0].getAsObject()->getString("id"),
            "pattern-ends-twice");
  EXPECT_TRUE(listIn(out, "partly_fixed").empty());
  // A second gives 400 new cases, so the rest are mutants of the cured one.
  EXPECT_THAT(outcome.out, ::testing::ContainsRegex(" [0-9]{4} compared"));

  EXPECT_THAT(outcome.out, HasSubstr("behaviour changed: notifications"));
  EXPECT_THAT(
      contentsOf(out + "/changed/notifications/before.txt"),
      HasSubstr(
          "notifications: pattern 0 fails\nnotifications: pattern 0 fails"));
  EXPECT_LE(
      llvm::StringRef(contentsOf(out + "/changed/notifications/case.mlir"))
          .count(" loc("),
      4U);
}

TEST(Verify, AWrongPatchBringsFindings) {
  std::string out = scratchPath("wrong");
  Outcome outcome = verify("conversion_fuzzer_fixed", "conversion_fuzzer", out);
  ASSERT_EQ(outcome.status, 3) << outcome.out << outcome.errors;
  EXPECT_TRUE(listIn(out, "fixed").empty());
  llvm::json::Array findings = listIn(out, "findings");
  ASSERT_FALSE(findings.empty());
  const llvm::json::Object &first = *findings[0].getAsObject();
  Outcome replayed = runProgram({out + "/patched/bin/rollfuzz", "repro",
                                 joinPath(out, *first.getString("case"))});
  EXPECT_THAT(replayed.out, HasSubstr(first.getString("signature")->str()));
  EXPECT_EQ(replayed.errors, "");
  EXPECT_THAT(runRollfuzz({"report", out}).errors,
              HasSubstr("holds the results of `verify`"));
}

TEST(Verify, LeavesAnotherFolderAlone) {
  std::string out = scratchPath("other");
  llvm::cantFail(writeFile(out + "/summary.json", "mine"));
  Outcome outcome = verify("conversion_fuzzer", "conversion_fuzzer_fixed", out);
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.errors, HasSubstr("give another --out"));
  EXPECT_EQ(contentsOf(out + "/summary.json"), "mine");
}

TEST(Verify, IsNotGreenWithoutUpstreamsTests) {
  Outcome outcome = verify("conversion_fuzzer", "conversion_fuzzer_fixed",
                           scratchPath("untested"), {});
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.errors, HasSubstr("add --no-upstream-tests"));
}

TEST(Verify, AsNfcOnlyAnEqualDriverPasses) {
  for (auto [patched, status] :
       {std::pair("conversion_fuzzer", 0), {"conversion_fuzzer_fixed", 3}}) {
    std::string out = scratchPath("nfc");
    Outcome outcome = verify("conversion_fuzzer", patched, out,
                             {"--no-upstream-tests", "--nfc"});
    EXPECT_EQ(outcome.status, status) << outcome.out << outcome.errors;
    EXPECT_EQ(listIn(out, "changed").empty(), status == 0);
  }
}

TEST(Verify, ThreadsThatFailOnlyWithThePatchAreItsFault) {
  for (const auto &[unpatched, status] :
       {std::pair(programPath("conversion_threads"), 3), {"/bin/false", 2}}) {
    std::string out = scratchPath("threads"),
                program = install("conversion_fuzzer", out + ".home");
    fs::create_symlink(unpatched, out + ".home/bin/conversion_threads");
    Outcome outcome =
        runProgram({program, "verify", writeScratch("a.patch", ""), "--time=1s",
                    "--no-upstream-tests", "--out", out},
                   {"ROLLFUZZ_BUILD_PATCHED=" +
                    builderOf("conversion_fuzzer", "/bin/false")});
    EXPECT_EQ(outcome.status, status) << outcome.out << outcome.errors;
    EXPECT_THAT(outcome.out,
                HasSubstr(status == 3 ? "can no longer share" : "NOT checked"))
        << outcome.errors;
  }
}

TEST(Against, AFindingThatTheBaselineHasTooIsNotTheChanges) {
  std::string out = scratchPath("equal"),
              program = install("conversion_fuzzer", out + ".home");
  fs::create_symlink(programPath("conversion_cost"),
                     out + ".home/bin/conversion_cost");
  Outcome outcome = fuzzAgainst(program, "conversion_fuzzer", out, "--nfc");
  ASSERT_EQ(outcome.status, 0) << outcome.out << outcome.errors;
  EXPECT_THAT(outcome.errors, HasSubstr("is known as in-the-baseline"));
  EXPECT_TRUE(listIn(out, "changed").empty());

  llvm::json::Array cost = listIn(out, "cost");
  Outcome inputs = runProgram({programPath("conversion_cost")});
  EXPECT_EQ(cost.size(), llvm::StringRef(inputs.out).count('\n'));
  for (const llvm::json::Value &row : cost)
    EXPECT_EQ(*row.getAsObject()->get("before"),
              *row.getAsObject()->get("after"))
        << "the count does not repeat";
  EXPECT_THAT(outcome.out, ::testing::Not(HasSubstr("Cost was NOT")));
}

TEST(Against, OneThatItLacksFailsTheRun) {
  std::string out = scratchPath("worse");
  Outcome outcome =
      fuzzAgainst(install("conversion_fuzzer", out + ".home"),
                  "conversion_fuzzer_fixed", out, "--stop-on-finding");
  EXPECT_EQ(outcome.status, 3) << outcome.out << outcome.errors;
}

TEST(Against, AChangeIsListedAndFailsOnlyAsNfc) {
  for (auto [option, status] : {std::pair("--nfc=false", 0), {"--nfc", 3}}) {
    std::string out = scratchPath("changed");
    Outcome outcome =
        fuzzAgainst(install("conversion_fuzzer_fixed", out + ".home"),
                    "conversion_fuzzer", out, option);
    ASSERT_EQ(outcome.status, status) << outcome.out << outcome.errors;
    llvm::json::Array changed = listIn(out, "changed");
    ASSERT_FALSE(changed.empty());
    EXPECT_TRUE(fs::exists(
        joinPath(out, *changed[0].getAsObject()->getString("case"))));
  }
}

TEST(Cost, OnlyFasterGrowthOrAFailureIsWorse) {
  auto isWorse = [](uint64_t small, uint64_t large) {
    return CostRow{"", {100, 1000}, {small, large}}.isWorse();
  };
  EXPECT_TRUE(isWorse(110, 2000));
  EXPECT_TRUE(isWorse(100, 0));
  EXPECT_TRUE(isWorse(10000, 100000));
  EXPECT_FALSE(isWorse(200, 2000));
  EXPECT_FALSE(isWorse(20, 900));
}

TEST(Cost, AnInputThatFailsWithoutThePatchIsNamed) {
  Review review;
  review.cost = {{"sound", {100, 1000}, {100, 1000}},
                 {"broken", {100, 0}, {100, 0}}};
  EXPECT_FALSE(review.cost.back().isWorse());
  std::string text;
  llvm::raw_string_ostream out(text);
  printReview(out, review, "out");
  EXPECT_THAT(text, HasSubstr("NOT compared on the large input broken"));
  EXPECT_THAT(text, HasSubstr("over 1 large inputs"));
}
