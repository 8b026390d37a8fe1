// `rollfuzz opt --execute`, as users run it.

#include "src/support/Files.h"
#include "src/support/TestSupport.h"

#include <gmock/gmock.h>

using namespace rollfuzz::testing;
using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

using Words = std::vector<std::string>;

static Outcome execute(const std::string &ir, const Words &passes,
                       const Words &flags = {}) {
  static int files = 0;
  Words words{"opt", "--execute"};
  words.insert(words.end(), flags.begin(), flags.end());
  words.emplace_back("--");
  words.insert(words.end(), passes.begin(), passes.end());
  words.push_back(writeScratch(std::to_string(++files) + ".mlir", ir));
  return runRollfuzz(words);
}

static constexpr const char *kCeiling = R"(
func.func @right(%a: index) -> index {
  %r = index.add %a, %a
  return %r : index
}
func.func @wrong(%a: index, %b: index, %x: f32) -> (f32, index) {
  %y = arith.addf %x, %x : f32
  %r = index.ceildivs %a, %b
  return %y, %r : f32, index
})";

TEST(Execute, NamesThePassThePatternAndTheArguments) {
  Outcome outcome =
      execute(kCeiling, {"--convert-arith-to-llvm", "--convert-index-to-llvm",
                         "--convert-func-to-llvm"});
  EXPECT_EQ(outcome.status, 3);
  EXPECT_THAT(
      outcome.errors,
      AllOf(HasSubstr("wrong result: @wrong"), HasSubstr("ran 2 functions"),
            HasSubstr("result/changed/ConvertIndexCeilDivS/index.ceildivs"),
            HasSubstr("pass         convert-index-to-llvm"),
            HasSubstr("ConvertIndexCeilDivS::matchAndRewrite"),
            HasSubstr(".mlir:8:8"), HasSubstr("-9223372036854775808"),
            Not(HasSubstr("arith.addf"))));
}

TEST(Execute, ChecksAValueThatTheFunctionDrops) {
  Outcome outcome = execute(R"(
func.func @f(%a: index, %b: index) {
  %r = index.ceildivs %a, %b
  return
})",
                            {"--convert-index-to-llvm"});
  EXPECT_EQ(outcome.status, 3);
  EXPECT_THAT(outcome.errors, AllOf(HasSubstr("ConvertIndexCeilDivS"),
                                    HasSubstr("made to return the values")));
}

TEST(Execute, BlamesALoopThatCannotBeLeftOutWithoutItsTerminator) {
  Outcome outcome = execute(R"(
func.func @f(%a: i32, %n: index, %m: index) -> i32 {
  scf.for %j = %n to %n step %m {}
  %r = scf.for %i = %n to %m step %m iter_args(%s = %a) -> i32 {
    scf.yield %s : i32
  }
  return %r : i32
})",
                            {"--convert-scf-to-spirv"});
  EXPECT_THAT(outcome.errors,
              HasSubstr("ForOpConversion/scf.for/with-no-iteration"));
}

TEST(Execute, BlamesAPatternWithoutWhichOnlyACastOfAnIndexIsLeft) {
  Outcome outcome = execute(R"(
func.func @f(%a: i32, %b: i32, %n: index) -> (i32, i32) {
  %low = arith.index_castui %n : index to i32
  %r = arith.remsi %a, %b : i32
  return %r, %low : i32, i32
})",
                            {"--convert-arith-to-spirv"});
  EXPECT_THAT(outcome.errors,
              HasSubstr("result/changed/RemSIOpCLPattern/arith.remsi"));
}

TEST(Execute, RunsFunctionsWhoseTypesChange) {
  const char *ir = R"(
func.func @f(%t: tensor<?xi64>, %i: index, %v: i64) -> tensor<?xi64> {
  %r = tensor.insert %v into %t[%i] : tensor<?xi64>
  return %r : tensor<?xi64>
})";
  Outcome outcome =
      execute(ir, {"--one-shot-bufferize=bufferize-function-boundaries"});
  EXPECT_EQ(outcome.status, 0) << outcome.errors;
  EXPECT_THAT(outcome.errors, HasSubstr("ran 1 function"));
}

