#include "src/targets/conversion/case/PayloadDialect.h"

#include "src/targets/conversion/case/Case.h"
#include "src/targets/conversion/case/FunctionAttributes.h"

#include "mlir/Bytecode/BytecodeOpInterface.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/OpImplementation.h"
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

struct State {
  uint8_t number = 0;
  Counted counted;

  bool operator==(const State &other) const { return number == other.number; }
};

using EmitError = function_ref<InFlightDiagnostic()>;

static LogicalResult convertFromAttribute(State &state, Attribute attribute,
                                          EmitError emitError) {
  auto number = dyn_cast<IntegerAttr>(attribute);
  if (!number || number.getValue().uge(kStateCount))
    return emitError() << "unknown property or value \"state\"";
  state.number = number.getValue().getZExtValue();
  return success();
}

static LogicalResult convertFromAttribute(Fold &fold, Attribute attribute,
                                          EmitError emitError) {
  auto name = dyn_cast<StringAttr>(attribute);
  const auto *found = llvm::find(kFoldNames, name ? name.getValue() : "");
  if (found == kFoldNames.end())
    return emitError() << "unknown property or value \"fold\"";
  fold = static_cast<Fold>(found - kFoldNames.begin());
  return success();
}

static Attribute convertToAttribute(MLIRContext *context, const State &state) {
  return Builder(context).getI64IntegerAttr(state.number);
}

static Attribute convertToAttribute(MLIRContext *context, Fold fold) {
  return StringAttr::get(context, nameIn(kFoldNames, fold));
}

static llvm::hash_code hashOf(const State &state) { return state.number; }
static llvm::hash_code hashOf(Fold fold) { return static_cast<size_t>(fold); }

template <typename Property>
static void writeToMlirBytecode(DialectBytecodeWriter &, const Property &) {
  llvm::report_fatal_error("a payload has no bytecode");
}

template <typename Property>
static LogicalResult readFromMlirBytecode(DialectBytecodeReader &reader,
                                          Property &) {
  return reader.emitError("a payload has no bytecode");
}

template <typename Properties>
static void store(Properties &properties, const Traits &traits,
                  MLIRContext *context) {
  properties.callee =
      traits.calls ? FlatSymbolRefAttr::get(context, kFunctionName) : nullptr;
  properties.state.number = traits.state;
  properties.fold = traits.fold;
}

template <typename Properties>
static void buildFrom(OperationState &state, const OpSpec &spec,
                      ValueRange operands) {
  auto *dialect = static_cast<PayloadDialect *>(state.name.getDialect());
  state.addOperands(operands);
  state.addTypes(dialect->typesOf(spec.results));
  store(state.getOrAddProperties<Properties>(), spec.traits,
        state.getContext());
}

static LogicalResult askFolder(Operation *op, Fold fold,
                               SmallVectorImpl<OpFoldResult> &results) {
  auto &folder = static_cast<PayloadDialect *>(op->getDialect())->folder;
  return folder && fold != Fold::None ? folder(op, results) : failure();
}

} // namespace rollfuzz::payload

#define GET_OP_CLASSES
#include "src/targets/conversion/case/PayloadOps.h.inc"
#define GET_OP_CLASSES
#include "src/targets/conversion/case/PayloadOps.cpp.inc"

/// Calls `visit` with a null op of the kind's class, if that is of this
/// dialect.
template <typename Visit>
static void withClassOf(OpKind kind, Visit visit) {
  using namespace payload;
  switch (kind) {
  case OpKind::A:
    return visit(AOp());
  case OpKind::B:
    return visit(BOp());
  case OpKind::C:
    return visit(COp());
  case OpKind::D:
    return visit(DOp());
  case OpKind::E:
    return visit(EOp());
  case OpKind::Graph:
    return visit(GraphOp());
  case OpKind::Br:
    return visit(BrOp());
  case OpKind::Ret:
    return visit(RetOp());
  case OpKind::Const:
    return visit(ConstOp());
  case OpKind::Top:
    return visit(TopOp());
  case OpKind::Func:
    return visit(FuncOp());
  case OpKind::Bridge:
    return visit(BridgeOp());
  case OpKind::Cast:
  case OpKind::Anchor:
    return;
  }
}

