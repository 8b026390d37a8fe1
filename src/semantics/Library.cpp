// The functions that lowerings call: C's allocator and mathematics, their like
// on GPUs, and MLIR's own runtime.

#include "src/semantics/Machine.h"
#include "src/support/Version.h"

#include <dlfcn.h>

using namespace mlir;

namespace rollfuzz::semantics {

std::string inMlirPrefix(StringRef path) {
  const char *prefix = getenv("ROLLFUZZ_MLIR_PREFIX");
  return (Twine(prefix ? prefix : ROLLFUZZ_LLVM_TOOLS "..") + "/" + path).str();
}

/// These take and give only integers, and touch nothing else. A mistake may lie
/// on either side of the call, so it is the real library that runs.
static void callApFloat(Step &step, StringRef name) {
  static void *library = dlopen(
      inMlirPrefix("lib/libmlir_apfloat_wrappers.so").c_str(), RTLD_LAZY);
  using Function = uint64_t (*)(uint64_t, uint64_t, uint64_t, uint64_t);
  auto function = reinterpret_cast<Function>(
      library ? dlsym(library, name.str().c_str()) : nullptr);
  std::array<uint64_t, 4> words{};
  if (!function || step.op->getNumOperands() > words.size() ||
      step.op->getNumResults() != 1)
    unknown("the library of APFloat wrappers, which is missing");
  bool isPoison = false;
  for (auto [word, operand] : llvm::zip(words, step.all(step.from(0)))) {
    word = operand.lanes[0].bits.getLimitedValue();
    isPoison |= operand.lanes[0].isPoison;
  }
  Scalar result = whole(function(words[0], words[1], words[2], words[3]),
                        step.layout().leaves[0].width);
  result.isPoison = isPoison;
  step.set(result);
}

/// Its operands point at unranked memrefs.
static void copyUnranked(Step &step) {
  Memory &memory = step.machine.memory;
  Layout element;
  element.size = step.number(0);
  auto wordAt = [&](int64_t address) { return memory.load(address, Leaf{64}); };
  auto viewAt = [&](unsigned operand) {
    int64_t rank = countOf(numberIn(wordAt(step.number(operand)))),
            address = numberIn(wordAt(step.number(operand) + 8));
    Lanes descriptor;
    for (int64_t word = 0; word < 3 + 2 * rank; ++word)
      descriptor.push_back(wordAt(address + 8 * word));
    return View::of(descriptor, element);
  };
  View from = viewAt(1), to = viewAt(2);
  forEachIndex(from.sizes, [&](Index at) {
    memory.copy(to.addressOf(at), from.addressOf(at), element.size);
  });
}

const ScalarOp *findMathFunction(StringRef name) {
  for (const char *prefix :
       {"std::", "__nv_fast_", "__nv_", "__ocml_native_", "__ocml_"})
    name.consume_front(prefix);
  for (const char *suffix : {"_f16", "_f32", "_f64"})
    name.consume_back(suffix);
  for (StringRef stem : {name, name.ends_with("f") ? name.drop_back() : name})
    for (const std::string &op :
         {("libm." + stem).str(), ("math." + stem).str(),
          stem.starts_with("c") ? ("complex." + stem.drop_front()).str() : ""})
      if (const ScalarOp *found = ScalarTable::get().find(op))
        return found;
  return nullptr;
}

void callLibrary(Step &step, StringRef name) {
  Memory &memory = step.machine.memory;
  unsigned operands = step.op->getNumOperands();
  name.consume_front("_mlir_memref_to_llvm_");
  if (name.starts_with("_mlir_apfloat_"))
    return callApFloat(step, name);
  if ((name == "malloc" || name == "alloc" || name == "aligned_alloc") &&
      operands > 0) {
    uint64_t size = step.number(operands - 1);
    step.set(whole(memory.allocate(size).start, 64));
    return step.machine.spend(size / 32);
  }
  if (name == "free" && operands == 1)
    return memory.release(step.number(0));
  if (name == "memcpy" && operands == 3 && step.op->getNumResults() == 0)
    return memory.copy(step.number(0), step.number(1), step.number(2));
  if (name == "memrefCopy" && operands == 3 &&
      step.machine.layouts.indexWidth == 64)
    return copyUnranked(step);
  if (name == "puts" || name == "abort")
    undefined("an assertion fails");
  if (name == "__nv_abs" && operands == 1)
    return step.set(step.machine.compute("math.absi", step.in(0).lanes));
  const ScalarOp *function = findMathFunction(name);
  if (!function || operands == 0 || step.op->getNumResults() != 1 ||
      !step.machine.layouts.of(step.typeIn(0)).leaves[0].format)
    unknown("a call of " + name);
  applyElementwise(step, *function, step.all(step.from(0)));
}

} // namespace rollfuzz::semantics
