#include "src/targets/pass/generate/Generate.h"
#include "src/executor/Target.h"
#include "src/support/Version.h"
#include "src/targets/pass/Reduction.h"
#include "src/targets/pass/generate/Material.h"
#include "src/targets/pass/generate/Snippets.h"
#include "src/targets/pass/run/Compare.h"
#include "src/targets/pass/run/Pipeline.h"
#include "src/targets/pass/run/Text.h"
#include "src/targets/pass/seeds/Reached.h"

#include <gtest/gtest.h>

using namespace rollfuzz;
using namespace rollfuzz::passes;

static std::string problemIn(llvm::StringRef text) {
  return toString(parseIR(text, "text", sharedContext()).takeError());
}

TEST(Generate, EverySnippetAndPipelineIsValid) {
  Random random(1);
  for (int round = 0; round < 1000; ++round)
    for (const std::string &text : {drawSnippet(random), drawSkeleton(random)})
      ASSERT_EQ(problemIn(text), "") << text;
  for (int round = 0; round < 100; ++round)
    ASSERT_EQ(
        toString(findQuickTool({kPipelineFlag.str() + drawPipeline(random)})
                     .takeError()),
        "");
}

TEST(Generate, CasesStayValidAndCoverTheDialects) {
  Random random(2);
  std::string all;
  InputRef last = kTarget.generate(random);
  for (int round = 0; round < 60; ++round) {
    InputRef made = kTarget.generate(random);
    for (const InputRef &input :
         {made, made->mutated(random), made->crossedWith(*last, random)}) {
      std::string text = input->print();
      ASSERT_EQ(toString(kTarget.read(text, "case").takeError()), "") << text;
      all += text;
    }
    last = made;
  }
  for (const char *op : {"arith.", "scf.", "cf.br", "memref.", "call @"})
    EXPECT_NE(all.find(op), std::string::npos) << op;
}

TEST(Generate, ATransformScriptInASeedIsLeftAlone) {
  const char *seed = R"(
module attributes {transform.with_named_sequence} {
  transform.named_sequence @main(%root: !transform.any_op {transform.readonly}) {
    transform.foreach %root : !transform.any_op {
    ^bb0(%op: !transform.any_op):
      transform.print %op : !transform.any_op
    }
    transform.yield
  }
})";
  Random random(3);
  std::string first = mutateIR(seed, random);
  ASSERT_NE(first.find("transform.foreach"), std::string::npos);
  for (int round = 0; round < 40; ++round)
    EXPECT_EQ(mutateIR(seed, random), first);
}

TEST(Reduction, SaysWhenItsDeadlineLeavesACaseLarge) {
  if (kMlirVersion != kModernMlir)
    GTEST_SKIP() << "the finding is in a pattern of MLIR 22";
  Settings settings;
  settings.forceMask = kEveryAttempt;
  settings.toolArguments = {"--convert-func-to-llvm"};
  Case input = Case::of(
      settings, "func.func private @f()\nmemref.global @g : memref<i8>");
  const char *signature = "pattern/undo-changes-output/FuncOpConversion";
  std::string late = reduceCase(input, signature, Clock::now());
  EXPECT_TRUE(llvm::StringRef(late).contains(kLeftLarge) &&
              llvm::StringRef(late).contains("@g"));
  std::string small = reduceCase(input, signature, Clock::time_point::max());
  EXPECT_FALSE(llvm::StringRef(small).contains(kLeftLarge) ||
               llvm::StringRef(small).contains("@g"));
}

// It comes after the tests that need the material to be empty.
TEST(Mutate, SeedsOfADialectWithNoSnippetsVaryAndStayValid) {
  const char *seed = R"(
func.func @f(%t: tensor<4x4xf32>, %i: index) -> f32 {
  %d = tensor.extract %t[%i, %i] : tensor<4x4xf32>
  %s = math.sqrt %d : f32
  return %s : f32
})";
  Material::get().add(llvm::cantFail(parseIR(R"(
func.func @g(%x: f32) {
  %s = math.sqrt %x fastmath<fast> : f32
  %c = complex.create %s, %x : complex<f32>
  return
})",
                                             "donor", sharedContext())));
  Random random(4);
  std::string all;
  for (int round = 0; round < 3000; ++round) {
    std::string text = mutateIR(seed, random);
    ASSERT_EQ(problemIn(text), "") << text;
    all += text;
  }
  for (const char *change :
       {"complex.create", "tensor<4x4xf64>", "%extracted fastmath<fast>",
        // No seed has these types, this flag or these ops.
        "tensor<?x", "tensor<0x", "xf8E", "vector<", "fastmath<nnan",
        "math.cos", "complex.abs", "arith.constant"})
    EXPECT_NE(all.find(change), std::string::npos) << change;
}

