//@
#include "mlir/AsmParser/AsmParser.h"
//@ "func.
#include "mlir/Dialect/Func/IR/FuncOps.h"
//@ "ub.poison"
#include "mlir/Dialect/UB/IR/UBOps.h"
//@
#include "mlir/IR/Dominance.h"
#include "mlir/IR/ExtensibleDialect.h"
#include "mlir/IR/IRMapping.h"
//@ allowFolds(
#include "mlir/Interfaces/FoldInterfaces.h"
//@
#include "llvm/ADT/SetOperations.h"
#include <deque>
#include <map>
#include <set>
#include <unistd.h>

namespace rollback_test {
using Operands = ArrayRef<ValueRange>;
using Rewriter = ConversionPatternRewriter;

//@ outermost(
static Operation *outermost(Operation *op) {
  return op->getParentOp() ? outermost(op->getParentOp()) : op;
}

//@ print(
static std::string print(Operation *op, OpPrintingFlags flags = {}) {
  std::string text;
  llvm::raw_string_ostream out(text);
  op->print(out, flags.printGenericOpForm().enableDebugInfo().assumeVerified());
  return text;
}

//@ blockAt(
static Block *blockAt(Region &region, int position) {
  return &*std::next(region.begin(), position);
}

//@ opAt(
static Operation *opAt(Block *block, int position) {
  return &*std::next(block->begin(), position);
}

//@ dictionary(
static DictionaryAttr dictionary(MLIRContext *context, StringRef text) {
  return cast<DictionaryAttr>(parseAttribute(text, context));
}

//@ setTraits(
/// An unregistered op has `state` and `fold` as its properties.
static void setTraits(Operation *op, StringRef text) {
  NamedAttrList rest(dictionary(op->getContext(), text));
  for (StringRef name : {"callee", "fold", "note", "state"}) {
    op->removeDiscardableAttr(name);
    if (rest.get(name) &&
        (name == "callee" || name == "note" || op->isRegistered()))
      op->setDiscardableAttr(name, rest.erase(name));
  }
  if (!op->isRegistered())
    (void)op->setPropertiesFromAttribute(
        rest.empty() ? nullptr : rest.getDictionary(op->getContext()), nullptr);
}

//@ addRule(
/// With no `to`, the conversion fails.
static void addRule(TypeConverter &types, Type from,
                    std::optional<std::vector<Type>> to = std::nullopt) {
  types.addConversion([=](Type type, SmallVectorImpl<Type> &results) {
    if (type == from && to)
      llvm::append_range(results, *to);
    return type == from ? std::optional(success(to.has_value())) : std::nullopt;
  });
}

//@ flattenTuples(
static void flattenTuples(TypeConverter &types) {
  types.addConversion([&types](TupleType tuple,
                               SmallVectorImpl<Type> &results) {
    size_t earlier = results.size();
    bool converts = succeeded(types.convertTypes(tuple.getTypes(), results));
    results.truncate(converts ? results.size() : earlier);
    return success(converts);
  });
}

//@ keepOddValues
static std::optional<Type> keepOddValues(Value value) {
  auto result = dyn_cast<OpResult>(value);
  unsigned position = result ? result.getResultNumber()
                             : cast<BlockArgument>(value).getArgNumber();
  return position % 2 ? std::optional(value.getType()) : std::nullopt;
}

//@ buildValues
static SmallVector<Value> buildValues(OpBuilder &b, TypeRange types,
                                      ValueRange inputs, Location loc) {
  return b.create(loc, b.getStringAttr("rf.bridge"), inputs, types)
      ->getResults();
}

//@ buildValue)
static Value buildValue(OpBuilder &b, Type type, ValueRange inputs,
                        Location loc) {
  return buildValues(b, type, inputs, loc).front();
}

//@ refuseValue
static Value refuseValue(OpBuilder &, Type, ValueRange, Location) { return {}; }

//@ convertSignature(
/// Runs upstream's pattern for functions as a part of the one that is running.
static LogicalResult convertSignature(Operation *op, TypeConverter &types,
                                      Rewriter &r) {
  RewritePatternSet set(op->getContext());
  populateAnyFunctionOpInterfaceTypeConversionPattern(set, types);
  return set.getNativePatterns().front()->matchAndRewrite(op, r);
}

//@ byState
/// An op is legal with no state, unknown in state 3, and otherwise illegal.
static std::optional<bool> byState(Operation *op) {
  auto state = op->getAttrOfType<IntegerAttr>("state");
  return state && state.getInt() == 3 ? std::nullopt : std::optional(!state);
}

//@ byTypes(
static auto byTypes(const TypeConverter &types) {
  return [&types](Operation *op) {
    auto type = op->getAttrOfType<TypeAttr>("function_type");
    bool fits =
        type ? types.isSignatureLegal(cast<FunctionType>(type.getValue()))
             : types.isLegal(op);
    return fits ? byState(op) : false;
  };
}

//@ vetoNote
static std::optional<bool> vetoNote(Operation *op) {
  return op->hasAttr("note") ? std::optional(false) : std::nullopt;
}

//@ vetoParent
static std::optional<bool> vetoParent(Operation *op) {
  Operation *parent = op->getParentOp();
  StringRef name = parent ? parent->getName().getStringRef() : "";
  return name == "rf.d" || name == "rf.e" ? std::optional(false) : std::nullopt;
}

//@ isCast(
static bool isCast(Operation *op) {
  return isa<UnrealizedConversionCastOp>(op) ||
         op->getName().getStringRef() == "rf.bridge";
}

//@ Outline
/// The IR without its casts, whose number and places are the driver's choice.
struct Outline {
  struct Use {
    std::string user;
    std::set<std::string> sources;
    /// One result of a cast with several may stand for only some of its inputs.
    bool splits = false;

