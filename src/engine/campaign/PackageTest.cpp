#include "src/engine/testing/RunningCampaign.h"
#include "src/support/Files.h"

#include <csignal>
#include <filesystem>
#include <gmock/gmock.h>
#include <map>
#include <regex>
#include <set>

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
    EXPECT_THAT(
        name,
        ::testing::MatchesRegex(
            "[a-z]+_fuzzer(|_seed_corpus.zip|.options)|.rollfuzz-written"));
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

/// What ClusterFuzz keeps of a target's own words: the last failed assertion,
/// with its numbers masked, cut to 80 characters.
static std::string crashTitleIn(llvm::StringRef errors) {
  std::string line =
      errors.rsplit("\nASSERTION FAILED: ").second.split('\n').first.str();
  std::regex number("[0-9.]{4,}(?![A-Za-z0-9.])|0x[0-9a-fA-F]{4,}");
  return std::regex_replace(line, number, "NUMBER").substr(0, 80);
}

TEST(Package, ClusterFuzzSeesOneCrashForEachSignature) {
  std::map<std::string, std::set<std::string>> titlesOf;
  std::set<std::string> hashes;
  // With nothing known, each of these is new. Their signatures are close.
  for (std::string name : {"lost-cast-of-replaced", "lost-replacement",
                           "lost-cast", "endless-fold"}) {
    std::string text = contentsOf("corpus/known/" + name + ".mlir");
    for (const char *ending : {"", "// Other bytes.\n"}) {
      Outcome crash =
          runProgram({programPath("conversion_fuzzer"),
                      writeScratch("case", text + ending)},
                     {kRunnerOptions, "ROLLFUZZ_KNOWN_SIGNATURES="});
      llvm::StringRef signature = llvm::StringRef(crash.errors)
                                      .split("rollfuzz: new finding: ")
                                      .second.split('\n')
                                      .first;
      // A case may need another MLIR to show its finding.
      if (signature.empty())
        continue;
      // Titles with this mark are similar only if they are equal. The hash
      // must be whole, as the rest of a long signature is cut off.
      std::string title = crashTitleIn(crash.errors);
      EXPECT_THAT(title, ::testing::MatchesRegex("FuzzerHash=[0-9A-F]+h .+"));
      titlesOf[signature.str()].insert(title);
      hashes.insert(title.substr(0, title.find(' ')));
    }
  }
  ASSERT_GE(titlesOf.size(), 2u);
  EXPECT_EQ(hashes.size(), titlesOf.size());
  for (const auto &[signature, titles] : titlesOf)
    EXPECT_EQ(titles.size(), 1u) << signature;
}
