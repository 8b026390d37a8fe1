#include "src/targets/conversion/oracle/Agenda.h"

#include "src/targets/conversion/case/Printer.h"
#include "src/targets/conversion/case/Scopes.h"

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/STLExtras.h"

using namespace rollfuzz;
using namespace rollfuzz::events;

static InEachRun<Agenda> agenda(isPredicted);

/// `problem` has `{}` where the op's name goes.
void Agenda::suspect(const char *what, Id op, const char *problem) {
  auto explain = [&](Finding &finding) {
    finding.summary = problem;
    if (size_t at = finding.summary.find("{}"); at != std::string::npos)
      finding.summary.replace(
          at, 2, op == kNone ? "one of its own casts" : opName(model, op));
  };
  const List &list = lists.back();
  if (!run.log.isExplained(
          symptoms::Misstep{what, op, list.number,
                            lists.size() > 1 && !list.isResult},
          explain))
    run.log.suspect({Oracle::Legalizer, what}, explain);
}

bool Agenda::isRecursivelyLegal(Id op) const {
  return coversContents(input, model.ops[op]) &&
         standingOf(input, model, op) == Standing::Legal;
}

void Agenda::addTree(Id op, int follows, bool isOptional,
                     const Scopes &scopes) {
  auto &items = lists.back().items;
  int own = items.size();
  items.push_back({op, follows});
  items.back().isOptional = isOptional;
  if (model.ops[op].regions.size == 0 || isRecursivelyLegal(op))
    return;
  llvm::SmallDenseMap<Id, int, 8> lastOf;
  auto addBlock = [&](Id block, auto &self) -> int {
    if (auto found = lastOf.find(block); found != lastOf.end())
      return found->second;
    bool isReachable = scopes.isReachable(block);
    Id dominator = isReachable ? scopes.dominatorOf(block) : kNone;
    int last = dominator == kNone ? own : self(dominator, self);
    for (Id nested : model.opsIn(block))
      if (!model.ops[nested].erased)
        addTree(nested, std::exchange(last, items.size()),
                isOptional || !isReachable, scopes);
    return lastOf[block] = last;
  };
  for (Id region : idsOf(model.ops[op].regions))
    for (Id block : model.blocksIn(region))
      addBlock(block, addBlock);
}

void Agenda::beginWalk(llvm::ArrayRef<Id> roots, bool areSiblings) {
  auto &items = lists.emplace_back(List{/*isResult=*/false, ++listCount}).items;
  Scopes scopes(model);
  int last = -1;
  for (Id root : roots) {
    bool follows = areSiblings && last >= 0 &&
                   model.ops[items[last].op].block == model.ops[root].block;
    int before = std::exchange(last, items.size());
    addTree(root, follows ? before : -1, /*isOptional=*/false, scopes);
  }
  excuseWhatIsSettled();
}

void Agenda::on(const PatternEnds &ends) {
  if (!ends.succeeded)
    return;
  auto &items = lists.emplace_back(List{/*isResult=*/true, ++listCount}).items;
  for (Id op : run.attempts.back().changedOps)
    if (model.isLive(op) &&
        llvm::none_of(items, [&](const Item &item) { return item.op == op; }))
      items.push_back({op});
  excuseWhatIsSettled();
}

bool Agenda::isSettled(const Item &item) const {
  if (item.isOptional || model.ops[item.op].sheltered || !model.isLive(item.op))
    return true;
  Standing standing = standingOf(input, model, item.op);
  return standing == Standing::Legal || standing == Standing::Undecided;
}

void Agenda::excuseWhatIsSettled() {
  for (Item &item : lists.back().items)
    if (item.state == State::Owed && isSettled(item))
      item.state = State::Excused;
}

/// The driver has yet to get to the ops that follow the current one, so it must
/// judge them as they are now.
void Agenda::oweWhatFollows() {
  List &list = lists.back();
  for (Item &item : list.items) {
    if (item.state != State::Excused || isSettled(item))
      continue;
    int before = item.follows;
    while (before >= 0 && before != list.current)
      before = list.items[before].follows;
    if (before >= 0)
      item.state = State::Owed;
  }
}

Agenda::Item *Agenda::currentItem() {
  return lists.empty() || lists.back().current < 0
             ? nullptr
             : &lists.back().items[lists.back().current];
}

bool Agenda::mayFail(const List &list, const Item &item) const {
  Mode mode = input.options.mode;
  return item.state == State::GivenUp &&
         (list.isResult || item.isConstant || mode == Mode::Full ||
          (mode == Mode::Partial && item.standing != Standing::Unknown));
}

