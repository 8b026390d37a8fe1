#include "src/targets/conversion/run/Omissions.h"

#include "src/protocol/Remarks.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace rollfuzz;
using llvm::enumerate;
using llvm::formatv;
using llvm::none_of;

Omissions::Omissions(const Case &input, bool keepsCount) : input(input) {
  if (keepsCount)
    for (const PatternRecipe &pattern : input.patterns)
      counts.emplace_back().actions.resize(pattern.actions.size());
}

Omissions::PatternCount *Omissions::countOf(const PatternRecipe &pattern) {
  return counts.empty() ? nullptr : &counts[&pattern - input.patterns.data()];
}

void Omissions::guardFails(const PatternRecipe &pattern) {
  if (PatternCount *count = countOf(pattern))
    count->failedGuard = true;
}

void Omissions::bodyBegins(const PatternRecipe &pattern) {
  if (PatternCount *count = countOf(pattern))
    count->hasRun = true;
}

void Omissions::actionEnds(const PatternRecipe &pattern, const Action &action,
                           const char *obstacle) {
  PatternCount *count = countOf(pattern);
  // With rollback off, a pattern may end with an action that it does not list.
  if (!count || none_of(pattern.actions,
                        [&](const Action &own) { return &own == &action; }))
    return;
  ActionCount &own = count->actions[&action - pattern.actions.data()];
  ++(obstacle ? own.skipped : own.performed);
  if (!own.firstObstacle)
    own.firstObstacle = obstacle;
}

static std::string whyNeverOffered(const Case &input,
                                   const PatternRecipe &pattern) {
  if (pattern.root && none_of(input.payload.ops, [&](const PlainOp &op) {
        return op.kind == pattern.root;
      }))
    return formatv("the input has no {0}, and no new one reached the pattern",
                   nameIn(kOpNames, *pattern.root));
  if (pattern.pdl != Pdl::None)
    return "each op that it matches was legal, went to another pattern, had "
           "operands or results that its kind of PDL pattern cannot take, or "
           "came after the conversion had failed";
  return "each op that it matches was legal, went to another pattern, had an "
         "operand that does not convert, or came after the conversion had "
         "failed";
}

std::vector<std::string> Omissions::describe(bool runFinished) const {
  std::vector<std::string> lines;
  for (auto [number, count] : enumerate(counts)) {
    const PatternRecipe &pattern = input.patterns[number];
    if (!count.hasRun) {
      lines.push_back(formatv(
          "{0}pattern {1}: {2}", kNeverTried, number,
          count.failedGuard ? "no op was in the state that `when` asks for"
          : runFinished     ? whyNeverOffered(input, pattern)
                            : "the run ended first"));
      continue;
    }
    for (auto [position, action] : enumerate(count.actions)) {
      if (action.performed > 0 && action.skipped == 0)
        continue;
      std::string line =
          formatv("skipped: pattern {0}, action {1} ({2})", number, position,
                  pattern.actions[position].name);
      if (action.performed > 0)
        line += formatv(", {0} of {1} times", action.skipped,
                        action.skipped + action.performed);
      lines.push_back(line + ": " +
                      (action.skipped > 0 ? action.firstObstacle
                                          : "the pattern ended before it"));
    }
  }
  return lines;
}
