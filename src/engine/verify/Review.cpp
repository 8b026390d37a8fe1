#include "src/engine/verify/Review.h"

#include "src/support/Files.h"
#include "src/support/Quoting.h"
#include "src/support/Version.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"

using namespace llvm;
using namespace rollfuzz;

static std::string asUtf8(StringRef text) {
  return json::isUTF8(text) ? text.str() : json::fixUTF8(text);
}

namespace rollfuzz {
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

std::string rollfuzz::printReviewSummary(const Review &review) {
  const TestResults &tests = review.tests;
  json::Array fixed;
  for (const std::string &name : review.fixed)
    fixed.push_back(json::Object{{"id", name}});
  json::Array undecided;
  for (const auto &[name, doubt] : review.undecided)
    undecided.push_back(json::Object{{"id", name}, {"doubt", asUtf8(doubt)}});
  json::Value summary = json::Object{
      {"patch", asUtf8(review.patch)},
      {"mlir", kMlirRelease},
      {"fixed", std::move(fixed)},
      {"undecided", std::move(undecided)},
      {"partly_fixed", review.partlyFixed},
      {"findings", review.brought},
      {"unpatched_findings", review.notBrought},
      {"changed", review.changed},
      {"compared", review.compared},
      {"replayed", review.replayed},
      {"cases", review.fuzzed},
      {"tests", json::Object{{"why_not_run", asUtf8(tests.whyNotRun)},
                             {"run", tests.run},
                             {"passed", tests.passed},
                             {"broken", tests.broken},
                             {"not_judged", tests.notJudged}}}};
  return formatv("{0:2}\n", summary);
}

void rollfuzz::printReview(raw_ostream &out, const Review &review,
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
  const TestResults &tests = review.tests;
  for (const std::string &test : tests.broken)
    out << "broken by the patch: " << printable(test) << '\n';
  for (const std::string &test : tests.notJudged)
    out << "not judged: " << printable(test)
        << " fails, but the patch's C++ in mlir/test is not built\n";

  out << review.replayed << " cases replayed, " << review.fuzzed
      << " fuzzed and " << review.compared << " compared; ";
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
