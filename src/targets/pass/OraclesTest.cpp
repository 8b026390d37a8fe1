// Each check on real passes fires on a pattern or a driver with that flaw, and
// on nothing else.

#include "src/support/Files.h"
#include "src/support/TestSupport.h"
#include "src/support/Version.h"
#include "src/targets/pass/FlawedReports.h"

#include "llvm/ADT/StringExtras.h"

#include <gmock/gmock.h>

using namespace rollfuzz::testing;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::UnorderedElementsAre;

using Words = std::vector<std::string>;

static std::string opOf(const std::string &flaw) {
  return "\"flaw." + flaw +
         "\"() ({ \"fine.inner\"() : () -> () }) : () -> i32\n";
}

static std::string inputOf(const Words &flaws) {
  std::string text;
  for (const std::string &flaw : flaws)
    text += opOf(flaw);
  return text + "\"fine.between\"() : () -> ()\n\"fine.last\"() : () -> ()\n";
}

// Symbols take a second to read, so only a test of them does.
static constexpr const char *kNoSymbols = "ASAN_OPTIONS=symbolize=0",
                            *kSymbols =
                                "ASAN_SYMBOLIZER_PATH=" ROLLFUZZ_LLVM_TOOLS
                                "llvm-symbolizer";

static Outcome run(Words words, const std::string &input,
                   const Words &passes = {"--flawed"},
                   const char *symbols = kNoSymbols) {
  words.insert(words.begin(), "src/targets/pass/flawed-opt");
  words.insert(words.end(), {"--", "--allow-unregistered-dialect",
                             writeScratch("input.mlir", input)});
  llvm::append_range(words, passes);
  return runProgram(words, {symbols});
}

static Words findingsOf(const Words &flags, const Words &flaws) {
  return signaturesIn(run(flags, inputOf(flaws)));
}

TEST(Oracles, SoundPatternsAreQuiet) {
  Words sound{"none", "none-but-modifies", "none-but-declines"};
  EXPECT_THAT(findingsOf({"--force"}, sound), IsEmpty());
  EXPECT_THAT(findingsOf({"--no-rollback"}, sound), IsEmpty());
}

TEST(Oracles, AFoldersOwnHangIsNotTheKnownEndlessFold) {
  Outcome outcome =
      run({"--patience", "0"}, "%0 = \"spins.op\"() : () -> i32\n");
  EXPECT_THAT(signaturesIn(outcome),
              ElementsAre(HasSubstr("sanity/hang/in-fold")));
}

TEST(Oracles, ForcingShowsWhatAPlainRunCannot) {
  for (const auto &[flaw, signature] :
       {std::pair("sets-attribute",
                  "pattern/behind-rewriter/sets-attribute/changes-attributes"),
        {"moves", "pattern/behind-rewriter/moves/changes-op-order"},
        {"builds", "pattern/behind-rewriter/builds/adds-op"},
        {"leaks", "pattern/leak/leaks"},
        {"counts", "pattern/undo-changes-output/counts"},
        {"gives-up-on-retry",
         "sanity/fatal-error/tried-twice/gives-up-on-retry"},
        {"crashes-on-retry", "sanity/signal/in-pattern/crashes-on-retry"}}) {
    EXPECT_THAT(findingsOf({}, {flaw}), IsEmpty());
    Outcome forced = run({"--force"}, inputOf({"none", flaw, "none"}));
    EXPECT_THAT(signaturesIn(forced), ElementsAre(signature));
    EXPECT_THAT(forced.errors, HasSubstr("blame        the pattern"));
    EXPECT_THAT(forced.errors, HasSubstr("pass         flawed"));
    EXPECT_THAT(forced.errors, HasSubstr("input.mlir:2:1"));
    EXPECT_THAT(forced.errors, HasSubstr("forcing      needed"));
  }
}

TEST(Oracles, OneCulpritHidesNoOther) {
  EXPECT_THAT(findingsOf({"--force"},
                         {"crashes-on-retry", "counts", "builds", "builds"}),
              UnorderedElementsAre(HasSubstr("crashes-on-retry"),
                                   HasSubstr("counts"), HasSubstr("builds")));
}

