// The rewriter's rules hold under each driver that undoes nothing, and a
// conversion that fails is explained.

#include "src/support/TestSupport.h"
#include "src/support/Version.h"
#include "src/targets/pass/FlawedReports.h"

#include "llvm/ADT/StringExtras.h"

#include <gmock/gmock.h>

using namespace rollfuzz::testing;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

using Words = std::vector<std::string>;

static constexpr std::array kDrivers{"greedy", "walk", "no-rollback"};

static std::string inputOf(const std::string &op) {
  return R"("fine.first"() : () -> ()
%a = "fine.a"() : () -> i32
%b = "fine.b"() : () -> i32
%c = ")" +
         op + R"("(%a, %b) : (i32, i32) -> i32
"fine.user"(%c) : (i32) -> ()
)";
}

static Outcome run(const std::string &driver, const std::string &input,
                   Words words = {}, bool hasSymbols = false) {
  words.insert(words.begin(), "src/targets/pass/flawed-opt");
  words.insert(words.end(),
               {"--", "--allow-unregistered-dialect",
                writeScratch("input.mlir", input), "--rules=driver=" + driver});
  return runProgram(words,
                    {hasSymbols ? "ASAN_SYMBOLIZER_PATH=" ROLLFUZZ_LLVM_TOOLS
                                  "llvm-symbolizer"
                                : "ASAN_OPTIONS=symbolize=0"});
}

static Words findingsOf(const std::string &driver, const std::string &flaw) {
  return signaturesIn(run(driver, inputOf("rule." + flaw)));
}

static std::string placeOf(const std::string &fault) {
  return placeOfFault("FlawedRules.cpp", fault);
}

TEST(Rules, SoundPatternsAreQuiet) {
  for (const char *driver : kDrivers)
    for (const char *flaw : {"none", "none-but-modifies", "none-but-declines"})
      EXPECT_THAT(findingsOf(driver, flaw), IsEmpty()) << driver << flaw;
}

TEST(Rules, HoldUnderEachDriver) {
  for (const char *driver : kDrivers)
    for (auto [flaw, signature] :
         {std::pair("swaps-and-fails",
                    "pattern/behind-rewriter/swaps-and-fails/changes-operand"),
          {"builds-and-fails", "pattern/fails-after-change/builds-and-fails"},
          {"sets-quietly",
           "pattern/behind-rewriter/sets-quietly/changes-attributes"},
          {"builds-quietly", "pattern/behind-rewriter/builds-quietly/adds-op"},
          {"moves-quietly",
           "pattern/behind-rewriter/moves-quietly/changes-op-order"},
          {"erases-quietly",
           "pattern/behind-rewriter/erases-quietly/erases-op"},
          {"reads-erased", "pattern/uses-freed-ir/reads-erased"}})
      EXPECT_THAT(findingsOf(driver, flaw), ElementsAre(signature)) << driver;
}

