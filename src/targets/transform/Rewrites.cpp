// The transforms that change the payload.

#include "src/targets/transform/ScriptWriter.h"

using namespace llvm;
using namespace rollfuzz;
using namespace rollfuzz::handles;

std::string ScriptWriter::isolatedOps() {
  return errs() && !pick("r").empty() ? "%root" : functions();
}

std::string ScriptWriter::someTarget() {
  std::string target = random.percent(75) ? isolatedOps() : "";
  return target.empty() ? ops() : target;
}

void ScriptWriter::annotate() {
  std::string target = ops();
  // A parameter must have one entry, or one for each op.
  std::string value = pick(risks() ? "py" : "p");
  add("transform.annotate " + target + " \"mark" + Twine(random.below(2)) +
      "\"" +
      (value.empty()
           ? " : " + kOpType
           : " = " + value + " : " + kOpType + ", " + typeOf(value[1])));
}

void ScriptWriter::cleanUp() {
  std::string target = someTarget();
  add(Twine("transform.apply_") + random.oneOf({"dce", "cse"}) + " to " +
      target + " : " + kOpType);
}

void ScriptWriter::hoist() {
  std::string loops = ops();
  if (!risks())
    loops = selectFrom(loops, "scf.for");
  add("transform.apply_licm to " + loops + " : " + kOpType);
}

void ScriptWriter::applyPatterns() {
  std::string target = someTarget();
  // With no pattern, the driver still folds. Gathering them all is slow.
  const char *patterns = random.percent(20)
                             ? "{ transform.apply_patterns.canonicalization }"
                             : "{ ^bb0: }";
  const char *options =
      risks() ? random.oneOf({"max_iterations = 1", "max_num_rewrites = 1"})
      : random.percent(30) ? "apply_cse"
                           : "";
  add(genericOp("apply_patterns", target, options, "", patterns));
}

void ScriptWriter::convert() {
  std::string target = isolatedOps();
  if (target.empty())
    return cleanUp();
  bool preserves = random.percent(70);
  target = preserves ? target : aliasOf(target, /*deduplicate=*/true);
  const char *converter = errs() ? ""
                                 : ", { transform.apply_conversion_patterns."
                                   "memref.memref_to_llvm_type_converter }";
  std::string options =
      random.percent(75)
          ? R"(legal_dialects = ["llvm"], partial_conversion)"
          : R"(legal_dialects = ["llvm", "func", "scf"], )"
            R"(legal_ops = ["builtin.unrealized_conversion_cast"])";
  if (risks())
    options += random.oneOf({R"(, illegal_ops = ["func.call"])",
                             R"(, illegal_dialects = ["scf"])"});
  std::string patterns =
      R"({ transform.apply_conversion_patterns.dialect_to_llvm "arith" })";
  add(genericOp("apply_conversion_patterns", target,
                options + (preserves ? ", preserve_handles" : ""), "",
                patterns + converter));
  if (!preserves)
    afterConsumer();
}

void ScriptWriter::runPass() {
  std::string target = isolatedOps();
  if (target.empty())
    return cleanUp();
  std::string pass = errs() ? "\"unregistered\"" : "\"cse\"", types = kOpType;
  if (random.percent(25)) {
    // A constant of its own, since the option takes only one number.
    std::string limit = fresh('t');
    add(limit + " = transform.param.constant " + Twine(random.between(1, 3)) +
        " : i64 -> " + typeOf('p'));
    pass =
        R"("canonicalize" with options = {"max-iterations" = )" + limit + ", " +
        random.oneOf({R"("top-down" = false)", R"("test-convergence" = true)",
                      R"("region-simplify" = "aggressive")",
                      R"("disable-patterns" = ["first", "second"])"}) +
        "}";
    types += ", " + typeOf('p');
  }
  target = aliasOf(target, /*deduplicate=*/true);
  afterConsumer();
  define('f', "transform.apply_registered_pass " + pass + " to " + target +
                  " : (" + types + ") -> " + kOpType);
}
