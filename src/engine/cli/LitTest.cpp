// `repro` and `fuzz pass` on ordinary lit tests: green only if all of them ran.

#include "src/engine/testing/RunningCampaign.h"
#include "src/records/Folder.h"

#include <filesystem>
#include <gmock/gmock.h>

using namespace rollfuzz;
using namespace rollfuzz::testing;
using llvm::cantFail;
using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

namespace {
const std::string
    kFolder = "src/engine/testing/verdicts/",
    kCrash = "pattern/behind-rewriter/GPUFuncOpLowering",
    kSum = "func.func @f(%a: i32) -> i32 {\n  %b = arith.addi %a, %a : i32\n"
           "  return %b : i32\n}\n";

/// IR on which --convert-gpu-to-llvm-spv crashes.
std::string kernel() {
  std::string text = contentsOf(kFolder + "percent-t.mlir");
  return text.substr(text.find('\n') + 1);
}

Outcome fuzz(const std::string &out, std::vector<std::string> words) {
  words.insert(words.begin(),
               {"fuzz", "pass", "--jobs=1", "--seed=1", "--cases=1",
                "--empty-corpus", "--no-execute", "--out", out});
  return runRollfuzz(words);
}

TEST(Lit, ReproRunsEveryCommandAndEveryStage) {
  std::vector<std::string> files{
      writeScratch("a.mlir",
                   "// RUN: mlir-opt %s --cse -o %t\r\n// RUN: mlir-opt %t "
                   "--pass-pipeline='builtin.module(gpu.module("
                   "convert-gpu-to-llvm-spv))'\r\n" +
                       kernel()),
      writeScratch("b.mlir",
                   "// RUN: rollfuzz opt -- --cse %s\n// RUN: rollfuzz opt "
                   "--force -- --convert-gpu-to-llvm-spv %s\n" +
                       kernel())};
  for (const char *name :
       {"piped-pipeline", "percent-t", "two-run-lines", "with-script"})
    files.push_back(kFolder + name + ".mlir");
  for (const std::string &file : files) {
    Outcome outcome = runRollfuzz({"repro", "--brief", file});
    EXPECT_EQ(outcome.status, 3) << file << outcome.errors;
    EXPECT_THAT(outcome.out, HasSubstr(kCrash)) << file;
  }
}

TEST(Lit, WhatReproCannotCheckIsStatus2WithItsLineAndCause) {
  auto test = [](const std::string &command, const std::string &ir = kSum) {
    return writeScratch(
        "a.mlir", "// RUN: mlir-opt %s --cse\n// RUN: " + command + "\n" + ir);
  };
  const std::tuple<std::string, const char *, const char *> rows[] = {
      {kFolder + "round-trip-only.mlir", ":1: ", "no RUN line names a pass"},
      {kFolder + "split-typo.mlir", ":4:", "gpu.retrun"},
      {test("mlir-opt %s --no-such-pass"), ":2: ", "no-such-pass"},
      {test("%if x %{ mlir-opt %s --cse %}"), ":2: ", "through %if"},
      {test("mlir-opt %s --pass-pipeline='builtin.module(gpu.module(cse))'"),
       " (command 2", "no pass ran"},
      {test("mlir-opt %s --cse=%flags"), ":2: ", "%flags"},
      {test("mlir-translate %s | mlir-opt --cse"), ":2: ", "mlir-translate"},
      {test("mlir-opt %s --test-pass-failure"), " (command 2", "fails"},
      {test("mlir-opt %s --test-pass-failure | mlir-opt --cse"),
       ":2: ", "its input fails"}};
  for (const auto &[file, place, cause] : rows) {
    Outcome outcome = runRollfuzz({"repro", file});
    EXPECT_EQ(outcome.status, 2) << cause;
    EXPECT_THAT(outcome.errors,
                AllOf(HasSubstr(file + place), HasSubstr(cause)));
  }
  for (const char *command :
       {"not mlir-opt %s --test-pass-failure",
        "mlir-opt %s | mlir-opt --cse | mlir-runner | FileCheck %s"})
    EXPECT_EQ(runRollfuzz({"repro", test(command)}).status, 0) << command;
}

TEST(Lit, AScriptsCaseDoesNotDropItsOtherFlagsInSilence) {
  std::string text = contentsOf(kFolder + "with-script.mlir");
  std::string file =
      writeScratch("a.mlir", "// FLAGS: --cse --transform-interpreter" +
                                 text.substr(text.find('\n')));
  Outcome outcome = runRollfuzz({"repro", file});
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.errors, HasSubstr(file + ":1: --cse is not run"));
}

