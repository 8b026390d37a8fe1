#include "src/semantics/Native.h"

#include "src/support/ChildProcess.h"
#include "src/support/Programs.h"

#include "mlir/IR/BuiltinOps.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "mlir/Parser/Parser.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"

#include <csignal>
#include <sys/mman.h>
#include <unistd.h>

using namespace mlir;

namespace rollfuzz::semantics {

static constexpr llvm::StringLiteral kFurtherLowering =
    "--pass-pipeline=builtin.module(convert-vector-to-scf,convert-linalg-to-"
    "loops,expand-strided-metadata,lower-affine,convert-scf-to-cf,convert-"
    "complex-to-standard,convert-vector-to-llvm,convert-math-to-llvm,convert-"
    "math-to-libm,arith-expand,convert-to-llvm,reconcile-unrealized-casts)";

/// What the program writes, or nothing if it fails or is not done in time.
static std::optional<std::string> runFilter(std::vector<std::string> words,
                                            StringRef input) {
  constexpr unsigned kMostSeconds = 10;
  words[0] = inMlirPrefix("bin/" + words[0]);
  if (!llvm::sys::fs::can_execute(words[0]))
    unknown("machine code without mlir-opt and mlir-runner in MLIR's prefix");
  ChildProcess child([&] {
    int file = memfd_create("input", 0);
    llvm::raw_fd_ostream(file, /*shouldClose=*/false) << input;
    lseek(file, 0, SEEK_SET);
    dup2(file, STDIN_FILENO);
    dup2(ChildProcess::errorFile(), STDOUT_FILENO);
    dup2(memfd_create("errors", 0), STDERR_FILENO);
    setenv("LLVM_DISABLE_SYMBOLIZATION", "1", 1);
    alarm(kMostSeconds);
    llvm::consumeError(becomeProgram(words));
    _exit(1);
  });
  ChildProcess::Ending ending = child.wait();
  return ending.waitStatus == 0 ? std::optional(ending.errors) : std::nullopt;
}

static bool hasOnlyDialects(Operation *root, ArrayRef<StringRef> dialects) {
  return !root->walk([&](Operation *op) {
                return llvm::is_contained(dialects,
                                          op->getName().getDialectNamespace())
                           ? WalkResult::advance()
                           : WalkResult::interrupt();
              })
              .wasInterrupted();
}

bool mayRunNatively(Operation *function) {
  return isa_and_nonnull<ModuleOp>(function->getParentOp()) &&
         function->getContext()->getOrLoadDialect("llvm") &&
         hasOnlyDialects(function, {"builtin", "llvm", "func", "arith", "index",
                                    "math", "complex", "cf", "scf", "affine",
                                    "memref", "vector", "linalg", "ub"});
}

/// A module with the function, and just what that needs.
static OwningOpRef<ModuleOp> extract(Operation *function) {
  OwningOpRef<ModuleOp> module = ModuleOp::create(function->getLoc());
  llvm::SetVector<Operation *> needed;
  needed.insert(function);
  for (size_t at = 0; at < needed.size(); ++at) {
    module->push_back(needed[at]->clone());
    needed[at]->walk([&](Operation *op) {
      op->getAttrDictionary().walk([&](FlatSymbolRefAttr name) {
        if (Operation *symbol =
                SymbolTable::lookupSymbolIn(function->getParentOp(), name))
          needed.insert(symbol);
      });
    });
  }
  return module;
}

/// Code from a test must not reach out of its process.
static void refuseOutsideCalls(ModuleOp module) {
  bool reachesOut = false;
  module.walk([&](Operation *op) {
    StringRef name = op->getName().getStringRef();
    if (auto function = dyn_cast<FunctionOpInterface>(op))
      reachesOut |= function.isExternal() &&
                    !findMathFunction(function.getName()) &&
                    !llvm::is_contained({"malloc", "aligned_alloc", "free"},
                                        function.getName());
    reachesOut |= name == "llvm.inline_asm" || name == "llvm.call_intrinsic" ||
                  name == "llvm.invoke" || name == "llvm.indirectbr" ||
                  (name == "llvm.call" && !op->hasAttr("callee"));
  });
  if (reachesOut)
    unknown("a call of an outside function");
}

/// LLVM packs the lanes of such a vector, and `Layout` does not.
static bool isPackedInLlvm(Type type) {
  return type
      .walk([](VectorType vector) {
        Type lane = vector.getElementType();
        return vector.isScalable() || !lane.isIntOrFloat() ||
                       lane.getIntOrFloatBitWidth() < 8 ||
                       !llvm::isPowerOf2_32(lane.getIntOrFloatBitWidth())
                   ? WalkResult::interrupt()
                   : WalkResult::advance();
      })
      .wasInterrupted();
}

namespace {
/// Writes the function that mlir-runner starts. It maps the interpreter's
/// addresses, fills the blocks of each trial, calls, and prints the blocks.
class Harness {
public:
  std::string number(uint64_t value, StringRef type = "i64") {
    return define(llvm::formatv("llvm.mlir.constant({0} : {1}) : {1}",
                                static_cast<int64_t>(value), type));
  }
  std::string pointer(uint64_t address) {
    return define("llvm.inttoptr " + number(address) + " : i64 to !llvm.ptr");
  }
  std::string define(const Twine &op) {
    std::string name = "%" + std::to_string(values++);
    body += (name + " = " + op + "\n").str();
    return name;
  }
  void call(StringRef function, ArrayRef<std::string> operands,
            StringRef type) {
    define("llvm.call @" + function + "(" + llvm::join(operands, ", ") +
           ") : " + type);
  }

