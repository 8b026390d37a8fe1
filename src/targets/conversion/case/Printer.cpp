#include "src/targets/conversion/case/Printer.h"

#include "src/targets/conversion/case/Fields.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/raw_ostream.h"

using namespace rollfuzz;
using llvm::raw_ostream;

static std::string
capture(llvm::function_ref<void(raw_ostream &)> printContents) {
  llvm::SmallString<8192> text;
  llvm::raw_svector_ostream out(text);
  printContents(out);
  return std::string(text);
}

static void printResultGroup(raw_ostream &out, const PlainOp &op) {
  out << (op.synthetic ? "%cast" : "%v") << op.name;
}

static void printValue(raw_ostream &out, const PlainIR &ir, Id value) {
  if (value == kNone) {
    out << "<<NULL>>";
    return;
  }
  const PlainValue &info = ir.values[value];
  if (info.original != kNone) {
    printValue(out, ir, info.original);
  } else if (info.op != kNone) {
    const PlainOp &op = ir.ops[info.op];
    printResultGroup(out, op);
    if (op.results.size > 1)
      out << '#' << value - op.results.first;
  } else if (info.block != kNone) {
    const PlainBlock &block = ir.blocks[info.block];
    out << "%b" << block.name << '_' << value - block.arguments.first;
  } else {
    printValue(out, ir, ir.list(info.targets).front());
    out << '\'';
  }
}

static void printValues(raw_ostream &out, const PlainIR &ir,
                        llvm::ArrayRef<Id> values) {
  llvm::interleaveComma(values, out, [&](Id id) { printValue(out, ir, id); });
}

static void printTypes(raw_ostream &out, llvm::ArrayRef<TypeKind> types) {
  llvm::interleaveComma(
      types, out, [&](TypeKind type) { out << nameIn(kTypeNames, type); });
}

namespace {
/// Prints, as a dictionary, the fields that differ from their defaults.
class FieldPrinter {
public:
  FieldPrinter(raw_ostream &out, const char *opening, const char *closing)
      : out(out), opening(opening), closing(closing) {}
  FieldPrinter(const FieldPrinter &) = delete;
  ~FieldPrinter() { out << (empty ? "" : closing); }

  raw_ostream &key(const char *name) {
    return out << (std::exchange(empty, false) ? opening : ", ") << name;
  }
  void operator()(const char *name, bool flag) {
    if (flag)
      key(name);
  }
  void operator()(const char *name, int number, size_t /*maximum*/) {
    withDefault(name, number, 0, 0);
  }
  void operator()(const char *name, std::optional<int> number, size_t) {
    withDefault(name, number.value_or(-1), -1, 0);
  }
  void withDefault(const char *name, int number, int usual, size_t) {
    if (number != usual)
      key(name) << " = " << number;
  }
  template <typename Field, size_t Count>
  void operator()(const char *name, const Field &field,
                  const std::array<const char *, Count> &names) {
    if (!isDefault(field))
      print(key(name) << " = ", field, names);
  }
  void operator()(const char *name, const Types &types) {
    if (!types.empty())
      typeList(name, types);
  }
  void rule(TypeKind type, const std::optional<Types> &to) {
    if (!to)
      key(nameIn(kTypeWords, type)) << " = \"fails\"";
    else if (*to != Types{type})
      typeList(nameIn(kTypeWords, type), *to);
  }

private:
  using Names = llvm::ArrayRef<const char *>;
  using ValuePicks = decltype(Action::values);

  void typeList(const char *name, const Types &types) {
    printTypes(key(name) << " = [", types);
    out << ']';
  }

  template <typename Field>
  static bool isDefault(const Field &field) {
    return field == Field{};
  }
  static bool isDefault(const OpPick &pick) {
    return pick.source == OpSource::Root;
  }
  static bool isDefault(const ValuePicks &picks) { return picks.empty(); }

  template <typename Enum>
  static void print(raw_ostream &out, Enum value, Names names) {
    out << '"' << names[static_cast<size_t>(value)] << '"';
  }
  static void print(raw_ostream &out, std::optional<OpKind> kind, Names names) {
    print(out, *kind, names);
  }
  template <typename Source>
  static void print(raw_ostream &out, Pick<Source> pick, Names names) {
    out << '"' << names[static_cast<size_t>(pick.source)] << ' ' << pick.index
        << '"';
  }
  static void print(raw_ostream &out, const ValuePicks &picks, Names names) {
    llvm::interleaveComma(picks, out << '[',
                          [&](ValuePick pick) { print(out, pick, names); });
    out << ']';
  }

  raw_ostream &out;
  const char *opening, *closing;
  bool empty = true;
};
} // namespace

template <typename Part>
static void printFields(raw_ostream &out, const Part &part,
                        const char *opening = " {") {
  FieldPrinter printer(out, opening, "}");
  // The reader shares the field lists, which is why they are not const.
  visitFields(const_cast<Part &>(part), printer);
}

static void printOp(raw_ostream &out, const PlainIR &ir, Id id, int indent);

static void printRegion(raw_ostream &out, const PlainIR &ir, Id region,
                        int indent) {
  out << "{\n";
  for (Id id : ir.blocksIn(region)) {
    const PlainBlock &block = ir.blocks[id];
    if (block.previous != kNone || block.arguments.size > 0 ||
        block.firstOp == kNone) {
      out.indent(indent) << "^b" << block.name;
      llvm::interleaveComma(
          idsOf(block.arguments), out << (block.arguments.size ? "(" : ""),
          [&](Id argument) {
            printValue(out, ir, argument);
            out << ": " << nameIn(kTypeNames, ir.values[argument].type);
          });
      out << (block.arguments.size ? "):\n" : ":\n");
    }
    for (Id op : ir.opsIn(id))
      printOp(out, ir, op, indent + 2);
  }
  out.indent(indent) << '}';
}

