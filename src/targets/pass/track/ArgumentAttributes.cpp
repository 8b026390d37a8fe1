#include "src/targets/pass/track/ArgumentAttributes.h"

#include "mlir/IR/BuiltinOps.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::passes;

std::optional<ArgumentAttributes::Function>
ArgumentAttributes::read(Operation *op) {
  auto function =
      op->getNumRegions() ? dyn_cast<FunctionOpInterface>(op) : nullptr;
  if (!function || (!function.getArgAttrsAttr() && !function.getResAttrsAttr()))
    return std::nullopt;
  Function read{
      {llvm::to_vector(function.getArgumentTypes()),
       function.getArgAttrsAttr()},
      {llvm::to_vector(function.getResultTypes()), function.getResAttrsAttr()}};
  if (!function.isExternal())
    for (Value argument : function.front().getArguments())
      read.values.push_back(argument.getImpl());
  return read;
}

static Attribute attributeAt(ArrayAttr all, unsigned index, StringAttr name) {
  auto own = all && index < all.size() ? dyn_cast<DictionaryAttr>(all[index])
                                       : nullptr;
  return own ? own.get(name) : nullptr;
}

/// Where a type that has left its place may be now.
ArgumentAttributes::Positions ArgumentAttributes::followType(const Side &before,
                                                             const Side &after,
                                                             unsigned index) {
  Positions places;
  for (auto [at, type] : llvm::enumerate(after.types))
    if (type == before.types[index])
      places.push_back(at);
  // With no more of the type than before, they are still in their order.
  if (llvm::count(before.types, before.types[index]) ==
      static_cast<ptrdiff_t>(places.size()))
    return {places[llvm::count(ArrayRef(before.types).take_front(index),
                               before.types[index])]};
  return places;
}

/// `follow` gives where an entry has gone, or nothing if it cannot tell.
std::string ArgumentAttributes::findMisplaced(
    const Side &before, const Side &after, StringRef noun,
    function_ref<std::optional<Positions>(unsigned)> follow) {
  if (!before.attributes || before.attributes.size() != before.types.size())
    return "";
  for (auto [entry, own] :
       llvm::enumerate(before.attributes.getAsRange<DictionaryAttr>())) {
    unsigned index = entry;
    std::optional<Positions> places =
        own.empty() ? std::nullopt : follow(index);
    if (!places || llvm::is_contained(*places, index))
      continue;
    for (NamedAttribute attribute : own) {
      auto isAt = [&](unsigned at) {
        return attributeAt(after.attributes, at, attribute.getName()) ==
               attribute.getValue();
      };
      // To drop an attribute may be meant, but not to leave it to another.
      if (!isAt(index) || llvm::any_of(*places, isAt))
        continue;
      bool hasNewOwner = llvm::any_of(
          llvm::seq<unsigned>(0, before.types.size()), [&](unsigned other) {
            return other != index &&
                   attributeAt(before.attributes, other, attribute.getName()) ==
                       attribute.getValue() &&
                   llvm::is_contained(follow(other).value_or(Positions{index}),
                                      index);
          });
      if (!hasNewOwner)
        return llvm::formatv(
            "{0} {1} {2}, but its attribute '{3}' is still on {0} {1}", noun,
            index,
            places->empty()
                ? "is gone"
                : llvm::formatv("is now {0} {1}", noun, places->front()).str(),
            attribute.getName().getValue());
    }
  }
  return "";
}

/// The block arguments that have taken the place of `old`; nothing if it has no
/// entry, or if it is replaced by some other value.
static std::optional<SmallVector<BlockArgument>> findSuccessors(Address old,
                                                                Driver driver) {
  std::optional<Entry> entry = driver.find(Table::Mapping, {old});
  if (!entry)
    return std::nullopt;
  SmallVector<Value> values;
  for (Address address : entry->value) {
    Value value = Value::getFromOpaquePointer(address);
    if (auto cast = value.getDefiningOp<UnrealizedConversionCastOp>())
      llvm::append_range(values, cast.getInputs());
    else
      values.push_back(value);
  }
  if (!llvm::all_of(values, llvm::IsaPred<BlockArgument>))
    return std::nullopt;
  return llvm::map_to_vector(
      values, [](Value value) { return cast<BlockArgument>(value); });
}

void ArgumentAttributes::patternBegins(Operation *op) {
  open.push_back(read(op));
}

void ArgumentAttributes::patternEnds(bool succeeded, int attempt,
                                     Driver driver) {
  std::optional<Function> before = std::move(open.back());
  open.pop_back();
  if (!before || !succeeded)
    return;
  // The pattern has modified the function, or has made another.
  const Pool &pool = Pool::get();
  const AttemptRecord &record = journal.attempts[attempt];
  SmallVector<Serial, 2> candidates;
  for (Serial made = record.firstObject; made < record.pastLastObject; ++made)
    if (isa_and_nonnull<FunctionOpInterface>(liveOpAt(made)))
      candidates.push_back(made);
  if (!pool.isFreed(record.root) &&
      !driver.find(Table::ReplacedOps, {record.root}))
    candidates = {pool.serialAt(record.root)};
  if (candidates.size() != 1)
    return;
  std::optional<Function> after =
      read(pool.allObjects()[candidates[0]].as<Operation>());
  if (!after)
    return;

  auto byType = [](const Side &was, const Side &is,
                   unsigned index) -> std::optional<Positions> {
    Positions places = followType(was, is, index);
    if (places.empty() || was.types.size() == is.types.size())
      return std::nullopt;
    return places;
  };
  std::string ofArguments = findMisplaced(
      before->arguments, after->arguments, "argument",
      [&](unsigned index) -> std::optional<Positions> {
        auto successors = index < before->values.size()
                              ? findSuccessors(before->values[index], driver)
                              : std::nullopt;
        if (!successors)
          return byType(before->arguments, after->arguments, index);
        Positions places;
        for (BlockArgument successor : *successors)
          places.push_back(successor.getArgNumber());
        return places;
      });
  std::string ofResults = findMisplaced(
      before->results, after->results, "result", [&](unsigned index) {
        return byType(before->results, after->results, index);
      });
  if (!ofArguments.empty())
    misplaced.push_back({candidates[0], false, after->arguments.attributes,
                         attempt, ofArguments});
  if (!ofResults.empty())
    misplaced.push_back(
        {candidates[0], true, after->results.attributes, attempt, ofResults});
}

void ArgumentAttributes::passSucceeded() {
  for (const Misplaced &each : std::exchange(misplaced, {})) {
    Operation *function = liveOpAt(each.function);
    std::optional<Function> now = function ? read(function) : std::nullopt;
    if (!now || journal.attempts[each.attempt].undoneBy ||
        (each.isOfResults ? now->results : now->arguments).attributes !=
            each.attributes)
      continue;
    journal.addBreach(
        {Oracle::Pattern, "misplaced-attribute",
         journal.familyOf(each.attempt)},
        Severity::WrongIR, each.attempt,
        "a function's signature changes, and its attributes do not follow",
        {each.detail});
  }
}