TEST(Oracles, APatternsOwnFailureNeedsNoForcing) {
  Outcome retyped = run({}, inputOf({"retypes"}));
  EXPECT_THAT(signaturesIn(retyped),
              ElementsAre("pattern/behind-rewriter/retypes/changes-type"));
  EXPECT_THAT(retyped.errors, HasSubstr("forcing      not needed"));
  EXPECT_THAT(findingsOf({}, {"counts-and-fails", "counts"}),
              ElementsAre("pattern/undo-changes-output/counts-and-fails"));
}

TEST(Oracles, AFarChangeInALargeInputIsPinnedDown) {
  // The pattern's first attempt sees the whole IR, unless the allowance is
  // gone.
  Words flaws(3000, "none");
  flaws[2000] = "counts-far-away";
  Outcome outcome = run({"--force"}, inputOf(flaws));
  EXPECT_THAT(signaturesIn(outcome), ElementsAre(HasSubstr("counts-far-away")));
  EXPECT_THAT(outcome.errors, HasSubstr("input.mlir:2001:1"));
}

TEST(Oracles, ReuseShowsDependenceOnAddresses) {
  EXPECT_THAT(
      findingsOf({"--force", "--reuse", "never"}, {"compares-addresses"}),
      IsEmpty());
  EXPECT_THAT(findingsOf({"--force"}, {"compares-addresses"}),
              ElementsAre("reuse-twin/output/in-flawed"));
}

TEST(Oracles, NamesAPatternThatTouchesErasedIR) {
  EXPECT_THAT(
      findingsOf({}, {"erases-inside-erased"}),
      ElementsAre("pattern/touches-erased/erases-inside-erased/replace-op"));
  EXPECT_THAT(findingsOf({}, {"modifies-erased"}),
              ElementsAre("sanity/assertion/attempting-to-modify-a-replaced-"
                          "erased-op/modifies-erased"));
}

TEST(Oracles, ABlockIsConvertedOnlyOnce) {
  EXPECT_THAT(findingsOf({}, {"converts-block-twice"}),
              ElementsAre("pattern/converts-block-twice/converts-block-twice"));
  EXPECT_THAT(findingsOf({"--force"}, {"none-but-converts-new-block"}),
              IsEmpty());
}

TEST(Oracles, ACrashOfTheDriverHidesNothingThatFollows) {
  // The pattern is only at fault for tripping the driver, on however many ops.
  Words flaws(20, "inserts-twice");
  flaws.insert(flaws.end(), {"erases-inside-erased", "builds"});
  EXPECT_THAT(
      findingsOf({"--force"}, flaws),
      ElementsAre("sanity/crash/op-inserted-twice",
                  "pattern/touches-erased/erases-inside-erased/replace-op",
                  "pattern/behind-rewriter/builds/adds-op"));
}

TEST(Oracles, NamesWhatBreaksTheIRWithoutForcing) {
  EXPECT_THAT(findingsOf({}, {"inserts-twice"}),
              ElementsAre("sanity/crash/op-inserted-twice"));
  EXPECT_THAT(findingsOf({}, {"loses-operand"}),
              ElementsAre("dangling/output/flawed/null-operand"));
}

TEST(Oracles, SaysWhenASuppressedFindingEndsTheRun) {
  Outcome outcome = run({"--suppress", writeScratch("ours.txt", "sanity/*")},
                        inputOf({"modifies-erased"}));
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.errors, HasSubstr("a finding that is suppressed"));
}

TEST(Oracles, ListsEveryBlockerInOneRun) {
  EXPECT_THAT(
      findingsOf({"--no-rollback"}, {"makes-illegal", "counts-and-fails"}),
      ElementsAre("no-rollback/illegal-result/makes-illegal",
                  "no-rollback/fails-after-change/counts-and-fails"));
  EXPECT_THAT(findingsOf({"--no-rollback"}, {"none", "looks-at-old-ir"}),
              ElementsAre("no-rollback/output/in-flawed"));
  EXPECT_THAT(findingsOf({"--no-rollback"}, {"reads-erased"}),
              ElementsAre("no-rollback/pattern/uses-freed-ir/reads-erased"));
}

