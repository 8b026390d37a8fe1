//@ addRule(
static void addRule(TypeConverter &converter, Type from, SmallVector<Type> to) {
  converter.addConversion(
      [=](Type type,
          SmallVectorImpl<Type> &results) -> std::optional<LogicalResult> {
        if (type != from)
          return std::nullopt;
        results.append(to);
        return success();
      });
}

//@ addFailingRule(
static void addFailingRule(TypeConverter &converter, Type from) {
  converter.addConversion([=](Type type) -> std::optional<Type> {
    return type == from ? std::optional(Type()) : std::nullopt;
  });
}

//@ makeContextAware(
/// The earlier rules still answer, but no answer is cached any more.
static void makeContextAware(TypeConverter &converter) {
  converter.addConversion(
      [](Value) -> std::optional<Type> { return std::nullopt; });
}

//@ keepOddValues(
/// The second, fourth and each later such result or argument keeps its type.
static void keepOddValues(TypeConverter &converter) {
  converter.addConversion([](Value value) -> std::optional<Type> {
    auto result = dyn_cast<OpResult>(value);
    unsigned position = result ? result.getResultNumber()
                               : cast<BlockArgument>(value).getArgNumber();
    return position % 2 ? std::optional(value.getType()) : std::nullopt;
  });
}

//@ convertSignatureOf(
/// Runs upstream's pattern for functions as a part of the one that is running.
static LogicalResult convertSignatureOf(Operation *op,
                                        const TypeConverter &converter,
                                        PatternRewriter &rewriter) {
  RewritePatternSet set(op->getContext());
  populateAnyFunctionOpInterfaceTypeConversionPattern(set, converter);
  return set.getNativePatterns().front()->matchAndRewrite(op, rewriter);
}

//@ attributesFrom(
static ArrayRef<NamedAttribute> attributesFrom(Builder &builder,
                                               StringRef text) {
  return cast<DictionaryAttr>(parseAttribute(text, builder.getContext()))
      .getValue();
}

//@ buildValues
static SmallVector<Value> buildValues(OpBuilder &builder, TypeRange types,
                                      ValueRange inputs, Location location) {
  OperationState state(location, "rf.bridge", inputs, types);
  return builder.create(state)->getResults();
}

//@ buildValue)
static Value buildValue(OpBuilder &builder, Type type, ValueRange inputs,
                        Location location) {
  return buildValues(builder, type, inputs, location).front();
}

//@ refuseValue
static Value refuseValue(OpBuilder &, Type, ValueRange, Location) { return {}; }

//@ legalByState
/// An op is legal in state 0, unknown in state 3, and otherwise illegal.
static std::optional<bool> legalByState(Operation *op) {
  bool hasState = op->getName().getDialectNamespace() == "rf";
  int64_t state = hasState ? propertiesOf(op).state : 0;
  return state == 3 ? std::nullopt : std::optional(state == 0);
}

//@ vetoNote
static std::optional<bool> vetoNote(Operation *op) {
  return op->hasAttr("note") ? std::optional(false) : std::nullopt;
}

//@ legalByTypes(
static auto legalByTypes(const TypeConverter &converter) {
  return [&converter](Operation *op) -> std::optional<bool> {
    auto type = op->getAttrOfType<TypeAttr>("function_type");
    bool fits =
        type ? converter.isSignatureLegal(cast<FunctionType>(type.getValue()))
             : converter.isLegal(op);
    return fits ? legalByState(op) : false;
  };
}

//@ findOp(
static Operation *findOp(Operation *root, StringRef name, StringRef location) {
  Operation *found = nullptr;
  root->walk([&](Operation *op) {
    auto named = dyn_cast<NameLoc>(op->getLoc());
    if (!found && op->getName().getStringRef() == name && named &&
        named.getName() == location)
      found = op;
  });
  return found;
}

//@ blockAt(
static Block *blockAt(Region &region, int position) {
  return &*std::next(region.begin(), position);
}

//@ opAt(
static Operation *opAt(Block *block, int position) {
  return &*std::next(block->begin(), position);
}

//@ outermost(
static Operation *outermost(Operation *op) {
  return op->getParentOp() ? outermost(op->getParentOp()) : op;
}

//@ spareBlock
static Block spareBlock;

//@ createIllegalOp(
/// No pattern legalizes this op, so the driver rolls its creator back.
static void createIllegalOp(OpBuilder &builder) {
  OperationState state(builder.getUnknownLoc(), "rf.illegal");
  builder.create(state);
}

//@ stepsTaken
static int stepsTaken;

//@ takeStep(
/// The patterns' rewrites are numbered. Each is made once, in its turn.
static bool takeStep(int step, Operation *op, Operation *expected) {
  if (step != stepsTaken + 1 || op != expected)
    return false;
  ++stepsTaken;
  return true;
}

//@ printWith(
static std::string printWith(Operation *op, OpPrintingFlags flags) {
  std::string text;
  llvm::raw_string_ostream out(text);
  op->print(out, flags.printGenericOpForm().enableDebugInfo().assumeVerified());
  return text;
}

//@ printAll(
static std::string printAll(Operation *op) {
  return printWith(outermost(op), OpPrintingFlags());
}

//@ printAlone(
static std::string printAlone(Operation *op) {
  return printWith(op, OpPrintingFlags().skipRegions());
}

//@ Snapshots
/// The IR as it was before each attempt that is in progress on an op.
using Snapshots = DenseMap<Operation *, std::vector<std::string>>;

//@ beforeFold
static Snapshots beforeFold;

//@ TakeSnapshot
/// Never matches. Its benefit puts it just before the pattern that it watches.
struct TakeSnapshot : RewritePattern {
  using RewritePattern::MatchAnyOpTypeTag;

  template <typename... Arguments>
  TakeSnapshot(Snapshots *snapshots, Arguments... arguments)
      : RewritePattern(arguments...), snapshots(snapshots) {}

  LogicalResult matchAndRewrite(Operation *op,
                                PatternRewriter &) const override {
    (*snapshots)[op].push_back(printAll(op));
    return failure();
  }

  Snapshots *snapshots;
};

//@ ExpectRestored
/// Never matches. The driver tries it right after it has undone an attempt.
struct ExpectRestored : RewritePattern {
  using RewritePattern::MatchAnyOpTypeTag;

  template <typename... Arguments>
  ExpectRestored(Snapshots *snapshots, Arguments... arguments)
      : RewritePattern(arguments...), snapshots(snapshots) {}

  LogicalResult matchAndRewrite(Operation *op,
                                PatternRewriter &) const override {
    std::vector<std::string> &before = (*snapshots)[op];
    if (!before.empty()) {
      EXPECT_EQ(printAll(op), before.back()) << "the rollback left a trace";
      before.pop_back();
    }
    return failure();
  }

  Snapshots *snapshots;
};

//@ TimeLimit
/// Ends the process with SIGALRM if the driver hangs.
struct TimeLimit {
  explicit TimeLimit(unsigned seconds) { alarm(seconds); }
  ~TimeLimit() { alarm(0); }
};
