// Makes a test's function small, and what it computes visible.

#include "src/targets/pass/generate/Edits.h"
#include "src/targets/pass/generate/Mutations.h"
#include "src/targets/pass/run/Text.h"

#include "mlir/IR/Builders.h"
#include "mlir/IR/IRMapping.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::passes;

std::vector<Operation *> passes::functionsIn(Operation *root) {
  std::vector<Operation *> functions;
  root->walk<WalkOrder::PreOrder>([&](FunctionOpInterface function) {
    if (!function.isExternal() && function != root)
      functions.push_back(function);
    return WalkResult::skip();
  });
  return functions;
}

/// Of the symbols and modules in a module, it copies only those needed.
static Operation *copyNeeded(Operation *op,
                             const llvm::SetVector<Operation *> &needed,
                             IRMapping &mapping) {
  if (needed.contains(op) || !op->hasTrait<OpTrait::SymbolTable>())
    return op->clone(mapping);
  Operation *copy = op->cloneWithoutRegions(mapping);
  Block &body = copy->getRegion(0).emplaceBlock();
  for (Operation &inner : op->getRegion(0).front()) {
    bool isOptional =
        inner.hasTrait<OpTrait::SymbolTable>() || inner.hasAttr("sym_name");
    if (!isOptional || llvm::any_of(needed, [&](Operation *each) {
          return inner.isAncestor(each);
        }))
      body.push_back(copyNeeded(&inner, needed, mapping));
  }
  return copy;
}

OwningOpRef<Operation *> passes::copyAlone(Operation *function,
                                           ArrayRef<Operation *> others) {
  llvm::SetVector<Operation *> needed(others.begin(), others.end());
  needed.insert(function);
  for (size_t at = 0; at < needed.size(); ++at) {
    needed[at]->walk([&](Operation *op) {
      op->getAttrDictionary().walk([&](SymbolRefAttr name) {
        if (Operation *symbol = SymbolTable::lookupNearestSymbolFrom(op, name))
          needed.insert(symbol);
      });
    });
  }
  Operation *root = function;
  while (root->getParentOp())
    root = root->getParentOp();
  IRMapping mapping;
  return copyNeeded(root, needed, mapping);
}

static bool isCalled(Operation *function) {
  return function->getParentOp() &&
         !SymbolTable::symbolKnownUseEmpty(function, function->getParentOp());
}

bool passes::focusOn(Operation *op, Random &random) {
  FunctionOpInterface function =
      asPlainFunction(op->getParentWithTrait<OpTrait::IsIsolatedFromAbove>());
  if (!function || !function.getFunctionBody().hasOneBlock() ||
      isCalled(function))
    return false;
  Block &body = function.front();
  Operation *top = body.findAncestorOpInBlock(*op);
  if (top->hasTrait<OpTrait::IsTerminator>())
    return false;
  dropResults(function, BitVector(function.getNumResults(), true));
  // A pattern may look at the ops that make its operands.
  int percentKept = random.oneOf({30, 100, 100});
  for (Operation &other : llvm::make_early_inc_range(llvm::reverse(body))) {
    if (&other == top || other.hasTrait<OpTrait::IsTerminator>() ||
        (!other.use_empty() && (other.hasTrait<OpTrait::ConstantLike>() ||
                                random.percent(percentKept))))
      continue;
    for (Value result : other.getResults())
      if (!result.use_empty())
        result.replaceAllUsesWith(addArgument(&other, result.getType()));
    other.erase();
  }
  BitVector unused(function.getNumArguments());
  for (BlockArgument argument : function.getArguments())
    unused[argument.getArgNumber()] = argument.use_empty();
  (void)function.eraseArguments(unused);
  return true;
}

/// For a dialect that has one op to return nothing, and one to return a value.
static bool returnLastValue(FunctionOpInterface function) {
  Operation *exit = &function.back().back(), *last = exit->getPrevNode();
  OperationName name((exit->getName().getStringRef() + "Value").str(),
                     exit->getContext());
  if (!function.getFunctionBody().hasOneBlock() || !name.isRegistered() ||
      !last || last->getNumResults() != 1)
    return false;
  (void)function.insertResult(0, last->getResult(0).getType(), {});
  OpBuilder(exit).create(exit->getLoc(), name.getIdentifier(),
                         last->getResults());
  exit->erase();
  return true;
}

