// How the tracker follows and judges each call of a pattern or a folder.
// Outside a conversion, such a call is an attempt of its own.

#include "src/targets/pass/track/Guidance.h"
#include "src/targets/pass/track/PassTracker.h"
#include "src/targets/pass/track/Stack.h"

#include "mlir/IR/BuiltinOps.h"
#include "mlir/Rewrite/FrozenRewritePatternSet.h"
#include "llvm/Support/xxhash.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::passes;

const PassTracker::Call *PassTracker::plainCall() const {
  for (const Call &call : llvm::reverse(calls))
    if (call.kind == Call::Plain)
      return &call;
  return nullptr;
}

void PassTracker::applicatorIsMade(const FrozenRewritePatternSet &patterns) {
  journal.forgetPatternAddresses();
  if (plan.countsOffered) {
    for (const auto &ofOp : patterns.getOpSpecificNativePatterns())
      for (const Pattern *pattern : ofOp.second)
        journal.labelOf(*pattern).isOffered = true;
    for (const Pattern &pattern : patterns.getMatchAnyOpNativePatterns())
      journal.labelOf(pattern).isOffered = true;
  }
  rules.excuseCall();
  if (!calls.empty() || !conversions.empty())
    return;
  cycles.driverBegins();
  validity.driverBegins();
  plainDriver.reset();
}

void PassTracker::visitBegins() { rules.forgetIR(); }

PlainDriver PassTracker::driverOfPattern() {
  if (calls.size() > 1)
    return PlainDriver::Other;
  if (!plainDriver)
    plainDriver = findPlainDriver();
  return *plainDriver;
}

bool PassTracker::isLeftOut(const PatternLabel &label, Operation *op) const {
  return !plan.leftOut.empty() &&
         (llvm::binary_search(plan.leftOut, label.key) ||
          (plan.onlyPass == journal.pass &&
           llvm::binary_search(plan.leftOut,
                               Journal::keyOf(label, OpLabel(op)))));
}

bool PassTracker::isAvoided(StringRef pattern, Operation *op) const {
  return llvm::any_of(plan.avoided, [&](const std::string &key) {
    return key == Journal::keyOfAvoided(pattern, journal.pass) ||
           key ==
               Journal::keyOfAvoided(pattern, journal.pass, OpLabel(op).str());
  });
}

void PassTracker::beginPlainCall(PatternLabel *label, Operation *op,
                                 PatternRewriter *rewriter) {
  Operation *scope = op->getParentWithTrait<OpTrait::IsIsolatedFromAbove>();
  bool isOutermost = calls.empty();
  if (plan.checksRules && isOutermost && scope)
    validity.attemptBegins(scope);
  int attempt = journal.addAttempt(label, op);
  journal.attempts[attempt].isPlain = true;
  calls.push_back({Call::Plain, op, attempt, plan.checksRules,
                   isOutermost ? scope : nullptr, Pool::get().releases().size(),
                   std::chrono::steady_clock::now()});
  resume();
  if (plan.checksRules)
    rules.callBegins(attempt, op, rewriter, /*isInConversion=*/false);
  if (tracer) {
    tracer->attemptBegins(attempt);
    tracer->codeBegins(attempt);
  }
}

bool PassTracker::patternIsCalled(const Pattern &pattern, Operation *op,
                                  PatternRewriter &rewriter) {
  if (std::exchange(awaitsPattern, false)) {
    bool isWatched = plan.checksRules && !conversions.back().rollsBack;
    calls.push_back({Call::OfConversion, op, author, isWatched});
    if (isWatched)
      rules.callBegins(author, op, &rewriter, /*isInConversion=*/true);
    if (tracer)
      tracer->codeBegins(author);
  } else if (!conversions.empty() || runningPasses.empty()) {
    calls.push_back({Call::PartOfAnother, op});
  } else {
    PatternLabel &label = journal.labelOf(pattern);
    if (isLeftOut(label, op) || isAvoided(label.name, op))
      return false;
    beginPlainCall(&label, op, &rewriter);
  }
  return true;
}