Id Agenda::findFailure() const {
  if (lists.empty() || lists.back().current < 0)
    return kNone;
  const Item &item = lists.back().items[lists.back().current];
  return mayFail(lists.back(), item) ? item.op : kNone;
}

bool Agenda::isAhead(Id op) const {
  // An op may be in both of a pattern's lists, as changed and as new.
  return llvm::any_of(lists, [&](const List &list) {
    return llvm::any_of(list.items, [&](const Item &item) {
      return item.op == op && (item.state <= State::Excused
                                   ? !item.isPassed
                                   : list.isResult && model.ops[op].modified);
    });
  });
}

/// The driver is done with the op that it was trying.
void Agenda::leaveCurrent() {
  Item *item = currentItem();
  if (!item || item->state != State::GivenUp)
    return;
  if (!item->hadPatterns ||
      (!item->wasFolded && input.options.folding != Folding::Never))
    suspect("gives-up-early", item->op,
            "the driver gives {} up before it has tried both its folder and "
            "the patterns");
}

/// The driver has got past this item, and so past all that it follows.
void Agenda::pass(int index) {
  List &list = lists.back();
  for (; index >= 0 && !list.items[index].isPassed;
       index = list.items[index].follows) {
    Item &item = list.items[index];
    item.isPassed = true;
    if (list.isQuiet && !item.isOptional && !model.ops[item.op].sheltered &&
        isRecursivelyLegal(item.op))
      model.walkNested(item.op, [&](Id op) { model.ops[op].exempt = true; });
  }
}

Agenda::Item *Agenda::visit(Id op) {
  if (lists.empty())
    return nullptr;
  List &list = lists.back();
  if (Item *item = currentItem(); item && item->op != op) {
    leaveCurrent();
    if (mayFail(list, *item) && item->standing != Standing::Undecided)
      suspect("goes-on", item->op,
              "the driver goes on although it has given {} up");
  }
  list.current = -1;
  Item *item =
      llvm::find_if(list.items, [&](const Item &own) { return own.op == op; });
  if (item == list.items.end()) {
    suspect("op-not-owed", op,
            "the driver tries {}, which it has no reason to legalize here");
    if (op == kNone)
      return nullptr;
    item = &list.items.emplace_back(Item{op});
  }
  list.current = item - list.items.begin();
  item->standing = standingOf(input, model, op);
  if (item->standing == Standing::Legal || !model.isLive(op))
    suspect("legal-op", op, "the driver tries {}, which is legal or erased");
  if (item->isPassed || item->state == State::Folded)
    suspect("order", op, "the driver tries {} after an op that follows it");
  pass(item->follows);
  if (model.ops[op].exempt)
    for (Id outer = model.parentOf(op); outer != kNone;
         outer = model.parentOf(outer))
      if (isRecursivelyLegal(outer))
        suspect("inside-legal-op", op,
                "the driver tries {}, which is inside a recursively legal op");
  item->state = State::GivenUp;
  return item;
}

void Agenda::on(const FoldBegins &fold) {
  Id op = fold.op;
  Item *item = visit(op);
  if (!item)
    return;
  Folding folding = input.options.folding;
  if (folding == Folding::Never ||
      (folding == Folding::After && !item->hadPatterns))
    suspect("folding-mode", op, "the driver folds {} against `foldingMode`");
  item->wasFolded = true;
}

void Agenda::on(const FolderSucceeds &fold) {
  Item *item = currentItem();
  if (!item || fold.fold != Fold::InPlace)
    return;
  item->state = State::Owed;
  item->wasFolded = item->hadPatterns = false;
  lists.back().isQuiet = false;
  excuseWhatIsSettled();
}

void Agenda::on(const FoldReplaces &fold) {
  Item *item = currentItem();
  if (!item)
    return;
  List &list = lists.back();
  item->state = State::Folded;
  item->firstConstant = list.items.size();
  list.isQuiet = false;
  for (Id op : idsOf(fold.constants))
    list.items.emplace_back(Item{op}).isConstant = true;
  excuseWhatIsSettled();
}

/// The undo of an attempt around the fold looks the same, but then no constant
/// of this fold has been given up.
void Agenda::on(const FoldUndone &fold) {
  Id op = fold.op;
  Item *constant = currentItem();
  if (!constant || !constant->isConstant || constant->state != State::GivenUp)
    return;
  List &list = lists.back();
  Item *folded =
      llvm::find_if(list.items, [&](const Item &own) { return own.op == op; });
  if (folded == list.items.end() || folded->state != State::Folded)
    return;
  leaveCurrent();
  folded->state = State::GivenUp;
  list.current = folded - list.items.begin();
  list.items.truncate(folded->firstConstant);
}