    bool covers(const Use &other) const {
      return llvm::set_is_subset(other.sources, sources);
    }
  };

  explicit Outline(Operation *root) {
    root->walk<WalkOrder::PreOrder>([&](Operation *op) {
      if (!isa<ModuleOp>(op) && !isCast(op))
        ops.push_back(op);
    });
    for (Operation *op : ops)
      for (Region &region : op->getRegions())
        llvm::append_range(blocks, llvm::make_pointer_range(region));
    for (Operation *op : ops) {
      describe(op);
      for (Value operand : op->getOperands())
        trace(operand, uses.emplace_back(Use{name(op)}), {});
    }
  }

  std::string name(Operation *op) const {
    return "%" + std::to_string(llvm::find(ops, op) - ops.begin());
  }
  std::string name(Block *block) const {
    return "^" + std::to_string(llvm::find(blocks, block) - blocks.begin());
  }

  void describe(Operation *op) {
    llvm::raw_string_ostream out(text);
    out << name(op) << " in " << name(op->getBlock()) << ": " << op->getName();
    for (Value operand : op->getOperands())
      out << ' ' << (operand ? operand.getType() : Type());
    llvm::interleaveComma(op->getResultTypes(), out << " -> ");
    for (Block *successor : op->getSuccessors())
      out << " to " << name(successor);
    for (StringRef key : {"callee", "fold", "note", "state", "function_type"})
      if (Attribute value = op->getAttr(key))
        out << ' ' << key << ' ' << value;
    if (auto arguments = op->getAttrOfType<ArrayAttr>("arg_attrs"))
      for (auto [position, each] : llvm::enumerate(arguments))
        if (!cast<DictionaryAttr>(each).empty())
          out << " marks " << position;
    for (Region &region : op->getRegions()) {
      out << " region";
      for (Block &block : region)
        llvm::interleaveComma(block.getArgumentTypes(),
                              out << ' ' << name(&block) << ' ');
    }
    out << ' ' << op->getLoc() << '\n';
  }