bool PassTracker::folderIsCalled(Operation *op) {
  if (isAvoided(kFolderName, op) ||
      (!plan.leftOut.empty() &&
       llvm::binary_search(plan.leftOut, Journal::keyOfFolder(op->getName()))))
    return false;
  // Whoever has just made the op answers for what its folder is given.
  Serial serial = Pool::get().serialAt(op);
  bool isJustMade = serial == countObjects() - 1 && serial >= objectsAtLastCall;
  if (phase == Phase::Fold && !conversions.empty() && op == lastFolded) {
    calls.push_back({Call::OfConversion, op, author});
    if (tracer)
      tracer->codeBegins(author);
  } else if (!conversions.empty() || !calls.empty() || runningPasses.empty() ||
             isJustMade) {
    calls.push_back({Call::NestedFold, op});
  } else {
    beginPlainCall(nullptr, op, nullptr);
  }
  return true;
}

void PassTracker::reportBreach(const Breach &breach, int attempt,
                               bool succeeded) {
  const AttemptRecord &record = journal.attempts[attempt];
  Signature signature(Oracle::Pattern, breach.what,
                      journal.familyOf(attempt) +
                          (breach.how.empty() ? "" : "/" + breach.how));
  journal.addBreach(signature,
                    breach.isFatal ? Severity::Crash : Severity::Latent,
                    attempt, breach.summary, breach.details, breach.deed);
  if (breach.isFatal) {
    suspect(attempt);
    endRun();
  }
  breaches[attempt] = signature.text;
  auto noted = llvm::find_if(result.breaches, [&](const BreachNote &note) {
    return note.signature == signature.text;
  });
  if (noted == result.breaches.end())
    noted = result.breaches.insert(noted, {signature.text, journal.pass.str()});
  if (succeeded || !record.pattern)
    return;
  constexpr size_t kMostAttempts = 64;
  std::string key = Journal::keyOf(*record.pattern, record.op);
  if (noted->failedAttempts.size() < kMostAttempts &&
      !llvm::is_contained(noted->failedAttempts, key))
    noted->failedAttempts.push_back(key);
}

/// The driver takes the op as legalized, whatever has become of it.
void PassTracker::checkRootIsRewritten(int attempt) {
  const AttemptRecord &record = journal.attempts[attempt];
  bool isRewritten =
      conversions.back().rollsBack
          ? driver().find(Table::ReplacedOps, {record.root}).has_value()
          : Pool::get().isFreed(record.root);
  if (isRewritten ||
      llvm::any_of(ArrayRef(journal.steps).drop_front(record.firstStep),
                   [&](const StepRecord &step) {
                     return step.subject == record.root && !step.isUndone &&
                            (step.kind == StepKind::ModifyOp ||
                             step.kind == StepKind::ReplaceOp);
                   }) ||
      breaches.contains(attempt))
    return;
  journal.addBreach(
      {Oracle::Pattern, "leaves-root", journal.familyOf(attempt)},
      Severity::Latent, attempt,
      "a pattern returns success, and has neither replaced nor modified its op",
      {"the driver takes the op as legal, without asking again"});
}

/// With rollback off the old block is freed, and its use is reported as that.
void PassTracker::signatureConverts(Block *block) {
  if (!plan.checksRules || author == kNoAttempt || Pool::get().isFreed(block) ||
      block->getParent())
    return;
  for (const StepRecord &step : llvm::reverse(journal.steps))
    if (step.kind == StepKind::ConvertBlock && step.subject == block &&
        !step.isUndone && step.attempt != kNoAttempt)
      return journal.addBreach(
          {Oracle::Pattern, "converts-block-twice", journal.familyOf(author)},
          Severity::Latent, author,
          "a pattern converts the signature of a block that is already "
          "converted",
          {journal.attempts[step.attempt].name() + " on " +
               journal.attempts[step.attempt].op.str() +
               " has put a new block in its place",
           "take the block that the first conversion returns"},
          {Deed::Witnessed});
}