TEST(Lit, ReproOfAFolderRunsOrNamesEachFile) {
  std::string folder = scratchPath("tests"),
              test = "// RUN: mlir-opt %s --cse\n" + kSum;
  for (const char *name : {"/a.MLIR", "/b.fir"})
    cantFail(writeFile(folder + name, test));
  cantFail(writeFile(folder + "/c.fir", kSum));
  EXPECT_EQ(runRollfuzz({"repro", folder, "--allow-skips"}).status, 0);
  Outcome outcome = runRollfuzz({"repro", folder});
  EXPECT_EQ(outcome.status, 2) << outcome.errors;
  EXPECT_THAT(outcome.out,
              AllOf(HasSubstr("a.MLIR: clean"), HasSubstr("b.fir: clean")));
  EXPECT_THAT(outcome.errors, HasSubstr("left out: " + folder + "/c.fir"));
  cantFail(writeFile(folder + "/c.fir", "config.unsupported = True\n"));
  EXPECT_EQ(runRollfuzz({"repro", folder}).status, 0);
}

TEST(Lit, AnUnusableSeedInAFolderMustBeAllowed) {
  std::string folder = scratchPath("tests"),
              run = "// RUN: mlir-opt %s --cse\n",
              broken = run + "func.func @f( {";
  cantFail(writeFile(folder + "/good.mlir", run + kSum));
  cantFail(writeFile(folder + "/meant.mlir", broken + "// expected-error"));
  cantFail(writeFile(folder + "/" + std::string(40, 'a'), broken));
  EXPECT_EQ(fuzz(scratchPath("out"), {"--seeds", folder}).status, 0);
  cantFail(writeFile(folder + "/typo.mlir", broken));
  EXPECT_EQ(fuzz(scratchPath("out"), {"--seeds", folder}).status, 2);
  EXPECT_EQ(
      fuzz(scratchPath("out"), {"--seeds", folder, "--allow-skips"}).status, 0);
}

TEST(Lit, ReduceTakesTheCommandThatHasTheFinding) {
  std::string small = scratchPath("small.mlir");
  ASSERT_EQ(runRollfuzz({"reduce", kFolder + "two-run-lines.mlir", "-o", small})
                .status,
            0);
  EXPECT_THAT(contentsOf(small),
              AllOf(HasSubstr("llvm-spv"), Not(HasSubstr("nvvm"))));
}

TEST(Lit, EachStageOfOneFileIsASeed) {
  Outcome outcome =
      fuzz(scratchPath("out"), {"--seeds", kFolder + "piped-pipeline.mlir"});
  EXPECT_EQ(outcome.status, 3) << outcome.errors;
  EXPECT_THAT(outcome.out, HasSubstr(kCrash));
}

TEST(Lit, ARunIsNotGreenIfANamedFileOrThePipelineDidNotRun) {
  std::string seed = writeScratch(
      "a.mlir",
      "// RUN: mlir-opt %s --cse\n// RUN: mlir-opt %s --no-such-pass\n" + kSum);
  Outcome outcome = fuzz(scratchPath("out"), {"--seeds", seed});
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.errors, HasSubstr("a part of " + seed + " was skipped"));
  outcome = fuzz(scratchPath("out"), {"--pipeline", "gpu.module(cse)"});
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.out, HasSubstr("abandoned: no-pass"));
}

