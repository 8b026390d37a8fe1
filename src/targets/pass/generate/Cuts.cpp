#include "src/targets/pass/generate/Cuts.h"

#include "src/targets/pass/generate/Branches.h"

#include "mlir/IR/Builders.h"
#include "mlir/IR/BuiltinOps.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::passes;

static StringAttr symbolNameOf(Operation *op) {
  Operation *parent = op->getParentOp();
  return parent && parent->hasTrait<OpTrait::SymbolTable>()
             ? op->getAttrOfType<StringAttr>("sym_name")
             : nullptr;
}

static void forEachSymbolUse(Operation *op,
                             function_ref<void(StringAttr)> visit) {
  // A type may be huge, and names no symbol that the verifier looks up.
  op->getAttrDictionary().walk<WalkOrder::PreOrder>(
      [](Type) { return WalkResult::skip(); },
      [&](SymbolRefAttr use) { visit(use.getRootReference()); });
}

namespace {
class Cutter {
public:
  Cutter(Operation *root, Window window)
      : root(root), ops(opsIn(root)), window(window) {
    root->walk([&](Operation *op) {
      forEachSymbolUse(op, [&](StringAttr name) { usedSymbols.insert(name); });
    });
  }

  void dropBodies() {
    for (Operation *op : chooseOps([](Operation *op) {
           auto function = dyn_cast<FunctionOpInterface>(op);
           return function && !function.isExternal();
         })) {
      cast<FunctionOpInterface>(op).eraseBody();
      SymbolTable::setSymbolVisibility(op, SymbolTable::Visibility::Private);
    }
  }

  /// Less those that the rest of the IR needs.
  void eraseSymbols() {
    std::vector<Operation *> chosen = chooseOps(
        [](Operation *op) { return symbolNameOf(op) && op->use_empty(); });
    DenseMap<StringAttr, Operation *> doomed;
    for (Operation *op : chosen)
      doomed[symbolNameOf(op)] = op;
    auto isDoomed = [&](Operation *op) {
      return doomed.lookup(symbolNameOf(op)) == op;
    };
    for (std::vector<Operation *> kept{root};
         !doomed.empty() && !kept.empty();) {
      Operation *next = kept.back();
      kept.pop_back();
      next->walk<WalkOrder::PreOrder>([&](Operation *op) {
        if (isDoomed(op))
          return WalkResult::skip();
        forEachSymbolUse(op, [&](StringAttr name) {
          if (Operation *needed = doomed.lookup(name); doomed.erase(name))
            kept.push_back(needed);
        });
        return WalkResult::advance();
      });
    }
    for (Operation *op : chosen)
      if (isDoomed(op))
        op->erase();
  }

  void eraseBlocks() {
    std::vector<Block *> blocks;
    forEachBlock([&](Block &block) {
      if (block.getPrevNode() && block.getNextNode() && takesNext())
        blocks.push_back(&block);
    });
    bypassBlocks(blocks, *this);
  }

  void eraseOps() {
    for (Operation *op : chooseOps(isErasable))
      eraseAndPatch(op, *this);
  }

  /// Two operands that become one value may fold, and so lose the finding.
  void eraseOpsForNewArguments() {
    constexpr size_t kMostOps = 100;
    if (ops.size() <= kMostOps)
      for (Operation *op : chooseOps(isErasable))
        eraseAndPatch(op);
  }

  void dropFunctionResults() {
    for (Operation *op : ops) {
      FunctionOpInterface function = asPlainFunction(op);
      BitVector dropped(function ? function.getNumResults() : 0);
      for (size_t result = 0; result < dropped.size(); ++result)
        dropped[result] = takesNext();
      if (dropped.any())
        dropResults(function, dropped);
    }
  }

  void dropFunctionArguments() {
    for (Operation *op : ops) {
      FunctionOpInterface function = asPlainFunction(op);
      if (!function || isUsed(op))
        continue;
      BitVector dropped(function.getNumArguments());
      for (BlockArgument argument : function.getArguments())
        dropped[argument.getArgNumber()] = argument.use_empty() && takesNext();
      if (dropped.any())
        (void)function.eraseArguments(dropped);
    }
  }