TEST(Oracles, ListsTheBlockersPastACrashOrAFailure) {
  EXPECT_THAT(
      findingsOf({"--no-rollback"},
                 {"reads-erased", "makes-illegal", "reads-erased-too",
                  "counts-and-fails", "none", "looks-at-old-ir"}),
      UnorderedElementsAre("no-rollback/pattern/uses-freed-ir/reads-erased",
                           "no-rollback/illegal-result/makes-illegal",
                           "no-rollback/pattern/uses-freed-ir/reads-erased-too",
                           "no-rollback/fails-after-change/counts-and-fails",
                           "no-rollback/output/in-flawed"));
  Words later{"no-rollback/illegal-result/makes-illegal",
              "no-rollback/pattern/uses-freed-ir/reads-erased"};
  std::string rest = inputOf({"makes-illegal", "reads-erased"});
  for (const std::string &first :
       {opOf("modifies-erased"), std::string("\"stuck.op\"() : () -> ()\n")})
    EXPECT_THAT(signaturesIn(run({"--no-rollback"}, first + rest)),
                testing::IsSupersetOf(later))
        << first;
}

TEST(Oracles, SaysWrongIROnlyIfTheOutputIs) {
  EXPECT_THAT(run({"--force"}, inputOf({"sets-attribute"})).errors,
              HasSubstr("\nlatent: a change"));
  EXPECT_THAT(run({"--force"}, inputOf({"adds-one"})).errors,
              HasSubstr("\nwrong IR: a change"));
  EXPECT_THAT(run({}, inputOf({"retypes"})).errors,
              HasSubstr("\nwrong IR: a change"));
}

TEST(Oracles, BlamesBadIROnItsMaker) {
  EXPECT_THAT(findingsOf({}, {"makes-null-type"}),
              ElementsAre("pattern/null-type/makes-null-type/of-result"));
  EXPECT_THAT(findingsOf({}, {"makes-null-operand"}),
              ElementsAre("pattern/null-operand/makes-null-operand"));
  EXPECT_THAT(findingsOf({}, {"makes-impossible-type"}),
              ElementsAre("pattern/invalid-type/makes-impossible-type"));
  EXPECT_THAT(
      findingsOf({}, {"none", "makes-invalid", "none"}),
      ElementsAre("pattern/invalid-output/makes-invalid/requires-one-region"));
}

TEST(Oracles, BlamesAnInvalidOpOnWhoFirstMadeItSo) {
  EXPECT_THAT(findingsOf({}, {"makes-invalid-last", "none-but-modifies"}),
              ElementsAre(HasSubstr("invalid-output/makes-invalid-last/")));
}

TEST(Oracles, AJunkValueIsThePatternsFault) {
  EXPECT_THAT(findingsOf({}, {"hands-over-junk"}),
              ElementsAre("sanity/junk-value/in-pattern/hands-over-junk"));
}

TEST(Oracles, ReportsACrashThatWrecksTheStack) {
  EXPECT_THAT(findingsOf({}, {"wrecks-stack"}),
              ElementsAre("sanity/wreck/wrecks-stack"));
}

TEST(Oracles, OutputThatDiffersByItselfIsNoUndosDoing) {
  EXPECT_THAT(findingsOf({"--force"}, {"none", "prints-address"}),
              ElementsAre("pattern/unstable-output/prints-address"));
}

TEST(Oracles, ACrashInALaterPassHidesNothingOfAnEarlierOne) {
  std::string input =
      "module attributes {\"flaw.crashes-after\"} {" + opOf("counts") + "}";
  EXPECT_THAT(signaturesIn(run({"--force"}, input, {"--flawed", "--careless"})),
              ElementsAre("sanity/signal/in-pass/in-careless",
                          "pattern/undo-changes-output/counts"));
}

