// Random cases on the stock driver, in this process.

#include "src/targets/conversion/Check.h"
#include "src/protocol/Behaviour.h"
#include "src/records/Known.h"
#include "src/targets/conversion/ConversionTarget.h"
#include "src/targets/conversion/actions/Describe.h"
#include "src/targets/conversion/case/Printer.h"
#include "src/targets/conversion/generate/Generate.h"
#include "src/targets/conversion/run/Events.h"

#include <gtest/gtest.h>
#include <set>

using namespace rollfuzz;

namespace {

class CheckTest : public testing::Test {
protected:
  void SetUp() override {
    if (!kIsModernMlir)
      GTEST_SKIP() << "not every crash of this driver has a known cause";
    known = signaturesOf(llvm::cantFail(loadKnownFindings({"corpus/known"})));
    options.known = &known;
    options.stopsBeforeKnown = true;
  }

  llvm::StringSet<> known;
  CheckOptions options;
  Random random{1};
};

TEST_F(CheckTest, StockGivesOnlyKnownFindingsAndMostCasesUndoARealChange) {
  Statistics sum;
  uint64_t casesWithRollback = 0;
  for (int count = 0; count < 1500; ++count) {
    FindingLog log(options);
    Case input = generateCase(random);
    checkCase(input, log);
    for (const Finding &finding : log.verdict.findings)
      EXPECT_TRUE(known.contains(finding.signature.text))
          << finding.signature.text << '\n'
          << printCase(input);
    sum += log.verdict.statistics;
    casesWithRollback += !input.options.noRollback;
  }
  EXPECT_GT(sum.casesWithRealUndo, casesWithRollback / 2);
  EXPECT_GT(sum.reuses, 0U);
  EXPECT_GT(sum.noRollbackTwins, 0U);
  for (size_t kind = 0; kind < kStepNames.size(); ++kind)
    for (Trigger trigger : {Trigger::PatternFailed, Trigger::IllegalResult,
                            Trigger::Forced, Trigger::ConversionFailed})
      EXPECT_GT(sum.undone[kind][static_cast<size_t>(trigger)], 0U)
          << kStepNames[kind] << " after " << nameIn(kTriggerNames, trigger);
}

TEST_F(CheckTest, WhatBecomesOfMisuseIsObserved) {
  Case input = llvm::cantFail(readConversionCase(R"(
rollfuzz.case version 1 attributes {misuse} {
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "leave-modification-open"
  }
}
"rf.top"() ({
  "rf.a"() ({ "rf.b"() : () -> () }) : () -> ()
}) : () -> ())",
                                                 "case"));
  FindingLog log(options);
  observeCase(input, log);
  EXPECT_TRUE(isReference(log.verdict));
  EXPECT_EQ(transcriptOf(log.verdict).back(),
            "outcome: the misuse leave-modification-open is refused");
}

TEST_F(CheckTest, TheDriverGoesOnAfterMisuseOnlyWhenObserved) {
  Case input = llvm::cantFail(readConversionCase(R"(
rollfuzz.case version 1 attributes {misuse} {
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "take-body"
  }
}
"rf.top"() ({
  "rf.a"() ({ "rf.b"() : () -> () }) : () -> ()
}) : () -> ())",
                                                 "case"));
  struct Errors : Subscriber<events::ErrorReported> {
    void on(const events::ErrorReported &) override { ++count; }
    int count = 0;
  } errors;
  {
    FindingLog log(options);
    checkCase(input, log);
    EXPECT_EQ(errors.count, 0);
  }
  FindingLog log(options);
  observeCase(input, log);
  EXPECT_EQ(errors.count, 1);
  EXPECT_EQ(transcriptOf(log.verdict).back(),
            "outcome: the misuse take-body passes");
}

TEST_F(CheckTest, EveryCallIsMade) {
  struct Tally : Subscriber<events::CallBegins> {
    void on(const events::CallBegins &begins) override {
      made.insert(begins.call.kind);
    }
    std::set<CallKind> made;
  } tally;
  constexpr int kKindCount = static_cast<int>(CallKind::LegalizeRegion) + 1;
  for (int count = 0; count < 30000 && tally.made.size() < kKindCount;
       ++count) {
    FindingLog log(options);
    // It stops at a known bug, whose crash would end this process.
    runConversion(generateCase(random), {}, log);
  }
  for (int kind = 0; kind < kKindCount; ++kind)
    EXPECT_TRUE(tally.made.count(static_cast<CallKind>(kind)))
        << methodOf(static_cast<CallKind>(kind));
}

} // namespace
