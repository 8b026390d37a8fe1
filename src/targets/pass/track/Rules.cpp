#include "src/targets/pass/track/Rules.h"

#include "src/targets/pass/track/Leftovers.h"
#include "src/targets/pass/track/Surroundings.h"

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/PatternMatch.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::passes;

class Rules::Call {
public:
  explicit Call(Rules &rules) : rules(rules), journal(rules.journal) {}

  void begin(int record, Operation *op, PatternRewriter *used, bool converts);
  std::optional<Breach> end(bool succeeded,
                            llvm::function_ref<PlainDriver()> driver);

  void modified(Operation *op);
  void erases(Operation *op);
  void erases(Block *block);

  bool isInConversion = false, isExcused = false;
  /// `surroundings` are those of this op, as they are now; or it is null.
  Operation *captured = nullptr;

private:
  /// Stands ahead of the driver's own listener.
  struct Ear : RewriterBase::ForwardingListener {
    Ear(OpBuilder::Listener *next, Call &call)
        : ForwardingListener(next), call(call) {}
    void notifyOperationInserted(Operation *op,
                                 OpBuilder::InsertPoint previous) override {
      call.placed(op, op->getParentOp(),
                  previous.isSet() ? StepKind::MoveOp : StepKind::CreateOp);
      ForwardingListener::notifyOperationInserted(op, previous);
    }
    void notifyBlockInserted(Block *block, Region *previous,
                             Region::iterator place) override {
      call.placed(block, block->getParentOp(),
                  previous ? StepKind::MoveBlock : StepKind::CreateBlock);
      ForwardingListener::notifyBlockInserted(block, previous, place);
    }
    void notifyOperationModified(Operation *op) override {
      if (!call.isInConversion)
        call.modified(op);
      ForwardingListener::notifyOperationModified(op);
    }
    void notifyOperationErased(Operation *op) override {
      call.erases(op);
      ForwardingListener::notifyOperationErased(op);
    }
    void notifyBlockErased(Block *block) override {
      call.erases(block);
      ForwardingListener::notifyBlockErased(block);
    }
    Call &call;
  };

  Surroundings::Reach chooseReach();
  void log(StepKind kind, Address subject);
  void placed(Address object, Operation *parent, StepKind kind);
  bool isOld(Address object) const {
    return Pool::get().serialAt(object) < mark.firstNew;
  }
  bool isExcusedLeftover(Leftover leftover, const Announced &excused) const;
  /// The first change to the IR that `excused` does not account for.
  std::optional<Alteration> findAlteration(const Announced &excused);
  /// One that the pattern told of, in IR that was not captured.
  std::optional<Alteration> findFarAlteration() const;
  std::optional<Breach> findFreedUse() const;
  std::optional<Breach> judgeFailure();
  std::optional<Breach> judgeSuccess(llvm::function_ref<PlainDriver()> driver);

  Rules &rules;
  Journal &journal;
  int attempt = kNoAttempt;
  Operation *root = nullptr;
  PatternRewriter *rewriter = nullptr;
  OpBuilder::Listener *driversListener = nullptr;
  std::optional<Ear> ear;
  PoolMark mark;
  Surroundings surroundings;
  Announced announced;
  /// The first step that erased older IR outside the root.
  std::optional<size_t> erasedElsewhere;
};

Surroundings::Reach Rules::Call::chooseReach() {
  constexpr int64_t kEarnedByAttempt = 2, kSmall = 200;
  int64_t cost = countLiveObjects();
  rules.allowance += kEarnedByAttempt;
  PatternLabel *pattern = journal.attempts[attempt].pattern;
  if (!pattern)
    return Surroundings::Reach::Op;
  // A pattern's first attempt says the most about it.
  bool isFirst = !std::exchange(pattern->wasTried, true);
  if (cost > rules.allowance || (cost > kSmall && !isFirst))
    return Surroundings::Reach::Near;
  rules.allowance -= cost;
  return Surroundings::Reach::Everything;
}

void Rules::Call::begin(int record, Operation *op, PatternRewriter *used,
                        bool converts) {
  attempt = record;
  root = op;
  rewriter = used;
  isInConversion = converts;
  isExcused = false;
  mark = PoolMark();
  announced.clear();
  erasedElsewhere.reset();
  if (std::exchange(captured, nullptr) != op || !rewriter)
    surroundings.capture(op, chooseReach());
  if (!rewriter)
    return;
  static RewriterBase::Listener deaf;
  driversListener = rewriter->getListener();
  rewriter->setListener(
      &ear.emplace(driversListener ? driversListener : &deaf, *this));
}