  void trace(Value value, Use &use, std::set<Operation *> path) {
    Operation *op = value ? value.getDefiningOp() : nullptr;
    if (!value) {
      use.sources.insert("null");
    } else if (!op) {
      unsigned number = cast<BlockArgument>(value).getArgNumber();
      use.sources.insert(name(value.getParentBlock()) + "#" +
                         std::to_string(number));
    } else if (!isCast(op)) {
      unsigned number = cast<OpResult>(value).getResultNumber();
      use.sources.insert(name(op) + "#" + std::to_string(number));
    } else if (!path.insert(op).second) {
      hasCycle = true;
    } else {
      usedCasts.insert(op);
      use.splits |= op->getNumResults() > 1;
      if (op->getNumOperands() == 0)
        use.sources.insert("nothing");
      for (Value input : op->getOperands())
        trace(input, use, path);
    }
  }

  std::vector<Operation *> ops;
  std::vector<Block *> blocks;
  std::string text;
  std::vector<Use> uses;
  std::set<Operation *> usedCasts;
  bool hasCycle = false;
};

//@
/// It defines no op.
struct RfDialect : ExtensibleDialect {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(RfDialect)
  static StringRef getDialectNamespace() { return "rf"; }
  explicit RfDialect(MLIRContext *context)
      : ExtensibleDialect("rf", context, TypeID::get<RfDialect>()) {
    allowUnknownOperations();
  }
  //@ allowFolds(
  /// The value is the constant's state.
  Operation *materializeConstant(OpBuilder &b, Attribute value, Type type,
                                 Location loc) override {
    if (isa<UnitAttr>(value))
      return nullptr;
    Operation *op =
        b.create(loc, b.getStringAttr("ub.poison"), {}, type,
                 dictionary(getContext(), "{value = #ub.poison}").getValue());
    if (cast<BoolAttr>(value).getValue())
      setTraits(op, "{state = 1}");
    return constants[constantCount++] = op;
  }
  std::map<int, Operation *> constants;
  int constantCount = 0;
};

/// Does what an op's `fold` says.
struct Folder : DialectFoldInterface {
  Folder(Dialect *dialect, std::function<bool(Operation *)> allows)
      : DialectFoldInterface(dialect), allows(std::move(allows)) {}
  LogicalResult fold(Operation *op, ArrayRef<Attribute>,
                     SmallVectorImpl<OpFoldResult> &results) const override {
    auto how = op->getAttrOfType<StringAttr>("fold");
    if (!how || !allows(op))
      return failure();
    if (how == "in-place") {
      NamedAttrList kept(op->getDiscardableAttrDictionary());
      kept.erase("fold");
      kept.erase("state");
      setTraits(op, "{}");
      op->setDiscardableAttrs(kept.getAttrs());
      return success();
    }
    SmallVector<OpFoldResult> folded;
    for (Type type : op->getResultTypes()) {
      auto found = llvm::find_if(op->getOperands(), [&](Value operand) {
        return operand.getType() == type;
      });
      if (how != "operands")
        folded.push_back(BoolAttr::get(getContext(), how == "constant-1"));
      else if (found != op->operand_end())
        folded.push_back(*found);
      else
        return failure();
    }
    if (how == "unbuildable" && !folded.empty())
      folded.back() = UnitAttr::get(getContext());
    // An op that folds to itself has been folded in place.
    if (folded !=
        SmallVector<OpFoldResult>(op->result_begin(), op->result_end()))
      results = folded;
    return success(!folded.empty());
  }
  std::function<bool(Operation *)> allows;
  //@
};

struct PatternSpec {
  /// Empty for any op.
  StringRef root;
  TypeConverter *types = nullptr;
  std::vector<StringRef> generates;
  bool isPlain = false, isRecursive = false, checksUndo = false;
};

using Hook = std::function<LogicalResult(Operation *, PatternRewriter &)>;
struct HookPattern : RewritePattern {
  using RewritePattern::MatchAnyOpTypeTag;
  template <typename Root>
  HookPattern(Root root, int benefit, MLIRContext *context,
              const PatternSpec &spec, Hook hook)
      : RewritePattern(root, benefit, context, spec.generates),
        hook(std::move(hook)) {
    setHasBoundedRewriteRecursion(spec.isRecursive);
  }
  LogicalResult matchAndRewrite(Operation *op,
                                PatternRewriter &r) const override {
    return hook(op, r);
  }
  Hook hook;
};

/// Repeats the steps of one conversion, each once and in its turn. After the
/// last, no pattern matches. `ops[N]` starts as the op at loc("opN").
struct Replay : Fixture {
  /// Only a registered op's regions have dominance, so those in `ssa` are that.
  void parse(ArrayRef<StringRef> ssa, StringRef source) {
    auto accept = [](Operation *) { return success(); };
    for (StringRef name : ssa)
      rf->registerDynamicOp(DynamicOpDefinition::get(name, rf, accept, accept));
    //@ "func.
    context.loadDialect<func::FuncDialect>();
    //@ "ub.poison"
    context.loadDialect<ub::UBDialect>();
    //@
    root = *(module = read(source));
    root->walk([&](Operation *op) {
      if (auto loc = dyn_cast<NameLoc>(op->getLoc()))
        ops[std::stoi(loc.getName().str().substr(2))] = op;
    });
  }
  OwningOpRef<ModuleOp> read(StringRef source) {
    return parseSourceString<ModuleOp>(source, {&context, /*verify=*/false});
  }

