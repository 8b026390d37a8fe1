#include "src/oracle/FindingLog.h"
#include "src/oracle/Traps.h"

#include <gmock/gmock.h>

using namespace rollfuzz;
using testing::ElementsAre;

namespace {

class FindingLogTest : public testing::Test {
protected:
  static void explain(Finding &finding) { finding.summary = "it broke"; }

  static std::vector<std::string> signaturesIn(const FindingLog &log) {
    std::vector<std::string> signatures;
    signatures.reserve(log.verdict.findings.size());
    for (const Finding &finding : log.verdict.findings)
      signatures.push_back(finding.signature.text);
    return signatures;
  }

  llvm::StringSet<> known{"known/crash"};
  CheckOptions options{/*thorough=*/true, /*explain=*/true, ReuseRuns::AsNamed,
                       Checks::All, &known};
};

TEST_F(FindingLogTest, WhatFollowsAFindingIsItsHarm) {
  FindingLog log(options);
  log.report(Signature::parse("first"), Severity::Latent, explain);
  log.report(Signature::parse("second"), Severity::Crash, explain);
  EXPECT_THAT(signaturesIn(log), ElementsAre("first"));
  EXPECT_EQ(log.root()->severity, Severity::Crash);
  EXPECT_THAT(log.root()->consequences, ElementsAre("it broke [second]"));
}

TEST_F(FindingLogTest, ANoteHidesNothing) {
  FindingLog log(options);
  log.note(Signature::parse("noted"), explain);
  log.report(Signature::parse("other"), Severity::WrongIR, explain);
  EXPECT_THAT(signaturesIn(log), ElementsAre("noted", "other"));
  EXPECT_EQ(log.verdict.findings[0].severity, Severity::Latent);
}

TEST_F(FindingLogTest, AKnownCrashIsNoHarmOfANewFinding) {
  FindingLog log(options);
  log.report(Signature::parse("new"), Severity::Latent, explain);
  log.foresee(Signature::parse("known/crash"), Severity::Crash, explain);
  log.report(Signature::parse("sanity/SEGV"), Severity::Crash, explain);
  EXPECT_THAT(signaturesIn(log), ElementsAre("new", "known/crash"));
  EXPECT_EQ(log.verdict.findings[0].severity, Severity::Latent);
}

TEST_F(FindingLogTest, AForeseenCrashThatNeverComesIsNoFinding) {
  FindingLog log(options);
  log.foresee(Signature::parse("known/crash"), Severity::Crash, explain);
  log.forgetForeseen();
  log.report(Signature::parse("other"), Severity::Latent, explain);
  EXPECT_THAT(signaturesIn(log), ElementsAre("other"));
}

TEST_F(FindingLogTest, OnlyAKnownCrashStopsARunEarly) {
  options.stopsBeforeKnown = true;
  FindingLog log(options);
  EXPECT_NO_THROW(
      log.foresee(Signature::parse("unknown/crash"), Severity::Crash, explain));
  EXPECT_THROW(
      log.foresee(Signature::parse("known/crash"), Severity::Crash, explain),
      RunEnded);
  EXPECT_EQ(log.verdict.ending, Ending::Stopped);
  EXPECT_EQ(log.verdict.cause, "known/crash");
  EXPECT_THAT(signaturesIn(log), ElementsAre("known/crash"));
}

TEST(Signature, HoldsNoGeneratedName) {
  EXPECT_EQ(slugOf("op 'rf.c' folder rollback of IR modifications requested"),
            "op-folder-rollback-of-ir-modifications-requested");
  EXPECT_EQ(
      slugOf("pattern 'P7' produced IR that could not be legalized. new ops: "
             "{rf.a, rf.b}, modified ops: {}"),
      slugOf("pattern 'Q' produced IR that could not be legalized. new ops: "
             "{rf.e}, modified ops: {rf.c}"));
}

} // namespace
