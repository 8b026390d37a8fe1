#include "src/semantics/Equivalence.h"

#include "src/semantics/Arguments.h"
#include "src/semantics/Native.h"

#include "mlir/IR/SymbolTable.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringExtras.h"

#include <cmath>

using namespace mlir;

namespace rollfuzz::semantics {

/// A function gets this many trials, or as many as its steps allow.
static constexpr unsigned kMostTrials = 300, kLeastTrials = 6;
static constexpr uint64_t kStepsOfAllTrials = 30'000, kStepsOfOneTrial = 30'000;
/// Lowered code takes more steps to do the same.
static constexpr uint64_t kLoweredSteps = 100;

static std::string showScalar(const Scalar &scalar, const Leaf &leaf) {
  if (scalar.isPoison)
    return "poison";
  if (!leaf.format)
    return leaf.width == 1 ? (scalar.bits.isZero() ? "false" : "true")
                           : llvm::toString(scalar.bits, 10, !leaf.isUnsigned);
  llvm::SmallString<32> text;
  APFloat(*leaf.format, scalar.bits).toString(text, 0, 6);
  return text.str().lower() +
         (text.find_first_of(".EIN") == StringRef::npos ? ".0" : "");
}

/// A long list is shown only around the lane `focus`.
static std::string showDatum(const Datum &value, Type type, Layouts &layouts,
                             size_t focus = 0) {
  constexpr size_t kMostLanes = 16;
  ArrayRef<Leaf> leaves = layouts.ofElement(type).leaves;
  size_t count = value.lanes.size(),
         first = count > kMostLanes ? focus - std::min<size_t>(focus, 2) : 0;
  SmallVector<std::string> parts(first > 0,
                                 "... from " + std::to_string(first) + ":");
  for (size_t at = first; at < std::min(count, first + kMostLanes); ++at)
    parts.push_back(showScalar(value.lanes[at], leaves[at % leaves.size()]));
  if (first + kMostLanes < count)
    parts.emplace_back("...");
  std::string text = llvm::join(parts, ", ");
  auto shaped = dyn_cast<ShapedType>(type);
  if (!shaped)
    return count == 1 ? text : "(" + text + ")";
  std::string shape;
  for (int64_t size : shaped.hasStaticShape() ? Index() : value.shape)
    shape += (shape.empty() ? " of shape " : "x") + std::to_string(size);
  return "[" + text + "]" + shape;
}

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

static SmallVector<Type> resultTypesOf(Operation *function) {
  return SmallVector<Type>(
      cast<FunctionOpInterface>(function).getResultTypes());
}

namespace {
/// A result, or what a memref among the arguments holds at the end.
struct Observed {
  std::string label;
  Type type;
  std::optional<Datum> value;
};

/// One function, before and after, for one width of `index`.
class Pair {
public:
  Pair(Operation *before, Operation *after, unsigned indexWidth)
      : before(before), after(after), layouts(indexWidth) {}

  /// With `isCompiled`, what comes after is run as machine code.
  FunctionResult compare(bool isCompiled);
  /// The interpreter could run what came before, and not what came after.
  bool lacksTarget = false;

private:
  std::optional<std::string> findObstacle();
  Datum contentsOf(const Datum &value, Type type, Memory &memory);
  std::vector<Observed> observe(const Trial &trial, ArrayRef<Datum> results,
                                Memory &memory);
  std::vector<Observed> runSource(const Trial &trial);
  FunctionResult differ(FunctionResult::Outcome outcome, Trial trial,
                        const Twine &expected, const Twine &found);
  /// Whether there was anything to compare.
  bool judge(const Trial &trial, ArrayRef<Observed> expected,
             ArrayRef<Observed> found);
  bool interpretTarget(const Trial &trial, ArrayRef<Observed> expected);
  bool compileTarget(ArrayRef<Trial> trials);
  FunctionResult tryAll(bool isCompiled);

  Operation *before, *after;
  Layouts layouts;
  Machine source{layouts, true}, target{layouts, false};
  uint64_t stepsOfOneTrial = kStepsOfOneTrial;
  /// The worst so far.
  FunctionResult difference;
};
} // namespace

Datum Pair::contentsOf(const Datum &value, Type type, Memory &memory) {
  if (isa<BaseMemRefType>(type))
    return View::of(value.lanes, layouts.ofElement(type)).read(memory);
  Datum contents = value;
  // Addresses may rightly differ.
  if (!isa<TensorType>(type))
    for (auto [lane, leaf] : llvm::zip(contents.lanes, layouts.of(type).leaves))
      lane.isPoison |= leaf.isPointer;
  return contents;
}

std::vector<Observed> Pair::observe(const Trial &trial, ArrayRef<Datum> results,
                                    Memory &memory) {
  std::vector<Observed> all;
  for (auto [at, type] : llvm::enumerate(resultTypesOf(before)))
    all.push_back({"result " + std::to_string(at), type,
                   contentsOf(results[at], type, memory)});
  size_t block = 0;
  for (auto [at, type] :
       llvm::enumerate(before->getRegion(0).getArgumentTypes())) {
    if (!isa<MemRefType>(type))
      continue;
    all.push_back({"argument " + std::to_string(at) + " at the end", type});
    if (memory.blocks[block++].isLive)
      all.back().value = contentsOf(trial.arguments[at], type, memory);
  }
  return all;
}

std::vector<Observed> Pair::runSource(const Trial &trial) {
  source.reset(trial.memory, stepsOfOneTrial);
  return observe(trial, source.call(before, trial.arguments), source.memory);
}

FunctionResult Pair::differ(FunctionResult::Outcome outcome, Trial trial,
                            const Twine &expected, const Twine &found) {
  FunctionResult made{"", outcome};
  for (auto [at, type] :
       llvm::enumerate(before->getRegion(0).getArgumentTypes()))
    made.lines.push_back(
        "argument " + std::to_string(at) + ": " +
        showDatum(contentsOf(trial.arguments[at], type, trial.memory), type,
                  layouts));
  made.lines.push_back(("before, " + expected).str());
  made.lines.push_back(("after,  " + found).str());
  if (layouts.indexWidth != 64)
    made.lines.emplace_back("both with an index of 32 bits");
  if (source.usedFolder)
    made.lines.emplace_back(
        "an op had its meaning from its folder, so that may be what is wrong");
  return made;
}

bool Pair::judge(const Trial &trial, ArrayRef<Observed> expected,
                 ArrayRef<Observed> found) {
  bool hasCompared = false;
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
    // A folder does not tell when its op is undefined.
    if ((isPoison && source.usedFolder) ||
        difference.outcome == FunctionResult::WrongValue ||
        (isPoison && difference.differs()))
      continue;
    difference = differ(
        isPoison ? FunctionResult::NewlyUndefined : FunctionResult::WrongValue,
        trial, right.label + ": " + showDatum(want, right.type, layouts, lane),
        right.label + ": " +
            (actual.value ? showDatum(*actual.value, right.type, layouts, lane)
                          : "it is freed"));
  }
  return hasCompared;
}