TEST(Execute, AnUnrankedResultOutlivesItsFunction) {
  Outcome outcome = execute(R"(
func.func @f(%m: memref<*xf32>) -> memref<*xf32, 1> {
  %r = memref.memory_space_cast %m : memref<*xf32> to memref<*xf32, 1>
  return %r : memref<*xf32, 1>
})",
                            {"--finalize-memref-to-llvm"});
  EXPECT_EQ(outcome.status, 0) << outcome.errors;
  EXPECT_THAT(outcome.errors, HasSubstr("ran 1 function"));
}

TEST(Execute, AnUnsignedSumMayBecomeSignless) {
  Outcome outcome = execute(R"(
func.func @f(%a: tensor<ui8>, %b: tensor<ui8>) -> tensor<ui8> {
  %r = tosa.add %a, %b : (tensor<ui8>, tensor<ui8>) -> tensor<ui8>
  return %r : tensor<ui8>
})",
                            {"--tosa-convert-integer-type-to-signless"});
  EXPECT_EQ(outcome.status, 0) << outcome.errors;
}

TEST(Execute, AnIndexIsNoWiderThanTheWidestInteger) {
  Outcome outcome =
      execute(R"(
func.func @f(%a: i64) -> index {
  %r = arith.index_cast %a : i64 to index
  return %r : index
})",
              {"--arith-emulate-wide-int=widest-int-supported=32"});
  EXPECT_EQ(outcome.status, 0) << outcome.errors;
}

TEST(Execute, ACastOfAMemRefsElementsHasNoMeaning) {
  Outcome outcome = execute(R"(
func.func @f(%a: tensor<i32>) -> tensor<index> {
  %r = arith.index_cast %a : tensor<i32> to tensor<index>
  return %r : tensor<index>
})",
                            {"--one-shot-bufferize"});
  EXPECT_THAT(outcome.errors, AllOf(HasSubstr("did not run 1 function"),
                                    Not(HasSubstr("wrong result"))));
}

TEST(Execute, AFunctionWhoseReturnAloneIsLoweredIsNotRun) {
  Outcome outcome = execute(R"(
module attributes {spirv.target_env = #spirv.target_env<
    #spirv.vce<v1.0, [], []>, #spirv.resource_limits<>>} {
  func.func @f(%a: i8, %unconverted: memref<3xf64, #spirv.storage_class<Output>>) -> i8 {
    %r = arith.shli %a, %a : i8
    return %r : i8
  }
})",
                            {"--convert-func-to-spirv"});
  EXPECT_THAT(outcome.errors, AllOf(HasSubstr("a return of other types"),
                                    Not(HasSubstr("wrong result"))));
}

TEST(Execute, APrinterOfAnotherTypeIsAnOutsideFunction) {
  Outcome outcome =
      execute(R"(
func.func private @printMemrefI32(memref<32xi32>)
func.func @f(%m: memref<32xi32>) {
  call @printMemrefI32(%m) : (memref<32xi32>) -> ()
  return
})",
              {"--convert-func-to-llvm=use-bare-ptr-memref-call-conv"});
  EXPECT_THAT(outcome.errors, AllOf(HasSubstr("an outside function"),
                                    Not(HasSubstr("wrong result"))));
}

TEST(Execute, AScaleThatIsNearlyAPowerOfTwoIsOpen) {
  Outcome outcome = execute(R"(
func.func @f(%a: f16, %scale: f32) -> f8E4M3FN {
  %r = arith.scaling_truncf %a, %scale : f16, f32 to f8E4M3FN
  return %r : f8E4M3FN
})",
                            {"--arith-expand"});
  EXPECT_EQ(outcome.status, 0) << outcome.errors;
}

TEST(Execute, AnExponentMayBeWide) {
  Outcome outcome = execute(R"(
func.func @f(%z: complex<f32>) -> complex<f32> {
  %n = arith.constant -4 : i128
  %r = complex.powi %z, %n : complex<f32>, i128
  return %r : complex<f32>
})",
                            {"--convert-complex-to-rocdl-library-calls"});
  EXPECT_EQ(outcome.status, 0) << outcome.errors;
}

