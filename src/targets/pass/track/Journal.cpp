#include "src/targets/pass/track/Journal.h"

#include "src/driver/track/Capture.h"
#include "src/targets/pass/track/Stack.h"

#include "mlir/IR/PatternMatch.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::passes;

OpLabel::OpLabel(Operation *op) : name(op->getName()), location(op->getLoc()) {}

std::string OpLabel::str() const {
  std::string text;
  llvm::raw_string_ostream out(text);
  out << '\'' << name << "' at ";
  if (auto place = location->findInstanceOf<FileLineColLoc>())
    out << place.getFilename().getValue() << ':' << place.getLine() << ':'
        << place.getColumn();
  else
    out << location;
  return text;
}

void Journal::clear() {
  attempts.clear();
  steps.clear();
  scriptSteps.clear();
  freedOps.clear();
}

PatternLabel &Journal::labelOf(const Pattern &pattern) {
  PatternLabel *&known = labelAt[&pattern];
  if (known)
    return *known;
  std::optional<OperationName> root = pattern.getRootKind();
  std::string rootName = root ? root->getStringRef().str() : "any-op";
  std::string name;
  for (StringRef piece : llvm::split(pattern.getDebugName(), "::")) {
    if (!piece.consume_back("(anonymous namespace)") &&
        !piece.consume_back("{anonymous}") && !piece.consume_back("mlir") &&
        piece.end() != pattern.getDebugName().end())
      name += piece.str() + "::";
    else
      name += piece;
  }
  StringRef family = StringRef(name).split('<').first;
  family = family.substr(family.rfind(':') + 1);
  PatternLabel label{name, signaturePart(family), name + " " + rootName};
  if (name.empty()) {
    label.name = "an unnamed pattern for " + rootName;
    label.family = "for-" + signaturePart(rootName);
  }
  return *(known = &labels.try_emplace(label.key, label).first->second);
}

int Journal::addAttempt(PatternLabel *pattern, Operation *op) {
  Serial next = countObjects();
  attempts.push_back({pattern, OpLabel(op), op, next,
                      std::numeric_limits<Serial>::max(), steps.size(), pass,
                      scriptStep});
  return attempts.size() - 1;
}

int Journal::makerOf(Serial object, int first) const {
  auto after = llvm::partition_point(attempts, [&](const AttemptRecord &each) {
    return each.firstObject <= object;
  });
  int at = after - attempts.begin() - 1;
  while (at > first && attempts[at].pastLastObject <= object)
    --at;
  return at;
}

int Journal::exactMakerOf(Serial object) const {
  int maker = attempts.empty() ? kNoAttempt : makerOf(object, 0);
  return maker != kNoAttempt && object < attempts[maker].pastLastObject
             ? maker
             : kNoAttempt;
}

int Journal::freerOf(Serial object) const {
  // The pool's clock is one more than the attempt that is at work.
  int freer = Pool::get().allObjects()[object].freedAt - 1;
  return freer < static_cast<int>(attempts.size()) ? freer : kNoAttempt;
}

void Journal::rememberOp(Operation *op) {
  freedOps.try_emplace(Pool::get().serialAt(op), op);
}

std::string Journal::familyOf(int attempt) const {
  if (attempt == kNoAttempt)
    return "in-" + signaturePart(pass);
  const AttemptRecord &record = attempts[attempt];
  return record.pattern
             ? record.pattern->family
             : "folder-of-" + signaturePart(record.op.name.getStringRef());
}

std::vector<std::string> Journal::describeSteps(int attempt) const {
  constexpr size_t kMostSteps = 16;
  std::vector<std::string> lines;
  for (const StepRecord &step :
       ArrayRef(steps).drop_front(attempts[attempt].firstStep)) {
    if (step.attempt != attempt || step.isBracket)
      continue;
    if (lines.size() == kMostSteps) {
      lines.emplace_back("...");
      break;
    }
    lines.push_back(llvm::utostr(lines.size() + 1) + "  " +
                    nameIn(kStepNames, step.kind) + " " + nameOf(step.subject) +
                    (step.isUndone ? ", undone" : ""));
  }
  return lines;
}

std::string Journal::describeStep(int step) const {
  if (step == kNoScriptStep)
    return "";
  const ScriptStep &record = scriptSteps[step];
  return "the step " + record.op.str() +
         (record.pass.empty() ? "" : ", which applies " + record.pass.str());
}

int Journal::stepThatMade(Serial object) const {
  int step = static_cast<int>(scriptSteps.size()) - 1;
  while (step != kNoScriptStep && (object < scriptSteps[step].firstObject ||
                                   object >= scriptSteps[step].pastLastObject))
    --step;
  return step;
}

