#include "src/interpreter/Watch.h"

#include "src/alloc/Pool.h"
#include "src/oracle/Traps.h"
#include "src/records/Known.h"
#include "src/support/TestSupport.h"
#include "src/targets/transform/Dialects.h"
#include "src/targets/transform/Generate.h"
#include "src/targets/transform/Header.h"
#include "src/targets/transform/Run.h"

#include "mlir/Dialect/Transform/Transforms/TransformInterpreterUtils.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/Parser/Parser.h"

#include <gmock/gmock.h>

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::handles;
using rollfuzz::testing::contentsOf;
using ::testing::HasSubstr;

namespace {

/// The watch's finding, which has no signature if there is none.
Finding watch(const std::string &text, StringRef file = "<stdin>") {
  static MLIRContext &context = []() -> MLIRContext & {
    auto *made = new MLIRContext(MLIRContext::Threading::DISABLED);
    loadDialects(*made);
    made->printOpOnDiagnostic(false);
    made->getDiagEngine().registerHandler([](Diagnostic &) {});
    return *made;
  }();
  CheckOptions options;
  static const llvm::StringSet<> &known = *new llvm::StringSet<>(
      signaturesOf(llvm::cantFail(loadKnownFindings({"corpus/known"}))));
  options.explain = true;
  options.known = &known;
  options.stopsBeforeKnown = true;
  FindingLog log(options);
  PoolScope pool{ReuseChoice()};
  auto module = parseSourceString<ModuleOp>(text, &context, file);
  if (!module)
    return {{Oracle::Other, "the script does not parse"}};
  HandleWatch watch(log, text);
  try {
    (void)transform::applyTransformNamedSequence(
        *module, transform::detail::findTransformEntryPoint(*module, nullptr),
        nullptr,
        transform::TransformOptions().enableExpensiveChecks(
            readHeader(text).expensiveChecks));
  } catch (const RunEnded &) {
    return *log.root();
  }
  EXPECT_GT(watch.countSteps(), 0u);
  return {};
}

/// A script on two unused ops, which has handles to them and to their function.
std::string script(const std::string &steps, const std::string &rest = "") {
  return R"(!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  func.func @f(%x: i32) {
    %a = arith.muli %x, %x : i32
    %b = arith.muli %x, %x : i32
    return
  }
  transform.named_sequence @__transform_main(%root: !op {transform.readonly}) {
    %f = transform.structured.match ops{["func.func"]} in %root : (!op) -> !op
    %ops = transform.structured.match ops{["arith.muli"]} in %root : (!op) -> !op
)" + steps +
         "\ntransform.yield\n}\n" + rest + "}\n";
}

bool isAboutFreedIR(StringRef signature) {
  return signature.starts_with("freed/") ||
         signature.starts_with("invalidated/") ||
         signature.starts_with("model/no-entry/") ||
         signature.starts_with("sanity/use-after-free/");
}

TEST(Watch, NamesTheHandleAndWhatFreedItsOp) {
  std::string path = "src/interpreter/foreach-freed-op.mlir";
  Finding finding = watch(contentsOf(path), path);
  EXPECT_EQ(finding.signature.text, "freed/bound-by-foreach");
  EXPECT_EQ(finding.summary,
            "handle %op (line 14) holds freed IR: arith.addi (line 7), freed "
            "by transform.apply_dce (line 16)");
}

TEST(Watch, CountsLinesFromTheStartOfASplitFile) {
  std::string part = contentsOf("src/interpreter/foreach-freed-op.mlir");
  std::string path =
      rollfuzz::testing::writeScratch("split.mlir", "\n\n" + part);
  EXPECT_THAT(watch(part, "within split at " + path + ":3 offset ").summary,
              HasSubstr("handle %op (line 16)"));
}

TEST(Watch, GivesEachKnownCaseTheFuzzersSignature) {
  int checked = 0;
  for (const KnownFinding &known :
       llvm::cantFail(loadKnownFindings({"corpus/known"}))) {
    if (!StringRef(known.name).starts_with("transform-") ||
        !isAboutFreedIR(known.signature))
      continue;
    ++checked;
    EXPECT_EQ(watch(contentsOf(known.path)).signature.text, known.signature)
        << known.name;
  }
  EXPECT_GE(checked, 12);
}

