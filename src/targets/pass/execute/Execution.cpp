#include "src/targets/pass/execute/Execution.h"

#include "src/support/Quoting.h"

#include "llvm/ADT/STLExtras.h"

using namespace rollfuzz;
using namespace rollfuzz::passes;

void Execution::addNotRun(const std::string &reason, const LeftOut &added) {
  if (auto [entry, isNew] = notRun.try_emplace(reason, added); !isNew)
    entry->second.functions += added.functions;
}

Execution &Execution::operator+=(const Execution &other) {
  for (const auto &[how, count] : other.run)
    run[how] += count;
  for (const auto &[why, leftOut] : other.notRun)
    addNotRun(why, leftOut);
  for (const std::string &pass : other.harmlesslyDifferent)
    if (!llvm::is_contained(harmlesslyDifferent, pass))
      harmlesslyDifferent.push_back(pass);
  return *this;
}

void Execution::addTo(Verdict &verdict) const {
  for (const auto &[how, count] : run)
    verdict.counts.push_back({kFunctionsRun.str(), how, count});
  for (const auto &[why, leftOut] : notRun)
    verdict.counts.push_back({kFunctionsNotRun.str(), why, leftOut.functions});
  llvm::append_range(verdict.remarks, describeNotRun());
}

static std::string functions(uint64_t count) {
  return std::to_string(count) + (count == 1 ? " function" : " functions");
}

std::vector<std::string> Execution::describeNotRun() const {
  std::vector<std::string> lines;
  lines.reserve(notRun.size());
  for (const auto &[why, leftOut] : notRun)
    lines.push_back(printable("did not run " + functions(leftOut.functions) +
                              ": " + why +
                              (leftOut.functions == 1 ? " (" : " (first ") +
                              leftOut.firstName + ")"));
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
