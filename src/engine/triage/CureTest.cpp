// What is new is decided by experiment. scripts/checks/verdicts has the cases
// that take long, and names the bugs, which takes a build.

#include "src/engine/testing/RunningCampaign.h"
#include "src/support/Files.h"

#include <filesystem>
#include <gmock/gmock.h>

using namespace rollfuzz;
using namespace rollfuzz::testing;
using ::testing::HasSubstr;
using ::testing::Not;
namespace fs = std::filesystem;

namespace {
const std::string kBug = "corpus/known/reinserted-op.mlir",
                  kSignature = "sanity/crash/op-inserted-twice";

/// A rollfuzz to which `kSignature` is unknown.
class Cure : public ::testing::Test {
protected:
  Cure() {
    fs::create_directories(home + "/bin");
    fs::create_directories(home + "/corpus");
    fs::copy("corpus/known", home + "/corpus/known");
    fs::remove(home + "/" + kBug);
    fs::copy(programPath("rollfuzz"), home + "/bin");
    for (const char *name :
         {"targets.json", "conversion_fuzzer", "conversion_fuzzer_planted"})
      fs::create_symlink(programPath(name), home + "/bin/" + name);
    useAsFixed("conversion_fuzzer_fixed");
  }

  void useAsFixed(const char *program) {
    fs::remove(home + "/bin/conversion_fuzzer_fixed");
    fs::create_symlink(programPath(program),
                       home + "/bin/conversion_fuzzer_fixed");
  }

  Outcome run(std::vector<std::string> words) {
    words.insert(words.begin(), home + "/bin/rollfuzz");
    return runProgram(words);
  }

  Outcome fuzz(const char *option = "--seed=1") {
    return run({"fuzz", "--cases=1", "--jobs=1", "--empty-corpus", "--seeds",
                kBug, "--out", out, option});
  }

  const std::string home = scratchPath("home"), out = scratchPath("out");
};

TEST_F(Cure, ACaseThatTheFixesCureIsKnown) {
  Outcome outcome = fuzz();
  EXPECT_EQ(outcome.status, 0) << outcome.out << outcome.errors;
  Summary summary = summaryIn(out);
  ASSERT_TRUE(summary.find(kSignature));
  EXPECT_NE(summary.find(kSignature)->curedBy, "");
  EXPECT_EQ(run({"report", out}).status, 0);
  EXPECT_EQ(fuzz().status, 0);
  EXPECT_THAT(run({"repro", kBug}).out, HasSubstr("status       known as "));
}

TEST_F(Cure, ACaseThatTheyDoNotCureIsNewEvenAfterOneThatTheyDid) {
  ASSERT_EQ(fuzz().status, 0);
  useAsFixed("conversion_fuzzer");
  EXPECT_EQ(fuzz().status, 3);
  EXPECT_THAT(run({"repro", kBug}).out, HasSubstr("status       new"));
}

TEST_F(Cure, NothingIsExcusedSoOnAChangedDriver) {
  EXPECT_EQ(fuzz("--plant=MoveBlockRewrite.rollback.drop-1").status, 3);
  EXPECT_THAT(
      run({"repro", "corpus/planted/" + std::string(kShallowFault) + ".mlir",
           "--plant", kShallowFault})
          .out,
      HasSubstr("status       new"));
}

TEST_F(Cure, ARunThatCannotTryTheFixesSaysSo) {
  fs::remove(home + "/bin/conversion_fuzzer_fixed");
  Outcome outcome = fuzz();
  EXPECT_EQ(outcome.status, 3);
  EXPECT_THAT(outcome.errors, HasSubstr("the fixes cannot be tried"));
}

TEST_F(Cure, NorWithNoKnown) { EXPECT_EQ(fuzz("--no-known").status, 3); }

TEST(SecondFault, BehindAKnownFindingIsAFindingOfItsOwn) {
  Outcome outcome = runRollfuzz(
      {"repro", "src/engine/testing/verdicts/known-first-conversion.mlir"});
  EXPECT_THAT(outcome.out, HasSubstr("known as lost-replacement"));
  EXPECT_THAT(outcome.out,
              HasSubstr("signature    sanity/hang/in-materialization\n"));
}

TEST(SecondFault, IsNotMadeOfTheHarmOfTheFirst) {
  std::string copy =
      writeScratch("a.mlir", contentsOf("corpus/known/lost-replacement.mlir"));
  EXPECT_THAT(runRollfuzz({"repro", copy}).out,
              ::testing::AllOf(HasSubstr("[reference/output-operand]"),
                               Not(HasSubstr("a part that"))));
}
} // namespace