static bool isValue(Address address) {
  Serial serial = Pool::get().serialAt(address);
  if (serial == kNoSerial || !Pool::get().allObjects()[serial].live)
    return false;
  const PoolObject &object = Pool::get().allObjects()[serial];
  if (object.kind != ObjectKind::Op)
    return object.kind == ObjectKind::Argument && address == object.start;
  // An op's results are all that lies in front of it.
  return address >= object.start && address < object.as<char>();
}

/// The driver only stores what a pattern replaces a value with, and reads it
/// when the pattern is long over.
void PassTracker::checkReplacements(Driver driver, const Step &step) {
  for (Value replaced : replacedBy(step)) {
    std::optional<Entry> entry =
        driver.find(Table::Mapping, {replaced.getImpl()});
    if (!entry)
      continue;
    for (Address value : entry->value) {
      if (isValue(value))
        continue;
      log.record({Oracle::Sanity, "junk-value", "in-pattern"}, Severity::Crash,
                 [&](Finding &finding) {
                   finding.summary =
                       "a pattern replaces a value with something that is none";
                   finding.details = {"it is for " +
                                      journal.nameOf(replaced.getImpl())};
                 });
      phase = Phase::Pattern;
      explainCrash(value);
      endRun();
    }
  }
}

void PassTracker::attemptSucceeded(int attempt) {
  AttemptRecord &record = journal.attempts[attempt];
  record.hasSucceeded = true;
  if (record.pattern) {
    ++record.pattern->matches;
    // No twin can leave out an attempt that may also succeed.
    for (BreachNote &note : result.breaches)
      if (!note.failedAttempts.empty())
        llvm::erase(note.failedAttempts,
                    Journal::keyOf(*record.pattern, record.op));
  }
  if (!plan.reusesAddresses())
    badValues.attemptSucceeded(attempt);
  if (plan.verifiesEachOp)
    validity.verifyOpsOf(attempt);
  if (plan.hashesAttempts)
    hashAttempt(attempt);
}

void PassTracker::hashAttempt(int attempt) {
  const AttemptRecord &record = journal.attempts[attempt];
  auto add = [&](const std::string &text, Deed deed) {
    size_t at = result.attemptHashes.size();
    result.attemptHashes.push_back(llvm::xxh3_64bits(text));
    if (at >= plan.expectedHashes.size() ||
        plan.expectedHashes[at] == result.attemptHashes[at])
      return;
    journal.addContext(result.lastSteered, attempt);
    result.lastSteered.blame = journal.blameOf(attempt);
    result.culpritFamily = journal.familyOf(attempt);
    result.traced.deed = deed;
    result.traced.deed.attempt = attempt;
    endRun();
  };
  add(journal.familyOf(attempt), {});
  for (Serial made = record.firstObject; made < record.pastLastObject; ++made) {
    Operation *op = liveOpAt(made);
    if (!op || isa<UnrealizedConversionCastOp>(op))
      continue;
    std::string text;
    llvm::raw_string_ostream out(text);
    out << op->getName() << op->getAttrDictionary();
    llvm::interleaveComma(op->getResultTypes(), out);
    add(text, {Deed::Made, made});
  }
}

void PassTracker::endPlainCall(const Call &call, bool succeeded) {
  AttemptRecord &record = journal.attempts[call.attempt];
  record.pastLastObject = objectsAtLastCall = countObjects();
  if (record.pattern)
    ++record.pattern->attempts;
  // Most attempts do nothing, and there may be millions of them.
  if (!succeeded && record.firstObject == record.pastLastObject &&
      record.firstStep == journal.steps.size() &&
      call.firstRelease == Pool::get().releases().size() &&
      !breaches.contains(call.attempt) &&
      size_t(call.attempt) + 1 == journal.attempts.size()) {
    journal.attempts.pop_back();
    return;
  }
  if (tracer && tracer->hasCaught(call.attempt))
    endRun();
  if (succeeded) {
    noteOutcome(record.pattern ? StringRef(record.pattern->key)
                               : record.op.name.getStringRef(),
                std::nullopt, calls.size());
    attemptSucceeded(call.attempt);
  }
  if (!call.scope)
    return;
  if (plan.checksRules && succeeded)
    validity.attemptChangedIR(call.attempt, call.scope);
  if (cycles.repeatsAfter(call.attempt, call.scope))
    reportEndlessRewriting();
}

