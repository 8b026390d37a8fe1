// The transform target, as users run it.

#include "src/edits/Edit.h"
#include "src/records/Known.h"
#include "src/support/Files.h"
#include "src/support/TestSupport.h"

#include "llvm/Support/Path.h"

#include <gmock/gmock.h>
#include <set>

using namespace rollfuzz::testing;
using llvm::StringRef;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

namespace {

const std::string kForeachCase = "src/interpreter/foreach-freed-op.mlir";

/// What follows `start` on the file's first line.
std::string headerOf(const std::string &path, StringRef start) {
  std::string text = contentsOf(path);
  StringRef line = StringRef(text).split('\n').first;
  EXPECT_TRUE(line.consume_front(start)) << path;
  return line.str();
}

std::string replaced(StringRef text, StringRef from, StringRef to) {
  EXPECT_TRUE(text.contains(from)) << from.str();
  return (text.split(from).first + to + text.split(from).second).str();
}

TEST(Transform, AUsersScriptNamesTheHandleAndWhatFreedItsOp) {
  Outcome outcome = runRollfuzz({"repro", kForeachCase});
  EXPECT_EQ(outcome.status, 3);
  EXPECT_THAT(
      outcome.out,
      AllOf(HasSubstr("handle %op (line 14) holds freed IR: arith.addi "
                      "(line 7), freed by transform.apply_dce (line 16)"),
            HasSubstr("AddressSanitizer")));
}

TEST(Transform, FreedIRIsAFindingEvenIfNothingReadsIt) {
  std::string path = writeScratch(
      "unread.mlir", replaced(contentsOf(kForeachCase),
                              "transform.debug.emit_remark_at %op, \"visit\"",
                              "%copy = transform.merge_handles %op"));
  Outcome outcome = runRollfuzz({"repro", path});
  EXPECT_EQ(outcome.status, 3);
  EXPECT_THAT(outcome.out, AllOf(HasSubstr("%op (line 14) holds freed IR"),
                                 Not(HasSubstr("AddressSanitizer"))));
}

TEST(Transform, TheSameScriptIsCleanIfItErasesNothing) {
  std::string path =
      writeScratch("clean.mlir", replaced(contentsOf(kForeachCase),
                                          "transform.apply_dce to %f",
                                          "transform.verify %f"));
  Outcome outcome = runRollfuzz({"repro", path, "--reuse", "forced"});
  EXPECT_EQ(outcome.status, 0) << outcome.out << outcome.errors;
  EXPECT_THAT(outcome.out, HasSubstr("6: visit\n7: visit\nsuccess"));
}

TEST(Transform, WhatAScriptPrintsIsPartOfItsOutput) {
  std::string path =
      writeScratch("print.mlir", replaced(contentsOf(kForeachCase),
                                          "transform.apply_dce to %f",
                                          "transform.print %op"));
  Outcome outcome = runRollfuzz({"repro", path, "--reuse", "forced"});
  EXPECT_EQ(outcome.status, 0) << outcome.out << outcome.errors;
  EXPECT_THAT(outcome.out, HasSubstr("6: visit\n[[[ IR printer: ]]]\n"));
}

TEST(Transform, TwinsCompareAResultThatNothingPrints) {
  const std::string fault = "select-sorts-by-address";
  std::string path = writeScratch(
      "unprinted.mlir",
      replaced(contentsOf("corpus/planted/transform-" + fault + ".mlir"),
               "transform.debug.emit_remark_at", "//"));
  EXPECT_THAT(runRollfuzz({"repro", path, "--plant", fault}).out,
              HasSubstr("reuse-twin/transform-binding"));
  EXPECT_EQ(runRollfuzz({"repro", path}).status, 0);
}

TEST(Transform, ARejectedUseOfAConsumedHandleIsStillCompared) {
  const std::string script = R"(
module attributes {transform.with_named_sequence} {
  func.func private @f()
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %f = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    %g = transform.apply_registered_pass "cse" to %f : (!transform.any_op) -> !transform.any_op
    transform.verify %f : !transform.any_op
    transform.yield
  }
})";
  Outcome outcome = runRollfuzz(
      {"repro", writeScratch("rejected.mlir", script), "--reuse", "forced"});
  EXPECT_EQ(outcome.status, 0) << outcome.out << outcome.errors;
  EXPECT_THAT(outcome.out, AllOf(HasSubstr("output with reuse one-class"),
                                 HasSubstr("uses a handle invalidated"),
                                 Not(HasSubstr("not checked in full"))));
}

TEST(Transform, BadInputNamesItsLine) {
  std::string path = writeScratch(
      "bad.mlir", replaced(contentsOf(kForeachCase), "to %f", "to %nothing"));
  Outcome outcome = runRollfuzz({"repro", path});
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.errors, HasSubstr("bad.mlir:16: use of undeclared"));
}

TEST(Transform, ReduceKeepsTheFindingOfAUsersScript) {
  std::string path = writeScratch(
      "long.mlir",
      replaced(contentsOf(kForeachCase), "    return\n",
               "    %spare = arith.subi %x, %x : i32\n    return\n"));
  std::string small = scratchPath("small.mlir");
  ASSERT_EQ(runRollfuzz({"reduce", path, "-o", small}).status, 0);
  EXPECT_THAT(contentsOf(small), Not(HasSubstr("%spare")));
  EXPECT_THAT(runRollfuzz({"repro", small}).out,
              HasSubstr("freed/bound-by-foreach"));
}