TEST(Lit, ASeedThatIsTooLargeToMutateIsStillRun) {
  std::string text = "// RUN: mlir-opt %s --convert-gpu-to-llvm-spv\n" +
                     kernel() + "func.func private @g() attributes {pad = \"" +
                     std::string(70'000, 'x') + "\"}\n";
  EXPECT_THAT(
      fuzz(scratchPath("out"), {"--seeds", writeScratch("a.mlir", text)}).out,
      HasSubstr(kCrash));
}

TEST(Lit, BytecodeIsASeed) {
  std::string folder = scratchPath("seeds");
  cantFail(makeFolder(folder));
  ASSERT_EQ(runProgram({"external/mlir/bin/mlir-opt",
                        writeScratch("a.mlir", kernel()), "--emit-bytecode",
                        "-o", folder + "/a.mlirbc"})
                .status,
            0);
  EXPECT_THAT(fuzz(scratchPath("out"), {"--seeds", folder, "--pipeline",
                                        "gpu.module(convert-gpu-to-llvm-spv)"})
                  .out,
              HasSubstr(kCrash));
}

TEST(Lit, AChangedPipelineRunsOnTheOldCorpus) {
  std::string out = scratchPath("out");
  ASSERT_EQ(fuzz(out, {"--pipeline", "cse"}).status, 0);
  std::filesystem::remove_all(out + "/corpus");
  cantFail(writeFile(out + "/corpus/old",
                     "// RUN: rollfuzz opt --force -- --cse %s\n" + kernel()));
  EXPECT_THAT(
      fuzz(out, {"--pipeline", "gpu.module(convert-gpu-to-llvm-spv)"}).out,
      HasSubstr(kCrash));
}

TEST(Lit, CasesThatFailToLowerAreCountedApartAndAreNotGreen) {
  std::string out = scratchPath("out");
  Outcome outcome = fuzz(out, {"--pipeline", "test-pass-failure"});
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.out,
              HasSubstr("0 checked (0.0%), 1 failed in a pass (100.0%)"));
  EXPECT_EQ(summaryIn(out).verdicts.failed["test-pass-failure"], 1U);
}

/// A release that wrote only the first three parts of the signature left these.
TEST(Lit, AFindingWithAnEarlierWiderSignatureKeepsWorkingAndHidesNothing) {
  std::string
      test = "// RUN: rollfuzz opt --force -- --convert-gpu-to-llvm-spv %s\n" +
             kernel(),
      seed = writeScratch("seed.mlir", test), old = scratchPath("old"),
      known = scratchPath("known");
  ASSERT_EQ(fuzz(old, {"--seeds", seed}).status, 3);
  cantFail(writeFile(known + "/ours.mlir",
                     "// known on 22: " + kCrash + "\n" + test));
  EXPECT_EQ(runRollfuzz({"report", old, "--known", known}).status, 0);
  EXPECT_THAT(runRollfuzz({"repro", seed, "--known", known}).out,
              HasSubstr("known as ours"));
  EXPECT_EQ(
      fuzz(scratchPath("out"), {"--seeds", seed, "--known", known}).status, 0);

  Summary summary = summaryIn(old);
  std::string narrow =
      std::exchange(summary.findings.front().signature, kCrash + "/other");
  ASSERT_THAT(narrow, ::testing::StartsWith(kCrash + "/"));
  cantFail(writeFile(old + "/summary.json", printSummary(summary)));
  EXPECT_EQ(runRollfuzz({"report", old, "--known", known}).status, 3);

  summary.findings.front().signature = kCrash;
  cantFail(writeFile(old + "/summary.json", printSummary(summary)));
  Outcome resumed = fuzz(old, {"--pipeline", "cse"});
  EXPECT_EQ(resumed.status, 3);
  EXPECT_THAT(resumed.errors, Not(HasSubstr("fixed: ")));
  EXPECT_TRUE(summaryIn(old).find(narrow));
}
} // namespace