static void printTraits(raw_ostream &out, const Traits &traits) {
  FieldPrinter properties(out, " <{", "}>");
  if (traits.calls)
    properties.key("callee") << " = @" << kFunctionName;
  properties("fold", traits.fold, kFoldNames);
  properties("state", traits.state, kStateCount);
}

static void printHead(raw_ostream &out, const FunctionHead &head) {
  Types inputs = head.inputs.unpacked();
  if (head.marks) {
    llvm::interleaveComma(llvm::seq(inputs.size()), out << "arg_attrs = [",
                          [&](size_t index) {
                            out << (head.isMarked(index) ? "{rf.mark}" : "{}");
                          });
    out << "], ";
  }
  printTypes(out << "function_type = (", inputs);
  printTypes(out << ") -> (", head.outputs.unpacked());
  out << ')';
}

static void printAttributes(raw_ostream &out, const PlainOp &op) {
  if (op.kind == OpKind::Func) {
    printHead(out << " {", op.traits.head);
    if (op.traits.note)
      out << ", note = " << int{op.traits.note};
    out << ", sym_name = \"f\"}";
  } else if (op.traits.note) {
    out << " {note = " << int{op.traits.note} << '}';
  }
}

static void printOp(raw_ostream &out, const PlainIR &ir, Id id, int indent) {
  const PlainOp &op = ir.ops[id];
  out.indent(indent);
  if (op.results.size > 0) {
    printResultGroup(out, op);
    if (op.results.size > 1)
      out << ':' << op.results.size;
    out << " = ";
  }
  printValues(out << '"' << nameIn(kOpNames, op.kind) << "\"(", ir,
              ir.list(op.operands));
  out << ')';
  if (op.successors.size > 0) {
    llvm::interleaveComma(ir.list(op.successors), out << '[',
                          [&](Id block) { out << blockName(ir, block); });
    out << ']';
  }
  printTraits(out, op.traits);
  if (op.regions.size > 0) {
    llvm::interleaveComma(idsOf(op.regions), out << " (", [&](Id region) {
      printRegion(out, ir, region, indent);
    });
    out << ')';
  }
  printAttributes(out, op);
  llvm::interleaveComma(ir.list(op.operands), out << " : (", [&](Id operand) {
    out << (operand == kNone ? "<<NULL>>"
                             : nameIn(kTypeNames, ir.values[operand].type));
  });
  printTypes(out << ") -> (", ir.typesOf(idsOf(op.results)));
  out << ')';
  if (op.traits.location != kNone)
    out << " loc(\"op" << op.traits.location << "\")";
  out << '\n';
}

static void printOuterOps(raw_ostream &out, const PlainIR &ir) {
  for (Id op : ir.opsIn(PlainIR::kOuterBlock))
    printOp(out, ir, op, 0);
}

static void printRecipe(raw_ostream &out, const Case &input) {
  printFields(out << "rollfuzz.case version " << kFormatVersion, input.options,
              " attributes {");
  out << " {\n";
  for (const ConverterRecipe &converter : input.converters) {
    printFields(out << "  rollfuzz.converter", converter);
    out << '\n';
  }
  const TargetRecipe &target = input.target;
  if (target.dialect != Legality::Unknown ||
      target.others != Legality::Unknown || target.layered) {
    printFields(out << "  rollfuzz.fallback", target);
    out << '\n';
  }
  for (auto [name, rule] : llvm::zip(kOpNames, target.ops)) {
    if (rule.legality == Legality::Unknown)
      continue;
    printFields(out << "  rollfuzz.legality \"" << name << '"', rule);
    out << '\n';
  }
  for (const PatternRecipe &pattern : input.patterns) {
    printFields(out << "  rollfuzz.pattern", pattern, " attributes {");
    out << " {\n";
    for (const Action &action : pattern.actions) {
      printFields(out << "    rollfuzz.do \"" << action.name << '"', action);
      out << '\n';
    }
    out << "  }\n";
  }
  out << "}\n";
}

std::string rollfuzz::printCase(const Case &input) {
  return capture([&](raw_ostream &out) {
    printRecipe(out, input);
    printOuterOps(out, input.payload);
  });
}

std::string rollfuzz::printIR(const PlainIR &ir) {
  return capture([&](raw_ostream &out) { printOuterOps(out, ir); });
}

std::string rollfuzz::valueName(const PlainIR &ir, Id value) {
  return valueNames(ir, value);
}

std::string rollfuzz::valueNames(const PlainIR &ir, llvm::ArrayRef<Id> values) {
  return capture([&](raw_ostream &out) { printValues(out, ir, values); });
}

std::string rollfuzz::blockName(const PlainIR &ir, Id block) {
  return block == kNone ? "<<NULL>>"
                        : "^b" + std::to_string(ir.blocks[block].name);
}

std::string rollfuzz::opName(const PlainIR &ir, Id op) {
  return capture([&](raw_ostream &out) {
    printResultGroup(out, ir.ops[op]);
    OpKind kind = ir.ops[op].kind;
    out << " (" << (kind == OpKind::Cast ? "cast" : nameIn(kOpNames, kind))
        << ')';
  });
}

std::string rollfuzz::describeHead(const FunctionHead &head) {
  return capture([&](raw_ostream &out) { printHead(out, head); });
}

std::string rollfuzz::locationName(int32_t location) {
  return location == kNone ? "an unknown location"
                           : "loc(\"op" + std::to_string(location) + "\")";
}

std::string rollfuzz::typeNames(llvm::ArrayRef<TypeKind> types) {
  return capture([&](raw_ostream &out) { printTypes(out, types); });
}