TEST(Transform, SeedsAreClean) {
  Outcome outcome = runRollfuzz({"repro", "corpus/transform"});
  EXPECT_EQ(outcome.status, 0) << outcome.out << outcome.errors;
}

TEST(Transform, EachKnownCaseGivesItsSignature) {
  const char *count = getenv("KNOWN_REPEATS");
  size_t repeats = count ? std::stoi(count) : 1;
  int checked = 0;
  for (const rollfuzz::KnownFinding &known :
       llvm::cantFail(rollfuzz::loadKnownFindings({"corpus/known"}))) {
    if (!StringRef(known.name).starts_with("transform-"))
      continue;
    ++checked;
    // `repro` checks each argument in a process of its own.
    std::vector<std::string> command(1 + repeats, known.path);
    command.front() = "repro";
    std::string expected =
        known.isForThisMlir
            ? known.signature + "\n  status       known as " + known.name + "\n"
            : known.path + ": clean\n";
    EXPECT_EQ(StringRef(runRollfuzz(command).out).count(expected), repeats)
        << known.name;
  }
  EXPECT_GT(checked, 0);
}

std::vector<std::string> listFaults() {
  std::string text = contentsOf("src/edits/interpreter-faults");
  std::vector<std::string> names;
  for (const auto &edit : llvm::cantFail(rollfuzz::parseEdits("", text)).edits)
    if (edit.kind == rollfuzz::Edit::Kind::Fault)
      names.push_back(edit.first.str());
  return names;
}

TEST(Transform, EachFaultIsNewAndEachOracleFires) {
  std::set<std::string> oracles;
  for (const std::string &fault : listFaults()) {
    std::string path = "corpus/planted/transform-" + fault + ".mlir";
    std::string signature = headerOf(path, "// shows ");
    oracles.insert(StringRef(signature).split('/').first.str());
    Outcome planted = runRollfuzz({"repro", path, "--plant", fault});
    EXPECT_EQ(planted.status, 3) << path;
    EXPECT_THAT(planted.out, HasSubstr(signature + "\n  status       new"));
    EXPECT_EQ(runRollfuzz({"repro", path}).status, 0) << path;
  }
  EXPECT_THAT(oracles, testing::UnorderedElementsAre(
                           "model", "freed", "invalidated", "scope", "reverse",
                           "lookup", "alternatives", "reuse-twin", "sanity"));
}

TEST(Transform, NeitherCampaignMindsTheOthersKnownCases) {
  for (const char *target : {"conversion", "transform"}) {
    Outcome outcome =
        runRollfuzz({"fuzz", target, "--time", "1s", "--jobs", "1", "--seed",
                     "1", "--out", scratchPath("out")});
    EXPECT_THAT(outcome.errors,
                AllOf(Not(HasSubstr("fixed:")), Not(HasSubstr("skipped:")),
                      Not(HasSubstr("cannot run")), Not(HasSubstr("unknown"))));
  }
}

TEST(Transform, AFindingIsAcceptedAndItsCasesMerge) {
  const std::string fault = "erased-result-stays", team = scratchPath("known"),
                    path = "corpus/planted/transform-" + fault + ".mlir";
  Outcome accepted = runRollfuzz(
      {"accept", path, "-o", team, "--name", "ours", "--plant", fault});
  ASSERT_EQ(accepted.status, 0) << accepted.errors;
  EXPECT_THAT(
      runRollfuzz({"repro", path, "--plant", fault, "--known", team}).out,
      HasSubstr("known as ours"));

  std::string merged = scratchPath("merged");
  Outcome outcome =
      runRollfuzz({"corpus", "merge", "corpus/transform", "-o", merged});
  EXPECT_EQ(outcome.status, 0) << outcome.errors;
  EXPECT_THAT(outcome.out,
              AllOf(Not(HasSubstr("unchecked")), Not(HasSubstr(" 0 added"))));
  // It differs only in a comment, so it brings no coverage.
  std::string twin = writeScratch(
      "twin.mlir",
      "// the same\n" +
          contentsOf(llvm::cantFail(rollfuzz::listCaseFiles(merged)).front()));
  EXPECT_THAT(runRollfuzz({"corpus", "merge", twin, "-o", merged}).out,
              HasSubstr(" 0 added"));
}

TEST(Transform, ItsFuzzerRunsFromClusterFuzzsFolder) {
  std::string out = scratchPath("out");
  ASSERT_EQ(runRollfuzz({"package", "--clusterfuzz", "-o", out}).status, 0);
  std::string target = out + "/transform_fuzzer";
  EXPECT_THAT(contentsOf(target + ".options"), HasSubstr("max_len = 16384"));
  EXPECT_THAT(contentsOf(target + "_seed_corpus.zip"), HasSubstr("PK"));
  Outcome outcome = runProgram({target, "-runs=0", "corpus/known"});
  EXPECT_EQ(outcome.status, 0) << outcome.errors;
}

TEST(Transform, FaultsAreFoundFromAnEmptyCorpus) {
  const char *time = getenv("FAULT_TIME");
  if (!time)
    GTEST_SKIP() << "it depends on the machine's speed";
  for (const std::string &fault : listFaults()) {
    EXPECT_EQ(
        runRollfuzz({"fuzz", "transform", "--plant", fault, "--empty-corpus",
                     "--stop-on-finding", "--seed", "1", "--jobs", "1",
                     "--time", time, "--out", scratchPath("out")})
            .status,
        3)
        << fault;
  }
}

} // namespace
