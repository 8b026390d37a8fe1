#include "src/targets/pass/track/Failures.h"

#include "src/targets/pass/track/Stack.h"

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/Diagnostics.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::passes;

static std::string shorten(StringRef text) {
  constexpr size_t kLongest = 160;
  text = text.split('\n').first;
  return text.size() > kLongest ? (text.take_front(kLongest) + "...").str()
                                : text.str();
}

static std::string show(TypeRange types) {
  std::string text;
  llvm::raw_string_ostream out(text);
  llvm::interleaveComma(types, out);
  return shorten(text);
}

/// A function is mostly refused for its signature.
static std::string showTypesOf(Operation *op) {
  auto own = op->getAttrOfType<TypeAttr>("function_type");
  auto function =
      own ? dyn_cast_or_null<FunctionType>(own.getValue()) : nullptr;
  TypeRange inputs = op->getOperandTypes(), results = op->getResultTypes();
  if (function) {
    inputs = function.getInputs();
    results = function.getResults();
  }
  return "(" + show(inputs) + ") -> (" + show(results) + ")";
}

static std::string partOf(const OpLabel &op) {
  return signaturePart(op.name.getStringRef());
}

bool Failures::Trial::lacksOperandType() const {
  return StringRef(reason).starts_with("unable to convert type for operand");
}

int Failures::Trial::rank() const {
  // A pattern for any op declines most of them, with or without a reason.
  bool isForAnyOp = StringRef(pattern->key).ends_with(" any-op");
  if (illegal)
    return 4;
  return isForAnyOp && attempt != kNoAttempt ? 0
         : reason.empty()                    ? 1
         : lacksOperandType()                ? 2
                                             : 3;
}

/// A pass may convert a clone of an op that an earlier pass gave up on.
Failures::OpKey Failures::keyOf(const OpLabel &op, Serial serial) {
  return {op.name.getAsOpaquePointer(),
          isa<UnknownLoc>(op.location) ? Pool::get().allObjects()[serial].start
                                       : op.location.getAsOpaquePointer()};
}

void Failures::conversionBegins() {
  firstObject = countObjects();
  firstStep = journal.steps.size();
}

void Failures::patternsBegin(Operation *op) {
  open.push_back({OpLabel(op), Pool::get().serialAt(op), journal.pass});
  open.back().conversion = firstObject;
}

void Failures::attemptBegins(int attempt, Operation *op) {
  open.back().trials.push_back({journal.attempts[attempt].pattern, attempt});
  auto &types = originalTypes[attempt];
  llvm::append_range(types, op->getResultTypes());
  for (Region &region : op->getRegions())
    for (Block &block : region)
      llvm::append_range(types, block.getArgumentTypes());
}

void Failures::attemptRefused(const PatternLabel &pattern) {
  open.back().trials.push_back({&pattern, kNoAttempt});
}

void Failures::matchFails(MatchFailure reason) {
  if (open.empty() || open.back().trials.empty())
    return;
  Trial &trial = open.back().trials.back();
  // A helper's reason comes first, and says more than its caller's.
  if (!trial.reason.empty())
    return;
  Diagnostic said(open.back().op.location, DiagnosticSeverity::Remark);
  reason(said);
  trial.reason = shorten(said.str());
  trial.declinedAt = captureStack();
}

void Failures::patternSucceeded() {
  open.back().trials.back().succeeded = true;
}

void Failures::patternsEnd(bool succeeded, Operation *op) {
  Round round = std::move(open.back());
  open.pop_back();
  if (succeeded || round.serial == kNoSerial)
    return;
  if (!Pool::get().isFreed(op))
    round.types = showTypesOf(op);
  llvm::sort(round.trials, [](const Trial &a, const Trial &b) {
    return std::pair(b.rank(), a.attempt) < std::pair(a.rank(), b.attempt);
  });
  if (open.empty())
    history[keyOf(round.op, round.serial)].push_back(failed.size());
  else if (!open.back().trials.empty())
    open.back().trials.back().illegal = failed.size();
  failed.push_back(std::move(round));
}

void Failures::describe(const Round &round, size_t depth,
                        std::vector<std::string> &lines) const {
  constexpr size_t kMostTrials = 4;
  std::string indent(2 * depth, ' ');
  if (round.trials.empty() || round.trials.front().rank() == 0)
    lines.push_back(indent + "no pattern matches '" +
                    round.op.name.getStringRef().str() + "'");
  for (auto [at, trial] : llvm::enumerate(round.trials)) {
    if (at == kMostTrials) {
      lines.push_back(indent + llvm::utostr(round.trials.size() - at) +
                      " more patterns decline it");
      break;
    }
    std::string start = indent + shorten(trial.pattern->name);
    if (trial.illegal) {
      const Round &inner = failed[*trial.illegal];
      lines.push_back(start + (trial.succeeded ? " gives '" : " needs '") +
                      inner.op.name.getStringRef().str() +
                      "' : " + inner.types + ", which cannot be legalized");
      // Only the likeliest causes are followed down.
      if (at + depth <= 2 || at == 0)
        describe(inner, depth + 1, lines);
    } else if (trial.attempt == kNoAttempt) {
      lines.push_back(start + " is not applied to what it has made itself");
    } else if (trial.lacksOperandType()) {
      lines.push_back(start + " is not called: " + trial.reason);
    } else {
      lines.push_back(start + (trial.reason.empty()
                                   ? " declines, and gives no reason"
                                   : " declines: " + trial.reason));
    }
  }
}

