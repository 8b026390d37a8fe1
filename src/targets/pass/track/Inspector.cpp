#include "src/targets/pass/track/Inspector.h"

#include "src/driver/track/Dangling.h"

#include "mlir/IR/Operation.h"

#include <sanitizer/asan_interface.h>

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::passes;

static constexpr StringLiteral kSurvivesSummary =
    "a change that the rewriter was not told of "
    "survives the rollback";

static Signature behindRewriter(const std::string &family, const Twine &how) {
  return {Oracle::Pattern, "behind-rewriter", family + "/" + how};
}

size_t passes::fingerprintOf(Operation *op) {
  static Facts facts;
  facts.clear();
  captureOp(op, facts);
  llvm::hash_code hash(0);
  for (const Fact &fact : facts)
    if (fact.aspect != Aspect::Type)
      hash = llvm::hash_combine(hash, fact.value);
  return hash;
}

bool Inspector::affordsEverything(PatternLabel &pattern) {
  constexpr int64_t kEarnedByAttempt = 1, kMostOverdrafts = 4;
  int64_t cost = countLiveObjects();
  allowance += kEarnedByAttempt;
  // A pattern's first attempt says the most about it.
  bool isFirst = !std::exchange(pattern.wasTried, true);
  if (allowance < (isFirst ? -kMostOverdrafts * cost : cost))
    return false;
  allowance -= cost;
  return true;
}

Extent Inspector::chooseExtent(Operation *op, PatternLabel &pattern,
                               Driver driver) {
  if (!affordsEverything(pattern))
    return Extent::around(op, driver);
  while (Operation *parent = op->getParentOp())
    op = parent;
  return Extent::whole(op);
}

void Inspector::reportLeftover(Leftover leftover, int attempt) {
  const PoolObject &object = Pool::get().allObjects()[leftover.serial];
  Address address = object.as<char>();
  std::string family = journal.familyOf(attempt);
  auto add = [&](const Signature &signature, Severity severity,
                 StringRef summary, StringRef fate) {
    journal.addBreach(
        signature, severity, attempt, summary,
        {journal.nameOf(address) + fate.str()},
        {leftover.kind == Leftover::Freed ? Deed::Freed : Deed::Made,
         leftover.serial});
  };
  switch (leftover.kind) {
  case Leftover::Freed:
  case Leftover::Survivor:
    return add(behindRewriter(family, describeLeftover(leftover)),
               Severity::WrongIR, kSurvivesSummary,
               leftover.kind == Leftover::Freed
                   ? " was erased, and is not back"
                   : " was added, and is still there");
  case Leftover::Symbol:
    if (showsAccepted)
      add({Oracle::Accepted, "symbol-survives", family}, Severity::Latent,
          "a symbol that a plain builder made survives the rollback",
          " was added, and is still there");
    return;
  case Leftover::Leak:
    return add({Oracle::Pattern, "leak", family}, Severity::Latent,
               "the rollback leaks IR that was made without the rewriter",
               " is in no block or region, and was never freed");
  }
}

bool Inspector::inspectLeftovers(PoolMark mark, int firstAttempt) {
  for (const auto &[block, owner] : std::exchange(unlinkedBlocks, {})) {
    // Prebuilt code makes its blocks on the heap, where only ASan knows.
    if (Pool::get().isFreed(block) || __asan_address_is_poisoned(block))
      continue;
    reported.insert(Pool::get().serialAt(block));
    journal.addBreach(
        {Oracle::Pattern, "leaked-block",
         "in-" + signaturePart(owner.name) + "/" +
             journal.familyOf(owner.attempt)},
        Severity::Latent, owner.attempt,
        "the rollback leaks a block that was made without the rewriter",
        {"it was unlinked from a new '" + owner.name.str() +
         "', and never freed"},
        {Deed::Made, Pool::get().serialAt(block)});
  }
  bool leftChange = false;
  llvm::SmallDenseSet<int> changers;
  for (Leftover leftover : findLeftovers(mark)) {
    bool isChange = leftover.kind <= Leftover::Survivor;
    leftChange |= isChange;
    int attempt = leftover.kind == Leftover::Freed
                      ? journal.freerOf(leftover.serial)
                      : journal.makerOf(leftover.serial, firstAttempt);
    // One piece of code may make several changes, so the first names them all.
    if (reported.insert(leftover.serial).second &&
        (!isChange || changers.insert(attempt).second))
      reportLeftover(leftover, attempt);
  }
  return leftChange;
}

