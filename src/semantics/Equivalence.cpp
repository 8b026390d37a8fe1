#include "src/semantics/Equivalence.h"

#include "src/semantics/Arguments.h"
#include "src/semantics/Native.h"
#include "src/semantics/Show.h"
#include "src/semantics/Triggers.h"

#include "mlir/IR/SymbolTable.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "llvm/ADT/MapVector.h"

#include <cmath>

using namespace mlir;

namespace rollfuzz::semantics {

/// A function gets this many trials, or as many as its steps allow.
static constexpr unsigned kMostTrials = 300, kLeastTrials = 6;
static constexpr uint64_t kStepsOfAllTrials = 30'000, kStepsOfOneTrial = 30'000;
/// Lowered code takes more steps to do the same.
static constexpr uint64_t kLoweredSteps = 100;

static bool allows(const Scalar &expected, const Scalar &found) {
  if (expected.isPoison || found.isPoison)
    return expected.isPoison;
  if (!expected.format || expected.bits == found.bits)
    return expected.bits == found.bits;
  Scalar other(found.bits, expected.format);
  if (expected.real().isNaN() || other.real().isNaN())
    return expected.real().isNaN() == other.real().isNaN();
  return expected.error > 0 &&
         std::abs(expected.toDouble() - other.toDouble()) <= expected.error;
}

static TypeRange argumentTypesOf(Operation *function) {
  return function->getRegion(0).getArgumentTypes();
}

static ArrayRef<Type> resultTypesOf(Operation *function) {
  return cast<FunctionOpInterface>(function).getResultTypes();
}

namespace {
/// A result, what a memref among the arguments holds at the end, or all that
/// was printed.
struct Observed {
  enum Kind : uint8_t { Result, Argument, Printed };

  std::string label() const {
    std::string number = std::to_string(position);
    return kind == Result     ? "result " + number
           : kind == Argument ? "argument " + number + " at the end"
                              : "it prints";
  }

  Kind kind;
  size_t position;
  /// Null for what was printed.
  Type type;
  std::optional<Datum> value;
};
using Observations = SmallVector<Observed, 6>;

/// One function, before and after, for one width of `index`.
class Pair {
public:
  Pair(Operation *before, Operation *after, unsigned indexWidth,
       const Comparison &how);

  /// With `isCompiled`, what comes after is run as machine code.
  FunctionResult compare(bool isCompiled);
  /// The interpreter could run what came before, and not what came after.
  bool lacksTarget = false;

private:
  Datum contentsOf(const Datum &value, Type type, Memory &memory);
  Observations observe(const Trial &trial, ArrayRef<Datum> results,
                       Memory &memory, ArrayRef<Scalar> printed);
  Observations runSource(const Trial &trial);
  /// Notes that this trial differs. True if it is the one to show.
  bool isToShow(FunctionResult::Outcome outcome);
  void show(FunctionResult::Outcome outcome, Trial trial, const Twine &expected,
            const Twine &found);
  /// Whether there was anything to compare.
  bool judge(const Trial &trial, ArrayRef<Observed> expected,
             Observations found);
  bool interpretTarget(const Trial &trial, ArrayRef<Observed> expected);
  bool compileTarget(ArrayRef<Trial> trials);
  FunctionResult tryAll(bool isCompiled);

