// Each test gives a function and what a change made of it, and says whether the
// change is right. The expected values are from the ops' documentation.

#include "src/semantics/Equivalence.h"
#include "src/targets/pass/run/Text.h"

#include "llvm/ADT/StringExtras.h"

#include <gmock/gmock.h>

using namespace rollfuzz;
using namespace rollfuzz::semantics;
using ::testing::HasSubstr;

static FunctionResult compare(const std::string &signature,
                              const std::string &before,
                              const std::string &after,
                              const Comparison &how = {}) {
  auto parse = [&](const std::string &body) {
    std::string result = llvm::StringRef(signature).split("-> ").second.str();
    std::string text = "func.func private @outside(i32) -> i32\nfunc.func @f" +
                       signature + " {\n" + body + "\nreturn" +
                       (result.empty() ? "" : " %r : " + result) + "\n}";
    llvm::Expected<passes::OwnedIR> root =
        passes::parseIR(text, "test", passes::sharedContext());
    if (!root)
      throw std::runtime_error(toString(root.takeError()) + "\n" + text);
    return std::move(*root);
  };
  return compareFunctions(parse(before).get(), parse(after).get(), how).at(0);
}

namespace {
struct Change {
  const char *signature, *before, *after;
};
} // namespace

static void expectEach(FunctionResult::Outcome outcome,
                       std::initializer_list<Change> changes,
                       const Comparison &how = {}) {
  for (const Change &change : changes) {
    FunctionResult result =
        compare(change.signature, change.before, change.after, how);
    EXPECT_EQ(result.outcome, outcome)
        << change.before << "\n"
        << result.reason << llvm::join(result.lines, "\n");
  }
}

TEST(Meaning, OpsGiveTheirDocumentedValues) {
  struct Example {
    std::string type, ops, value;
  };
  auto on = [](const std::string &type, const std::string &a,
               const std::string &b, const std::string &op) {
    return "%a = arith.constant " + a + " : " + type +
           "\n%b = arith.constant " + b + " : " + type + "\n%r = " + op;
  };
  for (const Example &example : std::vector<Example>{
           {"i8", on("i8", "7", "-2", "arith.ceildivsi %a, %b : i8"), "-3"},
           {"i8", on("i8", "5", "-2", "arith.floordivsi %a, %b : i8"), "-3"},
           {"i8", on("i8", "-128", "4", "arith.ceildivsi %a, %b : i8"), "-32"},
           {"i8", on("i8", "-7", "2", "arith.remsi %a, %b : i8"), "-1"},
           {"i8", on("i8", "-1", "-3", "math.ipowi %a, %b : i8"), "-1"},
           {"f32", on("f32", "5.0", "3.0", "arith.remf %a, %b : f32"), "2.0"},
           {"f32", on("f32", "0.0", "-0.0", "arith.minimumf %a, %b : f32"),
            "-0.0"},
           {"f32", on("f32", "-2.5", "0.0", "math.round %a : f32"), "-3.0"},
           {"f32", on("f32", "-2.5", "0.0", "math.roundeven %a : f32"), "-2.0"},
           {"i1",
            on("f32", "0x7FC00000", "1.0", "arith.cmpf ult, %a, %b : f32"),
            "1"},
           {"index",
            on("index", "-7", "0",
               "affine.apply affine_map<(d) -> (d mod 4)>(%a)"),
            "1"},
           {"vector<3xi1>",
            on("index", "2", "0", "vector.create_mask %a : vector<3xi1>"),
            "dense<[true, true, false]>"},
           {"vector<3xi8>",
            on("vector<2xi8>", "dense<[1, 2]>", "dense<[3, 4]>",
               "vector.shuffle %a, %b [3, 0, 2] : vector<2xi8>, vector<2xi8>"),
            "dense<[4, 1, 3]>"},
           {"tensor<2xi8>",
            on("tensor<2xf32>", "dense<[2.5, 300.0]>", "dense<0.0>",
               "tosa.cast %a : (tensor<2xf32>) -> tensor<2xi8>"),
            "dense<[2, 127]>"},
           {"tensor<1x1xi8>",
            on("tensor<1x1xi8>", "dense<3>", "dense<5>",
               "linalg.matmul ins(%a, %b : tensor<1x1xi8>, tensor<1x1xi8>) "
               "outs(%a : tensor<1x1xi8>) -> tensor<1x1xi8>"),
            "dense<18>"}}) {
    FunctionResult result =
        compare("() -> " + example.type, example.ops,
                "%r = arith.constant " + example.value + " : " + example.type);
    EXPECT_EQ(result.outcome, FunctionResult::Same)
        << example.ops << result.reason << llvm::join(result.lines, "\n");
  }
}

