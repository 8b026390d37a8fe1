#include "src/targets/pass/execute/Execution.h"

#include "src/support/Quoting.h"

#include "llvm/ADT/STLExtras.h"

using namespace rollfuzz;
using namespace rollfuzz::passes;

Execution &Execution::operator+=(const Execution &other) {
  for (const auto &[how, count] : other.run)
    run[how] += count;
  for (const auto &[why, count] : other.notRun)
    notRun[why] += count;
  examples.insert(other.examples.begin(), other.examples.end());
  for (const std::string &pass : other.harmlesslyDifferent)
    if (!llvm::is_contained(harmlesslyDifferent, pass))
      harmlesslyDifferent.push_back(pass);
  return *this;
}

void Execution::addTo(Verdict &verdict) const {
  for (const auto &[how, count] : run)
    verdict.counts.push_back({"functions run", how, count});
  for (const auto &[why, count] : notRun)
    verdict.counts.push_back({"functions not run", why, count});
  llvm::append_range(verdict.remarks, describeNotRun());
}

static std::string functions(uint64_t count) {
  return std::to_string(count) + (count == 1 ? " function" : " functions");
}

std::vector<std::string> Execution::describeNotRun() const {
  std::vector<std::string> lines;
  lines.reserve(notRun.size());
  for (const auto &[why, count] : notRun)
    lines.push_back(printable("did not run " + functions(count) + ": " + why +
                              (count == 1 ? " (" : " (first ") +
                              examples.at(why) + ")"));
  return lines;
}

std::vector<std::string> Execution::describe() const {
  uint64_t total = 0;
  for (const auto &[how, count] : run)
    total += count;
  std::vector<std::string> lines{
      total == 0 ? "no function was run, so no result was checked"
                 : "ran " + functions(total) + " before and after the passes"};
  llvm::append_range(lines, describeNotRun());
  for (const std::string &pass : harmlesslyDifferent)
    lines.push_back("with rollback off " + printable(pass) +
                    " gives another output, whose results are the same");
  return lines;
}
