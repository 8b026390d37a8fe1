// `--tool`, with the example's foo-opt as the team's own.

#include "src/protocol/Tool.h"
#include "src/records/Summary.h"
#include "src/support/Files.h"
#include "src/support/TestSupport.h"

#include "llvm/ADT/StringRef.h"

#include <filesystem>
#include <gmock/gmock.h>

using namespace rollfuzz;
using namespace rollfuzz::testing;
using ::testing::HasSubstr;

static constexpr const char *kSignature =
    "pattern/behind-rewriter/ExpandNegation/changes-attributes";

/// Under a name that a shell must quote.
static const std::string &tool() {
  static const std::string kPath = [] {
    std::string path = scratchPath("my foo-opt");
    std::filesystem::create_symlink(std::filesystem::absolute("foo-opt"), path);
    return path;
  }();
  return kPath;
}

static Outcome runWithTool(std::vector<std::string> words) {
  words.insert(words.begin() + 1, {"--tool", tool()});
  return runRollfuzz(words);
}

/// Runs the report's replay line in a shell, from another folder.
static void expectReplays(llvm::StringRef text) {
  llvm::StringRef line = text.split("  replay       ").second.split('\n').first;
  ASSERT_FALSE(line.empty()) << text.str();
  Outcome outcome = runProgram(
      {"sh", "-c", "cd / && " + line.str()},
      {"ROLLFUZZ_CORPUS=" + std::filesystem::absolute("corpus").string()});
  EXPECT_EQ(outcome.status, 3) << line.str() << outcome.errors;
  EXPECT_THAT(outcome.out + outcome.errors, HasSubstr(kSignature));
}

/// The only negation is in a test whose RUN line the tool cannot run.
static std::string writeSeeds() {
  std::string folder = scratchPath("tests");
  llvm::cantFail(writeFile(
      folder + "/expand.foo",
      "\xEF\xBB\xBF// RUN: foo-opt %s -foo-expand \\\r\n"
      "// RUN:   -split-input-file | FileCheck %s\r\n"
      "%a = arith.constant 1.0 : f32\r\n%b = arith.addf %a, %a : f32\r\n"
      "// -----\r\n%broken = \r\n// -----\r\n%c = arith.constant 2 : i8"));
  llvm::cantFail(writeFile(folder + "/syntax.mlir",
                           "// RUN: foo-opt %s | FileCheck %s\n"
                           "%x = builtin.unrealized_conversion_cast to i8\n"));
  llvm::cantFail(writeFile(folder + "/other.mlir",
                           "// RUN: foo-opt %s --no-such-pass\n"
                           "%x = builtin.unrealized_conversion_cast to f32\n%y "
                           "= arith.negf %x : f32\n"));
  return folder;
}

TEST(Tool, FuzzesReplaysReducesAcceptsAndReports) {
  std::string seeds = writeSeeds(), out = scratchPath("out");
  Outcome fuzzed =
      runWithTool({"fuzz", "pass", "--seeds", seeds, "--jobs", "1", "--seed",
                   "1", "--stop-on-finding", "--out", out});
  ASSERT_EQ(fuzzed.status, 3) << fuzzed.errors;
  EXPECT_THAT(fuzzed.errors, HasSubstr("skipped: " + seeds + "/expand.foo:6"));
  EXPECT_THAT(fuzzed.errors,
              HasSubstr("skipped: " + seeds + "/other.mlir:1: in a RUN line"));
  EXPECT_THAT(fuzzed.errors, HasSubstr("gave 4 seeds"));
  EXPECT_THAT(fuzzed.out,
              HasSubstr("source       examples/foo-opt/FooOpt.cpp:"));
  expectReplays(fuzzed.out);

  Outcome report = runRollfuzz({"report", out});
  EXPECT_EQ(report.status, 3);
  EXPECT_THAT(report.out, HasSubstr("--tool '" + tool() + "'"));

  std::string finding =
      out +
      "/findings/pattern.behind-rewriter.ExpandNegation.changes-attributes";
  std::string small = scratchPath("small.mlir"), known = scratchPath("known");
  ASSERT_EQ(runWithTool({"reduce", finding + "/case.mlir", "-o", small}).status,
            0);
  EXPECT_LE(llvm::StringRef(contentsOf(small)).count('\n'), 5U);
  Outcome without = runRollfuzz({"repro", small});
  EXPECT_EQ(without.status, 2);
  EXPECT_THAT(without.errors, HasSubstr("add --tool"));

  ASSERT_EQ(runWithTool({"accept", finding, "-o", known}).status, 0);
  std::string seeded = scratchPath("out");
  Outcome again =
      runWithTool({"fuzz", "pass", "--seeds", seeds, "--known", known, "--jobs",
                   "1", "--seed", "1", "--cases", "300", "--out", seeded});
  EXPECT_EQ(again.status, 0) << again.errors;
  EXPECT_THAT(again.out, HasSubstr("0 new, 1 known"));

  std::string kept = scratchPath("kept");
  Outcome pruned = runWithTool(
      {"corpus", "merge", seeded, "-o", kept, "--prune", "--known", known});
  EXPECT_EQ(pruned.status, 0) << pruned.errors;
  EXPECT_FALSE(llvm::cantFail(listFiles(kept)).empty());
}