PayloadDialect::PayloadDialect(MLIRContext *context)
    : Dialect(getDialectNamespace(), context, TypeID::get<PayloadDialect>()) {
  addOperations<
#define GET_OP_LIST
#include "src/targets/conversion/case/PayloadOps.cpp.inc"
      >();
  for (const char *name : kOpNames)
    opNames.emplace_back(name, context);
  Builder builder(context);
  types = {builder.getI1Type(),  builder.getI8Type(),  builder.getI32Type(),
           builder.getI64Type(), builder.getF32Type(), builder.getIndexType()};
  types.push_back(builder.getTupleType(typesOf(kTupleElements)));
  noteName = builder.getStringAttr("note");
}

long PayloadDialect::countLiveProperties() { return payload::liveStates; }

Operation *PayloadDialect::materializeConstant(OpBuilder &builder,
                                               Attribute value, Type type,
                                               Location location) {
  auto number = dyn_cast<IntegerAttr>(value);
  if (!number)
    return nullptr;
  OperationState state(location, nameOf(OpKind::Const));
  state.addTypes(type);
  state.getOrAddProperties<payload::ConstOp::Properties>().state.number =
      number.getInt();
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

template <typename OpClass>
static void createOrFoldAs(OpBuilder &builder, Location location,
                           const OpSpec &spec, ValueRange operands,
                           SmallVectorImpl<Value> &results) {
  builder.createOrFold<OpClass>(results, location, spec, operands);
}

void PayloadDialect::createOrFold(OpBuilder &builder, const OpSpec &spec,
                                  ValueRange operands,
                                  SmallVectorImpl<Value> &results) {
  constexpr std::array kByKind{
      createOrFoldAs<payload::AOp>, createOrFoldAs<payload::BOp>,
      createOrFoldAs<payload::COp>, createOrFoldAs<payload::DOp>,
      createOrFoldAs<payload::EOp>};
  kByKind[static_cast<size_t>(spec.kind)](
      builder, locationOf(spec.traits.location), spec, operands, results);
}

OperationState PayloadDialect::stateFor(const OpSpec &spec) {
  OperationState state(locationOf(spec.traits.location), nameOf(spec.kind));
  state.addTypes(typesOf(spec.results));
  withClassOf(spec.kind, [&](auto null) {
    using Properties = typename decltype(null)::Properties;
    payload::store(state.getOrAddProperties<Properties>(), spec.traits,
                   state.getContext());
  });
  if (spec.kind == OpKind::Func)
    addFunctionAttributes(*this, spec.traits.head, state);
  if (spec.traits.note)
    state.addAttribute(
        noteName, Builder(getContext()).getI64IntegerAttr(spec.traits.note));
  return state;
}

Traits PayloadDialect::traitsOf(Operation *op) const {
  Traits traits;
  OpKind kind = *kindOf(op);
  withClassOf(kind, [&](auto null) {
    const auto &properties = decltype(null)(op).getProperties();
    traits.state = properties.state.number;
    traits.fold = properties.fold;
    traits.calls = properties.callee != nullptr;
  });
  if (auto note =
          dyn_cast_or_null<IntegerAttr>(op->getDiscardableAttr(noteName)))
    traits.note = note.getValue().getLimitedValue(UINT8_MAX);
  traits.location = numberOf(op->getLoc());
  if (kind == OpKind::Func)
    traits.head = readFunctionHead(*this, op);
  return traits;
}

void PayloadDialect::setTraits(Operation *op, const Traits &traits) {
  withClassOf(*kindOf(op), [&](auto null) {
    payload::store(decltype(null)(op).getProperties(), traits, getContext());
  });
  if (traits.note)
    op->setDiscardableAttr(noteName,
                           Builder(op).getI64IntegerAttr(traits.note));
  else
    op->removeDiscardableAttr(noteName);
  op->setLoc(locationOf(traits.location));
}
