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

void Hazards::undoBeginsOn19(const Step &step) {
  if (step.kind == StepKind::Cast)
    llvm::erase_if(loggedCasts,
                   [&](LoggedCast cast) { return cast.op == step.subject; });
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

void Hazards::attemptStands() {
  hadRoundTrip = llvm::any_of(loggedCasts, [](LoggedCast cast) {
    return isCastBack(objectAt<mlir::Operation>(cast.op));
  });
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
  Id home = ir.values[ir.list(info.targets).front()].block;
  Ids leaves;
  appendLeaves(ir, value, leaves);
  return (home == kNone || !ir.blocks[home].converted) &&
         ir.values[leaves.front()].type != info.type;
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
}
