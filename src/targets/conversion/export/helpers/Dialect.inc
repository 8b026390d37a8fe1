//@ State
/// The properties of every test op.
struct State {
  int64_t state = 0;
  StringRef fold = "none";

  bool operator==(const State &other) const {
    return state == other.state && fold == other.fold;
  }
};

//@ propertiesOf(
static State &propertiesOf(Operation *op) {
  return *op->getPropertiesStorage().as<State *>();
}

//@ TestOp<
static LogicalResult foldOp(Operation *op,
                            SmallVectorImpl<OpFoldResult> &results);

/// An op with any operands, results, successors and regions.
template <typename ConcreteOp, template <typename> class... Traits>
struct TestOp : Op<ConcreteOp, Traits...> {
  using Op<ConcreteOp, Traits...>::Op;
  using Properties = State;

  static ArrayRef<StringRef> getAttributeNames() { return {}; }
  LogicalResult fold(ArrayRef<Attribute>,
                     SmallVectorImpl<OpFoldResult> &results) {
    return foldOp(this->getOperation(), results);
  }

  static LogicalResult
  setPropertiesFromAttr(State &properties, Attribute attribute,
                        function_ref<InFlightDiagnostic()>) {
    auto entries = cast<DictionaryAttr>(attribute);
    if (auto state = entries.getAs<IntegerAttr>("state"))
      properties.state = state.getInt();
    if (auto fold = entries.getAs<StringAttr>("fold"))
      properties.fold = fold.getValue();
    return success();
  }
  static Attribute getPropertiesAsAttr(MLIRContext *context,
                                       const State &properties) {
    Builder b(context);
    return b.getDictionaryAttr(
        {b.getNamedAttr("state", b.getI64IntegerAttr(properties.state)),
         b.getNamedAttr("fold", b.getStringAttr(properties.fold))});
  }
  static llvm::hash_code computePropertiesHash(const State &properties) {
    return llvm::hash_combine(properties.state, properties.fold);
  }
  static std::optional<Attribute> getInherentAttr(MLIRContext *, const State &,
                                                  StringRef) {
    return std::nullopt;
  }
  static void setInherentAttr(State &, StringRef, Attribute) {}
  static void populateInherentAttrs(MLIRContext *, const State &,
                                    NamedAttrList &) {}
  static LogicalResult verifyInherentAttrs(OperationName, NamedAttrList &,
                                           function_ref<InFlightDiagnostic()>) {
    return success();
  }
};

//@ locationNamed(
static Location locationNamed(Builder &builder, StringRef name) {
  return NameLoc::get(builder.getStringAttr(name));
}

//@ stateFor(
static OperationState stateFor(Builder &builder, StringRef name,
                               StringRef location, ArrayRef<Value> operands,
                               ArrayRef<Type> results, State properties = {}) {
  OperationState state(locationNamed(builder, location), name);
  state.addOperands(operands);
  state.addTypes(results);
  if (state.name.getDialectNamespace() == "rf")
    state.getOrAddProperties<State>() = properties;
  return state;
}

//@ constants.
/// The constants that folds have built, numbered from 0.
static DenseMap<unsigned, Operation *> constants;

//@ buildConstant(
static Operation *buildConstant(OpBuilder &builder, Attribute value, Type type,
                                Location location) {
  auto number = dyn_cast<IntegerAttr>(value);
  if (!number)
    return nullptr;
  OperationState state(location, "rf.const");
  state.addTypes(type);
  state.getOrAddProperties<State>().state = number.getInt();
  Operation *constant = builder.create(state);
  constants.insert({constants.size(), constant});
  return constant;
}

//@ foldAsAsked(
/// Does what the op's `fold` property says.
static LogicalResult foldAsAsked(Operation *op,
                                 SmallVectorImpl<OpFoldResult> &results) {
  StringRef fold = propertiesOf(op).fold;
  if (fold == "in-place") {
    propertiesOf(op) = {};
    return success();
  }
  if (fold == "none" || op->getNumResults() == 0)
    return failure();
  if (fold != "operands") {
    Builder builder(op);
    results.assign(op->getNumResults(),
                   builder.getI64IntegerAttr(fold == "constant-1"));
    if (fold == "unbuildable")
      results.back() = builder.getUnitAttr();
    return success();
  }
  SmallVector<Value> values;
  for (Type type : op->getResultTypes()) {
    OperandRange operands = op->getOperands();
    auto found = llvm::find_if(
        operands, [&](Value operand) { return operand.getType() == type; });
    if (found == operands.end())
      return failure();
    values.push_back(*found);
  }
  // An op that folds to itself has been folded in place.
  if (!llvm::equal(values, op->getResults()))
    results.append(values.begin(), values.end());
  return success();
}
