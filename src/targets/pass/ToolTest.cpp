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
  Outcome again = runWithTool(
      {"fuzz", "pass", "--seeds", seeds, "--allow-skips", "--known", known,
       "--jobs", "1", "--seed", "1", "--cases", "300", "--out", seeded});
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

static std::string writeReproducer(const std::string &pipeline) {
  return writeScratch(
      "saved.mlir",
      "module {\r\n  %x = arith.constant dense<1.0> : tensor<f32>\r\n"
      "  %y = unrealized_conversion_cast to f32\r\n"
      "  %z = arith.negf %y : f32\r\n}\r\n{-#\r\n"
      "  external_resources: {\r\n    mlir_reproducer: {\r\n"
      "      pipeline: " +
          pipeline + ",\r\n      verify_each: false\r\n    }\r\n  }\r\n#-}");
}

TEST(Tool, AReproducerIsACaseAndASeed) {
  std::string file = writeReproducer(R"x("builtin.module(foo-expand)")x");
  Outcome replayed = runWithTool({"repro", file});
  EXPECT_EQ(replayed.status, 3) << replayed.errors;
  EXPECT_THAT(replayed.out, HasSubstr("'arith.negf' at " + file + ":4"));

  std::string small = scratchPath("small.mlir"), out = scratchPath("out");
  ASSERT_EQ(runWithTool({"reduce", file, "-o", small}).status, 0);
  ASSERT_EQ(runWithTool({"opt", "--force", "--out", out, "--",
                         "--run-reproducer", file})
                .status,
            0);
  for (const std::string &saved :
       {small, out + "/findings/pattern.behind-rewriter.ExpandNegation."
                     "changes-attributes/case.mlir"}) {
    EXPECT_THAT(contentsOf(saved), HasSubstr("foo-expand"));
    EXPECT_THAT(contentsOf(saved), ::testing::Not(HasSubstr("tensor")));
  }

  Outcome fuzzed =
      runWithTool({"fuzz", "pass", "--seeds", file, "--jobs", "1", "--seed",
                   "1", "--stop-on-finding", "--out", scratchPath("fuzzed")});
  EXPECT_EQ(fuzzed.status, 3) << fuzzed.errors;
  EXPECT_THAT(fuzzed.out, HasSubstr(kSignature));
}

TEST(Tool, ABadReproducerIsRefusedWithItsCause) {
  for (auto [pipeline, cause] :
       {std::pair(R"x("builtin.module(absent)")x", "'absent'"),
        std::pair("true", ":6: in the reproducer: expected string")}) {
    std::string file = writeReproducer(pipeline);
    Outcome outcome = runWithTool({"repro", file});
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.errors,
                ::testing::AllOf(HasSubstr(file), HasSubstr(cause)));
  }
}

TEST(Tool, ACommandWithoutFlagsTakesThoseOfTheEnvironment) {
  std::string out = scratchPath("my findings");
  Outcome outcome =
      runProgram({tool(), "--allow-unregistered-dialect", "--foo-expand",
                  "examples/foo-opt/negate.mlir"},
                 {"ROLLFUZZ_TOOL_FLAGS=--force --out '" + out + "'"});
  EXPECT_EQ(outcome.status, 0) << outcome.errors;
  EXPECT_THAT(outcome.out, HasSubstr("arith.subf"));
  EXPECT_THAT(runRollfuzz({"report", out}).out, HasSubstr(kSignature));
}

static constexpr const char *kConfigured = "src/targets/pass/configured-opt";

TEST(Tool, ItsConfigHoldsOnTheCommandLineAndInEachCase) {
  std::string quiet = writeScratch("quiet.mlir", "\"own.op\"() : () -> ()\n"),
              output = scratchPath("output.mlir");
  EXPECT_THAT(runProgram({kConfigured, quiet}).out, HasSubstr("own.seen"));
  EXPECT_EQ(
      runProgram({kConfigured, "--force", "--", quiet, "-o", output}).status,
      0);
  EXPECT_THAT(contentsOf(output), HasSubstr("own.seen"));
  Outcome without = runProgram(
      {kConfigured, "--force", "--", "--allow-unregistered-dialect", quiet},
      {"WITHOUT_CONFIG=1"});
  EXPECT_THAT(without.out, ::testing::AllOf(HasSubstr("own.op"),
                                            ::testing::Not(HasSubstr("seen"))));

  std::string fatal = writeScratch(
      "fatal.mlir", "// RUN: configured-opt --transform-interpreter %s\n"
                    "\"own.fatal\"() : () -> ()\n");
  Outcome fuzzed = runRollfuzz(
      {"fuzz", "pass", "--tool", kConfigured, "--seeds", fatal, "--jobs", "1",
       "--seed", "1", "--stop-on-finding", "--out", scratchPath("out")});
  EXPECT_EQ(fuzzed.status, 3) << fuzzed.errors;
  EXPECT_THAT(fuzzed.out, HasSubstr("a fatal op"));
}

TEST(Tool, ChecksTransformScripts) {
  Outcome outcome = runProgram(
      {kConfigured, "--transform-interpreter", writeScratch("script.mlir", R"(
module attributes {transform.with_named_sequence} {
  module {
    %0 = unrealized_conversion_cast to i1
    %1 = unrealized_conversion_cast to i8
  }
  transform.named_sequence @cast(%op: !transform.any_op {transform.readonly}) -> !transform.any_op {
    transform.match.operation_name %op ["builtin.unrealized_conversion_cast"] : !transform.any_op
    transform.yield %op : !transform.any_op
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %ops = transform.collect_matching @cast in %root : (!transform.any_op) -> !transform.any_op
    %inner = "transform.get_parent_op"(%ops) <{deduplicate}> : (!transform.any_op) -> !transform.any_op
    transform.foreach %ops : !transform.any_op {
    ^bb0(%op: !transform.any_op):
      transform.verify %op : !transform.any_op
      transform.apply_dce to %inner : !transform.any_op
    }
    transform.yield
  }
})")});
  EXPECT_EQ(outcome.status, 3);
  EXPECT_THAT(outcome.errors, HasSubstr("freed by transform.apply_dce"));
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
