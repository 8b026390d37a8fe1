// The exports of the planted faults, and of cases that make every kind of call.

#include "src/support/RunGoogleTest.h"

#include "llvm/ADT/StringExtras.h"

#include "gtest/gtest.h"

using namespace rollfuzz::testing;

static const std::string kProgram =
    "src/targets/conversion/export/planted_exports";

TEST(PlantedExports, FailWithTheirFaultAndPassWithoutIt) {
  std::string source = contentsOf(kProgram + ".cpp");
  int count = 0;
  for (llvm::StringRef line : llvm::split(source, '\n')) {
    if (!line.consume_front("// test "))
      continue;
    ++count;
    auto [name, fault] = line.split(' ');
    std::string filter =
        "--gtest_filter=" + name.str() + ".*:*/" + name.str() + ".*";
    EXPECT_NE(runGoogleTest({kProgram, filter, fault.str()}).status, 0)
        << line.str();
    Outcome fixed = runGoogleTest({kProgram, filter});
    EXPECT_EQ(fixed.status, 0) << line.str() << fixed.out << fixed.errors;
  }
  EXPECT_GE(count, 20);
}

TEST(PlantedExports, MakeEveryKindOfCall) {
  std::string source = contentsOf(kProgram + ".cpp");
  for (const char *text : {"applySignatureConversion(",
                           "cancelOpModification(",
                           "r.clone(",
                           "cloneRegionBefore(",
                           "convertRegionTypes(",
                           "createBlock(",
                           "emplaceBlock(",
                           "eraseBlock(",
                           "eraseOp(",
                           "eraseOpResults(",
                           "finalizeOpModification(",
                           "getRemappedValue(",
                           "getRemappedValues(",
                           "inlineBlockBefore(",
                           "inlineRegionBefore(",
                           "r.insert(",
                           "legalize(&",
                           "legalize(op",
                           "mergeBlocks(",
                           "moveBlockBefore(",
                           "moveOpAfter(",
                           "moveOpBefore(",
                           "OpBuilder::atBlockEnd(",
                           "replaceAllOpUsesWith(",
                           "replaceAllUsesWith(",
                           "replaceOp(",
                           "replaceOpWithMultiple(",
                           "setOperands(",
                           "setSuccessor(",
                           "splitBlock(",
                           "  checkUndoOfFold(\""})
    EXPECT_NE(source.find(text), std::string::npos) << text;
}
