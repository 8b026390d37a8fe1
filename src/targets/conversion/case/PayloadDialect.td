// The ops of the `rf` dialect. They have no syntax of their own, and the model
// checks what a verifier would.

include "mlir/IR/OpBase.td"
include "mlir/IR/RegionKindInterface.td"
include "mlir/Interfaces/FunctionInterfaces.td"

// Its class is written by hand, in PayloadDialect.h.
def Payload_Dialect : Dialect {
  let name = "rf";
  let cppNamespace = "::rollfuzz::payload";
}

// No attributes, so only the driver's copy of the properties restores them.
// PayloadDialect.cpp has the conversions that ODS calls by default.
class Payload_Property<string type> : Property<type> {
  let defaultValue = type # "()";
  let hashProperty = "hashOf($_storage)";
}

class Payload_Op<string mnemonic, list<Trait> traits = [],
                 dag own = (ins Variadic<AnyType>:$inputs)>
    : Op<Payload_Dialect, mnemonic, traits> {
  let arguments = !con(own, (ins Payload_Property<"State">:$state,
                                 Payload_Property<"Fold">:$fold,
                                 OptionalAttr<FlatSymbolRefAttr>:$callee));
  let results = (outs Variadic<AnyType>:$outputs);
  let regions = (region VariadicRegion<AnyRegion>:$bodies);
  let successors = (successor VariadicSuccessor<AnySuccessor>:$targets);
  let hasFolder = 1;
  let skipDefaultBuilders = 1;
  let builders = [
    OpBuilder<(ins "const OpSpec &":$spec, "::mlir::ValueRange":$operands), [{
      buildFrom<Properties>($_state, spec, operands);
    }]>
  ];
  let extraClassDefinition = [{
    ::mlir::LogicalResult $cppClass::fold(
        FoldAdaptor, ::llvm::SmallVectorImpl<::mlir::OpFoldResult> &results) {
      return askFolder(*this, getProperties().fold, results);
    }
  }];
}

def AOp : Payload_Op<"a", [NoTerminator]>;
def BOp : Payload_Op<"b", [NoTerminator]>;
def COp : Payload_Op<"c", [NoTerminator]>;
def DOp : Payload_Op<"d", [NoTerminator]>;
def EOp : Payload_Op<"e", [NoTerminator]>;
def BrOp : Payload_Op<"br", [Terminator]>;
def RetOp : Payload_Op<"ret", [Terminator]>;
def BridgeOp : Payload_Op<"bridge">;

def TopOp : Payload_Op<"top", [NoTerminator, IsolatedFromAbove, SymbolTable]> {
  let extraClassDeclaration = [{
    /// It may have several blocks, and several functions of one name.
    static ::mlir::OperationName::VerifyRegionInvariantsFn
    getVerifyRegionInvariantsFn() {
      return ::mlir::OpTrait::impl::verifyIsIsolatedFromAbove;
    }
  }];
}

def GraphOp : Payload_Op<"graph", [NoTerminator, RegionKindInterface]> {
  let extraClassDeclaration = [{
    static ::mlir::RegionKind getRegionKind(unsigned) {
      return ::mlir::RegionKind::Graph;
    }
  }];
}

def ConstOp : Payload_Op<"const", [ConstantLike], (ins)> {
  let results = (outs AnyType:$output);
  let extraClassDefinition = [{
    ::mlir::OpFoldResult ConstOp::fold(FoldAdaptor) {
      return ::mlir::Builder(getContext())
          .getI64IntegerAttr(getProperties().state.number);
    }
  }];
}

// After MLIR 23, a symbol gets its name and visibility from these traits.
def Payload_Symbol {
  list<Trait> traits = !if(!exists<Trait>("SymbolName"),
      [!cast<Trait>("SymbolName"), !cast<Trait>("SymbolVisibility")], []);
}

def FuncOp : Payload_Op<"func",
    Payload_Symbol.traits #
        [NoTerminator, IsolatedFromAbove, FunctionOpInterface],
    (ins Variadic<AnyType>:$inputs, SymbolNameAttr:$sym_name,
         TypeAttrOf<FunctionType>:$function_type,
         OptionalAttr<StrAttr>:$sym_visibility,
         OptionalAttr<DictArrayAttr>:$arg_attrs,
         OptionalAttr<DictArrayAttr>:$res_attrs)> {
  let extraClassDeclaration = [{
    /// It may be anywhere, and not only in a table of symbols.
    static ::mlir::OperationName::VerifyInvariantsFn getVerifyInvariantsFn() {
      return [](::mlir::Operation *) { return ::mlir::success(); };
    }
    ::llvm::ArrayRef<::mlir::Type> getArgumentTypes() {
      return getFunctionType().getInputs();
    }
    ::llvm::ArrayRef<::mlir::Type> getResultTypes() {
      return getFunctionType().getResults();
    }
    ::mlir::Region *getCallableRegion() { return &(*this)->getRegion(0); }
  }];
}