/// The write of `value` into `object`, if that is in the pool and holds it.
static Deed writeOf(Address value, Address object) {
  // A value keeps its kind in the low bits of its type.
  constexpr uintptr_t kTagBits = 7;
  Serial serial = Pool::get().serialAt(object);
  if (serial == kNoSerial || !Pool::get().allObjects()[serial].live)
    return {};
  const PoolObject &holder = Pool::get().allObjects()[serial];
  for (const uintptr_t &word :
       ArrayRef(reinterpret_cast<uintptr_t *>(holder.start),
                holder.size / sizeof(uintptr_t)))
    if ((word & ~kTagBits) == reinterpret_cast<uintptr_t>(value))
      return {Deed::Wrote, reinterpret_cast<int64_t>(&word), sizeof word};
  return {};
}

Deed passes::deedBehind(const Change &change) {
  const Fact &fact = change.is ? *change.is : *change.was;
  const Pool &pool = Pool::get();
  Serial serial = pool.serialAt(fact.subject);
  bool isOfOp =
      serial != kNoSerial && pool.allObjects()[serial].kind == ObjectKind::Op;
  if (fact.aspect == Aspect::Properties) {
    auto *op = objectAt<Operation>(fact.subject);
    return {Deed::Wrote,
            reinterpret_cast<int64_t>(op->getPropertiesStorage().as<char *>()),
            static_cast<uint32_t>(op->getPropertiesStorageSize())};
  }
  if (fact.aspect == Aspect::Operand && change.is) {
    // An operand's value is its last word. A grown list is not in the pool.
    OpOperand *operand =
        &objectAt<Operation>(fact.subject)->getOpOperand(fact.index);
    return pool.serialAt(operand) == kNoSerial
               ? Deed()
               : Deed{Deed::Wrote,
                      reinterpret_cast<int64_t>(operand + 1) -
                          int64_t{sizeof(Value)},
                      sizeof(Value)};
  }
  if (fact.aspect == Aspect::Type && !isOfOp && change.is)
    return writeOf(fact.value,
                   Value(objectAt<Block>(fact.subject)->getArgument(fact.index))
                       .getImpl());
  if (fact.aspect != Aspect::Op || isOfOp)
    return writeOf(fact.value, fact.subject);
  // One op has left this place in a block, or another has come to it.
  for (const Fact *place : {change.was, change.is}) {
    if (!place || place->aspect != Aspect::Op ||
        place->index >= Fact::kPrevious || pool.isFreed(place->value))
      continue;
    Block *block = objectAt<Operation>(place->value)->getBlock();
    if (place == change.is || block != place->subject)
      return writeOf(block, place->value);
  }
  return {};
}

void Inspector::reportChange(const Change &change, int attempt,
                             size_t firstStep) {
  // A modification's undo has had its own check, so this leaves the moves.
  Aspect aspect = change.fact().aspect;
  auto isAbout = [](const Fact *fact, const StepRecord &step) {
    return fact &&
           (fact->subject == step.subject || fact->value == step.subject);
  };
  bool wasLogged =
      aspect <= Aspect::Block &&
      llvm::any_of(
          ArrayRef(journal.steps).drop_front(firstStep),
          [&](const StepRecord &step) {
            if (step.kind == StepKind::InlineBlock)
              return aspect == Aspect::Op;
            return (isAbout(change.was, step) || isAbout(change.is, step)) &&
                   (step.kind == StepKind::MoveOp || aspect == Aspect::Block);
          });
  journal.add(
      wasLogged
          ? Signature(Oracle::Snapshot,
                      Twine("ir-") + nameIn(kAspectNames, aspect))
          : behindRewriter(journal.familyOf(attempt),
                           Twine("changes-") + nameIn(kAspectNames, aspect)),
      Severity::WrongIR, attempt, wasLogged ? kBlameDriver : kBlamePattern,
      [&](Finding &finding) {
        finding.summary = wasLogged ? "the rollback did not restore the IR"
                                    : kSurvivesSummary.str();
        finding.details = change.describe(journal);
      },
      deedBehind(change));
}

std::optional<Finding> Inspector::inspectTables(const DriverState &before,
                                                ArrayRef<UndoneKey> undoneKeys,
                                                Driver driver, int attempt) {
  written.driver.entries.clear();
  for (const UndoneKey &undone : undoneKeys)
    if (std::optional<Entry> entry = driver.find(Table::Mapping, undone.key))
      written.driver.entries.push_back(std::move(*entry));
  // What the oracles only note are the harmless habits of the stock driver.
  auto check = [&](bool explains) -> std::optional<Finding> {
    CheckOptions options;
    options.thorough = true;
    options.explain = explains;
    FindingLog log(options);
    checkDangling(now, journal, log);
    checkDangling(written, journal, log);
    compareTables(before, now.driver, undoneKeys, journal, log);
    return log.root() ? std::optional(*log.root()) : std::nullopt;
  };
  if (!check(/*explains=*/false))
    return std::nullopt;
  Finding found = *check(/*explains=*/true);
  journal.add(found.signature, found.severity, attempt, kBlameDriver,
              [&](Finding &finding) {
                finding.summary = found.summary;
                finding.details = found.details;
              });
  return found;
}

