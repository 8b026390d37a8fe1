// Every case ends in a verdict, and each command that checks cases shows it.

#include "src/engine/testing/RunningCampaign.h"

#include "llvm/Support/JSON.h"

#include <csignal>
#include <gmock/gmock.h>

using namespace rollfuzz;
using namespace rollfuzz::testing;
using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

/// Read from the file itself, since `loadSummary` makes up any shortfall.
static void expectVerdictsToAddUp(const std::string &out) {
  llvm::json::Value summary =
      llvm::cantFail(llvm::json::parse(contentsOf(out + "/summary.json")));
  const llvm::json::Object &verdicts =
      *summary.getAsObject()->getObject("verdicts");
  int64_t sum = *verdicts.getInteger("checked");
  for (const char *kind : {"stopped", "abandoned"})
    for (const auto &entry : *verdicts.getObject(kind))
      sum += *entry.second.getAsInteger();
  EXPECT_EQ(sum, summary.getAsObject()->getInteger("cases"));
}

TEST(Verdicts, AddUpOverAKillAndAResumeAndAreShown) {
  std::string out = scratchPath("out"), pages = scratchPath("pages");
  std::vector<std::string> options{"--seeds", "corpus/known"};
  RunningCampaign first(out, options);
  ASSERT_TRUE(first.reaches([](const Summary &now) {
    return now.verdicts.stopped.count("cast-of-erased-value") &&
           !now.verdicts.abandoned.empty();
  }));
  first.stop(SIGKILL);
  expectVerdictsToAddUp(out);
  uint64_t checked = summaryIn(out).verdicts.checked;

  RunningCampaign second(out, options);
  ASSERT_TRUE(second.reaches(
      [&](const Summary &now) { return now.verdicts.checked > checked; }));
  EXPECT_THAT(second.stop(SIGINT).out,
              AllOf(HasSubstr("\nVerdicts: "), HasSubstr("% stopped: "),
                    HasSubstr("% abandoned: ")));
  expectVerdictsToAddUp(out);
  EXPECT_EQ(summaryIn(out).verdicts.abandoned.count("not-recorded"), 0U);

  EXPECT_THAT(runRollfuzz({"report", out, "-o", pages}).out,
              HasSubstr("| stopped | `cast-of-erased-value` | "));
  EXPECT_THAT(contentsOf(pages + "/report.html"),
              HasSubstr("<th>cast-of-erased-value<td>stopped"));
}

TEST(Verdicts, ReproSaysWhenACaseWasNotCheckedInFull) {
  auto caseWith = [](const std::string &options, const std::string &action) {
    return writeScratch("case.mlir", "rollfuzz.case version 1 " + options +
                                         R"( {
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.pattern attributes {root = "rf.a"} { rollfuzz.do ")" +
                                         action + R"(" }
}
"rf.top"() ({ "rf.a"() : () -> () }) : () -> ())");
  };
  Outcome whole = runRollfuzz({"repro", caseWith("", "erase")});
  EXPECT_EQ(whole.status, 0) << whole.errors;
  EXPECT_THAT(whole.out, Not(HasSubstr("not checked in full")));

  Outcome misused = runRollfuzz(
      {"repro", caseWith("attributes {misuse}", "leave-modification-open")});
  EXPECT_EQ(misused.status, 0) << misused.errors;
  EXPECT_THAT(misused.out,
              AllOf(HasSubstr("not checked in full: "), HasSubstr("(misuse)")));

  EXPECT_THAT(
      runRollfuzz({"repro", "corpus/known/reinserted-op.mlir"}).out,
      HasSubstr("not checked in full: stopped at the known bug reinserted-op"));
}