  void fill(const Memory::Block &block) {
    std::string from =
        define("llvm.getelementptr %data[" + number(data.size()) +
               "] : (!llvm.ptr, i64) -> !llvm.ptr, i8");
    llvm::append_range(data, block.bytes);
    call("memmove", {pointer(block.start), from, number(block.bytes.size())},
         "(!llvm.ptr, !llvm.ptr, i64) -> !llvm.ptr");
  }
  void print(const Memory::Block &block) {
    call("write",
         {number(STDOUT_FILENO, "i32"), pointer(block.start),
          number(block.bytes.size())},
         "(i32, !llvm.ptr, i64) -> i64");
  }
  void map() {
    call("mmap",
         {pointer(Memory::kFirst), number(2 * Memory::kLast - Memory::kFirst),
          number(PROT_READ | PROT_WRITE, "i32"),
          number(MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE |
                     MAP_FIXED_NOREPLACE,
                 "i32"),
          number(-1, "i32"), number(0)},
         "(!llvm.ptr, i64, i32, i32, i32, i64) -> !llvm.ptr");
  }

  std::string finish() const {
    std::string text;
    llvm::raw_string_ostream out(text);
    out << "llvm.func @mmap(!llvm.ptr, i64, i32, i32, i32, i64) -> !llvm.ptr\n"
           "llvm.func @memmove(!llvm.ptr, !llvm.ptr, i64) -> !llvm.ptr\n"
           "llvm.func @write(i32, !llvm.ptr, i64) -> i64\n"
           "llvm.mlir.global private constant @rollfuzz_data(\"";
    for (uint8_t byte : data)
      out << '\\' << llvm::toHex(byte);
    out << "\\00\")\nllvm.func @rollfuzz_main() {\n"
           "%data = llvm.mlir.addressof @rollfuzz_data : !llvm.ptr\n"
        << body << "llvm.return\n}\n";
    return text;
  }

