#include "src/passes/Inspector.h"

#include "src/oracle/Dangling.h"
#include "src/probe/EntryList.h"

#include "mlir/IR/Operation.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::passes;

static constexpr StringLiteral kBehindRewriter = "pattern/behind-rewriter/",
                               kSurvivesSummary =
                                   "a change that the rewriter was not told of "
                                   "survives the rollback";

bool Inspector::affordsEverything(PatternLabel &pattern) {
  constexpr int64_t kEarnedByAttempt = 1, kMostOverdrafts = 4;
  const Pool &pool = Pool::get();
  int64_t cost = pool.allObjects().size() - pool.releases().size();
  allowance += kEarnedByAttempt;
  // A pattern's first attempt says the most about it.
  bool isFirst = !std::exchange(pattern.wasTried, true);
  if (allowance < (isFirst ? -kMostOverdrafts * cost : cost))
    return false;
  allowance -= cost;
  return true;
}

/// Asks for the values' entry in the mapping, and for those that it leads to.
static void addChain(Driver driver, const Addresses &key, int hops,
                     std::vector<Entry> &queries) {
  queries.push_back({Table::Mapping, key});
  std::optional<Entry> entry = driver.find(Table::Mapping, key);
  if (!entry || entry->value.empty() || hops == 0)
    return;
  const Pool &pool = Pool::get();
  if (Serial serial = pool.serialAt(entry->value.front()); serial != kNoSerial)
    queries.push_back({Table::Casts, {pool.allObjects()[serial].as<char>()}});
  addChain(driver, entry->value, hops - 1, queries);
}

static void lookUp(Driver driver, ArrayRef<Entry> queries, DriverState &state) {
  if (queries.empty())
    return driver.capture(state);
  static EntryList entries;
  entries.clear();
  for (const Entry &query : queries)
    if (std::optional<Entry> entry = driver.find(query.table, query.key))
      entries.add(entry->table, entry->key, entry->value);
  entries.sortInto(state);
  state.stepCount = driver.stepCount();
}

void Inspector::prepare(Checkpoint &saved, Driver driver, int attempt) {
  constexpr int kMostHops = 3;
  const AttemptRecord &record = journal.attempts[attempt];
  auto *op = objectAt<Operation>(record.root);
  saved.mark = PoolMark();
  saved.ir.reset();
  saved.queries.clear();
  saved.undoneKeys.clear();
  if (affordsEverything(*record.pattern)) {
    while (Operation *parent = op->getParentOp())
      op = parent;
    saved.ir.addTree(op);
  } else {
    saved.ir.addNeighbourhood(op);
    saved.queries.push_back({Table::IgnoredOps, {op}});
    saved.queries.push_back({Table::ReplacedOps, {op}});
    for (ValueRange values :
         {ValueRange(op->getOperands()), ValueRange(op->getResults())})
      for (Value value : values)
        if (value)
          addChain(driver, {value.getImpl()}, kMostHops, saved.queries);
  }
  lookUp(driver, saved.queries, saved.tables);
}

void Inspector::prepareConversion(Checkpoint &saved,
                                  ArrayRef<Operation *> roots) {
  saved.mark = PoolMark();
  saved.ir.reset();
  for (Operation *root : roots)
    saved.ir.addTree(root);
}

void Inspector::reportLeftover(Leftover leftover, int attempt) {
  const PoolObject &object = Pool::get().allObjects()[leftover.serial];
  Address address = object.as<char>();
  std::string family = journal.familyOf(attempt);
  auto add = [&](const Twine &signature, Severity severity, StringRef summary,
                 StringRef fate) {
    journal.add(signature, severity, attempt, kBlamePattern,
                [&](Finding &finding) {
                  finding.summary = summary;
                  finding.details = {journal.nameOf(address) + fate.str()};
                });
  };
  switch (leftover.kind) {
  case Leftover::Freed:
    return add(kBehindRewriter + family, Severity::WrongIR, kSurvivesSummary,
               " was erased, and is not back");
  case Leftover::Survivor:
    return add(kBehindRewriter + family, Severity::WrongIR, kSurvivesSummary,
               " was added, and is still there");
  case Leftover::Symbol:
    if (showsAccepted)
      add("accepted/symbol-survives/" + family, Severity::Latent,
          "a symbol that a plain builder made survives the rollback",
          " was added, and is still there");
    return;
  case Leftover::Leak:
    return add("pattern/leak/" + family, Severity::Latent,
               "the rollback leaks IR that was made without the rewriter",
               " is in no block or region, and was never freed");
  }
}

