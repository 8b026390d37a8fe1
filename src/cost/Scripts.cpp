// The families for the transform interpreter. Each input holds its own script.

#include "src/cost/Families.h"

#include "mlir/Dialect/Transform/IR/TransformDialect.h"
#include "mlir/Dialect/Transform/Transforms/TransformInterpreterUtils.h"

using namespace mlir;
using namespace rollfuzz;

/// The sequences that the scripts call, and the start of the main one.
#define SCRIPT                                                                 \
  R"(module attributes {transform.with_named_sequence} {
  transform.named_sequence @is_cast(%op: !transform.any_op {transform.readonly})
      -> !transform.any_op {
    transform.match.operation_name %op ["builtin.unrealized_conversion_cast"]
        : !transform.any_op
    transform.yield %op : !transform.any_op
  }
  transform.named_sequence @read(%op: !transform.any_op {transform.readonly}) {
    %value = transform.get_result %op[0] : (!transform.any_op) -> !transform.any_value
    transform.yield
  }
  transform.named_sequence @drop(%op: !transform.any_op {transform.consumed}) {
    transform.yield
  }
  transform.named_sequence @consume(%op: !transform.any_op {transform.consumed}) {
    transform.include @drop failures(propagate) (%op) : (!transform.any_op) -> ()
    transform.yield
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %all = transform.collect_matching @is_cast in %root
        : (!transform.any_op) -> !transform.any_op
  )"
#define END " transform.yield } }"

static constexpr const char *kOp =
    "%v$ = builtin.unrealized_conversion_cast to i32";

static constexpr Family kFamilies[] = {
    {"loop-reads", 200, "", kOp,
     SCRIPT R"(transform.foreach %all : !transform.any_op {
       ^b(%op: !transform.any_op):
       transform.include @read failures(propagate) (%op) : (!transform.any_op) -> ()
     })" END},
    {"loop-consumes", 50, "", kOp,
     SCRIPT R"(transform.foreach %all : !transform.any_op {
       ^b(%op: !transform.any_op):
       transform.include @drop failures(propagate) (%op) : (!transform.any_op) -> ()
     })" END},
    {"actions-read", 200, "", kOp,
     SCRIPT R"(%new = transform.foreach_match in %root @is_cast -> @read
         : (!transform.any_op) -> !transform.any_op)" END},
    {"actions-consume", 200, "", kOp,
     SCRIPT R"(%new = transform.foreach_match in %root @is_cast -> @consume
         : (!transform.any_op) -> !transform.any_op)" END},
    {"erased-payload", 50, R"("t.holder"() ({)", kOp,
     "}) : () -> ()" SCRIPT
     R"(%holder = transform.get_parent_op %all {deduplicate}
         : (!transform.any_op) -> !transform.any_op
       transform.apply_dce to %holder : !transform.any_op)" END},
    {"long-script", 200,
     "%v = builtin.unrealized_conversion_cast to i32\n" SCRIPT,
     "%h$ = transform.get_parent_op %all : (!transform.any_op) -> "
     "!transform.any_op",
     END},
};

static constexpr const char *kModes[] = {"expensive-checks", "no-checks"};

ArrayRef<Family> rollfuzz::allFamilies() { return kFamilies; }
ArrayRef<const char *> rollfuzz::allModes() { return kModes; }

Job rollfuzz::prepareJob(MLIRContext &context, StringRef mode) {
  context.loadDialect<transform::TransformDialect>();
  return [mode](ModuleOp module) {
    return transform::applyTransformNamedSequence(
        module, transform::detail::findTransformEntryPoint(module, nullptr),
        nullptr,
        transform::TransformOptions().enableExpensiveChecks(mode == kModes[0]));
  };
}
