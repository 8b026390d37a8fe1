#include "src/run/Hazards.h"

#include "src/case/Printer.h"
#include "src/oracle/DriverBugs.h"
#include "src/probe/Version.h"

#include "mlir/IR/BuiltinOps.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/SmallPtrSet.h"

using namespace rollfuzz;

static constexpr const char *kHiddenCast =
    "reference/output/cast-of-several-hidden";

static bool comesFrom(const Step &step, CallKind kind) {
  return step.origin == static_cast<int>(kind);
}

void rollfuzz::foreseeFailedRule(RunState &run, const ConverterRecipe &recipe,
                                 TypeKind type) {
  if (recipe.style != RuleStyle::ByValue)
    return;
  run.log.foresee(
      "converter/types/uncached-failure", Severity::WrongIR,
      [&](Finding &finding) {
        finding.summary =
            "a context-aware converter takes its rule's failure for " +
            typeNames(type) + " as a conversion to no types";
      });
}

/// Whether going back from `cast`, through casts that supply all the inputs of
/// the one before, goes round for ever without meeting the types of its
/// results.
static bool searchesForever(mlir::Operation *cast) {
  llvm::SmallPtrSet<mlir::Operation *, 8> seen;
  for (mlir::Operation *at = cast; seen.insert(at).second;) {
    mlir::OperandRange inputs = at->getOperands();
    if (inputs.empty() || llvm::is_contained(inputs, mlir::Value()) ||
        llvm::equal(inputs.getTypes(), cast->getResultTypes()))
      return false;
    at = inputs.front().getDefiningOp<mlir::UnrealizedConversionCastOp>();
    if (!at || !llvm::equal(at->getResults(), inputs))
      return false;
  }
  return true;
}

void rollfuzz::foreseeReconciling(RunState &run, mlir::Operation *root,
                                  bool all) {
  // A cycle of the driver's casts alone is a finding of its own.
  if (!kIsModernMlir || llvm::none_of(run.model.ir.ops, [](const PlainOp &op) {
        return op.kind == OpKind::Cast;
      }))
    return;
  root->walk([&](mlir::UnrealizedConversionCastOp cast) {
    if ((all || run.bound.idOf(cast.getOperation()) == kNone) &&
        searchesForever(cast))
      run.log.foresee("sanity/hang/cast-of-a-cycle-of-casts", Severity::Crash,
                      [&](Finding &finding) {
                        finding.summary =
                            "reconciling " +
                            run.trace.nameOf(cast.getOperation()) +
                            " follows a cycle of casts for ever";
                      });
  });
}

Addresses rollfuzz::findResultOps(Driver driver) {
  DriverState state;
  driver.capture(state);
  Addresses ops;
  for (const Entry &entry : state.entries)
    if (entry.table == Table::NewOps || entry.table == Table::ModifiedOps)
      ops.append(entry.key);
  return ops;
}

void rollfuzz::foreseeAbort(RunState &run, llvm::ArrayRef<Address> resultOps) {
  if (llvm::any_of(resultOps,
                   [](Address op) { return Pool::get().isFreed(op); }))
    run.log.foresee(kAbortNamesErasedOp, Severity::Crash, [](Finding &finding) {
      finding.summary = "with rollback off, the error for an illegal "
                        "result reads the name of an op that has been freed";
    });
}

/// The driver puts a cast of `from` right after it, where a later replacement
/// does not reach it.
static void foreseeSkippedCast(RunState &run, Id from, llvm::ArrayRef<Id> to) {
  for (mlir::Value replacement : run.bound.valuesOf(to))
    for (mlir::Operation *user : run.bound.value(from).getUsers())
      if (mlir::Operation *op = replacement.getDefiningOp();
          op && run.bound.idOf(user) == kNone &&
          user->getBlock() == op->getBlock() && user->isBeforeInBlock(op))
        run.log.foresee("no-rollback-twin/operand/cast-precedes-replacement",
                        Severity::Crash, [&](Finding &finding) {
                          finding.summary =
                              "with rollback off, a cast goes on using " +
                              valueName(run.model.ir, from) +
                              ", because its replacement comes later";
                        });
}