  std::string body;

private:
  std::vector<uint8_t> data;
  unsigned values = 0;
};
} // namespace

/// Each argument and then the result gets a block, after the trial's own.
static void addTrial(Harness &harness, FunctionOpInterface function,
                     Trial &trial, Machine &machine) {
  Memory &memory = trial.memory;
  size_t first = memory.blocks.size();
  ArrayRef<Type> types = function.getArgumentTypes(),
                 results = function.getResultTypes();
  for (auto [value, type] :
       llvm::zip(machine.regroup(trial.arguments, types), types)) {
    const Layout &layout = machine.layouts.of(type);
    memory.store(memory.allocate(layout.size).start, layout, value.lanes);
  }
  for (const Memory::Block &block : memory.blocks)
    harness.fill(block);
  SmallVector<std::string> operands, typeNames;
  for (auto [at, type] : llvm::enumerate(types)) {
    typeNames.push_back(textOf(type));
    operands.push_back(harness.define(
        "llvm.load " + harness.pointer(memory.blocks[first + at].start) +
        " : !llvm.ptr -> " + typeNames.back()));
  }
  std::string call = "llvm.call " + textOf(SymbolRefAttr::get(function)) + "(" +
                     llvm::join(operands, ", ") + ") : (" +
                     llvm::join(typeNames, ", ") + ") -> ";
  if (results.empty()) {
    harness.body += call + "()\n";
  } else {
    std::string type = textOf(results[0]), value = harness.define(call + type),
                place = harness.pointer(
                    memory.allocate(machine.layouts.of(results[0]).size).start);
    harness.body +=
        "llvm.store " + value + ", " + place + " : " + type + ", !llvm.ptr\n";
  }
  for (const Memory::Block &block : memory.blocks)
    harness.print(block);
}

std::vector<Trial> runNatively(Operation *original, ArrayRef<Trial> trials,
                               Machine &machine, bool &wasLoweredFurther) {
  OwningOpRef<ModuleOp> module = extract(original);
  refuseOutsideCalls(*module);
  wasLoweredFurther = !hasOnlyDialects(*module, {"builtin", "llvm"});
  if (wasLoweredFurther) {
    std::optional<std::string> text =
        runFilter({"mlir-opt", kFurtherLowering.str()}, textOf(*module));
    module = text ? parseSourceString<ModuleOp>(*text, original->getContext())
                  : nullptr;
    if (!module || !hasOnlyDialects(*module, {"builtin", "llvm"}))
      unknown("code that does not lower to LLVM");
    refuseOutsideCalls(*module);
  }
  auto function = module->lookupSymbol<FunctionOpInterface>(
      SymbolTable::getSymbolName(original));
  ArrayRef<Type> results = function.getResultTypes();
  auto source = cast<FunctionOpInterface>(original);
  if (llvm::any_of(function.getArgumentTypes(), isPackedInLlvm) ||
      llvm::any_of(results, isPackedInLlvm) ||
      !haveSameLanes(source.getArgumentTypes(), function.getArgumentTypes(),
                     machine.layouts) ||
      !haveSameLanes(source.getResultTypes(), results, machine.layouts) ||
      (!results.empty() &&
       llvm::any_of(machine.layouts.of(results[0]).leaves,
                    [](const Leaf &leaf) { return leaf.isPointer; })))
    unknown("compiled code that returns a memref, or passes packed lanes");
  // Each trial must start from the same state.
  for (Operation &op : *module->getBody())
    if (op.hasAttr("global_type") && !op.hasAttr("constant"))
      unknown("compiled code with a global variable");

  std::vector<Trial> endings(trials);
  Harness harness;
  harness.map();
  for (Trial &trial : endings)
    addTrial(harness, function, trial, machine);
  std::string text;
  for (Operation &op : *module->getBody()) {
    llvm::raw_string_ostream out(text);
    op.print(out, OpPrintingFlags().useLocalScope());
    out << '\n';
  }
  std::optional<std::string> printed = runFilter(
      {"mlir-runner", "-e", "rollfuzz_main", "--entry-point-result=void"},
      text + harness.finish());
  if (!printed)
    unknown(
        "code that mlir-runner does not compile, or does not run to its end");
  StringRef rest = *printed;
  for (Trial &trial : endings) {
    for (Memory::Block &block : trial.memory.blocks) {
      if (rest.size() < block.bytes.size())
        unknown("what mlir-runner printed");
      llvm::copy(rest.take_front(block.bytes.size()), block.bytes.begin());
      rest = rest.drop_front(block.bytes.size());
      block.states.assign(block.bytes.size(), Memory::State::Set);
    }
    trial.arguments.clear();
    if (!results.empty())
      trial.arguments.emplace_back(trial.memory.load(
          trial.memory.blocks.back().start, machine.layouts.of(results[0])));
  }
  return endings;
}

} // namespace rollfuzz::semantics