bool Pair::interpretTarget(const Trial &trial, ArrayRef<Observed> expected) {
  target.reset(trial.memory, kLoweredSteps * (source.steps + 100));
  try {
    Data results = target.call(
        after, target.regroup(trial.arguments,
                              after->getRegion(0).getArgumentTypes()));
    return judge(trial, expected,
                 observe(trial, target.regroup(results, resultTypesOf(before)),
                         target.memory));
  } catch (const Stop &stop) {
    if (stop.kind != Stop::Undefined)
      throw;
    // What the source leaves open, lowered code may branch on.
    if (source.madePoison || source.usedFolder || difference.differs())
      return false;
    difference = differ(FunctionResult::NewlyUndefined, trial, "it is defined",
                        "'" + target.current->getName().getStringRef() +
                            "' is undefined: " + stop.reason);
    return true;
  }
}

bool Pair::compileTarget(ArrayRef<Trial> trials) {
  auto agree = [&](Operation *function, bool &wasLowered) {
    bool hasCompared = false;
    std::vector<Trial> endings =
        runNatively(function, trials, target, wasLowered);
    for (auto [trial, ending] : llvm::zip(trials, endings))
      hasCompared |=
          judge(trial, runSource(trial),
                observe(trial,
                        target.regroup(ending.arguments, resultTypesOf(before)),
                        ending.memory));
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

std::optional<std::string> Pair::findObstacle() {
  TypeRange arguments = before->getRegion(0).getArgumentTypes();
  SmallVector<Type> results = resultTypesOf(before);
  if (results.empty() && llvm::none_of(arguments, llvm::IsaPred<MemRefType>))
    return "it gives no result, and takes no memref";
  if (!after)
    return "the output has no such function";
  if (!haveSameLanes(arguments, after->getRegion(0).getArgumentTypes(),
                     layouts) ||
      !haveSameLanes(results, resultTypesOf(after), layouts))
    return "its arguments or results have other bits after the passes";
  return std::nullopt;
}

FunctionResult Pair::tryAll(bool isCompiled) {
  constexpr size_t kMostCompiled = 48;
  if (std::optional<std::string> obstacle = findObstacle())
    return {"", FunctionResult::NotRun, *obstacle};
  ArgumentDrawer drawer(before, layouts);
  std::vector<Trial> defined;
  std::string excuse = "its results are poison, or left open";
  bool hasCompared = false, usedFolder = false;
  uint64_t steps = 0, longest = 0;
  for (unsigned number = 0;
       number < kMostTrials && defined.size() < kMostCompiled &&
       (number < kLeastTrials || steps < kStepsOfAllTrials) &&
       difference.outcome != FunctionResult::WrongValue;
       ++number) {
    source.steps = target.steps = 0;
    bool isInTarget = false;
    try {
      Trial trial = drawer.draw(number);
      for (const Memory::Block &block : trial.memory.blocks)
        steps += block.bytes.size() / 4;
      for (const Datum &argument : trial.arguments)
        steps += argument.lanes.size() / 2;
      std::vector<Observed> expected = runSource(trial);
      usedFolder |= source.usedFolder;
      longest = std::max(longest, source.steps);
      stepsOfOneTrial = std::min(kStepsOfOneTrial, 8 * longest + 1000);
      isInTarget = true;
      if (isCompiled)
        defined.push_back(std::move(trial));
      else
        hasCompared |= interpretTarget(trial, expected);
    } catch (const Stop &stop) {
      lacksTarget = isInTarget && stop.kind == Stop::Unknown;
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
  return difference;
}

static FunctionResult compareAtWidth(Operation *before, Operation *after,
                                     unsigned width, const Comparison &how) {
  if (how.alwaysCompiles)
    return Pair(before, after, width).compare(/*isCompiled=*/true);
  Pair pair(before, after, width);
  FunctionResult result = pair.compare(/*isCompiled=*/false);
  if (result.outcome != FunctionResult::NotRun || !pair.lacksTarget ||
      !how.mayCompile || width != 64 || !mayRunNatively(after))
    return result;
  return Pair(before, after, width).compare(/*isCompiled=*/true);
}

static FunctionResult comparePair(Operation *before, Operation *after,
                                  const Comparison &how) {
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
          function, isAmbiguous ? nullptr : targets.lookup(name), how));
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