void Agenda::on(const PatternsBegin &begin) {
  Id op = begin.op;
  Item *item = visit(op);
  if (!item)
    return;
  if (input.options.folding == Folding::Before && !item->wasFolded)
    suspect("folding-mode", op,
            "the driver tries patterns on {} before its folder");
  item->hadPatterns = true;
  lists.back().offered = lists.back().matchedPdl = 0;
  if (!order)
    order.emplace(input);
}

void Agenda::on(const PdlMatches &match) {
  if (currentItem())
    lists.back().matchedPdl |= PatternSet{1} << match.pattern;
}

void Agenda::on(const PatternOffered &offer) {
  Item *item = currentItem();
  if (!item)
    return;
  List &list = lists.back();
  OpKind kind = model.ops[item->op].kind;
  PatternSet own = PatternSet{1} << offer.pattern;
  if (!(own & order->matching(kind) & ~list.offered))
    suspect("pattern-offered", item->op,
            "a pattern is offered for {} twice, or has another root");
  if (order->ahead(offer.pattern) & (order->needed(kind) | list.matchedPdl) &
      ~list.offered)
    suspect("pattern-order", item->op,
            "a pattern is offered for {} ahead of a better one");
  list.offered |= own;
}

void Agenda::on(const PatternsEnd &ends) {
  Item *item = currentItem();
  if (!item)
    return;
  List &list = lists.back();
  if (ends.succeeded) {
    item->state = State::Done;
    list.isQuiet = false;
    excuseWhatIsSettled();
    oweWhatFollows();
  } else if ((order->needed(model.ops[item->op].kind) | list.matchedPdl) &
             ~list.offered) {
    suspect("pattern-left-out", item->op,
            "a pattern that matches {} is never offered for it");
  }
}

void Agenda::end(bool succeeded) {
  if (lists.empty())
    return;
  List &list = lists.back();
  leaveCurrent();
  Id failure = findFailure();
  if (!succeeded && failure == kNone)
    suspect("needless-failure", kNone,
            "the driver fails although it has given up no op that it needs");
  if (succeeded && failure != kNone &&
      currentItem()->standing != Standing::Undecided)
    suspect("goes-on", failure,
            "the driver succeeds although it has given {} up");
  for (size_t index = 0; succeeded && index < list.items.size(); ++index) {
    if (list.items[index].state == State::Owed)
      suspect("op-passed-over", list.items[index].op,
              "the driver never tries to legalize {}");
    pass(index);
  }
  lists.pop_back();
}

void Agenda::on(const ErrorReported &error) {
  Id failure = findFailure();
  if (failure == kNone || error.location != model.ops[failure].traits.location)
    emit(ErrorBlamesNoOp{error});
  else if (!error.text.contains(nameIn(kOpNames, model.ops[failure].kind)))
    suspect("error-message", failure,
            "the error for {} does not say what op it is");
}

void Agenda::on(const DriverAborts &abort) {
  Id failure = findFailure();
  if (failure == kNone)
    return emit(DriverRefuses{abort.message});
  if (abort.message.contains("new ops") &&
      !abort.message.contains(nameIn(kOpNames, model.ops[failure].kind)))
    suspect("abort-message", failure,
            "the fatal error does not name the op that could not be legalized");
  end(/*succeeded=*/false);
}

void Agenda::on(const DriverReturns &returns) {
  if (lists.size() != 1)
    return;
  bool succeeded = legalized.by(returns);
  llvm::ArrayRef<Id> reported = returns.reported;
  bool isAnalysis = input.options.mode == Mode::Analysis;
  size_t expected = 0;
  for (const Item &item : lists.back().items) {
    bool isGivenUp = item.state == State::GivenUp;
    bool belongs = !item.isConstant && isGivenUp != isAnalysis;
    bool isListed = llvm::is_contained(reported, item.op);
    expected += isListed;
    bool mayLack = !succeeded || item.isOptional ||
                   input.options.mode == Mode::Full || input.options.noSets ||
                   (!isAnalysis && !model.isLive(item.op));
    if (isListed ? !belongs : belongs && !mayLack)
      suspect(isAnalysis ? "legalizable-ops" : "unlegalized-ops", item.op,
              isListed ? "the conversion's set of ops wrongly holds {}"
                       : "the conversion's set of ops lacks {}");
  }
  if (expected != reported.size())
    suspect(isAnalysis ? "legalizable-ops" : "unlegalized-ops", kNone,
            "the conversion's set of ops holds one that it was not given");
  end(succeeded);
}