TEST(Execute, BlamesAFolder) {
  Outcome outcome = execute(R"(
func.func @f(%z: complex<f32>) -> complex<f32> {
  %e = complex.exp %z : complex<f32>
  %r = complex.log %e : complex<f32>
  return %r : complex<f32>
})",
                            {"--convert-complex-to-standard"});
  EXPECT_THAT(outcome.errors,
              HasSubstr("result/changed/folder-of-complex.log"));
}

TEST(Execute, ASavedCaseIsSmallAndReplays) {
  std::string out = scratchPath("out");
  ASSERT_EQ(
      execute(kCeiling, {"--convert-index-to-llvm"}, {"--out", out}).status, 0);
  std::string saved =
      out + "/findings/"
            "result.changed.ConvertIndexCeilDivS.index.ceildivs.past-32-bits/"
            "case.mlir";
  EXPECT_THAT(contentsOf(saved),
              AllOf(HasSubstr("--execute"), Not(HasSubstr("@right")),
                    HasSubstr("return %"), Not(HasSubstr("arith.addf"))));
  EXPECT_THAT(runRollfuzz({"repro", saved}).out, HasSubstr("wrong result"));
}

TEST(Execute, ReproComparesTheResultsOfALitTest) {
  std::string test = writeScratch(
      "test.mlir",
      std::string("// RUN: mlir-opt --convert-index-to-llvm %s") + kCeiling);
  EXPECT_THAT(runRollfuzz({"repro", test}).out,
              AllOf(HasSubstr("wrong result"),
                    HasSubstr("'index.ceildivs' at " + test + ":8:8")));
}

static constexpr const char *kLoop = R"(
func.func private @outside()
func.func @calls(%a: i32) -> i32 {
  call @outside() : () -> ()
  return %a : i32
}
func.func @sum(%m: memref<?xf32>, %n: index) -> f32 {
  %zero = arith.constant 0.0 : f32
  %r = affine.for %i = 0 to %n iter_args(%s = %zero) -> f32 {
    %v = affine.load %m[%i] : memref<?xf32>
    %t = arith.addf %s, %v : f32
    affine.store %t, %m[%i] : memref<?xf32>
    affine.yield %t : f32
  }
  return %r : f32
})";

TEST(Execute, ARightLoweringPassesAndWhatWasNotRunIsCounted) {
  Outcome outcome = execute(
      kLoop, {"--lower-affine", "--convert-scf-to-cf", "--convert-to-llvm"});
  EXPECT_EQ(outcome.status, 0) << outcome.errors;
  EXPECT_THAT(
      outcome.errors,
      AllOf(HasSubstr("ran 1 function"),
            HasSubstr("did not run 1 function: no meaning for a call")));
}

TEST(Execute, AReplayNamesWhatWasNotRun) {
  std::string file =
      writeScratch("calls.mlir", R"(// RUN: mlir-opt %s --arith-expand
func.func private @outside() -> i32
func.func @calls() -> i32 {
  %r = call @outside() : () -> i32
  return %r : i32
})");
  Outcome outcome = runRollfuzz({"repro", file});
  EXPECT_EQ(outcome.status, 0) << outcome.errors;
  EXPECT_THAT(outcome.out, HasSubstr("did not run 1 function: no meaning for a "
                                     "call of an outside function (@calls)"));
  EXPECT_THAT(runRollfuzz({"repro", "--brief", file}).out,
              HasSubstr("not checked in full: a function was not run"));
}

TEST(Execute, AReferenceGivesAnOpItsMeaning) {
  const char *ir = R"(
func.func @f(%a: tensor<2xindex>, %b: tensor<?xindex>) -> tensor<?xindex> {
  %r = shape.broadcast %a, %b : tensor<2xindex>, tensor<?xindex> -> tensor<?xindex>
  return %r : tensor<?xindex>
})";
  Words passes{"--convert-shape-to-std"};
  EXPECT_EQ(execute(ir, passes, {"--reference", "no-such-pass"}).status, 2);
  Outcome without = execute(ir, passes);
  EXPECT_EQ(without.status, 2);
  EXPECT_THAT(without.errors, HasSubstr("no function was run"));
  EXPECT_THAT(
      execute(ir, passes, {"--reference", "convert-shape-to-std"}).errors,
      HasSubstr("ran 1 function"));
}