void Rules::Call::log(StepKind kind, Address subject) {
  if (rules.tracer)
    rules.tracer->stepLogged(journal.steps.size(), /*isDriversOwn=*/false);
  journal.steps.push_back({kind, subject, attempt});
}

void Rules::Call::placed(Address object, Operation *parent, StepKind kind) {
  announced.placed.insert(object);
  announced.reshaped.insert(parent);
  log(kind, object);
}

void Rules::Call::modified(Operation *op) {
  if (announced.modified.insert(op).second)
    log(StepKind::ModifyOp, op);
}

void Rules::Call::erases(Operation *op) {
  if (announced.erased.contains(op))
    return;
  if (!erasedElsewhere && isOld(op) &&
      (Pool::get().isFreed(root) || !root->isAncestor(op)))
    erasedElsewhere = journal.steps.size();
  journal.rememberOp(op);
  log(StepKind::ReplaceOp, op);
  op->walk([&](Operation *inner) { announced.erased.insert(inner); });
  op->walk([&](Block *inner) { announced.erased.insert(inner); });
}

void Rules::Call::erases(Block *block) {
  if (!announced.erased.insert(block).second)
    return;
  announced.reshaped.insert(block->getParentOp());
  log(StepKind::EraseBlock, block);
}

bool Rules::Call::isExcusedLeftover(Leftover leftover,
                                    const Announced &excused) const {
  const PoolObject &object = Pool::get().allObjects()[leftover.serial];
  // Arguments have no call of their own, and show in their block.
  if (leftover.kind == Leftover::Leak || object.kind == ObjectKind::Argument)
    return true;
  // A plain builder may add a symbol, such as a callee's declaration.
  if (leftover.kind == Leftover::Symbol &&
      !announced.placed.contains(object.as<char>()))
    return true;
  if (leftover.kind == Leftover::Freed)
    return excused.erased.contains(object.as<char>());
  Operation *parent = object.kind == ObjectKind::Op
                          ? object.as<Operation>()->getParentOp()
                          : object.as<Block>()->getParentOp();
  // The driver makes its casts with a plain builder.
  return excused.placed.contains(object.as<char>()) ||
         excused.modified.contains(parent) ||
         (isInConversion && object.kind == ObjectKind::Op &&
          isa<UnrealizedConversionCastOp>(object.as<Operation>()));
}

std::optional<Alteration>
Rules::Call::findAlteration(const Announced &excused) {
  if (auto altered =
          surroundings.findAlteration(excused, mark.firstNew, journal))
    return altered;
  for (Leftover leftover : findLeftovers(mark)) {
    if (isExcusedLeftover(leftover, excused))
      continue;
    Address object = Pool::get().allObjects()[leftover.serial].as<char>();
    const OpLabel *label = surroundings.labelOf(object);
    bool isFreed = leftover.kind == Leftover::Freed;
    return Alteration{describeLeftover(leftover),
                      {(label ? label->str() : journal.nameOf(object)) +
                       (isFreed ? " was erased" : " was added")},
                      {isFreed ? Deed::Freed : Deed::Made, leftover.serial}};
  }
  return std::nullopt;
}

std::optional<Alteration> Rules::Call::findFarAlteration() const {
  for (size_t at = journal.attempts[attempt].firstStep;
       at < journal.steps.size(); ++at) {
    const StepRecord &step = journal.steps[at];
    bool isOfOp =
        step.kind == StepKind::ModifyOp || step.kind == StepKind::MoveOp;
    if (isOfOp ? isOld(step.subject) && !surroundings.labelOf(step.subject)
               : step.kind == StepKind::MoveBlock && isOld(step.subject))
      return Alteration{nameIn(kStepNames, step.kind),
                        {journal.nameOf(step.subject) + " was changed"},
                        {Deed::Logged, static_cast<int64_t>(at)}};
  }
  return std::nullopt;
}

/// Code without ASan reads a freed op's type, say, and gets a pointer that
/// faults only when other code follows it.
std::optional<Breach> Rules::Call::findFreedUse() const {
  const Pool &pool = Pool::get();
  for (Serial made = mark.firstNew; made < countObjects(); ++made) {
    Operation *op = liveOpAt(made);
    if (!op)
      continue;
    SmallVector<Address> held;
    for (Type type : op->getResultTypes())
      held.push_back(type.getAsOpaquePointer());
    for (NamedAttribute attribute : op->getRawDictionaryAttrs())
      held.push_back(attribute.getValue().getAsOpaquePointer());
    for (Address address : held)
      if (pool.isFreed(address))
        return Breach{"uses-freed-ir",
                      "",
                      "a use of IR that is already freed",
                      {journal.historyOf(address),
                       "what was read from it went into " + OpLabel(op).str()},
                      {Deed::Made, made},
                      /*isFatal=*/true};
  }
  return std::nullopt;
}

