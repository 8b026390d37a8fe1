#include "src/targets/pass/execute/Culprit.h"

#include "src/targets/pass/generate/Shrink.h"
#include "src/targets/pass/run/Pipeline.h"
#include "src/targets/pass/run/Run.h"
#include "src/targets/pass/track/Names.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

using namespace llvm;
using namespace rollfuzz;
using namespace rollfuzz::passes;

namespace {
struct Culprit {
  /// How the function differs when nothing else is left to spoil it.
  FunctionResult difference;
  std::string pass;
  /// None if the pass's own code is at fault, or if nothing can be left out.
  std::optional<Applied> applied;
  /// With vectors of a fixed length in their place, the results are right.
  bool needsScalableVectors = false;

  Signature signature() const {
    const std::string &trigger = difference.trigger;
    return {Oracle::Result, "changed",
            place() + (trigger.empty() ? "" : "/" + trigger)};
  }
  /// Findings that share one have one cause: they are of one pattern and op, or
  /// of sibling patterns that go wrong on the same operands.
  std::vector<std::string> causes() const {
    const std::string &trigger = difference.trigger, start = "the results of ";
    if (needsScalableVectors || trigger == "on-widened-integers")
      return {start + pass + " " +
              (needsScalableVectors ? "on-scalable-vectors" : trigger)};
    // Without a function's new types, no other pattern has anything to do.
    if (applied && StringRef(applied->opName).ends_with(".func"))
      return {start + "in-" + signaturePart(pass)};
    if (trigger.empty() || applied->pattern.empty())
      return {start + place()};
    return {start + place(), start + applied->family + " " + trigger};
  }
  std::string place() const {
    if (!applied)
      return "in-" + signaturePart(pass);
    if (needsScalableVectors)
      return applied->family + "/on-scalable-vectors";
    // One template serves many ops, each of which may have a bug of its own.
    return applied->pattern.empty()
               ? "folder-of-" + signaturePart(applied->opName)
               : applied->family + "/" + signaturePart(applied->opName);
  }
};
} // namespace

static std::string withFixedVectors(std::string ir) {
  static const Regex &scalable = *new Regex(R"(([<x])\[([0-9]+)\]x)");
  while (scalable.match(ir))
    ir = scalable.sub(R"(\1\2x)", ir);
  return ir;
}

/// None unless the function differs in a run of its own.
static std::optional<Culprit> findCulprit(const Original &input, StringRef file,
                                          StringRef name) {
  const std::vector<std::string> &all = input.settings.toolArguments;
  std::vector<std::string> arguments;
  Plan plan;
  plan.listsApplied = plan.hashesStages = true;
  RunResult guilty;
  Culprit culprit;
  auto compare = [&](const RunResult &run) {
    return input.compareOne(run.output, name);
  };
  for (size_t kept = 1, count = std::max<size_t>(countPasses(all), 1);
       !culprit.difference.differs(); ++kept) {
    if (kept > count)
      return std::nullopt;
    arguments = dropPasses(all, kept, count);
    guilty = runHastily(arguments, {input.text, file}, plan);
    culprit.difference = compare(guilty);
  }
  for (const PassNote &stage : guilty.stages)
    if (!StringRef(stage.pass).contains("OpToOpPassAdaptor"))
      culprit.pass = stage.pass;

  // From the last backwards, so that a pattern is not blamed for what a later
  // one does to its ops. What is left out stays out, for there may be two bugs.
  constexpr size_t kMostTries = 100;
  plan.hashesStages = false;
  plan.goesOn = true;
  std::string wrongOutput = guilty.output;
  for (const Applied &suspect :
       reverse(ArrayRef(guilty.applied).take_back(kMostTries))) {
    Plan without = plan;
    without.onlyPass = suspect.pass;
    auto leaveOut = [&](const Applied &applied) {
      without.leftOut.insert(lower_bound(without.leftOut, applied.key),
                             applied.key);
    };
    leaveOut(suspect);
    RunResult run = runHastily(arguments, {input.text, file}, without);
    // Other patterns may take its place, or find the ops that it has left.
    size_t count = without.leftOut.size();
    for (const Applied &other : run.applied)
      if (other.pass == suspect.pass &&
          none_of(guilty.applied,
                  [&](const Applied &old) { return old.key == other.key; }))
        leaveOut(other);
    if (without.leftOut.size() > count)
      run = runHastily(arguments, {input.text, file}, without);
    FunctionResult result = compare(run);
    // Later ones may count on it, as one for a loop's terminator does.
    if (result.outcome == FunctionResult::NotRun &&
        &suspect != &guilty.applied.back()) {
      for (const Applied &later :
           ArrayRef(&suspect + 1, &guilty.applied.back() + 1))
        if (later.pass == suspect.pass &&
            StringRef(later.opName).split('.').first ==
                StringRef(suspect.opName).split('.').first)
          leaveOut(later);
      run = runHastily(arguments, {input.text, file}, without);
      result = compare(run);
    }
    if (result.outcome == FunctionResult::Same) {
      culprit.applied = suspect;
      culprit.pass = suspect.pass;
      Original fixed(withFixedVectors(input.text), input.settings);
      culprit.needsScalableVectors =
          fixed.text != input.text &&
          fixed.compareOne(
                   runHastily(arguments, {fixed.text, file}, plan).output, name)
                  .outcome == FunctionResult::Same;
      if (!culprit.needsScalableVectors)
        if (result = input.compareOne(wrongOutput, name, suspect.opName);
            result.differs())
          culprit.difference = result;
      break;
    }
    if (result.differs()) {
      plan = without;
      wrongOutput = run.output;
      culprit.difference = result;
    }
  }
  return culprit;
}