  Operation *before, *after;
  const Comparison &how;
  Layouts layouts;
  Machine source{layouts, true}, target{layouts, false};
  uint64_t stepsOfOneTrial = kStepsOfOneTrial;
  /// The worst so far.
  FunctionResult difference;
  /// Those of the suspect in this trial, and in each trial that differed.
  Triggers triggers = 0, needed = ~0U;
};
} // namespace

Pair::Pair(Operation *before, Operation *after, unsigned indexWidth,
           const Comparison &how)
    : before(before), after(after), how(how), layouts(indexWidth) {
  target.widensIntegers = how.widensIntegers;
  if (!how.suspect.empty())
    source.watch = [this](const Step &step) {
      if (step.name() == this->how.suspect)
        triggers |=
            triggersOf(step, this->how.widensIntegers ? this->after : nullptr);
    };
}

Datum Pair::contentsOf(const Datum &value, Type type, Memory &memory) {
  if (isa<BaseMemRefType>(type))
    return viewIn(value, type, memory, layouts).read(memory);
  Datum contents = value;
  // Addresses may rightly differ.
  if (!isa<TensorType>(type))
    for (auto [lane, leaf] : llvm::zip(contents.lanes, layouts.of(type).leaves))
      lane.isPoison |= leaf.isPointer;
  return contents;
}

Observations Pair::observe(const Trial &trial, ArrayRef<Datum> results,
                           Memory &memory, ArrayRef<Scalar> printed) {
  Observations all;
  for (auto [at, type] : llvm::enumerate(resultTypesOf(before)))
    all.push_back(
        {Observed::Result, at, type, contentsOf(results[at], type, memory)});
  size_t block = 0;
  for (auto [at, type] : llvm::enumerate(argumentTypesOf(before))) {
    if (!isa<BaseMemRefType>(type))
      continue;
    all.push_back({Observed::Argument, at, type});
    if (memory.blocks[block].isLive)
      all.back().value = contentsOf(trial.arguments[at], type, memory);
    // An unranked one has a block for its descriptor too.
    block += isa<MemRefType>(type) ? 1 : 2;
  }
  all.push_back({Observed::Printed, 0, nullptr, Datum(printed)});
  return all;
}

Observations Pair::runSource(const Trial &trial) {
  source.reset(trial.memory, stepsOfOneTrial);
  triggers = 0;
  Data results = source.call(before, trial.arguments);
  return observe(trial, results, source.memory, source.printed);
}

bool Pair::isToShow(FunctionResult::Outcome outcome) {
  bool isPlainer = nameFirstOf(needed) != nameFirstOf(needed & triggers);
  needed &= triggers;
  return !difference.differs() || isPlainer ||
         (outcome < difference.outcome && how.suspect.empty());
}

void Pair::show(FunctionResult::Outcome outcome, Trial trial,
                const Twine &expected, const Twine &found) {
  difference = {"", outcome};
  std::vector<std::string> &lines = difference.lines;
  for (auto [at, type] : llvm::enumerate(argumentTypesOf(before)))
    lines.push_back(
        "argument " + std::to_string(at) + ": " +
        showDatum(contentsOf(trial.arguments[at], type, trial.memory), type,
                  layouts));
  lines.push_back(("before, " + expected).str());
  lines.push_back(("after,  " + found).str());
  if (layouts.indexWidth != 64)
    lines.emplace_back("both with an index of 32 bits");
  if (source.usedFolder)
    lines.emplace_back(
        "an op had its meaning from its folder, so that may be what is wrong");
}

/// A number is widened, or taken as bits, on its way to be printed.
static void narrowPrinted(Datum &found, const Datum &expected) {
  for (auto [lane, model] : llvm::zip(found.lanes, expected.lanes)) {
    if (lane.width() < model.width() ||
        (lane.format && lane.format != model.format))
      unknown("a number that is printed as another type");
    lane.bits = lane.bits.trunc(model.width());
    lane.format = model.format;
  }
}

bool Pair::judge(const Trial &trial, ArrayRef<Observed> expected,
                 Observations found) {
  bool hasCompared = false;
  narrowPrinted(*found.back().value, *expected.back().value);
  for (auto [right, actual] : llvm::zip(expected, found)) {
    if (!right.value)
      continue;
    const Datum &want = *right.value;
    size_t lane = 0;
    bool isAlike = actual.value && actual.value->shape == want.shape &&
                   actual.value->lanes.size() == want.lanes.size();
    for (; isAlike && lane < want.lanes.size() &&
           allows(want.lanes[lane], actual.value->lanes[lane]);
         ++lane)
      hasCompared |= !want.lanes[lane].isPoison;
    if (isAlike && lane == want.lanes.size())
      continue;
    bool isPoison = isAlike && actual.value->lanes[lane].isPoison;
    FunctionResult::Outcome outcome =
        isPoison ? FunctionResult::NewlyUndefined : FunctionResult::WrongValue;
    // A folder does not tell when its op is undefined.
    if ((isPoison && source.usedFolder) || !isToShow(outcome))
      continue;
    show(outcome, trial,
         right.label() + ": " + showDatum(want, right.type, layouts, lane),
         right.label() + ": " +
             (actual.value ? showDatum(*actual.value, right.type, layouts, lane)
                           : "it is freed"));
  }
  return hasCompared;
}

bool Pair::interpretTarget(const Trial &trial, ArrayRef<Observed> expected) {
  target.reset(trial.memory, kLoweredSteps * (source.steps + 100));
  try {
    Data results = target.call(after, target.convert(trial.arguments,
                                                     argumentTypesOf(before),
                                                     argumentTypesOf(after)));
    results =
        target.convert(results, resultTypesOf(after), resultTypesOf(before));
    return judge(trial, expected,
                 observe(trial, results, target.memory, target.printed));
  } catch (const Stop &stop) {
    if (stop.kind != Stop::Undefined)
      throw;
    // What the source leaves open, lowered code may branch on.
    if (source.madePoison || source.usedFolder || !target.current ||
        !isToShow(FunctionResult::NewlyUndefined))
      return false;
    show(FunctionResult::NewlyUndefined, trial, "it is defined",
         "'" + target.current->getName().getStringRef() +
             "' is undefined: " + stop.reason);
    return true;
  }
}

bool Pair::compileTarget(ArrayRef<Trial> trials) {
  if (!haveSameLanes(argumentTypesOf(before), argumentTypesOf(after),
                     layouts) ||
      !haveSameLanes(resultTypesOf(before), resultTypesOf(after), layouts))
    unknown(kNoConvention);
  auto agree = [&](Operation *function, bool &wasLowered) {
    bool hasCompared = false;
    std::vector<Trial> endings =
        runNatively(function, trials, target, wasLowered);
    for (auto [trial, ending] : llvm::zip(trials, endings))
      hasCompared |=
          judge(trial, runSource(trial),
                observe(trial,
                        target.regroup(ending.arguments, resultTypesOf(before)),
                        ending.memory, {}));
    return hasCompared;
  };
  bool wasLowered = false, hasCompared = agree(after, wasLowered);
  if (!difference.differs() || !wasLowered)
    return hasCompared;
  // The mistake may be in that further lowering, if it spoils the source too.
  FunctionResult suspected = std::exchange(difference, {});
  agree(before, wasLowered);
  if (std::exchange(difference, {}).differs())
    unknown("a right lowering of it to machine code");
  difference = suspected;
  return true;
}

static Operation *outermost(Operation *op) {
  return op->getParentOp() ? outermost(op->getParentOp()) : op;
}

FunctionResult Pair::tryAll(bool isCompiled) {
  constexpr size_t kMostCompiled = 48;
  // Then one trial that can be judged says as much as all.
  bool isOneEnough = OperationEquivalence::isEquivalentTo(
      outermost(before), outermost(after),
      OperationEquivalence::IgnoreLocations);
  unsigned trials = argumentTypesOf(before).empty() ? 1 : kMostTrials;
  ArgumentDrawer drawer(before, layouts);
  std::vector<Trial> defined;
  std::string excuse = "its results are poison, or left open";
  bool hasCompared = false, usedFolder = false;
  uint64_t steps = 0, longest = 0;
  for (unsigned number = 0;
       number < trials && !(isOneEnough && hasCompared) &&
       defined.size() < kMostCompiled &&
       (number < kLeastTrials || steps < kStepsOfAllTrials) &&
       (difference.outcome != FunctionResult::WrongValue || needed != 0);
       ++number) {
    source.steps = target.steps = 0;
    bool isInTarget = false;
    try {
      Trial trial = drawer.draw(number);
      for (const Memory::Block &block : trial.memory.blocks)
        steps += block.bytes.size() / 4;
      for (const Datum &argument : trial.arguments)
        steps += argument.lanes.size() / 2;
      Observations expected = runSource(trial);
      usedFolder |= source.usedFolder;
      longest = std::max(longest, source.steps);
      stepsOfOneTrial = std::min(kStepsOfOneTrial, 8 * longest + 1000);
      isInTarget = true;
      if (isCompiled)
        defined.push_back(std::move(trial));
      else
        hasCompared |= interpretTarget(trial, expected);
    } catch (const Stop &stop) {
      lacksTarget = isInTarget && stop.kind == Stop::Unknown &&
                    stop.reason != kNoConvention;
      if (stop.kind == Stop::Unknown)
        throw;
      if (stop.kind == Stop::TooLong)
        excuse = stop.reason;
      else if (isInTarget)
        excuse = "the output may be undefined, but that is not sure";
      else
        excuse = "it is undefined on the arguments that were tried";
      // A loop's bound may be any number, so one long trial must not be the
      // last.
      if (stop.kind == Stop::TooLong && !isInTarget && hasCompared)
        source.steps = std::min(source.steps, kStepsOfAllTrials / 50);
      constexpr uint64_t kStepsOfAStop = 50;
      steps += kStepsOfAStop;
    }
    steps += source.steps + target.steps / 4;
  }
  lacksTarget = false;
  stepsOfOneTrial = kStepsOfOneTrial;
  if (!defined.empty())
    hasCompared = compileTarget(defined);
  if (!hasCompared)
    return {"", FunctionResult::NotRun, excuse};
  return {"", FunctionResult::Same,
          isCompiled   ? "compiled"
          : usedFolder ? "interpreted, with folders"
                       : "interpreted"};
}

FunctionResult Pair::compare(bool isCompiled) {
  FunctionResult result;
  try {
    result = tryAll(isCompiled);
  } catch (const Stop &stop) {
    result.reason = stop.kind == Stop::Unknown ? "no meaning for " + stop.reason
                                               : stop.reason;
  }
  if (!difference.differs())
    return result;
  difference.reason = isCompiled ? "compiled" : "interpreted";
  difference.trigger = nameFirstOf(needed);
  return difference;
}

static FunctionResult compareAtWidth(Operation *before, Operation *after,
                                     unsigned width, const Comparison &how) {
  if (how.alwaysCompiles)
    return Pair(before, after, width, how).compare(/*isCompiled=*/true);
  Pair pair(before, after, width, how);
  FunctionResult result = pair.compare(/*isCompiled=*/false);
  if (result.outcome != FunctionResult::NotRun || !pair.lacksTarget ||
      !how.mayCompile || width != 64 || !mayRunNatively(after))
    return result;
  return Pair(before, after, width, how).compare(/*isCompiled=*/true);
}

static bool mayShowAnything(Operation *function) {
  auto visit = [](Operation *op) {
    return op->getName().getStringRef() == "vector.print" ||
                   op->hasAttr("callee")
               ? WalkResult::interrupt()
               : WalkResult::advance();
  };
  return !resultTypesOf(function).empty() ||
         llvm::any_of(argumentTypesOf(function),
                      llvm::IsaPred<BaseMemRefType>) ||
         function->walk(visit).wasInterrupted();
}

static FunctionResult comparePair(Operation *before, Operation *after,
                                  const Comparison &how) {
  if (!mayShowAnything(before))
    return {"", FunctionResult::NotRun, kShowsNothing};
  if (!after)
    return {"", FunctionResult::NotRun, "the output has no such function"};
  if (!how.mayNarrowIndex)
    return compareAtWidth(before, after, 64, how);
  // Either width excuses it. A difference at 64 bits alone may be the
  // narrowing.
  FunctionResult narrow = compareAtWidth(before, after, 32, how);
  if (narrow.outcome == FunctionResult::Same)
    return narrow;
  FunctionResult wide = compareAtWidth(before, after, 64, how);
  bool isSame = wide.outcome == FunctionResult::Same;
  return isSame || (wide.differs() && wide.outcome == narrow.outcome) ? wide
                                                                      : narrow;
}

using Functions =
    llvm::MapVector<std::string, Operation *, std::map<std::string, unsigned>>;

static Functions functionsIn(Operation *root) {
  Functions functions;
  root->walk<WalkOrder::PreOrder>([&](FunctionOpInterface function) {
    if (function.isExternal() ||
        function->getName().getDialectNamespace() == "transform")
      return WalkResult::skip();
    std::string name;
    for (Operation *op = function; op; op = op->getParentOp())
      if (auto own = op->getAttrOfType<StringAttr>("sym_name"))
        name.insert(0, "@" + own.str() + (name.empty() ? "" : "::"));
    // Modules need no names, so two functions may have one.
    while (!functions.insert({name, function}).second)
      name += "'";
    return WalkResult::skip();
  });
  return functions;
}

/// A pass may take any other to be called only as the module calls it.
static bool isPublic(Operation *function) {
  Attribute linkage = function->getAttr("linkage");
  auto visibility = function->getAttrOfType<StringAttr>("sym_visibility");
  return (!visibility || visibility == "public") &&
         (!linkage || StringRef(textOf(linkage)).contains("external"));
}

static Operation *findCounterpart(const std::string &name,
                                  const Functions &targets) {
  // A GPU's module stays as it is, beside its copy in SPIR-V.
  size_t module = name.rfind('@', name.rfind("::@"));
  Operation *copy =
      targets.lookup(std::string(name).insert(module + 1, "__spv__"));
  return copy ? copy : targets.lookup(name);
}

std::vector<FunctionResult>
compareFunctions(Operation *before, Operation *after, const Comparison &how) {
  std::vector<FunctionResult> results;
  Functions sources = functionsIn(before), targets = functionsIn(after);
  for (auto &[name, function] : sources) {
    if (!how.only.empty() && name != how.only)
      continue;
    // Namesakes are told apart by their order, unless one has come or gone.
    bool isAmbiguous = (sources.count(name + "'") || name.back() == '\'') &&
                       sources.size() != targets.size();
    if (isPublic(function))
      results.push_back(comparePair(
          function, isAmbiguous ? nullptr : findCounterpart(name, targets),
          how));
    else
      results.push_back({"", FunctionResult::NotRun,
                         "it is private, and runs only where it is called"});
    results.back().name = name;
  }
  return results;
}

Operation *isolateFunction(Operation *root, const std::string &name) {
  Functions functions = functionsIn(root);
  Operation *kept = functions.lookup(name);
  if (name.back() != '\'')
    for (auto &[other, function] : llvm::reverse(functions))
      if (function != kept && SymbolTable::symbolKnownUseEmpty(function, root))
        function->erase();
  return kept;
}

} // namespace rollfuzz::semantics
