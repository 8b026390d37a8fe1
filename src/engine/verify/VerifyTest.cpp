// `verify`, with ready executors in place of a patched tree's. The fixed driver
// is a right patch to the stock one, and the stock driver a wrong patch to
// that. scripts/checks/verify builds real patches.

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

static Outcome verify(const std::string &unpatched, const std::string &patched,
                      const std::string &out,
                      const std::vector<std::string> &options = {
                          "--no-upstream-tests"}) {
  std::string home = out + ".home";
  for (const char *folder : {"bin", "corpus/conversion", "corpus/planted"})
    fs::create_directories(joinPath(home, folder));
  fs::copy(programPath("rollfuzz"), home + "/bin");
  fs::copy(programPath("targets.json"), home + "/bin");
  fs::create_symlink(programPath(unpatched), home + "/bin/conversion_fuzzer");
  std::string known = contentsOf("corpus/known/pattern-ends-twice.mlir");
  for (const char *path :
       {"known/pattern-ends-twice.mlir", "conversion/a.mlir"})
    llvm::cantFail(writeFile(joinPath(home + "/corpus", path), known));
  std::string builder =
      "build() { mkdir \"$2/bin\" && cp " + shellWord(programPath(patched)) +
      " \"$2/bin/conversion_fuzzer\" && touch \"$2/changed\"; "
      "}; build";
  std::vector<std::string> words{home + "/bin/rollfuzz",
                                 "verify",
                                 writeScratch("a.patch", ""),
                                 "--time=1s",
                                 "--out",
                                 out};
  words.insert(words.end(), options.begin(), options.end());
  return runProgram(words, {"ROLLFUZZ_BUILD_PATCHED=" + builder});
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
