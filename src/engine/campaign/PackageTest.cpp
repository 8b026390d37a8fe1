#include "src/engine/testing/RunningCampaign.h"
#include "src/support/Files.h"

#include <csignal>
#include <filesystem>
#include <gmock/gmock.h>

using namespace rollfuzz;
using namespace rollfuzz::testing;
using ::testing::HasSubstr;

/// What ClusterFuzzLite's runner sets.
static const std::string kRunnerOptions =
    "ASAN_OPTIONS=alloc_dealloc_mismatch=0:allocator_may_return_null=1:"
    "detect_container_overflow=1:detect_leaks=1:"
    "detect_stack_use_after_return=1:fast_unwind_on_fatal=0:handle_abort=1:"
    "max_uar_stack_size_log=16:quarantine_size_mb=10:strict_memcmp=1:"
    "use_sigaltstack=1:symbolize=0";

TEST(Package, FuzzesAndReproducesFromAnotherFolder) {
  std::string file = scratchPath("it's.tar.gz"), place = scratchPath("place");
  Outcome packed = runRollfuzz({"package", "-o", file});
  ASSERT_EQ(packed.status, 0) << packed.errors;
  std::filesystem::create_directory(place);
  ASSERT_EQ(runProgram({"tar", "-xzf", file, "-C", place}).status, 0);
  EXPECT_EQ(namesIn(place + "/corpus/known"), namesIn("corpus/known"));

  std::string program = place + "/bin/rollfuzz", out = scratchPath("out");
  RunningCampaign campaign(out, {"--plant", kShallowFault}, program);
  ASSERT_TRUE(campaign.findsSomethingNew());
  EXPECT_EQ(campaign.stop(SIGINT).status, 3);
  Outcome replay = runProgram({"env", "-i", "-C", "/", program, "repro",
                               out + "/findings", "--plant", kShallowFault});
  EXPECT_EQ(replay.status, 3) << replay.errors;
}

TEST(Package, FillsAFolderForClusterFuzz) {
  std::string built = scratchPath("out"), moved = scratchPath("moved");
  Outcome packed = runRollfuzz({"package", "--clusterfuzz", "-o", built});
  ASSERT_EQ(packed.status, 0) << packed.errors;
  std::filesystem::rename(built, moved);
  for (const std::string &name : namesIn(moved))
    EXPECT_THAT(name, ::testing::MatchesRegex(
                          "[a-z]+_fuzzer(|_seed_corpus.zip|.options)"));
  std::string target = moved + "/conversion_fuzzer";
  EXPECT_THAT(contentsOf(target + ".options"),
              ::testing::StartsWith("[libfuzzer]\nmax_len = "));
  EXPECT_THAT(contentsOf(target + "_seed_corpus.zip"),
              HasSubstr(*namesIn("corpus/conversion").begin()));

  // It knows the known findings with no folder to read them from.
  Outcome known =
      runProgram({target, "-runs=0",
                  "-artifact_prefix=" + scratchPath("stock-"), "corpus/known"},
                 {kRunnerOptions});
  EXPECT_EQ(known.status, 0) << known.errors;
}

TEST(Package, ABareTargetPrintsASignatureAndSavesItsCase) {
  std::string artifact = scratchPath("crash");
  Outcome crash = runProgram(
      {programPath("conversion_fuzzer_planted"), "-seed=1", "-runs=100000",
       "-exact_artifact_path=" + artifact},
      {kRunnerOptions, std::string("ROLLFUZZ_PLANT=") + kShallowFault});
  EXPECT_NE(crash.status, 0);
  std::string signature = llvm::StringRef(crash.errors)
                              .split("\nASSERTION FAILED: ")
                              .second.split('\n')
                              .first.str();
  ASSERT_NE(signature, "") << crash.errors;
  EXPECT_THAT(runRollfuzz({"repro", artifact, "--plant", kShallowFault}).out,
              HasSubstr(signature));
}