void rollfuzz::foreseeImmediateCall(RunState &run, const Call &call) {
  if (run.settings.allowRollback)
    return;
  const PlainIR &ir = run.model.ir;
  if (call.kind == CallKind::ReplaceUses)
    foreseeSkippedCast(run, call.value, call.groups[0]);
  if (!call.signature)
    return;
  mlir::Block *block = call.block == kNone
                           ? &run.bound.region(call.region).front()
                           : run.bound.block(call.block);
  for (auto [argument, input] :
       llvm::zip(idsOf(ir.blocks[run.bound.idOf(block)].arguments),
                 call.signature->inputs))
    if (ir.values[argument].fate != Fate::Live)
      foreseeSkippedCast(run, argument, input.values);
}

/// Whether one of the driver's casts is what replaces `value`.
static bool isReplacedByCast(const PlainIR &ir, Id value) {
  if (value == kNone || ir.values[value].targets.size == 0)
    return false;
  Fate first = ir.values[ir.list(ir.values[value].targets).front()].fate;
  return first == Fate::View || first == Fate::Piece;
}

void Hazards::stepLogged(const Step &step) {
  if (!kIsModernMlir)
    return stepLoggedOn19(step);
  if (step.kind != StepKind::Cast || step.mappedKey.empty())
    return;
  const PlainIR &ir = run.model.ir;
  auto *cast = step.subjectAs<mlir::Operation>();
  Id key = run.bound.idOf(step.mappedKey.front());
  if (step.mappedKey.size() > 1) {
    if (!committing && !cast->getParentRegion() && isReplacedByCast(ir, key))
      strandedCasts.push_back(cast);
    return;
  }
  // The cast for one of an op's results can hide what a later one needs.
  if (committing)
    checkStaleReplacement();
  if (key != kNone && ir.values[key].fate == Fate::Dropped)
    castsOfErased.push_back(cast);
  if (isReplacedByCast(ir, key))
    overwritten = key;
}

void Hazards::foldSucceeded(mlir::Operation *op) {
  if (run.bound.idOf(op) != kNone || !run.call ||
      (run.call->kind != CallKind::LegalizeOp &&
       run.call->kind != CallKind::LegalizeRegion))
    return;
  run.log.foresee("sanity/crash/legalize-folds-cast", Severity::Crash,
                  [&](Finding &finding) {
                    finding.summary = "`legalize` folds " +
                                      run.trace.nameOf(op) +
                                      ", which is one of the driver's casts";
                  });
}

void Hazards::patternTakesEffect() {
  if (overwritten == kNone)
    return;
  run.log.foresee("reference/mapping/cast-overwrote-replacement",
                  Severity::WrongIR, [&](Finding &finding) {
                    finding.summary = "a cast of " +
                                      valueName(run.model.ir, overwritten) +
                                      " took the place of its replacement";
                    finding.details = {
                        "the replacement was one of the driver's casts, and "
                        "a pattern with another converter asked for the value"};
                  });
}

void Hazards::undoBegins(const Step &step) {
  if (step.kind == StepKind::Cast) {
    llvm::erase(castsOfErased, step.subject);
    llvm::erase(strandedCasts, step.subject);
  }
  auto foresee = [&](llvm::StringRef signature, const char *problem) {
    run.log.foresee(signature, Severity::Crash, [&](Finding &finding) {
      finding.summary =
          "the rollback " + (problem + run.trace.nameOf(step.subject));
    });
    return true;
  };
  if (comesFrom(step, CallKind::Reinsert))
    expectsCrashInRollback = foresee(kReinsertedOp, kReinsertedOpHarm);
  if (!kIsModernMlir)
    undoBeginsOn19(step);
  if (!comesFrom(step, CallKind::CreateWithMovedRegions))
    return;
  if (step.kind == StepKind::EraseBlock)
    expectsCrashInStep = foresee(kDeadRegion, kDeadRegionHarm);
  if (step.kind == StepKind::MoveBlock &&
      !step.subjectAs<mlir::Block>()->getParent())
    expectsCrashInStep = foresee(kOrphanedBlock, kOrphanedBlockHarm);
}

void Hazards::undoEnds() {
  if (std::exchange(expectsCrashInStep, false))
    run.log.forgetForeseen();
}

void Hazards::rollbackEnds() {
  overwritten = kNone;
  if (std::exchange(expectsCrashInRollback, false))
    run.log.forgetForeseen();
}

