#include "src/targets/pass/generate/Generate.h"

#include "src/targets/pass/generate/Cuts.h"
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
  return ops.empty() ? nullptr : random.oneOf(ops);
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
  if (!op || !edit(op) || failed(verify(copy.get())))
    return false;
  root = std::move(copy);
  return true;
}

static void editOnce(OwnedIR &root, Random &random, int percentGrowth) {
  tryEdit(root, random, [&](Operation *op) {
    if (random.percent(percentGrowth))
      return insertSnippet(op, random);
    return random.percent(50) ? rewire(op, random) : removeOp(op, random);
  });
}

/// Most of these fail on a given op, so it tries a few.
static void editSeedOnce(OwnedIR &root, Random &random, bool mayGrow) {
  constexpr int kTries = 4;
  auto mutate = [&](Operation *op) {
    if (mayGrow && random.percent(35))
      return random.oneOf({graft, graft, graft, duplicate, insertSnippet})(
          op, random);
    return random.oneOf({rewire, removeOp, removeOp, moveElsewhere,
                         changeAttribute, changeAttribute, retype,
                         reshapeOperands})(op, random);
  };
  for (int tries = 0; tries < kTries && !tryEdit(root, random, mutate);)
    ++tries;
}

/// A test has many ops that one pattern has no need of, and a case costs as
/// much as it has ops. So this keeps one function, and cuts runs of ops from
/// that.
static void trim(OwnedIR &root, Random &random) {
  auto tryCut = [&](size_t kind, bool keepsOne) {
    tryEdit(root, random, [&](Operation *op) {
      while (op->getParentOp())
        op = op->getParentOp();
      size_t places = cut(op, kind, {});
      if (places < 2)
        return false;
      size_t start = random.below(places);
      cut(op, kind,
          keepsOne ? Window{start + 1, places}
                   : Window{start, 1 + random.below(places - 1)});
      if (keepsOne)
        cut(op, kind, {0, start});
      return true;
    });
  };
  tryCut(kDropBodies, /*keepsOne=*/true);
  for (int cuts = random.below(4); cuts > 0; --cuts)
    tryCut(kEraseOps, /*keepsOne=*/false);
}

std::string passes::generateIR(Random &random) {
  constexpr int kTries = 20;
  OwnedIR root;
  for (int tries = 0; !root && tries < kTries; ++tries)
    root = parse(drawSkeleton(random));
  if (!root)
    return "";
  for (int edits = random.between(1, 12); edits > 0; --edits)
    editOnce(root, random, /*percentGrowth=*/80);
  return printIfValid(root.get());
}

std::string passes::mutateIR(StringRef text, Random &random) {
  OwnedIR root = parse(text);
  if (!root)
    return text.str();
  constexpr size_t kSmallSeedBytes = 2048;
  if (!Material::get().isEmpty() && text.size() > kSmallSeedBytes &&
      random.percent(85))
    trim(root, random);
  bool mayGrow = text.size() < kMostBytesToGrow;
  for (int edits = 1 + random.small(4); edits > 0; --edits) {
    if (Material::get().isEmpty())
      editOnce(root, random, /*percentGrowth=*/mayGrow ? 40 : 0);
    else
      editSeedOnce(root, random, mayGrow);
  }
  return printIfValid(root.get());
}

std::string passes::crossIR(StringRef text, StringRef donor, Random &random) {
  OwnedIR root = parse(text), other = parse(donor);
  Operation *gift = root && other ? drawOp(other.get(), random) : nullptr;
  if (!gift || text.size() >= kMostBytesToGrow ||
      gift->mightHaveTrait<OpTrait::IsTerminator>())
    return mutateIR(text, random);
  tryEdit(root, random,
          [&](Operation *place) { return copyOps(gift, place, random); });
  return printIfValid(root.get());
}