TEST(Rules, HoldNearTheOpInALargeInput) {
  std::string input;
  for (int copy = 0; copy < 50'000; ++copy)
    input += "\"fine.filler\"() : () -> ()\n";
  EXPECT_THAT(signaturesIn(run("walk", input + inputOf("rule.sets-quietly"))),
              ElementsAre(HasSubstr("sets-quietly")));
}

TEST(Rules, SuccessNeedsAChange) {
  for (const char *driver : {"greedy", "walk"})
    EXPECT_THAT(findingsOf(driver, "does-nothing"),
                ElementsAre("pattern/succeeds-without-change/does-nothing"));
  for (const char *driver : {"rollback", "no-rollback"})
    EXPECT_THAT(findingsOf(driver, "does-nothing"),
                ElementsAre("pattern/leaves-root/does-nothing"));
}

TEST(Rules, OnlyTheWalkDriverForbidsErasingAnotherOp) {
  EXPECT_THAT(findingsOf("walk", "erases-another"),
              ElementsAre("pattern/erases-outside-root/erases-another"));
  EXPECT_THAT(findingsOf("greedy", "erases-another"), IsEmpty());
}

TEST(Rules, TheGreedyDriverNeedsValidIRThroughout) {
  EXPECT_THAT(findingsOf("greedy", "is-invalid-for-a-while"),
              ElementsAre(HasSubstr(
                  "pattern/invalid-meanwhile/is-invalid-for-a-while/")));
  EXPECT_THAT(
      findingsOf("walk", "is-invalid-for-a-while"),
      ElementsAre(HasSubstr("pattern/invalid-output/is-invalid-for-a-while/")));
}

TEST(Rules, ADriverNeedsValidInput) {
  std::string input = "module attributes {\"rule.starts-invalid\"} {" +
                      inputOf("rule.none") + "}";
  EXPECT_THAT(signaturesIn(run("greedy", input)),
              ElementsAre(HasSubstr("pattern/invalid-input/in-rules/")));
}

TEST(Rules, AChangeThatReachesTheOutputIsWrongIRAndGetsNoAllClear) {
  Outcome outcome = run("no-rollback", inputOf("rule.swaps-and-fails"),
                        {"--no-rollback"}, /*hasSymbols=*/true);
  EXPECT_THAT(outcome.errors,
              AllOf(HasSubstr("\nwrong IR: "), HasSubstr(placeOf("swaps"))));
  EXPECT_THAT(
      run("no-rollback", inputOf("rule.none"), {"--no-rollback"}).errors,
      AllOf(HasSubstr("already run with rollback off"),
            Not(HasSubstr("the same"))));
  EXPECT_THAT(run("rollback", inputOf("rule.none"), {"--no-rollback"}).errors,
              HasSubstr("the output is the same without it"));
}

TEST(Rules, NameTheLineAtFault) {
  auto reportOf = [](const char *driver, const std::string &flaw) {
    return run(driver, inputOf("rule." + flaw), {}, /*hasSymbols=*/true).errors;
  };
  EXPECT_THAT(reportOf("greedy", "builds-and-fails"),
              HasSubstr(placeOf("builds")));
  EXPECT_THAT(reportOf("no-rollback", "reads-erased"),
              AllOf(HasSubstr(placeOf("reads")), Not(HasSubstr("Sanitizer"))));
  EXPECT_THAT(reportOf("walk", "does-nothing"),
              HasSubstr("source       src/targets/pass/FlawedRules.cpp:"));
}

TEST(Rewriting, ThatNeverEndsNamesThoseThatGoRound) {
  Outcome outcome = run("greedy", inputOf("rule.ping"));
  EXPECT_THAT(signaturesIn(outcome),
              ElementsAre("sanity/hang/in-pass/in-rules/ping-and-pong"));
  EXPECT_THAT(outcome.errors, HasSubstr("pong on 'rule.pong' at "));
}

TEST(Rewriting, ThatIsOnlyLongIsNoHang) {
  EXPECT_THAT(findingsOf("greedy", "counts-down"), IsEmpty());
}

namespace {
struct Failure {
  const char *input, *signature, *says;
};
} // namespace

static constexpr Failure kFailures[] = {
    {R"("typed.unheard-of"() : () -> ())",
     "legalize/no-pattern/typed.unheard-of/in-rules",
     "no pattern matches 'typed.unheard-of'"},
    {R"("typed.declines"() : () -> ())", "legalize/declined/declines/not-today",
     "declines declines: not today"},
    {R"("typed.needs-another"() : () -> ())",
     "legalize/declined/declines/not-today",
     "needs-another gives 'typed.declines'"},
    {R"(%a = "fine.a"() : () -> i8  "typed.sound"(%a) : (i8) -> ())",
     "legalize/operand-type/in-rules", "unable to convert type for operand #0"},
    {R"(%a = "typed.sound"() : () -> i32  "fine.user"(%a) : (i32) -> ())",
     "legalize/live-cast/fine.user/in-rules",
     "nothing converted its user, 'fine.user'"},
    {R"(%a = "other.op"() : () -> i32  "typed.sound"(%a) : (i32) -> ())",
     "legalize/no-pattern/other.op/in-rules",
     "nothing converted its source, 'other.op'"},
    {R"(%a = "typed.sound"() : () -> i32
        "typed.ignores-adaptor"(%a) : (i32) -> ())",
     "legalize/ignores-adaptor/ignores-adaptor", "its adaptor's value"},
    {R"(%a = "typed.narrows"() : () -> i32  "typed.sound"(%a) : (i32) -> ())",
     "legalize/other-type/narrows", "no materialization converts it"},
};

TEST(Failures, AreExplainedWithRollbackOnAndOff) {
  for (const char *driver : {"rollback", "no-rollback"}) {
    for (const Failure &failure : kFailures) {
      SCOPED_TRACE(std::string(driver) + " " + failure.input);
      Outcome outcome = run(driver, failure.input);
      Outcome stock = run(driver, failure.input, {"--no-checks"});
      EXPECT_EQ(outcome.status, stock.status);
      EXPECT_THAT(outcome.errors, AllOf(HasSubstr("rollfuzz: rules fails: "),
                                        HasSubstr(failure.says)));
      EXPECT_THAT(signaturesIn(run(driver, failure.input, {"--failures"})),
                  ElementsAre(failure.signature));
    }
  }
}

TEST(Failures, NameTheLineThatDeclines) {
  EXPECT_THAT(
      run("rollback", kFailures[1].input, {}, /*hasSymbols=*/true).errors,
      HasSubstr(placeOf("declines")));
}

TEST(Counts, SayWhichPatternsMatchedAndWhatRollbackCosts) {
  std::string out = scratchPath("out");
  run("rollback",
      inputOf("rule.none") + "\"rule.builds-and-fails\"() : () -> ()",
      {"--no-rollback", "--out", out});
  std::string summary = contentsOf(out + "/summary.json");
  auto topic = [&](const std::string &name) {
    return llvm::StringRef(summary)
        .split('"' + name + '"')
        .second.split('}')
        .first.str();
  };
  EXPECT_THAT(topic("patterns tried"), HasSubstr("\"builds-and-fails\": 1"));
  EXPECT_THAT(topic("patterns matched"),
              AllOf(HasSubstr("\"none\": 1"), Not(HasSubstr("builds"))));
  EXPECT_THAT(topic("blockers in rules"),
              HasSubstr("no-rollback/fails-after-change/builds-and-fails"));
  for (const char *name :
       {"runs compared without rollback", "microseconds with rollback",
        "microseconds without rollback"})
    EXPECT_THAT(topic(name), testing::ContainsRegex("\"rules\": [1-9]"))
        << name;
}
