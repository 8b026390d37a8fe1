// One seed and one count of cases give one run.

#include "src/engine/testing/RunningCampaign.h"
#include "src/support/Files.h"

#include <gmock/gmock.h>
#include <map>

using namespace rollfuzz;
using namespace rollfuzz::testing;

namespace {
struct Result {
  std::set<std::string> corpus;
  /// By signature.
  std::map<std::string, std::string> findings;
};
} // namespace

static Result fuzz(const std::string &name, uint64_t cases,
                   const std::vector<std::string> &options) {
  std::string out = scratchPath(name);
  std::vector<std::string> words{
      "fuzz", "--out", out, "--empty-corpus", "--cases", std::to_string(cases)};
  llvm::append_range(words, options);
  Outcome outcome = runRollfuzz(words);
  EXPECT_NE(outcome.status, 2) << outcome.errors;
  Summary summary = summaryIn(out);
  EXPECT_EQ(summary.statistics.cases, cases);
  Result result{namesIn(out + "/corpus")};
  for (const FindingSummary &finding : summary.findings)
    result.findings[finding.signature] =
        contentsOf(joinPath(out, finding.casePath));
  return result;
}

TEST(Repeat, TheSeedDecidesTheCorpusAndTheFindings) {
  const uint64_t cases = 2000;
  Result first = fuzz("out", cases, {"--jobs=1", "--seed=5"});
  // This moves every object on the heap, as chance moves only a few.
  setenv("ASAN_OPTIONS", "redzone=256", /*replace=*/1);
  Result again = fuzz("a-longer-name", cases, {"--jobs=1", "--seed=5"});
  unsetenv("ASAN_OPTIONS");
  ASSERT_FALSE(first.findings.empty());
  EXPECT_EQ(first.corpus, again.corpus);
  EXPECT_EQ(first.findings, again.findings);
  EXPECT_NE(fuzz("out", 50, {"--jobs=1", "--seed=5"}).corpus,
            fuzz("out", 50, {"--jobs=1", "--seed=6"}).corpus);
}

TEST(Repeat, WorkersShareTheCases) {
  EXPECT_FALSE(fuzz("out", 101, {"--jobs=3", "--seed=1"}).corpus.empty());
  fuzz("out", 1, {"--jobs=2", "--seed=1"});
}