TEST(Execute, AnotherOutputWithTheSameResultsIsNoBlocker) {
  Outcome outcome = execute(R"(
func.func @f(%a: i32) -> i32 {
  %c = arith.constant 1 : i32
  %z = arith.subi %c, %c : i32
  %r = arith.addi %a, %z : i32
  return %r : i32
})",
                            {"--convert-arith-to-llvm"}, {"--no-rollback"});
  EXPECT_EQ(outcome.status, 0) << outcome.errors;
  EXPECT_THAT(outcome.errors, HasSubstr("whose results are the same"));
}

TEST(Execute, RunsAReductionInOpenMp) {
  Outcome outcome = execute(R"(
func.func @f(%m: memref<4xvector<2xi32>>, %start: vector<2xi32>, %n: index) -> vector<2xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %r = scf.parallel (%i) = (%c0) to (%n) step (%c1) init (%start) -> vector<2xi32> {
    %v = memref.load %m[%i] : memref<4xvector<2xi32>>
    scf.reduce(%v : vector<2xi32>) {
    ^bb0(%a: vector<2xi32>, %b: vector<2xi32>):
      %s = arith.addi %a, %b : vector<2xi32>
      scf.reduce.return %s : vector<2xi32>
    }
  }
  return %r : vector<2xi32>
})",
                            {"--convert-scf-to-openmp"});
  EXPECT_THAT(outcome.errors, AllOf(HasSubstr("ran 1 function"),
                                    Not(HasSubstr("wrong result"))));
}

TEST(Execute, FuzzingFindsAWrongResultOfAnOpThatNoSeedHas) {
  std::string seed =
      writeScratch("seed.mlir", R"(// RUN: mlir-opt %s --convert-index-to-llvm
func.func @f(%a: index, %b: index) {
  %r = index.add %a, %b
  return
})");
  Outcome outcome =
      runRollfuzz({"fuzz", "pass", "--seeds", seed, "--empty-corpus", "--cases",
                   "1000", "--seed", "1", "--jobs", "1", "--stop-on-finding",
                   "--out", scratchPath("campaign")});
  EXPECT_EQ(outcome.status, 3);
  EXPECT_THAT(outcome.out + outcome.errors, HasSubstr("index.ceildivs"));
}

TEST(Execute, FuzzingFindsADialectThatAPassDoesNotAskFor) {
  // The first function loads the dialect that the second one's lowering needs.
  std::string seed =
      writeScratch("fma.mlir", R"(// RUN: mlir-opt %s --convert-math-to-apfloat
func.func @loads(%x: f32) -> vector<2xf32> {
  %r = vector.broadcast %x : f32 to vector<2xf32>
  return %r : vector<2xf32>
}
func.func @needs(%x: vector<2xf16>) -> vector<2xf16> {
  %r = math.fma %x, %x, %x : vector<2xf16>
  return %r : vector<2xf16>
})");
  Outcome outcome = runRollfuzz(
      {"fuzz", "pass", "--seeds", seed, "--empty-corpus", "--cases", "30",
       "--seed", "1", "--jobs", "1", "--out", scratchPath("fma")});
  EXPECT_THAT(outcome.out + outcome.errors,
              HasSubstr("null-deref/in-pattern/"));
}

TEST(Execute, EachWrongResultReplays) {
  std::vector<std::string> cases =
      llvm::cantFail(rollfuzz::listFiles("src/semantics/cases"));
  ASSERT_FALSE(cases.empty());
  for (const std::string &path : cases) {
    EXPECT_THAT(runRollfuzz({"repro", path}).out, HasSubstr("wrong result: @f"))
        << path;
  }
}