bool Inspector::inspectLeftovers(PoolMark mark, int firstAttempt) {
  for (const auto &[block, owner] : std::exchange(unlinkedBlocks, {})) {
    reported.insert(Pool::get().serialAt(block));
    journal.add("pattern/leaked-block/in-" + signaturePart(owner.name),
                Severity::Latent, owner.attempt, kBlamePattern,
                [name = owner.name](Finding &finding) {
                  finding.summary = "the rollback leaks a block that was made "
                                    "without the rewriter";
                  finding.details = {"it was unlinked from a new '" +
                                     name.str() + "', and never freed"};
                });
  }
  bool leftChange = false;
  for (Leftover leftover : findLeftovers(mark)) {
    leftChange |= leftover.kind <= Leftover::Survivor;
    if (!reported.insert(leftover.serial).second)
      continue;
    reportLeftover(leftover,
                   leftover.kind == Leftover::Freed
                       ? journal.freerOf(leftover.serial)
                       : journal.makerOf(leftover.serial, firstAttempt));
  }
  return leftChange;
}

void Inspector::reportChange(const Change &change, int attempt,
                             size_t firstStep) {
  // A modification's undo has had its own check, so this leaves the moves.
  bool wasLogged =
      change.aspect <= Aspect::Block &&
      llvm::any_of(ArrayRef(journal.steps).drop_front(firstStep),
                   [&](const StepRecord &step) {
                     if (step.kind == StepKind::InlineBlock)
                       return change.aspect == Aspect::Op;
                     return llvm::is_contained(
                                {change.subject, change.was, change.is},
                                step.subject) &&
                            (step.kind == StepKind::MoveOp ||
                             change.aspect == Aspect::Block);
                   });
  journal.add(wasLogged
                  ? Twine("snapshot/ir-") + nameIn(kAspectNames, change.aspect)
                  : kBehindRewriter + journal.familyOf(attempt),
              Severity::WrongIR, attempt,
              wasLogged ? kBlameDriver : kBlamePattern, [&](Finding &finding) {
                finding.summary = wasLogged
                                      ? "the rollback did not restore the IR"
                                      : kSurvivesSummary.str();
                finding.details = {"before: " + change.before,
                                   "after:  " + change.after};
              });
}

std::optional<Finding> Inspector::inspectTables(const Checkpoint &saved,
                                                Driver driver, int attempt) {
  static Snapshot now, written;
  lookUp(driver, saved.queries, now.driver);
  written.driver.entries.clear();
  for (const UndoneKey &undone : saved.undoneKeys)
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
    compareTables(saved.tables, now.driver, saved.undoneKeys, journal, log);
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

Inspection Inspector::inspectAttempt(const Checkpoint &saved, Driver driver,
                                     int attempt) {
  if (std::exchange(undoWentWrong, false) ||
      inspectLeftovers(saved.mark, attempt))
    return {true};
  if (std::optional<Change> change = saved.ir.findChange(journal)) {
    reportChange(*change, attempt, journal.attempts[attempt].firstStep);
    return {true};
  }
  return {false, inspectTables(saved, driver, attempt)};
}

bool Inspector::inspectConversion(const Checkpoint &saved, int firstAttempt) {
  if (firstAttempt == static_cast<int>(journal.attempts.size()))
    return false;
  if (inspectLeftovers(saved.mark, firstAttempt))
    return true;
  std::optional<Change> change = saved.ir.findChange(journal);
  if (!change)
    return false;
  int culprit = journal.attempts.size() - 1;
  while (culprit >= firstAttempt &&
         (journal.attempts[culprit].root != change->subject ||
          !journal.attempts[culprit].pattern))
    --culprit;
  reportChange(*change, culprit < firstAttempt ? kNoAttempt : culprit,
               journal.attempts[firstAttempt].firstStep);
  return true;
}

void Inspector::undoBegins(const Step &step) {
  if (!unlinkedBlocks.empty())
    unlinkedBlocks.erase(step.subject);
  if (step.kind != StepKind::CreateOp && step.kind != StepKind::Cast)
    return;
  auto *op = step.subjectAs<Operation>();
  journal.rememberOp(op);
  for (Region &region : op->getRegions())
    for (Block &block : region)
      unlinkedBlocks[&block] = {op->getName().getStringRef(),
                                journal.steps[step.origin].attempt};
}

bool Inspector::inspectUndo(const Step &step) {
  const StepRecord &record = journal.steps[step.origin];
  if (step.kind != StepKind::ModifyOp ||
      fingerprintOf(step.subjectAs<Operation>()) == record.fingerprint)
    return false;
  journal.add("snapshot/ir-modification", Severity::WrongIR, record.attempt,
              kBlameDriver, [&](Finding &finding) {
                finding.summary = "the rollback did not restore the IR";
                finding.details = {journal.nameOf(step.subject) +
                                   " is not as it was before its modification"};
              });
  return undoWentWrong = true;
}