bool passes::exposeResults(Operation *root, bool evenIfUsed) {
  constexpr size_t kMostResults = 12;
  bool hasChanged = false;
  for (Operation *op : functionsIn(root)) {
    FunctionOpInterface function = asPlainFunction(op);
    if (!function || isCalled(function))
      continue;
    // A private function runs only where it is called.
    hasChanged |= function->removeAttr("sym_visibility") != nullptr;
    SmallVector<Operation *> returns = returnsOf(function);
    if (returns.empty())
      hasChanged |= returnLastValue(function);
    if (returns.size() != 1)
      continue;
    Operation *exit = returns[0];
    for (Operation &maker : llvm::reverse(*exit->getBlock())) {
      for (Value result : maker.getResults()) {
        Type type = result.getType();
        bool isNumbers = isa<IntegerType, IndexType, FloatType, ComplexType,
                             VectorType, TensorType>(type) ||
                         (isa<MemRefType>(type) && maker.getNumOperands() > 0 &&
                          isa<MemRefType>(maker.getOperand(0).getType()) &&
                          result.use_empty());
        if (!isNumbers || maker.hasTrait<OpTrait::ConstantLike>() ||
            (!evenIfUsed && !result.use_empty()) ||
            llvm::is_contained(exit->getOperands(), result) ||
            exit->getNumOperands() >= kMostResults)
          continue;
        (void)function.insertResult(exit->getNumOperands(), type, {});
        exit->insertOperands(exit->getNumOperands(), result);
        hasChanged = true;
      }
    }
  }
  return hasChanged;
}

static bool isOpaque(Operation *op) {
  if (op->getNumRegions() > 0 || op->getNumSuccessors() > 0 ||
      !op->getNextNode())
    return false;
  auto name = op->getAttrOfType<SymbolRefAttr>("callee");
  auto callee =
      name ? SymbolTable::lookupNearestSymbolFrom<FunctionOpInterface>(op, name)
           : nullptr;
  return !op->isRegistered() || (callee && callee.isExternal());
}

/// Ahead of `place`. The order does not matter, so it may be in a parallel
/// loop.
static bool addToSum(ValueRange values, Value sum, Operation *place) {
  std::string arguments, body;
  SmallVector<Value> operands{sum};
  for (Value value : values) {
    std::string type, at = std::to_string(operands.size());
    llvm::raw_string_ostream(type) << value.getType();
    if (!llvm::is_contained({"index", "i1", "i8", "i16", "i32"}, type))
      continue;
    arguments += llvm::formatv(", %a{0}: {1}", at, type);
    body += llvm::formatv("%w{0} = arith.{1} %a{0} : {2} to i64\n"
                          "%x{0} = arith.addi %w{0}, %h{3} : i64\n"
                          "%h{0} = arith.muli %x{0}, %x{0} : i64\n",
                          at, type == "index" ? "index_cast" : "extsi", type,
                          operands.size() - 1);
    operands.push_back(value);
  }
  std::optional<OwnedIR> snippet = llvm::expectedToOptional(parseIR(
      "func.func @f(%sum: memref<i64>" + arguments +
          ") { %h0 = arith.constant 3 : i64\n" + body +
          "memref.atomic_rmw addi %h" + std::to_string(operands.size() - 1) +
          ", %sum[] : (i64, memref<i64>) -> i64\n return }",
      "snippet", *place->getContext()));
  if (!snippet)
    return false;
  Block &ops = functionsIn(snippet->get())[0]->getRegion(0).front();
  IRMapping mapping;
  mapping.map(ops.getArguments(), operands);
  OpBuilder builder(place);
  for (Operation &op : ops.without_terminator())
    builder.clone(op, mapping);
  return true;
}

bool passes::exposeEffects(Operation *root) {
  DenseMap<Operation *, Value> sums;
  for (Operation *op : opsIn(root)) {
    if (!isOpaque(op))
      continue;
    Value &sum = sums[op->getParentWithTrait<OpTrait::IsIsolatedFromAbove>()];
    if (!sum)
      sum = addArgument(
          op, MemRefType::get({}, IntegerType::get(op->getContext(), 64)));
    if (!sum || !addToSum(op->getOperands(), sum, op) || !eraseAndPatch(op))
      return false;
  }
  return !sums.empty();
}
