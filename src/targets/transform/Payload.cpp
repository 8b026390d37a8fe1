#include "src/targets/transform/Payload.h"

#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;
using namespace rollfuzz;
using namespace rollfuzz::handles;

static void writeBlock(Writer &writer, int depth, const Names &arguments,
                       int length, StringRef terminator) {
  SaveAndRestore outer(writer.visible);
  append_range(writer.visible, arguments);
  while (length-- > 0)
    writePayloadOp(writer, depth);
  writer.add(terminator + " " + writer.pick("x") + " : i32");
}

static void writeRegionOp(Writer &writer, int depth) {
  Random &random = writer.random;
  std::string result = writer.fresh('x');
  if (random.percent(50)) {
    writer.add(result + " = scf.if %c -> (i32) {");
    writeBlock(writer, depth + 1, {}, random.small(3), "scf.yield");
    writer.add("} else {");
    writeBlock(writer, depth + 1, {}, random.small(2), "scf.yield");
  } else {
    std::string counter = writer.fresh('x'), carried = writer.fresh('x');
    std::string low = writer.pick("x"), high = writer.pick("x");
    writer.add(result + " = scf.for " + counter + " = " + low + " to " + high +
               " step %n iter_args(" + carried + " = " + writer.pick("x") +
               ") -> (i32) : i32 {");
    writeBlock(writer, depth + 1, {counter, carried}, random.between(0, 3),
               "scf.yield");
  }
  writer.add("}");
  writer.visible.push_back(result);
}

void handles::writePayloadOp(Writer &writer, int depth) {
  constexpr int kDeepest = 2;
  Random &random = writer.random;
  std::string left = writer.pick("x"), right = writer.pick("x");
  std::string index = writer.pick("i");
  std::string operands = " " + left + ", " + right + " : i32";
  const char *op = random.oneOf({"arith.addi", "arith.muli", "arith.subi"});
  int roll = random.between(0, 19);
  if (roll < 4) {
    writer.define('x', "arith.constant " + Twine(random.small(3)) + " : i32");
  } else if (roll < 7 && depth < kDeepest) {
    writeRegionOp(writer, depth);
  } else if (roll < 9) {
    writer.add("func.call @sink(" + left + ") : (i32) -> ()");
  } else if (roll < 10) {
    Names halves{writer.fresh('x'), writer.fresh('x')};
    writer.add(halves[0] + ", " + halves[1] + " = arith.mulsi_extended" +
               operands);
    append_range(writer.visible, halves);
  } else if (roll < 12 && index.empty()) {
    writer.define('i', "arith.index_cast " + left + " : i32 to index");
  } else if (roll < 11) {
    writer.define('i', Twine(op) + " " + index + ", " + index + " : index");
  } else if (roll < 12) {
    writer.define('x', "arith.index_cast " + index + " : index to i32");
  } else {
    for (int copies = 1 + random.percent(30); copies > 0; --copies)
      writer.define('x', op + operands);
  }
}

void handles::writePayloadFunction(Writer &writer) {
  std::string argument = writer.fresh('x');
  writer.add("func.func @f" + writer.number() + "(%c: i1, %n: i32, " +
             argument + ": i32) -> i32 {");
  writeBlock(writer, 0, {argument}, writer.random.between(2, 7), "return");
  writer.add("}");
}