  /// An earlier pattern has the higher benefit.
  PatternSpec &pattern(StringRef root, TypeConverter *types = nullptr) {
    return specs.emplace_back(PatternSpec{root, types});
  }
  void step(PatternSpec &spec, Operation *&op, Body body) {
    steps.push_back({&spec, &op, std::move(body)});
  }
  void add(const PatternSpec &spec, Hook hook) {
    if (spec.root.empty())
      patterns.add<HookPattern>(HookPattern::MatchAnyOpTypeTag(), --benefit,
                                &context, spec, hook);
    else
      patterns.add<HookPattern>(spec.root, --benefit, &context, spec, hook);
  }
  LogicalResult attempt(PatternSpec &spec, Operation *op, PatternRewriter &r) {
    //@ applyAnalysis
    followClone(op);
    //@
    Body body = [&](Operation *, Operands operands, Rewriter &rewriter) {
      if (taken == steps.size() || steps[taken].spec != &spec ||
          *steps[taken].op != op)
        return failure();
      return steps[taken++].body(op, operands, rewriter);
    };
    if (spec.isPlain)
      return body(op, {}, static_cast<Rewriter &>(r));
    BodyPattern adapter(&context, op->getName().getStringRef(), body,
                        spec.types);
    return static_cast<RewritePattern &>(adapter).matchAndRewrite(op, r);
  }

  /// From here on, a hang ends the process.
  FrozenRewritePatternSet start() {
    for (PatternSpec &spec : specs) {
      //@ .checksUndo
      // The driver tries these two just before and after the pattern.
      if (spec.checksUndo)
        add(spec, [this, &spec](Operation *op, PatternRewriter &) {
          snapshots[{&spec, op}].push_back(print(outermost(op)));
          return failure();
        });
      //@
      add(spec, [this, &spec](Operation *op, PatternRewriter &r) {
        return attempt(spec, op, r);
      });
      //@ .checksUndo
      if (spec.checksUndo)
        expectRestored(spec, &spec);
      //@
    }
    context.printOpOnDiagnostic(false);
    alarm(10);
    return std::move(patterns);
  }
  void TearDown() override {
    alarm(0);
    // Broken IR is not safe to destroy.
    if (HasFailure())
      (void)module.release();
    else if (root != *module)
      root->erase();
  }

  //@ name("
  OperationName name(StringRef text) { return {text, &context}; }
  //@ at("
  Location at(StringRef name) {
    return NameLoc::get(StringAttr::get(&context, name));
  }
  //@ stateFor(
  OperationState stateFor(StringRef name, Location loc, ValueRange operands,
                          TypeRange types, StringRef attributes = "{}") {
    return {loc, name, operands, types,
            dictionary(&context, attributes).getValue()};
  }
  //@ unknown(
  SmallVector<Location> unknown(size_t count) {
    return SmallVector<Location>(count, UnknownLoc::get(&context));
  }

