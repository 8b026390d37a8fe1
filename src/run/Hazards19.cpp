// The causes that only MLIR 19 has.

#include "src/actions/Effects.h"
#include "src/case/Printer.h"
#include "src/oracle/DriverBugs.h"
#include "src/run/Hazards.h"

#include "mlir/IR/BuiltinOps.h"

using namespace rollfuzz;

void Hazards::stepLoggedOn19(const Step &step) {
  if (step.kind == StepKind::Cast)
    loggedCasts.push_back(
        {step.subject, step.mappedKey.size() == 1
                           ? run.bound.idOf(step.mappedKey.front())
                           : kNone});
  if (!run.call)
    return;
  if (step.kind == StepKind::CreateBlock && run.call->converts)
    run.log.foresee("sanity/crash/cast-in-detached-region", Severity::Crash,
                    [](Finding &finding) {
                      finding.summary = "a signature conversion asks a region "
                                        "with no op for its context";
                    });
  if (step.kind != StepKind::ReplaceOp ||
      run.call->kind != CallKind::EraseBlock)
    return;
  if (Id op = run.bound.idOf(step.subject);
      op != kNone && run.model.ir.ops[op].erased)
    run.log.foresee("sanity/crash/erased-block-replaces-again", Severity::Crash,
                    [&](Finding &finding) {
                      finding.summary = "`eraseBlock` erases " +
                                        opName(run.model.ir, op) +
                                        ", which is already replaced";
                    });
}

/// Settling a cast moves its uses to another value, and logs nothing.
void Hazards::checkRewiredUses(mlir::ValueRange freed) {
  for (mlir::Value value : freed)
    for (auto [use, cast] : castUses)
      if (cast != value.getDefiningOp() &&
          llvm::is_contained(llvm::make_pointer_range(value.getUses()), use)) {
        expectsCrashInStep = true;
        run.log.foresee("sanity/crash/settled-cast-not-undone", Severity::Crash,
                        [&](Finding &finding) {
                          finding.summary =
                              "the rollback frees " +
                              run.trace.nameOf(value.getImpl()) +
                              ", to which the driver has moved a cast's uses";
                        });
      }
}

void Hazards::undoBeginsOn19(const Step &step) {
  if (step.kind == StepKind::Cast) {
    llvm::erase_if(loggedCasts,
                   [&](LoggedCast cast) { return cast.op == step.subject; });
    checkRewiredUses(step.subjectAs<mlir::Operation>()->getResults());
  }
  if (step.kind == StepKind::CreateBlock)
    checkRewiredUses(step.subjectAs<mlir::Block>()->getArguments());
  auto origin = static_cast<CallKind>(step.origin);
  if (step.kind != StepKind::ReplaceValue || step.mappedKey.empty() ||
      (origin != CallKind::InlineBlock && origin != CallKind::ReplaceUses))
    return;
  expectsCrashInRollback = true;
  run.log.foresee("snapshot/mapping-left/argument-was-already-mapped",
                  Severity::Crash, [&](Finding &finding) {
                    finding.summary =
                        "the rollback erases the wrong key, the "
                        "start of the chain and not its end, for " +
                        run.trace.nameOf(step.subject);
                  });
}

/// Whether one of the cast's users casts its result back to the input's type.
static bool isCastBack(mlir::Operation *cast) {
  return llvm::any_of(cast->getUsers(), [&](mlir::Operation *user) {
    return llvm::isa<mlir::UnrealizedConversionCastOp>(user) &&
           llvm::equal(user->getResultTypes(), cast->getOperandTypes());
  });
}

/// Whether the commit will give a logged cast, for an input, the result of one
/// that was made after it.
bool Hazards::readsLaterCast(const DriverState &state, size_t index) const {
  auto *cast = objectAt<mlir::Operation>(loggedCasts[index].op);
  for (mlir::Value input : cast->getOperands()) {
    const Entry *entry = state.find(Table::Mapping, {input.getImpl()});
    if (!entry)
      continue;
    auto target = mlir::Value::getFromOpaquePointer(entry->value.front());
    for (LoggedCast later : llvm::drop_begin(loggedCasts, index + 1))
      if (objectAt<mlir::Operation>(later.op)->getResult(0) == target &&
          target.getType() == input.getType())
        return true;
  }
  return false;
}

void Hazards::attemptStands(const DriverState &state) {
  hadRoundTrip = hadCastOfLaterCast = false;
  castUses.clear();
  for (auto [index, logged] : llvm::enumerate(loggedCasts)) {
    auto *cast = objectAt<mlir::Operation>(logged.op);
    hadRoundTrip |= isCastBack(cast);
    hadCastOfLaterCast |= readsLaterCast(state, index);
    for (mlir::OpOperand &use : cast->getUses())
      castUses.emplace_back(&use, cast);
  }
}

static bool standsForErasedResult(const PlainIR &ir, Id value) {
  Ids leaves;
  appendLeaves(ir, value, leaves);
  return llvm::any_of(leaves, [&](Id leaf) {
    const PlainValue &info = ir.values[leaf];
    return info.fate == Fate::Dropped && ir.ops[info.op].kind != OpKind::Anchor;
  });
}

/// Whether it is a block argument that ends up as a value of another type,
/// other than by a signature conversion.
static bool changesTypeUnconverted(const PlainIR &ir, Id value) {
  const PlainValue &info = ir.values[value];
  if (info.block == kNone || info.fate != Fate::UsesReplaced)
    return false;
  const PlainValue &target = ir.values[ir.list(info.targets).front()];
  Ids leaves;
  appendLeaves(ir, value, leaves);
  return (target.block == kNone || !ir.blocks[target.block].converted) &&
         (ir.values[leaves.front()].type != info.type ||
          (target.fate == Fate::View && target.type != info.type));
}

void Hazards::outputIsWrong() {
  const PlainIR &ir = run.model.ir;
  auto blame = [&](const char *signature, const std::string &summary) {
    run.log.foresee(signature, Severity::WrongIR,
                    [&](Finding &finding) { finding.summary = summary; });
  };
  if (hadRoundTrip)
    return blame(
        "reference/output/round-trip-cast",
        "a cast that is cast back loses all its uses, and not just that one");
  for (LoggedCast cast : loggedCasts)
    if (cast.key != kNone && ir.values[cast.key].fate == Fate::Dropped)
      return blame("reference/output/cast-overwrote-erasure",
                   "a cast of the erased " + valueName(ir, cast.key) +
                       " is taken for its replacement");
  for (size_t id = 0; id < ir.values.size(); ++id)
    if (changesTypeUnconverted(ir, id))
      return blame("reference/output/argument-changes-type",
                   valueName(ir, id) + " is replaced with a value of another "
                                       "type, and no cast is built");
  for (auto [id, value] : llvm::enumerate(ir.values))
    if ((value.fate == Fate::OpReplaced || value.fate == Fate::UsesReplaced) &&
        standsForErasedResult(ir, id))
      return blame(kErasedChain,
                   valueName(ir, id) +
                       " is replaced with a value that is erased");
  if (hadCastOfLaterCast)
    blame(
        "reference/output/cast-of-later-cast",
        "a cast's input is replaced by a later cast, which is taken for dead");
}