/// A look-up never reaches the cached cast of several values once one of them
/// has an entry of its own.
static bool hidesCastOfSeveral(Driver driver) {
  DriverState state;
  driver.capture(state);
  return llvm::any_of(state.entries, [&](const Entry &entry) {
    return entry.table == Table::Mapping && entry.key.size() > 1 &&
           llvm::any_of(entry.key, [&](Address value) {
             return state.find(Table::Mapping, {value});
           });
  });
}

/// To cast several values back to one, the commit asks which of them comes
/// last. That goes wrong unless they are defined together, or in linked blocks.
static bool castsInErasedBlock(const Addresses &replacements) {
  auto values =
      llvm::map_range(replacements, mlir::Value::getFromOpaquePointer);
  auto definerOf = [](mlir::Value value) {
    return std::pair(value.getDefiningOp(), value.getParentBlock());
  };
  return !llvm::all_equal(llvm::map_range(values, definerOf)) &&
         llvm::any_of(values, [](mlir::Value value) {
           return value.getParentBlock() && !value.getParentRegion();
         });
}

void Hazards::commitBegins(Driver driver, const Step &step) {
  expectsCrashInStep =
      llvm::any_of(driver.findReplacementGroups(step), castsInErasedBlock);
  if (expectsCrashInStep)
    run.log.foresee("sanity/crash/cast-in-erased-block", Severity::Crash,
                    [&](Finding &finding) {
                      finding.summary = "the commit asks for dominance in an "
                                        "unlinked block, to replace " +
                                        run.trace.nameOf(step.subject);
                    });
  if (step.kind == StepKind::ReplaceOp && run.input.options.detached &&
      run.model.ir.ops[run.bound.idOf(step.subject)].kind == OpKind::Top)
    run.log.foresee("sanity/crash/detached-root-replaced", Severity::Crash,
                    [&](Finding &finding) {
                      finding.summary = "the commit unlinks the top-level op, "
                                        "which is in no block";
                    });
  committing.emplace(driver, step);
  checkStaleReplacement();
}

void Hazards::checkStaleReplacement() {
  Driver driver = committing->first;
  const Step &step = committing->second;
  auto foresee = [&](const char *signature, Address stale, const char *why) {
    run.log.foresee(signature, Severity::WrongIR, [&](Finding &finding) {
      finding.summary = "the commit replaces " +
                        run.trace.nameOf(step.subject) + " with " +
                        run.trace.nameOf(stale) + why;
    });
  };
  Address unlinked = driver.findUnlinkedReplacement(step);
  if (Id value = run.bound.idOf(unlinked); value != kNone) {
    bool isDropped = run.model.ir.values[value].fate == Fate::Dropped;
    if (isDropped || hidesCastOfSeveral(driver))
      foresee(isDropped ? kErasedChain : kHiddenCast, unlinked,
              ", whose op it has already unlinked");
    return;
  }
  if (replacedValues.empty())
    return;
  for (Address replacement : driver.findReplacements(step))
    if (llvm::is_contained(replacedValues, replacement) &&
        hidesCastOfSeveral(driver))
      foresee(kHiddenCast, replacement, ", whose uses it has already replaced");
}

/// One of the driver's casts is as live as the op around it.
bool Hazards::isLive(mlir::Operation *op) const {
  if (run.bound.idOf(op) == kNone)
    op = op->getParentOp();
  return op && run.model.ir.isLive(run.bound.idOf(op));
}

/// A cycle that nothing uses is erased, unless it is inside erased IR.
bool Hazards::isOnHarmfulCycle(mlir::Operation *cast) const {
  llvm::SmallSetVector<mlir::Operation *, 8> sources;
  bool closes = false;
  sources.insert(cast);
  for (size_t next = 0; next < sources.size(); ++next) {
    for (mlir::Value input : sources[next]->getOperands()) {
      mlir::Operation *source = input.getDefiningOp();
      closes |= source == cast;
      if (source && run.bound.idOf(source) == kNone)
        sources.insert(source);
    }
  }
  auto isUsed = [&](mlir::Operation *member) {
    return llvm::any_of(member->getUsers(), [&](mlir::Operation *user) {
      return !sources.contains(user) && isLive(user);
    });
  };
  return closes && (!isLive(cast) || llvm::any_of(sources, isUsed));
}

static bool leadsThroughView(const PlainIR &ir, Id value) {
  return llvm::any_of(ir.list(ir.values[value].targets), [&](Id target) {
    Fate fate = ir.values[target].fate;
    return fate == Fate::View || fate == Fate::Piece ||
           leadsThroughView(ir, target);
  });
}