  //@ applyAnalysis
  /// An analysis may work on a clone, to which the names then move.
  void followClone(Operation *op) {
    if (outermost(op) == root || std::exchange(isCloned, true))
      return;
    outermost(op)->walk([&](Operation *copy) {
      for (auto &[id, named] : ops) {
        if (!named || named->getLoc() != copy->getLoc() ||
            named->getName() != copy->getName())
          continue;
        IRMapping moved;
        moved.map(named->getBlock(), copy->getBlock());
        for (auto [was, is] :
             llvm::zip(named->getRegions(), copy->getRegions()))
          moved.map(llvm::make_pointer_range(was),
                    llvm::make_pointer_range(is));
        for (auto &entry : blocks)
          entry.second = moved.lookupOrDefault(entry.second);
        named = copy;
      }
    });
  }
  bool isCloned = false;

  //@ allowFolds(
  /// With none given, any op may fold.
  void allowFolds(std::vector<Operation **> only) {
    auto allows = [&, only](Operation *op) {
      //@ allowFolds( applyAnalysis
      followClone(op);
      //@ checkUndoOfFold(
      if (op->getAttrOfType<StringAttr>("fold").strref().starts_with("const"))
        snapshots[{nullptr, op}] = {print(outermost(op))};
      //@ allowFolds(
      return only.empty() ||
             llvm::any_of(only, [&](Operation **each) { return *each == op; });
    };
    rf->addInterface<Folder>(allows);
    //@ allowFolds( "func.
    context.getLoadedDialect("func")->addInterface<Folder>(allows);
    //@ allowFolds(
  }

  //@ checkUndoOfFold(
  void checkUndoOfFold(StringRef root) { expectRestored({root}, nullptr); }

  //@ expectRestored(
  void expectRestored(const PatternSpec &spec, PatternSpec *undone) {
    add(spec, [this, undone](Operation *op, PatternRewriter &) {
      if (auto &before = snapshots[{undone, op}]; !before.empty()) {
        EXPECT_EQ(print(outermost(op)), before.pop_back_val())
            << "the rollback left a trace";
      }
      return failure();
    });
  }
  /// The IR as it was before each attempt that is in progress.
  std::map<std::pair<PatternSpec *, Operation *>, SmallVector<std::string>>
      snapshots;

  //@ expectValid(
  void expectValid() {
    DominanceInfo dominance;
    root->walk([&](Operation *op) {
      for (Block *successor : op->getSuccessors())
        ASSERT_TRUE(successor &&
                    successor->getParent() == op->getParentRegion());
      for (Value operand : op->getOperands()) {
        ASSERT_TRUE(operand && operand.getParentRegion()) << print(root);
        EXPECT_TRUE(!dominance.isReachableFromEntry(op->getBlock()) ||
                    dominance.properlyDominates(operand, op))
            << print(root);
      }
    });
  }

  //@ expectIR(
  /// Casts are looked through, on both sides.
  void expectIR(StringRef source, bool allowsCycles = false) {
    OwningOpRef<ModuleOp> expected = read(source);
    Outline want(*expected), got(root);
    ASSERT_EQ(got.text, want.text);
    EXPECT_TRUE(allowsCycles || !got.hasCycle) << "casts form a cycle";
    for (auto [is, should] : llvm::zip(got.uses, want.uses)) {
      if (!(is.splits && is.covers(should)) &&
          !(should.splits && should.covers(is) && !is.sources.empty())) {
        EXPECT_EQ(is.sources, should.sources)
            << "what " << is.user << " reads in\n"
            << got.text;
      }
    }
  }

  //@ expectLegalized(
  /// The driver need not visit the ops at the `exempt` locations.
  void expectLegalized(ArrayRef<Location> exempt) {
    root->walk([&](Operation *op) {
      EXPECT_TRUE(isa<ModuleOp>(op) || isCast(op) || target.isLegal(op) ||
                  llvm::is_contained(exempt, op->getLoc()) ||
                  (!target.isIllegal(op) && reported.contains(op)))
          << "this op was not legalized: " << print(op);
    });
  }

