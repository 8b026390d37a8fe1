//@ isCast(
static bool isCast(Operation *op) {
  return isa<UnrealizedConversionCastOp>(op) ||
         op->getName().getStringRef() == "rf.bridge";
}

//@ expectLegalized(
/// The driver need not visit the ops at the `exempt` locations.
static void expectLegalized(Operation *root, const ConversionTarget &target,
                            const DenseSet<Operation *> &unlegalized,
                            ArrayRef<StringRef> exempt) {
  root->walk([&](Operation *op) {
    if (isa<ModuleOp>(op) || isCast(op) || target.isLegal(op))
      return;
    StringRef location = cast<NameLoc>(op->getLoc()).getName();
    EXPECT_TRUE(llvm::is_contained(exempt, location) ||
                (!target.isIllegal(op) && unlegalized.contains(op)))
        << "the op at " << location.str() << " was not legalized";
  });
}

//@ Outline
/// The IR without its casts, whose number and places are the driver's choice.
class Outline {
public:
  using Sources = std::set<std::string>;

  explicit Outline(Operation *root) {
    root->walk<WalkOrder::PreOrder>([&](Operation *op) {
      if (!isa<ModuleOp>(op) && !isCast(op))
        ops.push_back(op);
    });
    root->walk<WalkOrder::PreOrder>([&](Block *block) {
      if (!isa<ModuleOp>(block->getParentOp()))
        blocks.push_back(block);
    });
    llvm::raw_string_ostream out(text);
    for (Operation *op : ops)
      if (!op->getParentOp() || isa<ModuleOp>(op->getParentOp()))
        print(out, op, 0);
  }

  /// Whether an operand comes from these values, directly or through casts.
  testing::AssertionResult reads(StringRef op, unsigned operand,
                                 const Sources &expected,
                                 bool orSomeOfThem = false) const {
    Trace trace;
    for (Operation *user : ops)
      if (nameOf(user) == op)
        follow(user->getOperand(operand), trace);
    // One result of a cast with several may stand for only some of its inputs.
    if (trace.sources == expected ||
        (orSomeOfThem && includes(expected, trace.sources)) ||
        (trace.splits && includes(trace.sources, expected)))
      if (!trace.broken)
        return testing::AssertionSuccess();
    return testing::AssertionFailure()
           << "it reads " << llvm::join(trace.sources, ", ");
  }
  testing::AssertionResult readsPartOf(StringRef op, unsigned operand,
                                       const Sources &expected) const {
    return reads(op, operand, expected, /*orSomeOfThem=*/true);
  }

  std::string text = "\n";
  bool allowsCycles = false;

private:
  struct Trace {
    Sources sources;
    SmallVector<Operation *> path;
    bool splits = false, broken = false;
  };

  static bool includes(const Sources &whole, const Sources &part) {
    return !part.empty() &&
           std::includes(whole.begin(), whole.end(), part.begin(), part.end());
  }

  std::string nameOf(Operation *op) const {
    return "%" + std::to_string(llvm::find(ops, op) - ops.begin());
  }
  std::string nameOf(Block *block) const {
    return "^" + std::to_string(llvm::find(blocks, block) - blocks.begin());
  }
  std::string nameOf(Value value) const {
    if (auto result = dyn_cast<OpResult>(value))
      return nameOf(result.getOwner()) + "#" +
             std::to_string(result.getResultNumber());
    return nameOf(value.getParentBlock()) + "#" +
           std::to_string(cast<BlockArgument>(value).getArgNumber());
  }

  void follow(Value value, Trace &trace) const {
    Operation *op = value ? value.getDefiningOp() : nullptr;
    if (!value || (llvm::is_contained(trace.path, op) && !allowsCycles)) {
      trace.sources.insert(value ? "a cycle of casts" : "null");
      trace.broken = true;
    } else if (!op || !isCast(op)) {
      trace.sources.insert(nameOf(value));
    } else if (op->getNumOperands() == 0) {
      trace.sources.insert("nothing");
    } else if (!llvm::is_contained(trace.path, op)) {
      trace.splits |= op->getNumResults() > 1;
      trace.path.push_back(op);
      for (Value input : op->getOperands())
        follow(input, trace);
      trace.path.pop_back();
    }
  }

  static void printTypes(raw_ostream &out, ValueRange values) {
    out << '(';
    llvm::interleaveComma(values, out, [&](Value value) {
      out << (value ? value.getType() : Type());
    });
    out << ')';
  }

  void print(raw_ostream &out, Operation *op, unsigned indent) const {
    out.indent(indent) << nameOf(op) << " = " << op->getName();
    printTypes(out, op->getOperands());
    printTypes(out << " -> ", op->getResults());
    for (Block *successor : op->getSuccessors())
      out << " to " << nameOf(successor);
    if (propertiesOf(op).state)
      out << " state " << propertiesOf(op).state;
    if (propertiesOf(op).fold != "none")
      out << " fold " << propertiesOf(op).fold;
    if (auto note = op->getAttrOfType<IntegerAttr>("note"))
      out << " note " << note.getInt();
    if (auto type = op->getAttrOfType<TypeAttr>("function_type")) {
      auto function = cast<FunctionType>(type.getValue());
      llvm::interleaveComma(function.getInputs(), out << " from (");
      llvm::interleaveComma(function.getResults(), out << ") to (");
      out << ')';
    }
    if (auto arguments = op->getAttrOfType<ArrayAttr>("arg_attrs"))
      for (auto [index, each] : llvm::enumerate(arguments))
        if (!cast<DictionaryAttr>(each).empty())
          out << " marks " << index;
    out << ' ' << op->getLoc() << '\n';
    for (Region &region : op->getRegions()) {
      out.indent(indent + 2) << "region\n";
      for (Block &block : region) {
        printTypes(out.indent(indent + 2) << nameOf(&block),
                   block.getArguments());
        out << '\n';
        for (Operation &nested : block)
          if (!isCast(&nested))
            print(out, &nested, indent + 4);
      }
    }
  }

  SmallVector<Operation *> ops;
  SmallVector<Block *> blocks;
};