/// Replacing a value's uses skips those before the replacement, by design. That
/// goes wrong when both are casts, whose order the driver chose.
void Hazards::checkSkippedCasts(Driver driver, const Step &step) {
  auto value = mlir::Value::getFromOpaquePointer(step.subject);
  bool castsRemain = false;
  for (mlir::Operation *user : value.getUsers()) {
    bool isCast = run.bound.idOf(user) == kNone;
    if (!isCast && isLive(user))
      return;
    castsRemain |= isCast && isLive(user);
  }
  auto isCastResult = [&](Address replacement) {
    mlir::Operation *op =
        mlir::Value::getFromOpaquePointer(replacement).getDefiningOp();
    return op && run.bound.idOf(op) == kNone;
  };
  if (!castsRemain ||
      (!leadsThroughView(run.model.ir, run.bound.idOf(step.subject)) &&
       llvm::none_of(driver.findReplacements(step), isCastResult)))
    return;
  run.log.foresee("reference/output/cast-precedes-replacement",
                  Severity::WrongIR, [&](Finding &finding) {
                    finding.summary =
                        "a cast still uses " + run.trace.nameOf(step.subject) +
                        ", because the cast that replaces it comes later";
                  });
}

/// A cast of a stranded cast is put beside it, and so is freed with it.
void Hazards::checkStrandedCasts() {
  for (mlir::Operation *stranded : strandedCasts)
    for (mlir::Operation &cast : *stranded->getBlock())
      if (run.bound.idOf(&cast) == kNone &&
          llvm::any_of(cast.getUsers(),
                       [&](mlir::Operation *user) { return isLive(user); }))
        run.log.foresee("reference/output/cast-in-inlined-block",
                        Severity::WrongIR, [&](Finding &finding) {
                          finding.summary = run.trace.nameOf(&cast) +
                                            " is still used, and was put in a "
                                            "block that was already erased";
                        });
}

void Hazards::commitEnds(const Step &step) {
  Driver driver = std::exchange(committing, std::nullopt)->first;
  if (std::exchange(expectsCrashInStep, false))
    run.log.forgetForeseen();
  if (step.kind == StepKind::ReplaceValue && kIsModernMlir) {
    checkSkippedCasts(driver, step);
    replacedValues.push_back(step.subject);
  }
  if (step.kind != StepKind::ReplaceOp && step.kind != StepKind::ReplaceValue)
    return;
  checkStrandedCasts();
  for (mlir::Operation *cast : castsOfErased)
    if (isOnHarmfulCycle(cast))
      run.log.foresee("reference/output/cast-overwrote-erasure",
                      Severity::WrongIR, [&](Finding &finding) {
                        finding.summary =
                            "an erased value is replaced by a cast of " +
                            run.trace.nameOf(cast) +
                            ", which is a cast of that same value";
                      });
}

/// Whether some op that is no longer live has a block that its entry cannot
/// reach.
static bool erasesUnreachableBlock(const PlainIR &ir) {
  for (auto [id, region] : llvm::enumerate(ir.regions)) {
    if (region.op == kNone || region.firstBlock == kNone ||
        ir.isLive(region.op))
      continue;
    llvm::SmallSetVector<Id, 8> reached;
    reached.insert(region.firstBlock);
    for (size_t next = 0; next < reached.size(); ++next)
      if (Id last = ir.terminatorOf(reached[next]); last != kNone)
        for (Id successor : ir.list(ir.ops[last].successors))
          reached.insert(successor);
    if (reached.size() < ir.blocksIn(id).size())
      return true;
  }
  return false;
}

const char *Hazards::causeOfRefusal(llvm::StringRef message) const {
  if (message == "expected that op has no uses" &&
      erasesUnreachableBlock(run.model.ir))
    return "/beside-unreachable-block";
  const Call *call = run.call;
  if (!kIsModernMlir && !call &&
      message.starts_with("attempting to insert into a region"))
    return "/by-the-legalizer";
  if (call && call->kind == CallKind::Remap && !run.callHasConverter)
    return "/without-converter";
  if (call && call->op != kNone && run.model.ir.ops[call->op].sheltered)
    return "/inside-recursively-legal-op";
  return "";
}