void Journal::countPatterns(std::vector<Count> &counts) const {
  for (const auto &entry : labels) {
    const PatternLabel &label = entry.second;
    if (label.isOffered)
      counts.push_back({"patterns offered", label.name});
    if (label.attempts > 0)
      counts.push_back({"patterns tried", label.name, label.attempts});
    if (label.matches > 0)
      counts.push_back({"patterns matched", label.name, label.matches});
  }
}

void Journal::addContext(Finding &finding, int attempt) const {
  finding.pass = pass;
  finding.trigger = describeStep(scriptStep);
  if (attempt == kNoAttempt)
    return;
  const AttemptRecord &record = attempts[attempt];
  finding.trigger = describeStep(record.scriptStep);
  finding.pass = record.pass;
  finding.pattern = record.name();
  finding.op = record.op.str();
  if (record.undoneBy)
    finding.trigger = nameIn(kTriggerExplanations, *record.undoneBy);
  finding.steps = describeSteps(attempt);
}

void Journal::add(const Signature &signature, Severity severity, int attempt,
                  StringRef blame, FindingLog::Explain explain, Deed deed) {
  constexpr size_t kMostDetails = 12;
  StringRef opName =
      attempt == kNoAttempt ? "" : attempts[attempt].op.name.getStringRef();
  if (signature.oracle == Oracle::NoRollback) {
    StringRef blocked = attempt == kNoAttempt ? pass : attempts[attempt].pass;
    if (sightings.insert(signature.text + " in " + blocked.str()).second)
      blockers.push_back(countOfBlocker(blocked, signature));
  }
  if (!sightings.insert(signature.text + " " + opName.str()).second)
    return;
  auto earlier = llvm::find_if(findings, [&](const Finding &other) {
    return other.signature == signature;
  });
  if (earlier != findings.end()) {
    if (attempt != kNoAttempt && earlier->details.size() < kMostDetails)
      earlier->details.push_back("likewise for " + attempts[attempt].op.str());
    return;
  }
  Finding finding{signature, severity};
  finding.blame = blame;
  addContext(finding, attempt);
  explain(finding);
  findings.push_back(std::move(finding));
  if (!blame.starts_with(kBlameDriver))
    addLead(signature, deed, attempt);
}

void Journal::addLead(const Signature &signature, Deed deed, int attempt) {
  deed.attempt = attempt;
  bool isHere = deed.kind == Deed::Witnessed;
  leads.push_back(
      {signature.text, deed, isHere ? captureStack() : Stack(), isHere});
}

std::string Journal::nameOfOp(Serial serial) const {
  const PoolObject &object = Pool::get().allObjects()[serial];
  if (object.live)
    return OpLabel(object.as<Operation>()).str();
  if (auto freed = freedOps.find(serial); freed != freedOps.end())
    return freed->second.str();
  auto tried = llvm::find_if(attempts, [&](const AttemptRecord &attempt) {
    return attempt.root == object.as<Operation>();
  });
  return tried == attempts.end() ? "an op" : tried->op.str();
}

std::string Journal::nameOf(Address address) const {
  const Pool &pool = Pool::get();
  Serial serial = pool.serialAt(address);
  // All else is in the pool, but prebuilt code makes its blocks on the heap.
  if (serial == kNoSerial)
    return address ? "a block" : "nothing";
  const PoolObject &object = pool.allObjects()[serial];
  if (object.kind == ObjectKind::Op) {
    bool isResult = address >= object.start && address < object.as<char>();
    return (isResult ? "a result of " : "") + nameOfOp(serial);
  }
  if (!object.live)
    return object.kind == ObjectKind::Block ? "a block" : "a block argument";
  if (object.kind == ObjectKind::Argument) {
    BlockArgument argument(object.as<detail::BlockArgumentImpl>());
    return "argument " + llvm::utostr(argument.getArgNumber()) + " of " +
           nameOfBlock(argument.getOwner());
  }
  return nameOfBlock(object.as<Block>());
}

std::string Journal::nameOfBlock(Block *block) const {
  // Only the pool can say whether the region's op is still there.
  Serial owner = Pool::get().serialAt(block->getParent());
  return owner == kNoSerial ? "a block" : "a block in " + nameOfOp(owner);
}

std::string Journal::historyOf(Address address) const {
  int freer = freerOf(Pool::get().serialAt(address));
  std::string history = nameOf(address) + " was freed";
  if (freer == kNoAttempt)
    return history;
  const AttemptRecord &record = attempts[freer];
  return history + (record.undoneBy ? " by the undo of " : " by ") +
         (record.pattern ? record.pattern->name : "the folder") + " on " +
         record.op.str();
}

std::string Journal::show(const Fact &fact) const { return showFact(fact); }
