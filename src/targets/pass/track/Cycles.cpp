#include "src/targets/pass/track/Cycles.h"

#include "mlir/IR/Operation.h"

#include <map>

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::passes;

llvm::SmallSetVector<Block *, 8> passes::findReachable(Region &region) {
  llvm::SmallSetVector<Block *, 8> reached;
  reached.insert(&region.front());
  for (size_t next = 0; next < reached.size(); ++next)
    for (Block *successor : reached[next]->getSuccessors())
      if (successor && !Pool::get().isFreed(successor))
        reached.insert(successor);
  return reached;
}

Operation *Cycles::findSite(int attempt) const {
  const AttemptRecord &record = journal.attempts[attempt];
  Operation *op = liveOpAt(Pool::get().serialAt(record.root));
  for (Serial made = std::min(record.pastLastObject, countObjects());
       !op && made-- > record.firstObject;)
    op = liveOpAt(made);
  return op && op->getParentRegion() ? op : nullptr;
}

void Cycles::driverBegins() {
  rewrites = nextProbe = probesLeft = 0;
  latest.clear();
}

/// It does not depend on the addresses of ops and values.
static llvm::hash_code hashIR(Operation *scope, bool withAttributes) {
  llvm::hash_code hash(0);
  DenseMap<Value, size_t> numbers;
  auto add = [&](ValueRange values) {
    for (Value value : values)
      hash = llvm::hash_combine(
          hash, numbers.try_emplace(value, numbers.size()).first->second);
  };
  scope->walk([&](Operation *op) {
    hash = llvm::hash_combine(hash, op->getName(), op->getResultTypes());
    if (withAttributes)
      hash = llvm::hash_combine(hash, op->getRawDictionaryAttrs(),
                                op->hashProperties());
    add(op->getOperands());
    add(op->getResults());
  });
  return hash;
}

bool Cycles::repeatsAfter(int attempt, Operation *scope) {
  constexpr size_t kRemembered = 64;
  constexpr uint64_t kFewestRewrites = 5000, kRewritesEachObject = 20;
  // After so many, a constant that still changes is taken to do so for ever.
  constexpr uint64_t kCountless = 300'000;
  constexpr int kProbes = 512, kRepeats = 16;
  latest.push_back(attempt);
  if (latest.size() > kRemembered)
    latest.pop_front();
  const Pool &pool = Pool::get();
  uint64_t live = countLiveObjects();
  if (++rewrites >
      std::max(nextProbe, kFewestRewrites + kRewritesEachObject * live)) {
    nextProbe = 2 * rewrites;
    probesLeft = kProbes;
    states.clear();
  }
  if (probesLeft == 0 || pool.isFreed(scope))
    return false;
  --probesLeft;
  const AttemptRecord &record = journal.attempts[attempt];
  bool isExact = rewrites < kCountless;
  size_t state = llvm::hash_combine(hashIR(scope, isExact), record.pattern,
                                    record.op.name);
  // The map reserves the largest keys.
  return ++states[state >> 1] == kRepeats;
}

std::vector<int> Cycles::findThoseGoingRound() const {
  constexpr uint64_t kMany = 200;
  if (rewrites < kMany)
    return {};
  std::map<std::string, int> byFamily;
  for (int attempt : latest)
    byFamily[journal.familyOf(attempt)] = attempt;
  std::vector<int> attempts;
  llvm::append_range(attempts, llvm::make_second_range(byFamily));
  return attempts;
}