TEST(Equivalence, EdgesShowWrongValues) {
  expectEach(
      FunctionResult::WrongValue,
      {{"(%a: f32) -> f32", "%r = arith.negf %a : f32",
        "%z = arith.constant 0.0 : f32\n%r = arith.subf %z, %a : f32"},
       {"(%a: f32, %b: f32) -> f32", "%r = arith.maximumf %a, %b : f32",
        "%r = arith.maxnumf %a, %b : f32"},
       // Only one pair of arguments shows it.
       {"(%a: f32, %b: f32) -> f32", "%r = arith.minimumf %a, %b : f32",
        "%c = arith.cmpf olt, %a, %b : f32\n%n = math.isnan %a : f32\n"
        "%t = arith.ori %c, %n : i1\n%r = arith.select %t, %a, %b : f32"},
       {"(%a: f64) -> f64", "%r = math.round %a : f64",
        "%r = math.roundeven %a : f64"},
       {"(%a: f32) -> f32", "%r = math.sin %a : f32", "%r = math.tan %a : f32"},
       {"(%a: i64) -> i1",
        "%c = arith.constant 77 : i64\n%r = arith.cmpi eq, %a, %c : i64",
        "%c = arith.constant 77 : i32\n%t = arith.trunci %a : i64 to i32\n"
        "%r = arith.cmpi eq, %t, %c : i32"},
       {"(%v: vector<4xi32>, %m: vector<4xi1>) -> i32",
        "%r = vector.mask %m { vector.reduction <add>, %v : vector<4xi32> into "
        "i32 } : vector<4xi1> -> i32",
        "%r = vector.reduction <add>, %v : vector<4xi32> into i32"},
       {"(%m: memref<?x?xi32>, %i: index, %j: index, %v: i32)",
        "memref.store %v, %m[%i, %j] : memref<?x?xi32>",
        "memref.store %v, %m[%j, %i] : memref<?x?xi32>"}});
}

TEST(Equivalence, NewPoisonAndUndefinedBehaviourAreWrong) {
  expectEach(FunctionResult::NewlyUndefined,
             {{"(%a: i32, %b: i32) -> i32", "%r = arith.addi %a, %b : i32",
               "%r = llvm.add %a, %b overflow<nsw> : i32"},
              {"(%a: i32, %b: i32) -> i32", "%r = arith.addi %a, %b : i32",
               "%q = arith.divui %a, %b : i32\n%r = arith.addi %a, %b : i32"}});
}

TEST(Equivalence, WhatTheSourceLeavesOpenIsExcused) {
  expectEach(
      FunctionResult::Same,
      {{"(%a: i32, %b: i32) -> i32",
        "%r = arith.addi %a, %b overflow<nsw> : i32",
        "%r = arith.addi %a, %b : i32"},
       {"(%a: i32) -> i32", "%r = arith.divsi %a, %a : i32",
        "%r = arith.constant 1 : i32"},
       {"(%a: f32, %b: f32) -> f32", "%r = arith.maxnumf %a, %b : f32",
        "%r = arith.maxnumf %b, %a : f32"},
       {"(%a: f32, %b: f32) -> f32",
        "%r = arith.maximumf %a, %b fastmath<nnan, nsz> : f32",
        "%c = arith.cmpf ogt, %a, %b : f32\n%r = arith.select %c, %a, %b : "
        "f32"},
       {"(%a: f32, %b: f32, %c: f32) -> f32",
        "%s = arith.addf %a, %b fastmath<reassoc> : f32\n"
        "%r = arith.addf %s, %c fastmath<reassoc> : f32",
        "%s = arith.addf %b, %c : f32\n%r = arith.addf %a, %s : f32"},
       {"(%a: f32) -> i1",
        "%z = arith.constant 0.0 : f32\n%e = math.expm1 %a : f32\n"
        "%r = arith.cmpf ogt, %e, %z : f32",
        "%o = arith.constant 1.0 : f32\n%e = math.exp %a : f32\n"
        "%r = arith.cmpf ogt, %e, %o : f32"},
       {"(%a: i32, %i: index) -> i32",
        "%c = arith.constant 0 : index\n%m = memref.alloca() : memref<2xi32>\n"
        "memref.store %a, %m[%c] : memref<2xi32>\n"
        "%r = memref.load %m[%i] : memref<2xi32>",
        "%r = arith.ori %a, %a : i32"}});
}

TEST(Equivalence, WhatIsNotRunSaysWhy) {
  for (auto [signature, body, reason] :
       std::vector<std::array<const char *, 3>>{
           {"(%a: i32) -> i32", "%r = func.call @outside(%a) : (i32) -> i32",
            "outside function"},
           {"(%a: i32)", "", "no result"},
           {"() -> index", "%r = gpu.thread_id x", "gpu.thread_id"},
           {"() -> i32", "%r = ub.poison : i32", "poison"},
           {"(%m: memref<index>)",
            "affine.parallel (%i) = (0) to (2) { memref.store %i, %m[] : "
            "memref<index> }",
            "undefined"}}) {
    FunctionResult result = compare(signature, body, body);
    EXPECT_EQ(result.outcome, FunctionResult::NotRun) << body;
    EXPECT_THAT(result.reason, HasSubstr(reason));
  }
}

