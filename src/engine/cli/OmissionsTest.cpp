// `repro` names each part of a case that had no effect.

#include "src/support/TestSupport.h"

#include <gmock/gmock.h>

using namespace rollfuzz::testing;
using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

static Outcome replay(const std::string &recipe) {
  std::string text = "rollfuzz.case version 1 {\n" + recipe + R"(
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.fallback {dialect = "legal"}
}
"rf.top"() ({
  %first = "rf.a"() : () -> i32
  %second = "rf.a"(%first) : (i32) -> i32
}) : () -> ())";
  return runRollfuzz({"repro", writeScratch("case.mlir", text), "--trace"});
}

static std::string patternWith(const std::string &fields,
                               const std::vector<std::string> &actions) {
  std::string text = "rollfuzz.pattern attributes {" + fields + "} {\n";
  for (const std::string &action : actions)
    text += "rollfuzz.do " + action + "\n";
  return text + "}\n";
}

static const std::string kOnA = R"(root = "rf.a")",
                         kConvert = R"("convert" {op = "rf.b"})";

TEST(Omissions, ACaseThatRanInFullHasNone) {
  Outcome outcome = replay(patternWith(kOnA, {kConvert}));
  EXPECT_EQ(outcome.status, 0) << outcome.errors;
  for (const char *word : {"skipped:", "never tried", "overridden"})
    EXPECT_THAT(outcome.out, Not(HasSubstr(word)));
}

TEST(Omissions, EachSkippedActionHasItsReason) {
  const std::pair<const char *, const char *> rows[] = {
      {R"("erase" {on = "new 0"})", "(erase): `new` picks no op"},
      {R"("merge-blocks")", "(merge-blocks): the block has no terminator"},
      {R"("convert-region")", "(convert-region): the pattern has no converter"},
      {R"("leave-modification-open")",
       "(leave-modification-open): the case lacks the option `misuse`"},

      {R"("create" {op = "rf.ret"})",
       "(create): a terminator must be last in its block"},
      {R"("create" {op = "rf.b", at = "user 0"})",
       "(create), 1 of 2 times: `user` picks no op"}};
  for (const auto &[action, reason] : rows) {
    Outcome outcome = replay(patternWith(kOnA, {action, kConvert}));
    EXPECT_EQ(outcome.status, 0) << outcome.out << outcome.errors;
    EXPECT_THAT(
        outcome.out,
        HasSubstr(std::string("skipped: pattern 0, action 0 ") + reason));
    EXPECT_THAT(outcome.out.substr(outcome.out.find("trace:")),
                HasSubstr("  skipped "));
  }
  EXPECT_THAT(
      replay(patternWith(kOnA, {R"("fail")", kConvert})).out,
      AllOf(HasSubstr("action 1 (convert): the pattern ended before it"),
            Not(HasSubstr("action 0"))));
}

TEST(Omissions, ARunThatRepeatsTooOftenSaysSo) {
  const std::string modify = R"("modify-attribute" {repeat = 600})";
  EXPECT_THAT(replay(patternWith(kOnA, {modify, kConvert})).out,
              HasSubstr("(repeats-too-often)"));
  EXPECT_THAT(replay(patternWith(kOnA, {R"("modify-attribute" {repeat = 200})",
                                        kConvert}))
                  .out,
              Not(HasSubstr("not checked in full")));
}

TEST(Omissions, EachPatternThatNeverRanIsNamed) {
  Outcome outcome =
      replay(patternWith(kOnA + ", when = 2", {kConvert}) +
             patternWith(kOnA, {kConvert}) + patternWith(kOnA, {kConvert}) +
             patternWith(R"(root = "rf.d")", {kConvert}));
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(
      outcome.out,
      AllOf(HasSubstr("never tried: pattern 0: no op was in the state"),
            Not(HasSubstr("never tried: pattern 1")),
            HasSubstr("never tried: pattern 2: each op that"),
            HasSubstr("never tried: pattern 3: the input has no rf.d")));
}

TEST(Omissions, RulesThatContradictEachOtherAreNamed) {
  EXPECT_THAT(replay(R"(rollfuzz.legality "rf.a" {is = "legal"})").out,
              HasSubstr("rules for rf.a contradict each other, and `is` on "
                        "line 3 counts, not the one on line 2"));
  EXPECT_THAT(replay(R"(rollfuzz.fallback {dialect = "illegal"})").out,
              HasSubstr("rules for the fallback contradict"));
  EXPECT_THAT(replay(R"(rollfuzz.legality "rf.a" {is = "illegal"})").out,
              Not(HasSubstr("overridden")));
}

TEST(Omissions, AMisplacedKeywordIsExplained) {
  Outcome missing = replay(R"(rollfuzz.pattern {root = "rf.a"} {})");
  EXPECT_EQ(missing.status, 2);
  EXPECT_THAT(missing.errors, HasSubstr(":2: expected the word `attributes`"));
  EXPECT_THAT(replay("rollfuzz.converter attributes {i8 = [i32]}").errors,
              HasSubstr(":2: only rollfuzz.case and rollfuzz.pattern take"));
}
