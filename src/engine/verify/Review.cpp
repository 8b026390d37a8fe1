#include "src/engine/verify/Review.h"

#include "src/support/Files.h"
#include "src/support/Quoting.h"
#include "src/support/Version.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

#include <cmath>

using namespace llvm;
using namespace rollfuzz;

static std::string asUtf8(StringRef text) {
  return json::isUTF8(text) ? text.str() : json::fixUTF8(text);
}

static double growthOf(const std::array<uint64_t, 2> &work) {
  return static_cast<double>(work[1]) / work[0];
}

bool CostRow::isWorse() const {
  // Sorting stays below the first. The second lets a patch save a fixed cost.
  constexpr double kFasterGrowth = 1.5, kMoreWork = 1.2;
  // Past this at the small size, both counts may have been cut short.
  constexpr uint64_t kTimesMore = 50;
  if (!isCompared())
    return false;
  return !after[0] || !after[1] || after[0] > kTimesMore * before[0] ||
         (growthOf(after) > kFasterGrowth * growthOf(before) &&
          after[1] > kMoreWork * before[1]);
}

/// As a fraction: the geometric mean over the large inputs.
static double findCostChange(ArrayRef<CostRow> rows) {
  double logs = 0, count = 0;
  for (const CostRow &row : rows)
    if (row.isCompared() && row.after[1]) {
      logs += std::log(static_cast<double>(row.after[1]) / row.before[1]);
      ++count;
    }
  return count > 0 ? std::exp(logs / count) - 1 : 0;
}

namespace rollfuzz {
static json::Value toJSON(const CostRow &row) {
  return json::Object{{"id", row.id},
                      {"before", json::Array(row.before)},
                      {"after", json::Array(row.after)},
                      {"worse", row.isWorse()}};
}

static json::Value toJSON(const FailingCase &failing) {
  return json::Object{{"id", failing.id},
                      {"signature", failing.signature},
                      {"summary", asUtf8(failing.summary)},
                      {"case", failing.casePath}};
}

static json::Value toJSON(const Change &change) {
  return json::Object{{"id", change.id},
                      {"case", change.casePath},
                      {"cases", change.cases},
                      {"before", asUtf8(change.before)},
                      {"after", asUtf8(change.after)}};
}
} // namespace rollfuzz

json::Object rollfuzz::describeReview(const Review &review) {
  const TestResults &tests = review.tests;
  json::Array fixed;
  for (const std::string &name : review.fixed)
    fixed.push_back(json::Object{{"id", name}});
  json::Array undecided;
  for (const auto &[name, doubt] : review.undecided)
    undecided.push_back(json::Object{{"id", name}, {"doubt", asUtf8(doubt)}});
  return json::Object{
      {"patch", asUtf8(review.patch)},
      {"mlir", kMlirRelease},
      {"fixed", std::move(fixed)},
      {"undecided", std::move(undecided)},
      {"partly_fixed", review.partlyFixed},
      {"findings", review.brought},
      {"unpatched_findings", review.notBrought},
      {"changed", review.changed},
      {"compared", review.compared},
      {"cost", review.cost},
      {"cost_change", findCostChange(review.cost)},
      {"unwatched", review.unwatched},
      {"replayed", review.replayed},
      {"cases", review.fuzzed},
      {"threads",
       json::Object{{"why_not_run", asUtf8(review.threads.whyNotRun)},
                    {"broken", asUtf8(review.threads.broken)}}},
      {"tests", json::Object{{"why_not_run", asUtf8(tests.whyNotRun)},
                             {"run", tests.run},
                             {"passed", tests.passed},
                             {"unit_tests", tests.unitTests},
                             {"broken", tests.broken},
                             {"not_judged", tests.notJudged}}}};
}