TEST(Equivalence, WhatIsPrintedIsAResult) {
  const char *print = "vector.print %a : i8";
  expectEach(FunctionResult::Same,
             {{"(%a: i8)", print,
               "%w = arith.extsi %a : i8 to i64\nvector.print %w : i64"}});
  expectEach(
      FunctionResult::WrongValue,
      {{"(%a: i8)", print, ""},
       {"(%a: i8)", print, "%w = math.absi %a : i8\nvector.print %w : i8"}});
}

TEST(Equivalence, ValuesCrossTheCastsThatConversionsLeave) {
  const char *halves =
      "%v = builtin.unrealized_conversion_cast %a : i64 to vector<2xi32>\n";
  std::string low = halves +
                    std::string(
                        "%r = vector.extract %v[0] : i32 from vector<2xi32>"),
              high = halves +
                     std::string(
                         "%r = vector.extract %v[1] : i32 from vector<2xi32>");
  const char *cut = "%r = arith.trunci %a : i64 to i32";
  expectEach(FunctionResult::Same, {{"(%a: i64) -> i32", cut, low.c_str()}});
  expectEach(FunctionResult::WrongValue,
             {{"(%a: i64) -> i32", cut, high.c_str()}});

  auto loadAt = [](const std::string &index) {
    const std::string pointer = "!spirv.ptr<!spirv.array<2 x f32>, Workgroup>";
    return "%p = builtin.unrealized_conversion_cast %m : memref<2xf32> to " +
           pointer + "\n%i = spirv.Constant " + index +
           " : i32\n%e = spirv.AccessChain %p[%i] : " + pointer +
           ", i32 -> !spirv.ptr<f32, Workgroup>\n%r = spirv.Load \"Workgroup\" "
           "%e : f32";
  };
  const char *signature = "(%m: memref<2xf32>) -> f32",
             *load = "%r = affine.load %m[1] : memref<2xf32>";
  EXPECT_EQ(compare(signature, load, loadAt("1")).outcome,
            FunctionResult::Same);
  EXPECT_TRUE(compare(signature, load, loadAt("0")).differs());
}

TEST(Equivalence, SaysWhatEveryWrongTrialHas) {
  Comparison how;
  how.suspect = "arith.maximumf";
  const char *signature = "(%a: f32, %b: f32) -> f32",
             *maximum = "%r = arith.maximumf %a, %b : f32";
  EXPECT_EQ(compare(signature, maximum, "%r = arith.maxnumf %a, %b : f32", how)
                .trigger,
            "on-nan");
  FunctionResult always =
      compare(signature, maximum, "%r = arith.minimumf %a, %b : f32", how);
  EXPECT_TRUE(always.differs());
  EXPECT_EQ(always.trigger, "");
}

TEST(Equivalence, AnUnknownOpMeansWhatItsFolderSays) {
  const char *folded = "%r = shape.add %a, %b : index, index -> index";
  const char *signature = "(%a: index, %b: index) -> index";
  EXPECT_THAT(compare(signature, folded, "%r = index.add %a, %b").reason,
              HasSubstr("folders"));
  EXPECT_TRUE(compare(signature, folded, "%r = index.sub %a, %b").differs());
}

TEST(Native, RunsWhatTheInterpreterDoesNotKnow) {
  Comparison how;
  how.mayCompile = true;
  const char *signature = "(%a: i16) -> i16";
  const char *swap =
      "%c = arith.constant 8 : i16\n%h = arith.shli %a, %c : i16\n"
      "%l = arith.shrui %a, %c : i16\n%r = arith.ori %h, %l : i16";
  const char *lowered = "%r = llvm.intr.bswap(%a) : (i16) -> i16";
  EXPECT_EQ(compare(signature, swap, lowered).outcome, FunctionResult::NotRun);
  FunctionResult right = compare(signature, swap, lowered, how);
  EXPECT_EQ(right.outcome, FunctionResult::Same);
  EXPECT_EQ(right.reason, "compiled");
  EXPECT_TRUE(compare(signature, "%r = arith.ori %a, %a : i16", lowered, how)
                  .differs());
  EXPECT_THAT(compare("(%a: i32) -> i32", "%r = arith.ori %a, %a : i32",
                      "%r = func.call @outside(%a) : (i32) -> i32", how)
                  .reason,
              HasSubstr("outside function"));
}

TEST(Native, AgreesWithTheInterpreterOnMemory) {
  Comparison how;
  how.alwaysCompiles = true;
  const char *update =
      "%v = memref.load %m[%i] : memref<?xf32, strided<[?], "
      "offset: ?>>\n%r = arith.mulf %v, %v : f32\nmemref.store "
      "%r, %m[%i] : memref<?xf32, strided<[?], offset: ?>>";
  expectEach(FunctionResult::Same,
             {{"(%m: memref<?xf32, strided<[?], offset: ?>>, %i: index) -> f32",
               update, update}},
             how);
}