TEST(Tool, ItsOwnCoverageCountsAndAddressesAreReused) {
  auto fuzz = [seeds = writeSeeds()](const char *program) {
    std::string out = scratchPath("out");
    runRollfuzz({"fuzz", "pass", "--tool", std::filesystem::absolute(program),
                 "--seeds", seeds, "--jobs", "1", "--seed", "1", "--cases",
                 "200", "--out", out});
    return llvm::cantFail(loadSummary(out + "/summary.json"));
  };
  Summary without = fuzz("foo-opt"), with = fuzz("foo-opt-with-coverage");
  EXPECT_GT(with.edgeCount, without.edgeCount);
  EXPECT_GT(with.reachedEdges, without.reachedEdges + 20);
  EXPECT_GT(with.statistics.reuses, 0U);
}

TEST(Tool, WhatOptPrintsAndSavesReplays) {
  std::vector<std::string> arguments{
      "--", "--allow-unregistered-dialect", "--foo-expand",
      std::filesystem::absolute("examples/foo-opt/negate.mlir")};
  arguments.insert(arguments.begin(), {"opt", "--force"});
  expectReplays(runWithTool(arguments).errors);
  std::string out = scratchPath("out");
  arguments.insert(arguments.begin() + 1, {"--out", out});
  ASSERT_EQ(runWithTool(arguments).status, 0);
  std::string finding =
      out +
      "/findings/pattern.behind-rewriter.ExpandNegation.changes-attributes";
  expectReplays(contentsOf(finding + "/report.txt"));
  expectReplays(runWithTool({"repro", finding + "/case.mlir"}).out);
  EXPECT_THAT(runRollfuzz({"report", out}).out,
              HasSubstr("--tool '" + tool() + "'"));
}

static std::string writeProgram(const std::string &prints) {
  std::string path =
      writeScratch("program", "#!/bin/sh\necho '" + prints + "'\n");
  std::filesystem::permissions(path, std::filesystem::perms::owner_all);
  return path;
}

TEST(Tool, OneThatCannotServeIsRefusedInALine) {
  for (const auto &[path, cause] :
       {std::pair<std::string, std::string>{scratchPath("absent"),
                                            "no such program"},
        {writeScratch("text", ""), "not a program"},
        {"external/mlir/bin/mlir-opt", "lacks rollfuzz's library"},
        {writeProgram(kIdentityPrefix.str() + "0 for MLIR 1"),
         "another version"}}) {
    Outcome outcome =
        runRollfuzz({"repro", "--tool", path, "examples/foo-opt/negate.mlir"});
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.errors,
                ::testing::AllOf(HasSubstr(path), HasSubstr(cause)));
    EXPECT_EQ(llvm::StringRef(outcome.errors).count('\n'), 1U)
        << outcome.errors;
  }
}

TEST(Tool, FuzzSaysWhatItLacks) {
  for (const auto &[words, lack] :
       {std::pair<std::vector<std::string>, std::string>{{"fuzz"},
                                                         "is for `fuzz pass`"},
        {{"fuzz", "pass"}, "no passes"},
        {{"fuzz", "pass", "--pipeline", "foo-expand"}, "give --seeds"}}) {
    Outcome outcome = runWithTool(words);
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.errors, HasSubstr(lack));
  }
}