void Failures::nameFirstCause(const Round &round, Finding &finding,
                              Lead &lead) const {
  const Round *last = &round;
  const Trial *maker = nullptr;
  while (!last->trials.empty() && last->trials.front().illegal) {
    maker = &last->trials.front();
    last = &failed[*maker->illegal];
  }
  const Trial *trial = last->trials.empty() || last->trials.front().rank() == 0
                           ? nullptr
                           : &last->trials.front();
  if (maker && (!trial || trial->attempt == kNoAttempt)) {
    finding.signature = {Oracle::Legalize, "illegal-result",
                         maker->pattern->family + "/" + partOf(last->op)};
    finding.pattern = journal.attempts[maker->attempt].name();
    lead.deed = journal.exactMakerOf(last->serial) == maker->attempt
                    ? Deed{Deed::Made, last->serial, 0, maker->attempt}
                    : Deed{Deed::Unknown, 0, 0, maker->attempt};
  } else if (!trial || trial->attempt == kNoAttempt) {
    finding.signature = {Oracle::Legalize, "no-pattern",
                         partOf(last->op) + "/in-" + signaturePart(last->pass)};
  } else if (trial->lacksOperandType()) {
    finding.signature = {Oracle::Legalize, "operand-type",
                         "in-" + signaturePart(last->pass)};
    finding.pattern = journal.attempts[trial->attempt].name();
  } else {
    finding.signature = {
        Oracle::Legalize, "declined",
        trial->pattern->family +
            (trial->reason.empty() ? "" : "/" + gistOf(trial->reason))};
    finding.pattern = journal.attempts[trial->attempt].name();
    lead.stack = trial->declinedAt;
    lead.isExact = !lead.stack.empty();
    lead.deed = {lead.isExact ? Deed::Witnessed : Deed::Unknown, 0, 0,
                 trial->attempt};
  }
}

bool Failures::explainOp(const OpLabel &op, Serial serial, Finding &finding,
                         Lead &lead) const {
  constexpr size_t kMostRounds = 3;
  auto found = history.find(keyOf(op, serial));
  if (found == history.end() ||
      failed[found->second.back()].conversion != firstObject)
    return false;
  auto rankOf = [](const Round *round) {
    return round->trials.empty() ? 0 : round->trials.front().rank();
  };
  // An earlier pass matters if it had a pattern for the op.
  SmallVector<const Round *> rounds{&failed[found->second.back()]};
  for (size_t at : llvm::reverse(found->second))
    if (rounds.size() < kMostRounds && rankOf(&failed[at]) > 0 &&
        llvm::none_of(rounds, [&](const Round *taken) {
          return taken->pass == failed[at].pass;
        }))
      rounds.push_back(&failed[at]);
  llvm::sort(rounds, [&](const Round *a, const Round *b) {
    return std::pair(rankOf(a), a) > std::pair(rankOf(b), b);
  });
  for (const Round *round : rounds) {
    finding.details.push_back(
        (round->conversion == firstObject ? "in " : "earlier, in ") +
        round->pass.str() + ", on '" + op.name.getStringRef().str() +
        "' : " + round->types);
    describe(*round, 1, finding.details);
  }
  nameFirstCause(*rounds.front(), finding, lead);
  return true;
}

/// The attempt of this conversion that last modified the op, or made it.
int Failures::findAuthorOf(Operation *op) const {
  for (const StepRecord &step :
       llvm::reverse(ArrayRef(journal.steps).drop_front(firstStep)))
    if (step.subject == op && !step.isUndone && !step.isBracket &&
        (step.kind == StepKind::Cast ||
         (step.kind == StepKind::ModifyOp && step.attempt != kNoAttempt &&
          journal.attempts[step.attempt].root == op)))
      return step.attempt;
  Serial serial = Pool::get().serialAt(op);
  return serial >= firstObject ? journal.exactMakerOf(serial) : kNoAttempt;
}

std::string Failures::nameOf(int attempt) const {
  const AttemptRecord &record = journal.attempts[attempt];
  return (record.pattern ? shorten(record.pattern->name) : "the folder") +
         " on " + record.op.str();
}

void Failures::explainUnconverted(Operation *op, StringRef role,
                                  Finding &finding, Lead &lead) const {
  OpLabel label(op);
  finding.details.push_back("nothing converted its " + role.str() + ", " +
                            label.str());
  finding.op = label.str();
  if (explainOp(label, Pool::get().serialAt(op), finding, lead))
    return;
  finding.details.emplace_back("no pattern was tried on that, since the pass's "
                               "target takes it as legal, or leaves it out");
  finding.signature = {Oracle::Legalize, "live-cast",
                       partOf(label) + "/in-" + signaturePart(journal.pass)};
}