TEST(Mutate, ATestThatDropsItsResultsComesToShowThem) {
  const char *seed = R"(
func.func private @body(index)
func.func @f(%n: index, %x: f32) {
  %s = math.sqrt %x : f32
  scf.for %i = %n to %n step %n {
    func.call @body(%i) : (index) -> ()
  }
  return
})";
  Random random(5);
  std::string all;
  for (int round = 0; round < 40; ++round)
    all += mutateIR(seed, random);
  for (const char *change : {"-> f32 {", "memref.atomic_rmw addi"})
    EXPECT_NE(all.find(change), std::string::npos) << change;
}

TEST(Mutate, AnAttributeChangesWithTheTypesThatItDecides) {
  const char *seed = R"(
func.func @f(%v: vector<7x9xf32>) -> vector<9x7xf32> {
  %r = vector.transpose %v, [1, 0] : vector<7x9xf32> to vector<9x7xf32>
  %s = vector.extract_strided_slice %v {offsets = [1], sizes = [5], strides = [1]}
      : vector<7x9xf32> to vector<5x9xf32>
  return %r : vector<9x7xf32>
})";
  Random random(6);
  bool isResized = false;
  for (int round = 0; round < 2000 && !isResized; ++round)
    isResized = llvm::StringRef(mutateIR(seed, random))
                    .contains("sizes = [4], strides = [1]} : vector<7x9xf32> "
                              "to vector<4x9xf32>");
  EXPECT_TRUE(isResized);
}

TEST(Reached, DrawsMostForAPatternThatNeverMatched) {
  auto tried = [](const char *pattern, bool matches) {
    Verdict verdict;
    verdict.counts = {{"patterns tried", pattern}};
    if (matches)
      verdict.counts.push_back({"patterns matched", pattern});
    return verdict;
  };
  Reached reached;
  for (int round = 0; round < 1000; ++round)
    reached.add({{}, "common"}, tried("Common", true));
  reached.add({{}, "rare"}, tried("Rare", false));
  Random random(7);
  int rare = 0;
  for (int round = 0; round < 100; ++round)
    rare += reached.drawRare(random)->text == "rare";
  EXPECT_GT(rare, 80);
}

static bool differ(llvm::StringRef first, llvm::StringRef second) {
  return compareOutputs(first, second, {"@kept", "", true}).has_value();
}

TEST(Outline, LooksThroughCastsButNotPastDataFlow) {
  auto withUseOf = [](const std::string &value) {
    return "%a = \"x.a\"() : () -> i32\n%b = \"x.b\"() : () -> i32\n"
           "%ca = builtin.unrealized_conversion_cast %a : i32 to i32\n"
           "%none = builtin.unrealized_conversion_cast to i32\n"
           "\"x.use\"(" +
           value + ") : (i32) -> ()";
  };
  EXPECT_FALSE(differ(withUseOf("%a"), withUseOf("%ca")));
  EXPECT_TRUE(differ(withUseOf("%a"), withUseOf("%b")));
  EXPECT_TRUE(differ(withUseOf("%ca"), withUseOf("%none")));
}

TEST(Outline, KnowsNewSymbolsByTheirUse) {
  auto calling = [](const std::string &name, const std::string &more = "") {
    return "func.func private @" + name + "()\n" + more +
           "\n\"x.use\"() {callee = @" + name + "} : () -> ()";
  };
  EXPECT_FALSE(differ(calling("made_0"), calling("made_1")));
  EXPECT_TRUE(differ(calling("kept"), calling("kept_0")));
  EXPECT_TRUE(differ(calling("made_0"),
                     calling("made_0", "func.func private @spare()")));
}