  //@ findAll(
  SmallVector<Operation *> findAll(StringRef name) {
    SmallVector<Operation *> found;
    root->walk([&](Operation *op) {
      if (op->getName().getStringRef() == name)
        found.push_back(op);
    });
    return found;
  }

  //@ expectReconciled(
  /// Such a cast undoes nothing, as it takes the results in another order. It
  /// must stay if both casts change types and another kind of op uses it.
  static bool reordersResultsOfCast(Operation *op) {
    auto isReconciled = llvm::IsaPred<UnrealizedConversionCastOp>;
    auto changesTypes = [](Operation *cast) {
      return !llvm::equal(cast->getOperandTypes(), cast->getResultTypes());
    };
    Operation *source =
        op->getNumOperands() ? op->getOperand(0).getDefiningOp() : nullptr;
    auto isOfSource = [&](Value input) {
      return input.getDefiningOp() == source;
    };
    return source && isReconciled(source) &&
           source->getNumResults() == op->getNumOperands() &&
           llvm::all_of(op->getOperands(), isOfSource) &&
           !llvm::equal(source->getResults(), op->getOperands()) &&
           changesTypes(source) && changesTypes(op) &&
           !llvm::all_of(op->getUsers(), isReconciled);
  }

  void expectReconciled() {
    auto findCasts = [&] {
      return llvm::map_to_vector(
          findAll("builtin.unrealized_conversion_cast"),
          [](Operation *op) { return cast<UnrealizedConversionCastOp>(op); });
    };
    Outline before(root);
    SmallVector<UnrealizedConversionCastOp> listed,
        needed = llvm::filter_to_vector(findCasts(), reordersResultsOfCast);
    reconcileUnrealizedCasts(findCasts(), &listed);
    for (auto op : needed)
      EXPECT_TRUE(llvm::is_contained(listed, op)) << "a needed cast is gone";
    Outline after(root);
    for (auto [was, is] : llvm::zip(before.uses, after.uses))
      EXPECT_TRUE(was.covers(is)) << is.user << " reads another value";
    auto left = findCasts();
    EXPECT_TRUE(std::is_permutation(listed.begin(), listed.end(), left.begin(),
                                    left.end()));
    for (Operation *bridge : findAll("rf.bridge"))
      for (Value input : bridge->getOperands())
        after.trace(input, after.uses.emplace_back(), {});
    for (Operation *op : left) {
      EXPECT_TRUE(after.usedCasts.count(op)) << "a cast is unused";
      EXPECT_TRUE(after.hasCycle ||
                  !llvm::equal(op->getOperandTypes(), op->getResultTypes()))
          << "a cast changes no type";
    }
  }

  //@
  struct Step {
    PatternSpec *spec;
    Operation **op;
    Body body;
  };
  RfDialect *rf = context.getOrLoadDialect<RfDialect>();
  Type i1 = IntegerType::get(&context, 1), i64 = IntegerType::get(&context, 64),
       f32 = Float32Type::get(&context), index = IndexType::get(&context);
  //@ tuple
  Type tuple = TupleType::get(&context, {i32, i64});
  //@
  Operation *root = nullptr;
  std::map<int, Operation *> ops;
  std::map<int, Block *> blocks;
  std::map<int, Value> values;
  //@ printed[
  std::map<int, std::string> printed;
  //@ spareBlock
  Block spareBlock;
  //@ ownedRegions
  std::deque<Region> ownedRegions;
  //@ reported
  DenseSet<Operation *> reported;
  //@
  std::deque<PatternSpec> specs;
  std::vector<Step> steps;
  size_t taken = 0;
  int benefit = 1000;
};

//@ Rounds
/// With rollback off, the order in which the driver erases casts depends on
/// their addresses. Each round holds on to memory, so the next gets others.
struct Rounds : Replay, testing::WithParamInterface<int> {
  void SetUp() override {
    static std::vector<std::vector<char>> held;
    for (int size = 0; size < 2048; ++size)
      held.emplace_back(32 + size / 8);
  }
};