void Failures::explainCast(Operation *cast, Finding &finding,
                           Lead &lead) const {
  std::string from = show(cast->getOperandTypes()),
              to = show(cast->getResultTypes());
  finding.summary = "a cast from (" + from + ") to (" + to + ") stays in use";
  Operation *user = *cast->user_begin();
  llvm::SmallPtrSet<Operation *, 4> seen;
  while (isa<UnrealizedConversionCastOp>(user) && !user->use_empty() &&
         seen.insert(user).second)
    user = *user->user_begin();
  Value input = cast->getNumOperands() ? cast->getOperand(0) : Value();
  Serial source = Pool::get().serialAt(input.getImpl());
  int castAuthor = findAuthorOf(cast), userAuthor = findAuthorOf(user);
  bool isOfOld = input && source < firstObject;
  // Otherwise the driver made it for a pattern's adaptor.
  bool standsForOld =
      castAuthor != kNoAttempt &&
      llvm::is_contained(originalTypes.lookup(castAuthor),
                         cast->getResult(0).getType()) &&
      (userAuthor == kNoAttempt || !isOfOld) &&
      (castAuthor != userAuthor || !input || isa<BlockArgument>(input));
  std::string value = input ? journal.nameOf(input.getImpl()) : "nothing";
  if (standsForOld) {
    finding.details = {nameOf(castAuthor) + " replaced a value of type " + to +
                       " with " + value + (input ? ", of type " + from : "")};
    if (userAuthor == kNoAttempt)
      return explainUnconverted(user, "user", finding, lead);
    finding.details.push_back(nameOf(userAuthor) + " gave the old value to " +
                              OpLabel(user).str());
    finding.details.emplace_back(
        "it took `op.getX()`, say, in the place of its adaptor's value");
    finding.signature = {Oracle::Legalize, "ignores-adaptor",
                         journal.familyOf(userAuthor)};
    finding.blame = kBlamePattern;
    finding.op = journal.attempts[userAuthor].op.str();
    finding.pattern = journal.attempts[userAuthor].name();
    Serial made = Pool::get().serialAt(user);
    lead.deed = {made >= firstObject ? Deed::Made : Deed::Unknown, made, 0,
                 userAuthor};
    return;
  }
  finding.details = {
      (userAuthor == kNoAttempt ? OpLabel(user).str() : nameOf(userAuthor)) +
      " needs " + value + " as " + to};
  if (isOfOld)
    if (Operation *owner = input.getDefiningOp()
                               ? input.getDefiningOp()
                               : input.getParentBlock()->getParentOp())
      return explainUnconverted(owner, "source", finding, lead);
  int maker = input ? journal.exactMakerOf(source) : kNoAttempt;
  finding.op = OpLabel(user).str();
  finding.signature = {Oracle::Legalize, "other-type", journal.familyOf(maker)};
  if (maker == kNoAttempt)
    return;
  finding.details.push_back(nameOf(maker) + " made that value as " + from +
                            ", and no materialization converts it");
  finding.pattern = journal.attempts[maker].name();
  lead.deed = {Deed::Made, source, 0, maker};
}

void Failures::explain(Diagnostic &error, ArrayRef<Operation *> roots,
                       Finding &finding, Lead &lead) const {
  std::string message = error.str();
  StringRef text = message;
  finding.pass = journal.pass;
  finding.summary = shorten(text);
  finding.signature = {Oracle::Legalize, "error",
                       "in-" + signaturePart(journal.pass) + "/" +
                           gistOf(text)};
  if (text.starts_with("failed to legalize operation") && !failed.empty()) {
    const Round &round = failed.back();
    finding.op = round.op.str();
    finding.summary = finding.op + " cannot be legalized";
    explainOp(round.op, round.serial, finding, lead);
    return;
  }
  if (!text.starts_with("failed to legalize unresolved materialization"))
    return;
  // The error has only the cast's location and types.
  auto isNamed = [&](Type type) {
    std::string name;
    llvm::raw_string_ostream(name) << '\'' << type << '\'';
    return text.contains(name);
  };
  Operation *found = nullptr;
  for (Operation *root : roots)
    if (!Pool::get().isFreed(root))
      root->walk([&](UnrealizedConversionCastOp cast) {
        if (cast->getLoc() != error.getLocation() || cast->use_empty() ||
            Pool::get().serialAt(cast.getOperation()) < firstObject)
          return;
        if (!found || (llvm::all_of(cast->getResultTypes(), isNamed) &&
                       !llvm::all_of(found->getResultTypes(), isNamed)))
          found = cast;
      });
  if (found)
    explainCast(found, finding, lead);
}

void Failures::explainGivingUp(Finding &finding, Lead &lead) {
  while (!open.empty())
    patternsEnd(/*succeeded=*/false,
                Pool::get().allObjects()[open.back().serial].as<Operation>());
  if (failed.empty())
    return;
  const Round &round = failed.back();
  finding.pass = journal.pass;
  finding.op = round.op.str();
  finding.summary = finding.op + " cannot be legalized, and rollback is off";
  explainOp(round.op, round.serial, finding, lead);
}