static void appendIR(StringRef ir, std::vector<std::string> &lines) {
  constexpr size_t kMostLines = 30;
  bool isBare = ir.consume_front("module {\n");
  if (isBare)
    ir = ir.rtrim().drop_back();
  SmallVector<StringRef> all(split(ir.rtrim(), '\n'));
  for (StringRef line : ArrayRef(all).take_front(kMostLines))
    lines.push_back(line.substr(isBare ? 2 : 0).str());
  if (all.size() > kMostLines)
    lines.emplace_back("...");
}

/// Adds the smallest IR that has the same culprit, and shows its difference.
static void reduce(const Original &input, Culprit &culprit,
                   std::vector<std::string> &lines) {
  constexpr std::chrono::seconds kPatience(10);
  std::string name = culprit.difference.name, goal = culprit.signature().text;
  auto keeps = [&](StringRef ir) {
    std::optional<Culprit> found =
        findCulprit({ir.str(), input.settings}, "case", name);
    if (!found || found->signature().text != goal ||
        found->difference.outcome != culprit.difference.outcome)
      return false;
    culprit.difference = found->difference;
    return true;
  };
  std::string small = shrinkIR(input.text, /*addsModule=*/true, keeps,
                               std::chrono::steady_clock::now() + kPatience);
  if (small != input.text)
    appendIR(small, lines);
}

Finding passes::blameWrongResult(const Original &input, StringRef file,
                                 const FunctionResult &seen, bool reduces) {
  Original alone(withOnlyFunction(input.text, file, seen.name), input.settings);
  const Original *shown = &alone;
  std::optional<Culprit> culprit = findCulprit(alone, file, seen.name);
  if (!culprit)
    culprit = findCulprit(*(shown = &input), file, seen.name);
  Finding finding;
  if (culprit && reduces)
    reduce(*shown, *culprit, finding.details);
  if (!culprit)
    culprit = Culprit{seen, "the-pipeline"};
  append_range(finding.details, culprit->difference.lines);
  finding.signature = culprit->signature();
  finding.severity = Severity::WrongResult;
  finding.summary =
      seen.name + (culprit->difference.outcome == FunctionResult::WrongValue
                       ? " computes something else after the passes"
                       : " is defined before the passes, and not after them");
  finding.pass = culprit->pass;
  finding.brokenSteps = culprit->causes();
  finding.blame = "the pass: no single pattern or folder of it can be left out "
                  "so that the results are right";
  if (const std::optional<Applied> &applied = culprit->applied) {
    finding.pattern = applied->pattern;
    finding.op = applied->op;
    finding.blame =
        (applied->pattern.empty() ? "the folder of '" + applied->opName + "'"
                                  : "the pattern") +
        ": without it, the results are right";
  }
  return finding;
}