TEST(Oracles, JudgesAPassAfterItsConversion) {
  std::string stuck = "\"stuck.op\"() : () -> ()";
  EXPECT_THAT(signaturesIn(run({}, stuck, {"--careless"})),
              ElementsAre("pattern/ignored-failure/in-careless"));
  EXPECT_EQ(run({}, stuck).status, 1);
  Outcome crashed = run(
      {}, "module attributes {\"flaw.crashes-after\"} {" + opOf("none") + "}",
      {"--flawed", "--careless"});
  EXPECT_THAT(signaturesIn(crashed),
              ElementsAre("sanity/signal/in-pass/in-careless"));
  EXPECT_THAT(crashed.errors, HasSubstr("blame        the pass\n"));
}

TEST(Oracles, AnAddressIsBlamedOnThePassThatUsesIt) {
  EXPECT_THAT(signaturesIn(run({"--force"}, inputOf({"compares-addresses"}),
                               {"--flawed", "--careless"})),
              ElementsAre("reuse-twin/output/in-flawed"));
}

static std::string placeOf(const std::string &fault) {
  return placeOfFault("FlawedOpt.cpp", fault);
}

TEST(Source, NamesTheLineAtFault) {
  Outcome outcome = run({"--force"}, inputOf({"sets-attribute", "builds"}),
                        {"--flawed"}, kSymbols);
  EXPECT_THAT(outcome.errors,
              HasSubstr("source       src/targets/pass/" + placeOf("sets")));
  EXPECT_THAT(outcome.errors,
              HasSubstr("from src/targets/pass/" + placeOf("builds")));
  EXPECT_THAT(
      run({}, inputOf({"makes-invalid"}), {"--flawed"}, kSymbols).errors,
      HasSubstr(placeOf("invalid")));
  std::string user = "%v = \"fine.a\"() : () -> i1\n"
                     "\"flaw.rewires\"(%v) : (i1) -> ()";
  EXPECT_THAT(run({}, user, {"--flawed"}, kSymbols).errors,
              HasSubstr(placeOf("rewires")));
}

TEST(Source, ACrashInACallbackIsNotTheDrivers) {
  Outcome outcome = run({}, "\"asks.op\"() : () -> ()", {"--flawed"}, kSymbols);
  EXPECT_THAT(outcome.errors, HasSubstr("blame        a legality callback"));
}

TEST(Source, GroupsByTheCodeAtFault) {
  Outcome outcome =
      run({"--force"},
          inputOf({"adds-one", "deaf", "builds", "adds-two", "deaf-too"}),
          {"--flawed"}, kSymbols);
  EXPECT_THAT(signaturesIn(outcome),
              ElementsAre("pattern/behind-rewriter/adds-one/changes-attributes",
                          "pattern/behind-rewriter/deaf/adds-op",
                          "pattern/behind-rewriter/builds/adds-op"));
  for (const std::string &text :
       Words{placeOf("counts"), "its listener is a DeafBuilder",
             "the same cause gives pattern/behind-rewriter/adds-two",
             "the same cause gives pattern/behind-rewriter/deaf-too"})
    EXPECT_THAT(outcome.errors, HasSubstr(text));
}

TEST(Oracles, EachPartOfASplitFileIsChecked) {
  std::string input;
  for (const char *flaw : {"none", "builds", "none", "crashes-on-retry",
                           "builds", "counts", "none"})
    input += inputOf({flaw}) + "// -----\n";
  Outcome outcome = run({"--force"}, input, {"--flawed", "--split-input-file"});
  EXPECT_THAT(signaturesIn(outcome),
              ElementsAre(HasSubstr("builds"), HasSubstr("crashes-on-retry"),
                          HasSubstr("counts")));
  EXPECT_THAT(outcome.errors, HasSubstr("input.mlir:21:1"));
}

TEST(Oracles, BlamesTheDriverForItsOwnFaults) {
  for (auto [fault, signature] :
       {std::pair("ModifyOperationRewrite.rollback.drop-2",
                  "snapshot/ir-modification"),
        {"MoveOperationRewrite.rollback.drop-1", "snapshot/ir-op-order"},
        {"ReplaceOperationRewrite.rollback.drop-1", "dangling/mapping"}}) {
    Outcome outcome =
        run({"--force", "--plant", fault}, inputOf({"none-but-modifies"}));
    EXPECT_THAT(signaturesIn(outcome), testing::Contains(signature));
    EXPECT_THAT(outcome.errors, HasSubstr("blame        the driver"));
    EXPECT_THAT(outcome.errors, Not(HasSubstr("blame        the pattern")));
  }
}

