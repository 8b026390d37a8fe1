// The command, and the text that it writes.

#include "src/support/TestSupport.h"

#include "llvm/ADT/StringRef.h"

#include "gmock/gmock.h"
#include "gtest/gtest.h"

#include <filesystem>

using namespace rollfuzz::testing;
using ::testing::HasSubstr;
using ::testing::Not;

static constexpr const char *kLostReplacement =
    "corpus/known/lost-replacement.mlir";

static std::string exported(const std::string &path) {
  std::string output = scratchPath("Test.cpp");
  Outcome outcome = runRollfuzz({"export", path, "-o", output});
  EXPECT_EQ(outcome.status, 0) << outcome.errors;
  return outcome.status == 0 ? contentsOf(output) : "";
}

static void expectRefusal(std::vector<std::string> arguments,
                          const char *message) {
  std::string output = scratchPath("Test.cpp");
  arguments.insert(arguments.begin(), {"export", "-o", output});
  Outcome outcome = runRollfuzz(arguments);
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.errors, HasSubstr(message));
  EXPECT_FALSE(std::filesystem::exists(output));
}

TEST(Export, WritesTheSameSelfContainedFileEachTime) {
  std::string text = exported(kLostReplacement);
  EXPECT_THAT(text, HasSubstr("r.replaceOp(op, "));
  EXPECT_THAT(text, Not(HasSubstr("rollfuzz")));
  EXPECT_THAT(text, Not(HasSubstr("#include \"src/")));
  EXPECT_THAT(text, Not(HasSubstr("Allocator")));
  EXPECT_EQ(text, exported(kLostReplacement));
}

TEST(Export, ExpectsTheValueThatTheDriverLoses) {
  std::string text = exported(kLostReplacement);
  EXPECT_THAT(text.substr(text.rfind("expectIR(")), HasSubstr("\"rf.b\"(%0)"));
}

TEST(Export, WritesAShortTestAndDefinesNoOp) {
  std::string text = exported(kLostReplacement);
  EXPECT_LE(llvm::StringRef(text).split("TEST_F(").second.count('\n'), 40U);
  EXPECT_THAT(text, Not(HasSubstr("getOperationName")));
}

TEST(Export, RecordsARunThatCrashes) {
  std::string text = exported("corpus/known/orphaned-block.mlir");
  EXPECT_THAT(text, HasSubstr("r.inlineRegionBefore("));
  EXPECT_THAT(text, HasSubstr("alarm(10)"));
}

TEST(Export, RepeatsAConversionOnlyIfRollbackIsOff) {
  EXPECT_THAT(exported("corpus/known/casts-erased-in-hash-order.mlir"),
              HasSubstr("testing::Range(0, 32)"));
  EXPECT_THAT(exported(kLostReplacement), Not(HasSubstr("Rounds")));
}

TEST(Export, KeepsAFileNameInsideItsComment) {
  std::string text = exported(
      writeScratch("a\nint marker;\r\"*\\", contentsOf(kLostReplacement)));
  EXPECT_THAT(text, HasSubstr("\n// Case: a<0A>int marker;<0D>\"*<5C>\n"));
}

TEST(Export, RefusesWhatNoTestCouldShow) {
  expectRefusal({"corpus/known/pattern-ends-twice.mlir", "--no-escalate"},
                "is latent");
  expectRefusal(
      {"src/targets/conversion/export/cases/undone-modification.mlir"},
      "no finding to export");
  expectRefusal({kLostReplacement, "--signature", "no/such"},
                "does not show no/such");
  expectRefusal({"missing.mlir"}, "missing.mlir");
}
