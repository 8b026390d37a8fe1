#include "src/passes/Imprint.h"

#include "src/oracle/Capture.h"

#include "mlir/IR/Operation.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::passes;

/// The `index` of a fact about an op's or a block's place.
enum Link : uint8_t { Parent, Previous };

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

void Imprint::reset() {
  members.clear();
  facts.clear();
  firstNew = Pool::get().allObjects().size();
}

void Imprint::capture(Member member, Facts &into) const {
  auto previousOld = [&](auto *node) {
    do
      node = node->getPrevNode();
    while (node && Pool::get().serialAt(node) >= firstNew);
    return node;
  };
  if (member.isOp) {
    auto *op = static_cast<Operation *>(member.object);
    into.push_back({Aspect::Op, Parent, op, op->getBlock()});
    if (op->getBlock())
      into.push_back({Aspect::Op, Previous, op, previousOld(op)});
    return captureOp(op, into);
  }
  auto *block = static_cast<Block *>(member.object);
  into.push_back({Aspect::Block, Parent, block, block->getParent()});
  if (block->getParent())
    into.push_back({Aspect::Block, Previous, block, previousOld(block)});
  for (BlockArgument argument : block->getArguments())
    into.push_back({Aspect::Type, argument.getArgNumber(), block,
                    argument.getType().getAsOpaquePointer()});
}

void Imprint::add(Operation *op) {
  if (op)
    capture(members.emplace_back(Member{op, true}), facts);
}

void Imprint::add(Block *block) {
  if (block)
    capture(members.emplace_back(Member{block, false}), facts);
}

void Imprint::addTree(Operation *op, size_t &budget) {
  add(op);
  for (Region &region : op->getRegions()) {
    for (Block &block : region) {
      add(&block);
      for (Operation &nested : block) {
        if (budget == 0)
          return;
        addTree(&nested, --budget);
      }
    }
  }
}

void Imprint::addTree(Operation *op) {
  size_t budget = ~size_t{0};
  addTree(op, budget);
}

void Imprint::addNeighbourhood(Operation *op) {
  // Anything that many attempts share must be small, or they cost its square.
  constexpr size_t kMostNested = 256, kMostUsers = 8, kMostValues = 16;
  auto addIfSmall = [&](Operation *other) {
    if (other &&
        other->getNumOperands() + other->getNumResults() <= kMostValues)
      add(other);
  };
  auto addBlockIfSmall = [&](Block *block) {
    if (block && block->getNumArguments() <= kMostValues)
      add(block);
  };
  size_t budget = kMostNested;
  addTree(op, budget);
  addIfSmall(op->getParentOp());
  addBlockIfSmall(op->getBlock());
  if (op->getBlock())
    addIfSmall(op->getNextNode());
  for (Value operand : op->getOperands())
    if (operand)
      addIfSmall(operand.getDefiningOp());
  for (Block *successor : op->getSuccessors())
    addBlockIfSmall(successor);
  size_t users = 0;
  for (Operation *user : op->getUsers()) {
    if (++users > kMostUsers)
      break;
    addIfSmall(user);
  }
}

static std::string describe(const Fact *fact, const Witness &witness) {
  if (!fact)
    return "no more operands, successors or values";
  std::string subject = witness.nameOf(fact->subject);
  std::string aspect = nameIn(kAspectNames, fact->aspect);
  std::string numbered = aspect + " " + llvm::utostr(fact->index) + " of ";
  switch (fact->aspect) {
  case Aspect::Op:
  case Aspect::Block:
    return subject + (fact->index == Parent ? " is in " : " comes after ") +
           witness.nameOf(fact->value);
  case Aspect::Operand:
  case Aspect::Successor:
    return numbered + subject + " is " + witness.nameOf(fact->value);
  case Aspect::Type:
    return numbered + subject + " is " + witness.show(*fact);
  default:
    return subject + " has the " + aspect + " " + witness.show(*fact);
  }
}

std::optional<Change> Imprint::findChange(const Witness &witness) const {
  static Facts now;
  const Fact *was = facts.data(), *end = was + facts.size();
  for (Member member : members) {
    now.clear();
    capture(member, now);
    // Each member's facts start with its parent.
    const Fact *past = std::find_if(was + 1, end, [](const Fact &fact) {
      return fact.aspect <= Aspect::Block && fact.index == Parent;
    });
    auto [old, current] = std::mismatch(was, past, now.begin(), now.end());
    was = past;
    const Fact *before = old == past ? nullptr : old;
    const Fact *after = current == now.end() ? nullptr : &*current;
    if (before || after)
      return Change{
          (before ? before : after)->aspect, member.object,
          before ? before->value : nullptr,  after ? after->value : nullptr,
          describe(before, witness),         describe(after, witness)};
  }
  return std::nullopt;
}
