#include "src/targets/conversion/case/PayloadDialect.h"

#include "src/targets/conversion/case/Case.h"
#include "src/targets/conversion/case/FunctionAttributes.h"

#include "mlir/IR/Builders.h"
#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/OpDefinition.h"
#include "mlir/IR/RegionKindInterface.h"
#include "mlir/Interfaces/FunctionInterfaces.h"

using namespace mlir;
using namespace rollfuzz;

MLIR_DEFINE_EXPLICIT_TYPE_ID(rollfuzz::PayloadDialect)

namespace rollfuzz::payload {

static long liveStates = 0;

/// Stands for a property that owns something, so that a missed destructor
/// shows.
struct Counted {
  Counted() { ++liveStates; }
  Counted(const Counted &) : Counted() {}
  Counted &operator=(const Counted &) = default;
  ~Counted() { liveStates -= weight; }

  /// So that the destructor reads the object.
  uint8_t weight = 1;
};

/// Not attributes, so only the driver's copy of the properties restores them.
struct State {
  int32_t state = 0;
  Fold fold = Fold::None;
  Counted counted;

  bool operator==(const State &other) const {
    return state == other.state && fold == other.fold;
  }
};

static State &stateOf(Operation *op) {
  return *op->getPropertiesStorage().as<State *>();
}

static LogicalResult readState(State &state, Attribute attribute,
                               function_ref<InFlightDiagnostic()> emitError) {
  auto dictionary = dyn_cast<DictionaryAttr>(attribute);
  if (!dictionary)
    return emitError() << "expected a dictionary";
  for (NamedAttribute entry : dictionary) {
    auto number = dyn_cast<IntegerAttr>(entry.getValue());
    auto name = dyn_cast<StringAttr>(entry.getValue());
    const auto *fold =
        name ? llvm::find(kFoldNames, name.getValue()) : kFoldNames.end();
    if (entry.getName() == "state" && number &&
        number.getValue().ult(kStateCount))
      state.state = number.getValue().getZExtValue();
    else if (entry.getName() == "fold" && fold != kFoldNames.end())
      state.fold = static_cast<Fold>(fold - kFoldNames.begin());
    else
      return emitError() << "unknown property or value " << entry.getName();
  }
  return success();
}

static Attribute writeState(MLIRContext *context, const State &state) {
  Builder builder(context);
  return builder.getDictionaryAttr(
      {builder.getNamedAttr("state", builder.getI64IntegerAttr(state.state)),
       builder.getNamedAttr(
           "fold", builder.getStringAttr(nameIn(kFoldNames, state.fold)))});
}

template <typename Concrete, OpKind Kind, template <typename> class... OpTraits>
// NOLINTNEXTLINE(bugprone-crtp-constructor-accessibility): MLIR makes the ops.
class PayloadOpBase : public Op<Concrete, OpTraits...> {
public:
  using Op<Concrete, OpTraits...>::Op;
  using Properties = State;

  static StringRef getOperationName() { return nameIn(kOpNames, Kind); }
  static ArrayRef<StringRef> getAttributeNames() { return {}; }
  static RegionKind getRegionKind(unsigned) { return RegionKind::Graph; }

  static void build(OpBuilder &, OperationState &state, const OpSpec &spec,
                    ValueRange operands) {
    auto *dialect = static_cast<PayloadDialect *>(state.name.getDialect());
    state.addOperands(operands);
    state.addTypes(dialect->typesOf(spec.results));
    state.getOrAddProperties<State>() = {spec.traits.state, spec.traits.fold};
  }

  LogicalResult fold(ArrayRef<Attribute>,
                     SmallVectorImpl<OpFoldResult> &results) {
    Operation *op = this->getOperation();
    if (Kind == OpKind::Const) {
      results.push_back(Builder(op).getI64IntegerAttr(stateOf(op).state));
      return success();
    }
    auto &folder = static_cast<PayloadDialect *>(op->getDialect())->folder;
    if (!folder || stateOf(op).fold == Fold::None)
      return failure();
    return folder(op, results);
  }