  void dropBlockArguments() {
    std::vector<BlockArgument> chosen;
    forEachBlock([&](Block &block) {
      for (BlockArgument argument : block.getArguments())
        if (!block.isEntryBlock() && takesNext())
          chosen.push_back(argument);
    });
    for (BlockArgument argument : chosen)
      dropBlockArgument(argument, *this);
  }

  template <bool TakesLast>
  void dropBranches() {
    straighten(chooseOps([](Operation *op) {
                 return op->getNumSuccessors() > TakesLast;
               }),
               TakesLast, *this);
  }

  template <unsigned Index>
  void unwrapRegions() {
    for (Operation *op : chooseOps([](Operation *op) {
           return op->getNumRegions() > Index &&
                  !isa<FunctionOpInterface>(op) &&
                  op->getRegion(Index).hasOneBlock();
         }))
      replaceWithRegion(op, Index, *this);
  }

  void dropAttributes() {
    root->walk([&](Operation *op) {
      for (NamedAttribute attribute : op->getDiscardableAttrDictionary())
        if (takesNext())
          op->removeDiscardableAttr(attribute.getName());
      auto function = dyn_cast<FunctionOpInterface>(op);
      if (function && function.getArgAttrsAttr() && takesNext())
        function.removeArgAttrsAttr();
    });
  }

  /// The stand-in: one argument serves all who need its type. A function that
  /// is called cannot take another, so a cast of nothing serves there.
  Value operator()(Operation *user, Type type) {
    FunctionOpInterface function = asPlainFunction(
        user->getParentWithTrait<OpTrait::IsIsolatedFromAbove>());
    if (function) {
      for (BlockArgument argument : function.getArguments())
        if (argument.getType() == type)
          return argument;
      if (!isUsed(function))
        return addArgument(user, type);
    }
    OperationState cast(user->getLoc(),
                        UnrealizedConversionCastOp::getOperationName());
    cast.addTypes(type);
    return OpBuilder(user).create(cast)->getResult(0);
  }

  size_t places = 0;

private:
  static bool isErasable(Operation *op) {
    return !op->hasTrait<OpTrait::IsTerminator>() && !symbolNameOf(op);
  }

  bool isUsed(Operation *op) const {
    return usedSymbols.contains(symbolNameOf(op));
  }

  bool takesNext() {
    size_t place = places++;
    return place >= window.start && place - window.start < window.length;
  }

  /// The last comes first, which puts users before their values, and ops before
  /// the op that holds them.
  std::vector<Operation *> chooseOps(function_ref<bool(Operation *)> isPlace) {
    std::vector<Operation *> chosen;
    for (Operation *op : ops)
      if (isPlace(op) && takesNext())
        chosen.push_back(op);
    std::reverse(chosen.begin(), chosen.end());
    return chosen;
  }

  void forEachBlock(function_ref<void(Block &)> visit) {
    root->walk<WalkOrder::PreOrder>([&](Block *block) { visit(*block); });
  }

  Operation *root;
  std::vector<Operation *> ops;
  Window window;
  DenseSet<Attribute> usedSymbols;
};
} // namespace

/// Those that tend to cut the most come first.
static constexpr std::array kCuts{&Cutter::eraseSymbols,
                                  &Cutter::dropBodies,
                                  &Cutter::eraseBlocks,
                                  &Cutter::eraseOps,
                                  &Cutter::dropFunctionResults,
                                  &Cutter::dropBlockArguments,
                                  &Cutter::dropBranches<false>,
                                  &Cutter::dropBranches<true>,
                                  &Cutter::unwrapRegions<0>,
                                  &Cutter::unwrapRegions<1>,
                                  &Cutter::dropAttributes,
                                  &Cutter::dropFunctionArguments,
                                  &Cutter::eraseOpsForNewArguments};

size_t passes::countKindsOfCut() { return kCuts.size(); }

size_t passes::cut(Operation *root, size_t kind, Window window) {
  Cutter cutter(root, window);
  (cutter.*kCuts.at(kind))();
  return cutter.places;
}