TEST(Watch, AnUnusedHandleCountsOnlyIfItsTypeReadsThePayload) {
  auto loopOver = [](const std::string &type) {
    return script("%cast = transform.cast %ops : !op to " + type +
                  "\ntransform.foreach %cast : " + type + " {\n^bb0(%unused: " +
                  type + "):\ntransform.apply_dce to %f : !op\n}");
  };
  EXPECT_EQ(watch(loopOver("!op")).signature.text, "");
  EXPECT_EQ(watch(loopOver("!transform.op<\"arith.muli\">")).signature.text,
            "freed/bound-by-foreach");
}

TEST(Watch, SeesAValueInForeachsList) {
  EXPECT_THAT(watch(script(R"(
    %values = transform.get_result %ops[0] : (!op) -> !transform.any_value
    transform.foreach %values : !transform.any_value {
    ^bb0(%value: !transform.any_value):
      %copy = transform.merge_handles %value : !transform.any_value
      transform.apply_dce to %f : !op
    })"))
                  .summary,
              HasSubstr("%value (line 14) holds freed IR: result 0 of "
                        "arith.muli (line 5), freed by transform.apply_dce"));
}

TEST(Watch, AUseAfterConsumptionCountsOnlyWithTheChecksOff) {
  std::string text = script(R"(
    %new = transform.apply_registered_pass "cse" to %f : (!op) -> !op
    %count = transform.num_associations %ops : (!op) -> !transform.param<i64>)");
  EXPECT_EQ(watch(text).signature.text, "");
  Finding finding = watch(
      "// FLAGS: --transform-interpreter=disable-expensive-checks\n" + text);
  EXPECT_EQ(finding.signature.text, "invalidated/used-with-checks-off");
  EXPECT_THAT(finding.summary,
              HasSubstr("%ops (line 11) holds freed IR: arith.muli (line 5), "
                        "freed by transform.apply_registered_pass"));
}

TEST(Watch, SeesAnActionEraseWhatTheWalkVisitsNext) {
  Finding finding = watch(
      script("transform.foreach_match in %root @match -> @act : (!op) -> !op",
             R"(
    transform.named_sequence @match(%op: !op {transform.readonly}) -> !op {
      transform.match.operation_name %op ["arith.muli"] : !op
      transform.yield %op : !op
    }
    transform.named_sequence @act(%op: !op {transform.readonly}) {
      %f = transform.get_parent_op %op : (!op) -> !op
      transform.apply_dce to %f : !op
      transform.yield
    })")
          .replace(script("").find("transform.readonly"), 18,
                   "transform.consumed"));
  EXPECT_EQ(finding.signature.text, "freed/still-needed-by-foreach_match");
  EXPECT_THAT(finding.summary,
              HasSubstr("arith.muli (line 5), freed by transform.apply_dce"));
}

TEST(Watch, SaysTheSameWithoutTheModelOnGeneratedScripts) {
  llvm::StringSet<> known =
      signaturesOf(llvm::cantFail(loadKnownFindings({"corpus/known"})));
  CheckOptions options;
  options.known = &known;
  options.stopsBeforeKnown = true;
  int clean = 0, freed = 0;
  for (int seed = 0; seed < 1500; ++seed) {
    Random random(seed);
    std::string text = joinLines(generateCase(random));
    FindingLog log(options);
    RunSettings settings{readHeader(text).expensiveChecks, {}, true};
    if (runScript(text, settings, log)) {
      ++clean;
      EXPECT_EQ(watch(text).signature.text, "") << text;
    } else if (log.root() &&
               StringRef(log.root()->signature.text).starts_with("freed/")) {
      ++freed;
      EXPECT_EQ(watch(text).signature.text, log.root()->signature.text) << text;
    }
  }
  EXPECT_GT(clean, 500);
  EXPECT_GT(freed, 5);
}

} // namespace