  static constexpr auto setPropertiesFromAttr = readState;
  static constexpr auto getPropertiesAsAttr = writeState;
  static llvm::hash_code computePropertiesHash(const State &state) {
    return llvm::hash_combine(state.state, state.fold);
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

template <OpKind Kind, template <typename> class... OpTraits>
struct PayloadOp
    : PayloadOpBase<PayloadOp<Kind, OpTraits...>, Kind, OpTraits...> {
  using PayloadOp::PayloadOpBase::PayloadOpBase;
};

template <OpKind Kind>
using RegionOp = PayloadOp<Kind, OpTrait::NoTerminator>;

#if LLVM_VERSION_MAJOR >= 22
struct FunctionOp
    : PayloadOpBase<FunctionOp, OpKind::Func, OpTrait::NoTerminator,
                    OpTrait::IsIsolatedFromAbove, SymbolOpInterface::Trait,
                    ArgAndResultAttrsOpInterface::Trait,
                    CallableOpInterface::Trait, FunctionOpInterface::Trait> {
  using PayloadOpBase::PayloadOpBase;

  /// A symbol would need a table around it. The model checks the rest.
  static OperationName::VerifyInvariantsFn getVerifyInvariantsFn() {
    return [](Operation *) { return success(); };
  }

  FunctionType getFunctionType() {
    return cast<FunctionType>(
        (*this)->getAttrOfType<TypeAttr>(kTypeAttribute).getValue());
  }
  void setFunctionTypeAttr(TypeAttr type) {
    (*this)->setAttr(kTypeAttribute, type);
  }
  ArrayRef<Type> getArgumentTypes() { return getFunctionType().getInputs(); }
  ArrayRef<Type> getResultTypes() { return getFunctionType().getResults(); }
  Region *getCallableRegion() { return &(*this)->getRegion(0); }

  ArrayAttr getArgAttrsAttr() {
    return (*this)->getAttrOfType<ArrayAttr>(kArgumentsAttribute);
  }
  void setArgAttrsAttr(ArrayAttr all) {
    (*this)->setAttr(kArgumentsAttribute, all);
  }
  Attribute removeArgAttrsAttr() {
    return (*this)->removeAttr(kArgumentsAttribute);
  }
  // Its results have no attributes.
  ArrayAttr getResAttrsAttr() { return {}; }
  void setResAttrsAttr(ArrayAttr) {}
  Attribute removeResAttrsAttr() { return {}; }
};
#else
/// It can be read, but no case that has one runs on this MLIR.
using FunctionOp = RegionOp<OpKind::Func>;
#endif

} // namespace rollfuzz::payload

using namespace rollfuzz::payload;

PayloadDialect::PayloadDialect(MLIRContext *context)
    : Dialect(getDialectNamespace(), context, TypeID::get<PayloadDialect>()) {
  addOperations<RegionOp<OpKind::A>, RegionOp<OpKind::B>, RegionOp<OpKind::C>,
                RegionOp<OpKind::D>, RegionOp<OpKind::E>,
                PayloadOp<OpKind::Graph, OpTrait::NoTerminator,
                          RegionKindInterface::Trait>,
                PayloadOp<OpKind::Br, OpTrait::IsTerminator>,
                PayloadOp<OpKind::Ret, OpTrait::IsTerminator>,
                PayloadOp<OpKind::Const, OpTrait::ZeroOperands,
                          OpTrait::OneTypedResult<Type>::Impl,
                          OpTrait::OneResult, OpTrait::ConstantLike>,
                PayloadOp<OpKind::Top, OpTrait::NoTerminator,
                          OpTrait::IsIsolatedFromAbove>,
                FunctionOp, PayloadOp<OpKind::Bridge>>();
  for (const char *name : kOpNames)
    opNames.emplace_back(name, context);
  Builder builder(context);
  types = {builder.getI1Type(),  builder.getI8Type(),  builder.getI32Type(),
           builder.getI64Type(), builder.getF32Type(), builder.getIndexType()};
  noteName = builder.getStringAttr("note");
}

long PayloadDialect::countLiveProperties() { return liveStates; }

Operation *PayloadDialect::materializeConstant(OpBuilder &builder,
                                               Attribute value, Type type,
                                               Location location) {
  auto number = dyn_cast<IntegerAttr>(value);
  if (!number)
    return nullptr;
  OperationState state(location, nameOf(OpKind::Const));
  state.addTypes(type);
  state.getOrAddProperties<State>().state = number.getInt();
  return builder.create(state);
}

SmallVector<Type> PayloadDialect::typesOf(ArrayRef<TypeKind> kinds) const {
  return llvm::map_to_vector(kinds, [&](TypeKind of) { return typeOf(of); });
}

template <typename Kind, typename Item>
static std::optional<Kind> findKind(ArrayRef<Item> items, Item item) {
  const Item *found = llvm::find(items, item);
  if (found == items.end())
    return std::nullopt;
  return static_cast<Kind>(found - items.begin());
}

std::optional<OpKind> PayloadDialect::kindOf(Operation *op) const {
  return findKind<OpKind, OperationName>(opNames, op->getName());
}

std::optional<TypeKind> PayloadDialect::kindOf(Type type) const {
  return findKind<TypeKind, Type>(types, type);
}

Types PayloadDialect::kindsOf(TypeRange range) const {
  Types kinds;
  for (Type type : range)
    kinds.push_back(*kindOf(type));
  return kinds;
}

Location PayloadDialect::locationOf(int number) {
  if (locations.size() <= static_cast<size_t>(number))
    locations.resize(number + 1);
  if (!locations[number]) {
    locations[number] =
        NameLoc::get(StringAttr::get(getContext(), "op" + Twine(number)));
    locationNumbers[locations[number]] = number;
  }
  return locations[number];
}

int32_t PayloadDialect::numberOf(Location location) const {
  if (auto found = locationNumbers.find(LocationAttr(location));
      found != locationNumbers.end())
    return found->second;
  auto named = dyn_cast<NameLoc>(location);
  StringRef name = named ? named.getName().getValue() : "";
  uint16_t number = 0;
  return name.consume_front("op") && !name.getAsInteger(10, number) ? number
                                                                    : kNone;
}

PlainValue PayloadDialect::describe(Value value) const {
  auto result = dyn_cast<OpResult>(value);
  unsigned position = result ? result.getResultNumber()
                             : cast<BlockArgument>(value).getArgNumber();
  return {*kindOf(value.getType()), Fate::Live, position % 2 == 1};
}

template <OpKind Kind>
static void createOrFoldAs(OpBuilder &builder, Location location,
                           const OpSpec &spec, ValueRange operands,
                           SmallVectorImpl<Value> &results) {
  builder.createOrFold<RegionOp<Kind>>(results, location, spec, operands);
}

void PayloadDialect::createOrFold(OpBuilder &builder, const OpSpec &spec,
                                  ValueRange operands,
                                  SmallVectorImpl<Value> &results) {
  constexpr std::array kByKind{
      createOrFoldAs<OpKind::A>, createOrFoldAs<OpKind::B>,
      createOrFoldAs<OpKind::C>, createOrFoldAs<OpKind::D>,
      createOrFoldAs<OpKind::E>};
  kByKind[static_cast<size_t>(spec.kind)](
      builder, locationOf(spec.traits.location), spec, operands, results);
}

OperationState PayloadDialect::stateFor(const OpSpec &spec) {
  OperationState state(locationOf(spec.traits.location), nameOf(spec.kind));
  state.addTypes(typesOf(spec.results));
  if (spec.kind != OpKind::Cast)
    state.getOrAddProperties<State>() = {spec.traits.state, spec.traits.fold};
  if (spec.kind == OpKind::Func)
    addFunctionAttributes(*this, spec.traits.head, state);
  if (spec.traits.note)
    state.addAttribute(
        noteName, Builder(getContext()).getI64IntegerAttr(spec.traits.note));
  return state;
}

Traits PayloadDialect::traitsOf(Operation *op) const {
  Traits traits;
  if (op->getName() != nameOf(OpKind::Cast)) {
    traits.state = stateOf(op).state;
    traits.fold = stateOf(op).fold;
  }
  if (auto note =
          dyn_cast_or_null<IntegerAttr>(op->getDiscardableAttr(noteName)))
    traits.note = note.getValue().getLimitedValue(UINT8_MAX);
  traits.location = numberOf(op->getLoc());
  if (op->getName() == nameOf(OpKind::Func))
    traits.head = readFunctionHead(*this, op);
  return traits;
}

void PayloadDialect::setTraits(Operation *op, const Traits &traits) {
  if (op->getName() != nameOf(OpKind::Cast))
    stateOf(op) = {traits.state, traits.fold};
  if (traits.note)
    op->setDiscardableAttr(noteName,
                           Builder(op).getI64IntegerAttr(traits.note));
  else
    op->removeDiscardableAttr(noteName);
  op->setLoc(locationOf(traits.location));
}
