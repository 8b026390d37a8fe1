#include "src/targets/pass/generate/Generate.h"

#include "src/targets/pass/generate/Edits.h"
#include "src/targets/pass/generate/Material.h"
#include "src/targets/pass/generate/Mutations.h"
#include "src/targets/pass/generate/Snippets.h"

#include "mlir/IR/Verifier.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::passes;

static OwnedIR parse(StringRef text) {
  return llvm::expectedToOptional(parseIR(text, "case", sharedContext()))
      .value_or(nullptr);
}

static Operation *drawOp(Operation *root, Random &random) {
  std::vector<Operation *> ops = mutableOpsIn(root);
  if (ops.empty())
    return nullptr;
  // Most patterns are for other ops than these.
  Operation *op = random.oneOf(ops);
  for (int tries = 0; tries < 2 && (op->hasTrait<OpTrait::IsTerminator>() ||
                                    op->hasTrait<OpTrait::ConstantLike>());
       ++tries)
    op = random.oneOf(ops);
  return op;
}

/// A team's tool may lack the snippet's dialects.
static bool insertSnippet(Operation *place, Random &random) {
  OwnedIR snippet = parse(drawSnippet(random));
  if (!snippet)
    return false;
  Block &body = snippet->getRegion(0).front().back().getRegion(0).front();
  return copyOps(
      llvm::to_vector(llvm::make_pointer_range(body.without_terminator())),
      place, random);
}

static bool removeOp(Operation *op, Random &random) {
  return replaceWithRegion(op, random.below(8)) || eraseAndPatch(op);
}

/// Keeps the edit only if the IR still verifies.
static bool tryEdit(OwnedIR &root, Random &random,
                    function_ref<bool(Operation *)> edit) {
  OwnedIR copy = root->clone();
  Operation *op = drawOp(copy.get(), random);
  auto isValid = [&] { return succeeded(verify(copy.get())); };
  if (!op || !edit(op) || !(isValid() || (mend(copy.get()) && isValid())))
    return false;
  root = std::move(copy);
  return true;
}

using Mutation = bool (*)(Operation *, Random &);

/// Most mutations fail on a given op, so it tries a few.
static void editOnce(OwnedIR &root, Random &random, bool mayGrow) {
  constexpr int kTries = 6;
  bool hasSeeds = !Material::get().isEmpty();
  auto draw = [&]() -> Mutation {
    // The fewer kinds of op the seeds have, the more there is beyond them.
    if (mayGrow && hasSeeds &&
        random.percent(
            std::clamp<int>(300 / Material::get().countKinds(), 12, 30)))
      return invent;
    if (mayGrow && random.percent(25))
      return hasSeeds ? random.oneOf({graft, graft, chain, chain, chain, nest,
                                      duplicate, insertSnippet})
                      : insertSnippet;
    if (!hasSeeds)
      return random.oneOf({rewire, removeOp});
    return random.oneOf({retype, retype, retype, retype, retype,
                         changeAttribute, changeAttribute, changeAttribute,
                         swapForSibling, swapForSibling, makeConstant, rewire,
                         removeOp, moveElsewhere, reshapeOperands});
  };
  // Otherwise those that always succeed would crowd out the rest.
  constexpr int kTriesOfEach = 3;
  Mutation mutation = nullptr;
  for (int tries = 0; tries < kTries * kTriesOfEach; ++tries) {
    if (tries % kTriesOfEach == 0)
      mutation = draw();
    if (tryEdit(root, random,
                [&](Operation *op) { return mutation(op, random); }))
      return;
  }
}

static Operation *rootOf(Operation *op) {
  while (op->getParentOp())
    op = op->getParentOp();
  return op;
}

/// A test has many ops that one pattern has no need of. A case costs as much as
/// it has ops, and any one of them may refuse a mutation or fail the pass.
static void trim(OwnedIR &root, Random &random) {
  constexpr size_t kFewOps = 4, kManyOps = 24;
  if (std::vector<Operation *> functions = functionsIn(root.get());
      functions.size() > 1 && random.percent(90))
    if (OwnedIR alone = copyAlone(random.oneOf(functions));
        succeeded(verify(alone.get())))
      root = std::move(alone);
  size_t ops = mutableOpsIn(root.get()).size();
  if (ops > kFewOps && random.percent(ops > kManyOps ? 80 : 50))
    tryEdit(root, random, [&](Operation *op) { return focusOn(op, random); });
}

static std::string finish(OwnedIR &root, Random &random) {
  if (random.percent(Material::get().isEmpty() ? 10 : 60))
    tryEdit(root, random,
            [](Operation *op) { return exposeEffects(rootOf(op)); });
  if (random.percent(95))
    tryEdit(root, random, [&](Operation *op) {
      return exposeResults(rootOf(op), /*evenIfUsed=*/random.percent(60));
    });
  std::string text = printIfValid(root.get());
  // An op's verifier may pass what its parser refuses.
  return parse(text) ? text : "";
}

std::string passes::generateIR(Random &random) {
  constexpr int kTries = 20;
  OwnedIR root;
  for (int tries = 0; !root && tries < kTries; ++tries)
    root = parse(drawSkeleton(random));
  if (!root)
    return "";
  for (int edits = random.between(1, 12); edits > 0; --edits)
    tryEdit(root, random, [&](Operation *op) {
      return (random.percent(80)
                  ? insertSnippet
                  : random.oneOf({rewire, removeOp}))(op, random);
    });
  return finish(root, random);
}

std::string passes::mutateIR(StringRef text, Random &random) {
  OwnedIR root = parse(text);
  if (!root)
    return text.str();
  if (!Material::get().isEmpty())
    trim(root, random);
  for (int edits = 1 + random.small(4); edits > 0; --edits)
    editOnce(root, random, /*mayGrow=*/text.size() < kMostBytesToGrow);
  std::string mutant = finish(root, random);
  return mutant.empty() ? text.str() : mutant;
}

std::string passes::crossIR(StringRef text, StringRef donor, Random &random) {
  OwnedIR root = parse(text), other = parse(donor);
  Operation *gift = root && other ? drawOp(other.get(), random) : nullptr;
  if (!gift || text.size() >= kMostBytesToGrow ||
      gift->mightHaveTrait<OpTrait::IsTerminator>())
    return mutateIR(text, random);
  if (!Material::get().isEmpty())
    trim(root, random);
  tryEdit(root, random,
          [&](Operation *place) { return copyOps(gift, place, random); });
  std::string mutant = finish(root, random);
  return mutant.empty() ? text.str() : mutant;
}
