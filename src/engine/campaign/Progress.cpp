#include "src/engine/campaign/Progress.h"

#include "src/support/Quoting.h"

#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Process.h"

using namespace llvm;
using namespace rollfuzz;

static std::string describeProgress(const Summary &summary) {
  const Statistics &statistics = summary.statistics;
  size_t fresh = summary.countNew();
  return formatv(
      "{0}s {1} cases {2}/s {3} rollbacks {4} reuses {5} edges {6} new "
      "{7} known",
      static_cast<int>(summary.seconds), statistics.cases,
      static_cast<int>(statistics.cases / std::max(summary.seconds, 0.1)),
      statistics.rollbacks, statistics.reuses, summary.reachedEdges, fresh,
      summary.findings.size() - fresh);
}

void Progress::clear() {
  if (errs().is_displayed())
    errs() << "\r\033[K";
}

void Progress::say(const Twine &message) {
  clear();
  errs() << "rollfuzz: " << printable(message.str()) << '\n';
}

void Progress::show(const Summary &summary, bool isLast) {
  if (summary.seconds >= 1 || isLast)
    show(describeProgress(summary), summary.seconds, isLast);
}

void Progress::show(std::string line, double seconds, bool isLast) {
  if (seconds < nextSeconds && !isLast)
    return;
  bool inPlace = errs().is_displayed() && !isLast;
  nextSeconds = seconds + (inPlace ? 0.5 : 10);
  // A line that wraps could not be rewritten.
  if (unsigned columns = sys::Process::StandardErrColumns(); inPlace && columns)
    line.resize(std::min<size_t>(line.size(), columns - 1));
  clear();
  errs() << line << (inPlace ? "" : "\n");
}