TEST(Suppressions, SilenceOnlyWhatTheyName) {
  std::string file = writeScratch(
      "ours.txt", "\xEF\xBB\xBF# Ours\r\n\r\npattern/leak/*  # harmless\r\nx");
  EXPECT_THAT(findingsOf({"--force", "--suppress", file}, {"leaks", "builds"}),
              ElementsAre("pattern/behind-rewriter/builds/adds-op"));
  std::string bad = writeScratch("bad.txt", "fine\npattern/[\n");
  Outcome refused = run({"--suppress", bad}, "");
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.errors, HasSubstr(bad + ":2: "));
}

TEST(Suppressions, CoverTheSignaturesThatGoOnFromThem) {
  auto with = [](const char *line) {
    return findingsOf({"--force", "--suppress", writeScratch("ours.txt", line)},
                      {"builds"});
  };
  for (const char *line : {"pattern/behind-rewriter/builds", "*/builds"})
    EXPECT_THAT(with(line), IsEmpty()) << line;
  for (const char *line : {"pattern/behind-rewriter/build", "pattern",
                           "pattern/behind-rewriter/builds/erases-op"})
    EXPECT_THAT(with(line), Not(IsEmpty())) << line;
}

TEST(Suppressions, StillCoverWhatAnEarlierReleaseBlamedOnAnother) {
  auto statusWith = [](const std::string &family) {
    return run({"--suppress",
                writeScratch("ours.txt", "pattern/invalid-output/" + family)},
               inputOf({"makes-invalid-last", "none-but-modifies"}))
        .status;
  };
  EXPECT_EQ(statusWith("none"), 3);
  // The tool's own verifier still refuses the output.
  EXPECT_EQ(statusWith("none-but-modifies"), 1);
}

TEST(Signatures, ThatAnEarlierReleaseAcceptedStayAccepted) {
  std::string text =
      "// RUN: flawed-opt -- --allow-unregistered-dialect --flawed %s\n" +
      inputOf({"makes-invalid-last", "none-but-modifies"});
  auto replayWith = [&](const std::string &family) {
    std::string folder = scratchPath("known");
    llvm::cantFail(rollfuzz::writeFile(
        folder + "/ours.mlir",
        "// known on 22: pattern/invalid-output/" + family + "\n" + text));
    return runRollfuzz({"repro", writeScratch("case.mlir", text), "--brief",
                        "--known", folder, "--tool",
                        "src/targets/pass/flawed-opt"})
        .out;
  };
  EXPECT_THAT(replayWith("none-but-modifies"), HasSubstr("(known as ours)"));
  EXPECT_THAT(replayWith("none"), HasSubstr("(new)"));
}

TEST(Signatures, TellTwoCrashesOfOnePatternApart) {
  auto crashIn = [](const std::string &attribute) {
    return signaturesIn(
        run({}, "\"flaw.crashes\"() {" + attribute + "} : () -> ()"));
  };
  EXPECT_THAT(crashIn("early"),
              ElementsAre("sanity/signal/in-pattern/crashes/in-crashEarly"));
  EXPECT_THAT(crashIn("late"),
              ElementsAre("sanity/signal/in-pattern/crashes/in-crashLate"));
}

TEST(Hangs, ASlowPatternIsNone) {
  EXPECT_THAT(findingsOf({}, {"none-but-slow"}), IsEmpty());
}

TEST(Example, FindsItsPatternsMistake) {
  Outcome outcome =
      runProgram({"./foo-opt", "--force", "--", "--allow-unregistered-dialect",
                  "--foo-expand", "examples/foo-opt/negate.mlir"});
  EXPECT_THAT(
      signaturesIn(outcome),
      ElementsAre("pattern/behind-rewriter/ExpandNegation/changes-attributes"));
}