void rollfuzz::printDifferences(raw_ostream &out, const Review &review,
                                StringRef folder) {
  auto list = [&](StringRef label, ArrayRef<FailingCase> cases) {
    for (const FailingCase &failing : cases)
      out << label << ": " << failing.id << "\n  " << printable(failing.summary)
          << " [" << failing.signature << "]\n  "
          << printable(joinPath(folder, failing.casePath)) << '\n';
  };
  for (const std::string &name : review.fixed)
    out << "fixed: " << name << '\n';
  for (const auto &[name, doubt] : review.undecided)
    out << "undecided: " << name << " no longer shows in its case, but "
        << printable(doubt) << '\n';
  list("partly fixed", review.partlyFixed);
  for (const Change &change : review.changed) {
    out << "behaviour changed: " << change.id << ", in " << change.cases
        << " of " << review.compared << " cases\n";
    for (const auto &[title, text] :
         {std::pair("before", change.before), {"after", change.after}}) {
      out << "  " << title << ":\n";
      for (StringRef line : split(StringRef(text).rtrim(), '\n'))
        out << "    " << printable(line) << '\n';
    }
    out << "  " << printable(joinPath(folder, change.casePath)) << '\n';
  }
  list("fails without the patch too", review.notBrought);
  list("brought by the patch", review.brought);
  for (const CostRow &row : review.cost)
    if (!row.isCompared())
      out << "Cost was NOT compared on the large input " << row.id
          << ", which fails without the patch.\n";
    else if (!row.after[0] || !row.after[1])
      out << "no longer succeeds: the large input " << row.id << '\n';
    else if (row.isWorse())
      out << formatv("cost grows faster: {0}: ten times the input takes {1:f0} "
                     "times the work, and took {2:f0}\n",
                     row.id, growthOf(row.after), growthOf(row.before));
  if (review.cost.empty())
    out << "Cost was NOT compared.\n";
  else
    out << formatv("Cost: {0}{1:P1} over {2} large inputs.\n",
                   findCostChange(review.cost) < 0 ? "" : "+",
                   findCostChange(review.cost),
                   count_if(review.cost, std::mem_fn(&CostRow::isCompared)));
}

void rollfuzz::printReview(raw_ostream &out, const Review &review,
                           StringRef folder) {
  printDifferences(out, review, folder);
  for (const std::string &member : review.unwatched)
    out << "unwatched: the new member " << printable(member)
        << ", which no check compares after a rollback\n";
  if (!review.threads.broken.empty())
    out << "two threads can no longer share a converter: "
        << printable(review.threads.broken) << "\n  "
        << printable(joinPath(folder, kThreadsLog)) << '\n';
  if (!review.threads.whyNotRun.empty())
    out << "Two threads were NOT checked, as "
        << printable(review.threads.whyNotRun) << ".\n";
  const TestResults &tests = review.tests;
  for (const std::string &test : tests.broken)
    out << "broken by the patch: " << printable(test) << '\n';
  for (const std::string &test : tests.notJudged)
    out << "not judged: " << printable(test)
        << " fails, but the patch's change to mlir/test/lib is not built\n";

  out << review.replayed << " cases replayed, " << review.fuzzed
      << " fuzzed and " << review.compared << " compared; ";
  if (tests.unitTests)
    out << tests.unitTests << " unit tests were run; ";
  if (tests.whyNotRun.empty())
    out << tests.passed << " of upstream's " << tests.run << " tests pass.\n";
  else
    out << "upstream's tests were NOT run: " << tests.whyNotRun << ".\n";
  out << (review.findsFault() ? "The patch is wrong."
          : review.lacksTests
              ? "The patch is NOT judged in full; to do without "
                "those tests, add --no-upstream-tests."
              : "The patch brings no new finding.")
      << " Findings brought: " << review.brought.size()
      << ". Tests broken: " << tests.broken.size()
      << ". Causes fixed: " << review.fixed.size() << ", and "
      << review.partlyFixed.size()
      << " partly. Kinds of behaviour changed: " << review.changed.size()
      << ".\n";
}