std::optional<Breach> Rules::Call::judgeFailure() {
  std::optional<Alteration> change = findAlteration(Announced());
  if (!change)
    change = findFarAlteration();
  if (!change) {
    const Pool &pool = Pool::get();
    bool isIdle = pool.releases().size() == mark.firstRelease &&
                  pool.allObjects().size() == size_t(mark.firstNew) &&
                  announced.modified.empty() && announced.placed.empty();
    captured = isIdle && rewriter ? root : nullptr;
    return std::nullopt;
  }
  if (std::optional<Alteration> untold = findAlteration(announced);
      untold && rewriter)
    return Breach{"behind-rewriter", untold->how,
                  "a pattern changes the IR without the rewriter, and then "
                  "returns failure",
                  untold->details, untold->deed};
  return Breach{"fails-after-change", "",
                std::string(rewriter ? "a pattern" : "a folder") +
                    " returns failure after changing the IR",
                change->details, change->deed};
}

std::optional<Breach>
Rules::Call::judgeSuccess(llvm::function_ref<PlainDriver()> driver) {
  if (std::optional<Breach> use = findFreedUse())
    return use;
  if (std::optional<Alteration> untold = findAlteration(announced))
    return Breach{"behind-rewriter", untold->how,
                  "a pattern changes the IR without telling the rewriter",
                  untold->details, untold->deed};
  if (erasedElsewhere && !isInConversion && driver() == PlainDriver::Walk)
    return Breach{
        "erases-outside-root",
        "",
        "under the walk driver, a pattern erases IR outside its own op",
        {"it erased " + journal.nameOf(journal.steps[*erasedElsewhere].subject),
         "the driver may be about to visit that"},
        {Deed::Logged, static_cast<int64_t>(*erasedElsewhere)}};
  // A conversion takes success to mean that the op may stay as it is.
  if (isInConversion || Pool::get().isFreed(root) ||
      findAlteration(Announced()) || findFarAlteration() ||
      llvm::any_of(findLeftovers(mark),
                   [](Leftover leftover) {
                     return leftover.kind == Leftover::Symbol;
                   }) ||
      driver() == PlainDriver::Other)
    return std::nullopt;
  return Breach{
      "succeeds-without-change",
      "",
      "a pattern returns success, and has changed nothing",
      {"the driver counts that as progress, and tries no other pattern"}};
}

std::optional<Breach>
Rules::Call::end(bool succeeded, llvm::function_ref<PlainDriver()> driver) {
  if (rewriter && rewriter->getListener() == &*ear)
    rewriter->setListener(driversListener);
  if (isExcused || (succeeded && !rewriter))
    return std::nullopt;
  return succeeded ? judgeSuccess(driver) : judgeFailure();
}

Rules::Rules(Journal &journal, std::optional<Tracer> &tracer)
    : journal(journal), tracer(tracer) {}

Rules::~Rules() = default;

void Rules::forgetIR() {
  if (depth < calls.size())
    calls[depth]->captured = nullptr;
}

void Rules::callBegins(int attempt, Operation *op, PatternRewriter *rewriter,
                       bool isInConversion) {
  excuseCall();
  if (depth == calls.size())
    calls.push_back(std::make_unique<Call>(*this));
  calls[depth++]->begin(attempt, op, rewriter, isInConversion);
}

std::optional<Breach>
Rules::callEnds(bool succeeded, llvm::function_ref<PlainDriver()> driver) {
  return calls[--depth]->end(succeeded, driver);
}

void Rules::excuseCall() {
  if (depth > 0)
    calls[depth - 1]->isExcused = true;
}

Rules::Call *Rules::runningInConversion() const {
  return depth > 0 && calls[depth - 1]->isInConversion ? calls[depth - 1].get()
                                                       : nullptr;
}

void Rules::rewriterModified(Operation *op) {
  if (Call *call = runningInConversion())
    call->modified(op);
}

void Rules::rewriterErases(Operation *op) {
  if (Call *call = runningInConversion())
    call->erases(op);
}

void Rules::rewriterErases(Block *block) {
  if (Call *call = runningInConversion())
    call->erases(block);
}

void Rules::foldedInPlace(Operation *op) {
  if (depth > 0)
    calls[depth - 1]->modified(op);
}