Inspection Inspector::inspectAttempt(const Coverage &coverage,
                                     const Snapshot &before,
                                     ArrayRef<UndoneKey> undoneKeys,
                                     Driver driver, int attempt) {
  if (std::exchange(undoWentWrong, false) ||
      inspectLeftovers(coverage.mark, attempt))
    return {true};
  captureIR(coverage.extent, now.ir);
  if (std::optional<Change> change = findChange(before.ir, now.ir)) {
    reportChange(*change, attempt, journal.attempts[attempt].firstStep);
    return {true};
  }
  // An operand that was lost before the attempt is reported with the output.
  now.ir.clear();
  captureTables(coverage.extent, driver, now.driver);
  return {false, inspectTables(before.driver, undoneKeys, driver, attempt)};
}

bool Inspector::inspectConversion(const Coverage &coverage, const Facts &before,
                                  int firstAttempt) {
  if (firstAttempt == static_cast<int>(journal.attempts.size()))
    return false;
  if (inspectLeftovers(coverage.mark, firstAttempt))
    return true;
  captureIR(coverage.extent, now.ir);
  std::optional<Change> change = findChange(before, now.ir);
  if (!change)
    return false;
  const Fact &fact = change->fact();
  Address changed = fact.aspect == Aspect::Op && fact.index < Fact::kPrevious
                        ? fact.value
                        : fact.subject;
  int culprit = journal.attempts.size() - 1;
  while (culprit >= firstAttempt &&
         (journal.attempts[culprit].root != changed ||
          !journal.attempts[culprit].pattern))
    --culprit;
  reportChange(*change, culprit < firstAttempt ? kNoAttempt : culprit,
               journal.attempts[firstAttempt].firstStep);
  return true;
}

/// The undo of a block's creation only unlinks the ops that are left in it,
/// which the rewriter was never told of, and then destroys its arguments.
bool Inspector::inspectDoomedBlock(const Step &step) {
  auto *block = step.subjectAs<Block>();
  int attempt = journal.steps[step.origin].attempt;
  for (Value argument : block->getArguments()) {
    for (Operation *user : argument.getUsers()) {
      Serial serial = Pool::get().serialAt(user);
      if (attempt == kNoAttempt || journal.exactMakerOf(serial) != attempt ||
          !block->findAncestorOpInBlock(*user))
        continue;
      journal.addBreach(behindRewriter(journal.familyOf(attempt), "adds-op"),
                        Severity::Crash, attempt, kSurvivesSummary,
                        {journal.nameOf(user) +
                         " was added to a new block, and still uses "
                         "an argument when the undo destroys that"},
                        {Deed::Made, serial});
      return true;
    }
  }
  return false;
}

bool Inspector::undoBegins(const Step &step) {
  if (!unlinkedBlocks.empty())
    unlinkedBlocks.erase(step.subject);
  if (step.kind != StepKind::CreateOp && step.kind != StepKind::Cast)
    return step.kind == StepKind::CreateBlock && inspectDoomedBlock(step);
  auto *op = step.subjectAs<Operation>();
  journal.rememberOp(op);
  for (Region &region : op->getRegions())
    for (Block &block : region)
      unlinkedBlocks[&block] = {op->getName().getStringRef(),
                                journal.steps[step.origin].attempt};
  return false;
}

void Inspector::conversionEnds() {
  unlinkedBlocks.clear();
  undoWentWrong = false;
}

bool Inspector::inspectUndo(const Step &step) {
  const StepRecord &record = journal.steps[step.origin];
  if (step.kind != StepKind::ModifyOp ||
      fingerprintOf(step.subjectAs<Operation>()) == record.fingerprint)
    return false;
  journal.add({Oracle::Snapshot, "ir-modification"}, Severity::WrongIR,
              record.attempt, kBlameDriver, [&](Finding &finding) {
                finding.summary = "the rollback did not restore the IR";
                finding.details = {journal.nameOf(step.subject) +
                                   " is not as it was before its modification"};
              });
  return undoWentWrong = true;
}