void PassTracker::callReturns(bool succeeded) {
  Call call = calls.back();
  if (tracer && call.attempt != kNoAttempt)
    tracer->codeEnds(call.attempt);
  if (tracer && call.kind == Call::Plain)
    tracer->attemptEnds(call.attempt);
  if (call.isWatched)
    if (std::optional<Breach> breach =
            rules.callEnds(succeeded, [&] { return driverOfPattern(); }))
      reportBreach(*breach, call.attempt, succeeded);
  if (call.kind == Call::Plain) {
    endPlainCall(call, succeeded);
  } else if (call.kind == Call::OfConversion) {
    journal.attempts[call.attempt].hasSucceeded |= succeeded;
  } else if (call.kind == Call::NestedFold && succeeded) {
    if (Pool::get().serialAt(call.op) < objectsAtLastCall)
      rules.foldedInPlace(call.op);
    if (plan.listsApplied) {
      AttemptRecord &fold =
          journal.attempts[journal.addAttempt(nullptr, call.op)];
      fold.pastLastObject = fold.firstObject;
      fold.hasSucceeded = true;
    }
  }
  calls.pop_back();
  if (call.kind == Call::Plain)
    resume();
}

void PassTracker::listApplied() {
  for (; attemptsListed < journal.attempts.size(); ++attemptsListed) {
    const AttemptRecord &record = journal.attempts[attemptsListed];
    if (!record.hasSucceeded || record.undoneBy)
      continue;
    Applied applied{record.pattern ? record.pattern->key
                                   : Journal::keyOfFolder(record.op.name),
                    record.pattern ? record.pattern->name : "",
                    journal.familyOf(static_cast<int>(attemptsListed)),
                    record.op.name.getStringRef().str(),
                    "",
                    record.pass.str(),
                    static_cast<int>(attemptsListed)};
    if (!listed.insert(applied.key + applied.opName + applied.pass).second)
      continue;
    applied.op = record.op.str();
    result.applied.push_back(std::move(applied));
  }
}

void PassTracker::rewriterModified(Operation *op) {
  rules.rewriterModified(op);
}

static bool hasUnreachableBlock(Operation *op) {
  return op
      ->walk([](Region *region) {
        return !region->empty() && !region->hasOneBlock() &&
                       findReachable(*region).size() <
                           region->getBlocks().size()
                   ? WalkResult::interrupt()
                   : WalkResult::advance();
      })
      .wasInterrupted();
}

void PassTracker::rewriterErases(Operation *op) {
  // A second erasure must crash in the caller's own code.
  if (Pool::get().isFreed(op))
    return;
  rules.rewriterErases(op);
  if (op->getNumRegions() &&
      (conversions.empty() || !conversions.back().rollsBack) &&
      hasUnreachableBlock(op))
    erasedWithUnreachableBlock = op;
}

void PassTracker::rewriterErases(Block *block) {
  if (!Pool::get().isFreed(block))
    rules.rewriterErases(block);
}

void PassTracker::matchFails(MatchFailure reason) {
  if (failures)
    failures->matchFails(reason);
}

void PassTracker::scriptStepBegins(Operation *step) {
  journal.scriptSteps.push_back({OpLabel(step), countObjects(),
                                 std::numeric_limits<Serial>::max(),
                                 journal.scriptStep});
  journal.scriptStep = static_cast<int>(journal.scriptSteps.size()) - 1;
  if (auto pass = step->getAttrOfType<StringAttr>("pass_name"))
    journal.scriptSteps.back().pass = pass.getValue();
  cycles.driverBegins();
}

void PassTracker::scriptStepEnds() {
  ScriptStep &step = journal.scriptSteps[journal.scriptStep];
  step.pastLastObject = countObjects();
  journal.scriptStep = step.outer;
  cycles.driverBegins();
}
