#include "src/targets/pass/track/BadValues.h"

#include "mlir/IR/BuiltinOps.h"
#include "mlir/Interfaces/FunctionInterfaces.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::passes;

static constexpr StringRef kNullType = "null-type",
                           kNullOperand = "null-operand";

static bool hasNull(TypeRange types) {
  return llvm::is_contained(types, Type());
}

static bool hasNullInSignature(Operation *op) {
  auto function = dyn_cast<FunctionOpInterface>(op);
  if (!function)
    return false;
  auto attribute = op->getAttrOfType<TypeAttr>("function_type");
  auto type = attribute ? dyn_cast_or_null<FunctionType>(attribute.getValue())
                        : nullptr;
  return (attribute && !attribute.getValue()) ||
         (type && (hasNull(type.getInputs()) || hasNull(type.getResults())));
}

/// What is null in the object; empty if nothing is, or if it is freed.
static StringRef findNullIn(Serial serial) {
  const PoolObject &object = Pool::get().allObjects()[serial];
  if (!object.live || object.kind == ObjectKind::Block)
    return "";
  if (object.kind == ObjectKind::Argument)
    return object.as<detail::BlockArgumentImpl>()->getType() ? StringRef()
                                                             : kNullType;
  auto *op = object.as<Operation>();
  if (hasNull(op->getResultTypes()) ||
      (op->getNumRegions() && hasNullInSignature(op)))
    return kNullType;
  return llvm::is_contained(op->getOperands(), Value()) ? kNullOperand
                                                        : StringRef();
}

/// Where an object that has a null type has it.
static const char *placeOfNullType(const PoolObject &holder) {
  return holder.kind == ObjectKind::Argument                 ? "of-argument"
         : hasNull(holder.as<Operation>()->getResultTypes()) ? "of-result"
                                                             : "in-signature";
}

void BadValues::conversionBegins() {
  conversions.emplace_back(countObjects(), std::numeric_limits<Serial>::max());
}

void BadValues::conversionEnds() { conversions.back().second = countObjects(); }

void BadValues::look(Serial holder, int attempt, Deed deed) {
  if (holder != kNoSerial && !findNullIn(holder).empty())
    nulls.push_back({holder, attempt, /*isFromTypeCallback=*/false, deed});
}

void BadValues::attemptSucceeded(int attempt) {
  const AttemptRecord &record = journal.attempts[attempt];
  const Pool &pool = Pool::get();
  for (Serial made = record.firstObject; made < record.pastLastObject; ++made)
    look(made, attempt, {Deed::Made, made});
  for (size_t at = record.firstStep; at < journal.steps.size(); ++at)
    if (journal.steps[at].kind == StepKind::ModifyOp)
      look(pool.serialAt(journal.steps[at].subject), attempt,
           {Deed::Logged, static_cast<int64_t>(at)});
  look(pool.serialAt(record.root), attempt, {});
}

void BadValues::castMade(Operation *cast, int attempt) {
  // The driver casts an operand to the types that the converter gave.
  bool isForOperand =
      attempt != kNoAttempt &&
      llvm::all_of(
          ArrayRef(journal.steps)
              .drop_front(journal.attempts[attempt].firstStep)
              .take_front(8),
          [](const StepRecord &step) { return step.kind == StepKind::Cast; });
  if (isForOperand && hasNull(cast->getResultTypes()))
    nulls.push_back(
        {Pool::get().serialAt(cast), attempt, /*isFromTypeCallback=*/true});
}

std::optional<Culprit> BadValues::findNull() const {
  for (const Null &null : nulls) {
    StringRef what = findNullIn(null.holder);
    if (what.empty() || journal.attempts[null.attempt].undoneBy)
      continue;
    std::string name =
        journal.nameOf(Pool::get().allObjects()[null.holder].as<char>());
    return Culprit{what,
                   name + (what == kNullType ? " was given a null type"
                                             : " was given a null operand"),
                   null.attempt,
                   null.isFromTypeCallback ? StringRef(kBlameTypeCallback)
                                           : journal.blameOf(null.attempt),
                   null.deed,
                   what == kNullType
                       ? placeOfNullType(Pool::get().allObjects()[null.holder])
                       : ""};
  }
  return std::nullopt;
}

Culprit BadValues::findAuthor(Operation *op, Serial firstObject,
                              size_t firstStep, bool prefersMaker) const {
  auto byAttempt = [&](int attempt, const char *did, Deed deed) {
    return Culprit{"", did + journal.nameOf(op), attempt,
                   journal.blameOf(attempt), deed};
  };
  auto findModification = [&](Address modified,
                              const char *did) -> std::optional<Culprit> {
    for (size_t at = journal.steps.size(); at-- > firstStep;)
      if (const StepRecord &step = journal.steps[at];
          step.kind == StepKind::ModifyOp && step.subject == modified &&
          !step.isUndone && !step.isBracket && step.attempt != kNoAttempt)
        return byAttempt(step.attempt, did,
                         {Deed::Logged, static_cast<int64_t>(at)});
    return std::nullopt;
  };
  Serial serial = Pool::get().serialAt(op);
  if (std::optional<Culprit> modifier = findModification(op, "it modified ");
      modifier && !(prefersMaker && serial >= firstObject))
    return *modifier;
  if (serial >= firstObject) {
    Deed deed{Deed::Made, serial};
    if (int maker = journal.exactMakerOf(serial); maker != kNoAttempt)
      return byAttempt(maker, "it made ", deed);
    // Outside an attempt, the driver itself makes nothing but casts.
    bool isByCallback =
        !isa<UnrealizedConversionCastOp>(op) &&
        llvm::any_of(conversions, [&](std::pair<Serial, Serial> made) {
          return made.first <= serial && serial < made.second;
        });
    return {"", "it made " + journal.nameOf(op), kNoAttempt,
            isByCallback ? kBlameMaterialization : kBlamePass, deed};
  }
  // An op answers for what its regions yield.
  for (Region &region : op->getRegions())
    if (region.hasOneBlock() && region.front().mightHaveTerminator())
      if (Culprit yielder =
              findAuthor(&region.front().back(), firstObject, firstStep);
          yielder.attempt != kNoAttempt)
        return yielder;
  for (Value operand : op->getOperands())
    if (Operation *definer = operand ? operand.getDefiningOp() : nullptr)
      if (std::optional<Culprit> modifier = findModification(
              definer, "it modified the op that gives an operand to "))
        return *modifier;
  return {"",
          "it changed the IR around " + journal.nameOf(op) +
              ", and left that as it was",
          kNoAttempt, kBlamePass};
}

Deed BadValues::findLastMaterialization() const {
  Serial last = countObjects() - 1;
  Operation *op = liveOpAt(last);
  // What an earlier call returned is in use by now.
  bool isIt = op && !isa<UnrealizedConversionCastOp>(op) && op->use_empty() &&
              journal.exactMakerOf(last) == kNoAttempt;
  return isIt ? Deed{Deed::Made, last} : Deed();
}
