#include "src/targets/pass/generate/Snippets.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace rollfuzz;

namespace {
/// `$I` is an integer type, `$F` a float type, `$T` either or a vector, and
/// `$M` a memref of `$T` with one dimension. `{a|b}` is one of its choices.
struct Snippet {
  StringLiteral arguments, body, symbols = "";
};
} // namespace

static constexpr Snippet kSnippets[] = {
    {"", "%r = arith.constant {0|1|7|-1} : $I"},
    {"", "%r = arith.constant {0.0|1.5} : $F"},
    {"", "%r = arith.constant {0|1|4} : index"},
    {"%a: $I, %b: $I",
     "%r = arith.{addi|subi|muli|andi|ori|xori|shli|shrui|shrsi|divsi|divui|"
     "remsi|remui|maxsi|minui|ceildivsi} %a, %b : $I"},
    {"%a: index, %b: index",
     "%r = arith.{addi|muli|remui|shli} %a, %b : index"},
    {"%a: $I, %b: $I", "%l, %h = arith.mul{si|ui}_extended %a, %b : $I"},
    {"%a: $I, %b: $I", "%s, %c = arith.addui_extended %a, %b : $I, i1"},
    {"%a: $F, %b: $F",
     "%r = arith.{addf|subf|mulf|divf|maximumf|minnumf} %a, %b : $F"},
    {"%a: $F", "%r = arith.negf %a : $F"},
    {"%a: vector<2x2xi32>", "%r = arith.{addi|muli} %a, %a : vector<2x2xi32>"},
    {"%a: $I, %b: $I", "%r = arith.cmpi {eq|slt|uge}, %a, %b : $I"},
    {"%a: $F, %b: $F", "%r = arith.cmpf {oeq|ult|uno}, %a, %b : $F"},
    {"%c: i1, %a: $T, %b: $T", "%r = arith.select %c, %a, %b : $T"},
    {"%a: i1", "%r = arith.ext{si|ui} %a : i1 to $I"},
    {"%a: $I", "%r = arith.trunci %a : $I to i1"},
    {"%a: $I", "%r = arith.index_cast %a : $I to index"},
    {"%a: index", "%r = arith.index_castui %a : index to $I"},
    {"%a: $I", "%r = arith.{si|ui}tofp %a : $I to $F"},
    {"%a: $F", "%r = arith.fpto{si|ui} %a : $F to $I"},

    {"", "%m = memref.{alloc|alloca}() : memref<4x$T>"},
    {"%n: index", "%m = memref.{alloc|alloca}(%n) : memref<?x$T>"},
    {"%m: $M", "memref.dealloc %m : $M"},
    {"%m: $M, %i: index", "%v = memref.load %m[%i] : $M"},
    {"%m: $M, %i: index, %v: $T", "memref.store %v, %m[%i] : $M"},
    {"%m: $M, %n: $M", "memref.copy %m, %n : $M to $M"},
    {"%m: $M, %i: index", "%n = memref.dim %m, %i : $M"},
    {"%m: $M", "%n = memref.rank %m : $M"},
    {"%m: $M", "%n = memref.cast %m : $M to memref<{*|?}x$T>"},
    {"%m: $M", "%p = memref.extract_aligned_pointer_as_index %m : $M -> index"},
    {"%m: memref<4x$I>, %i: index, %v: $I",
     "%r = memref.atomic_rmw addi %v, %m[%i] : ($I, memref<4x$I>) -> $I"},
    {"%m: memref<4x$I>, %i: index",
     "%r = memref.generic_atomic_rmw %m[%i] : memref<4x$I> { ^bb0(%o: $I): "
     "%n = arith.addi %o, %o : $I memref.atomic_yield %n : $I }"},
    {"%v: $T", "%r = memref.alloca_scope -> $T { memref.alloca_scope.return %v "
               ": $T }"},
    {"", "%m = memref.get_global @\"table $T\" : memref<4x$T>",
     "memref.global \"private\" @\"table $T\" : memref<4x$T> = uninitialized"},

    {"%c: i1", "scf.if %c { }"},
    {"%c: i1, %a: $T, %b: $T",
     "%r = scf.if %c -> $T { scf.yield %a : $T } else { scf.yield %b : $T }"},
    {"%l: index, %h: index, %s: index", "scf.for %i = %l to %h step %s { }"},
    {"%l: index, %h: index, %s: index, %v: $T",
     "%r = scf.for %i = %l to %h step %s iter_args(%x = %v) -> $T { scf.yield "
     "%x : $T }"},
    {"%c: i1, %v: $T",
     "%r = scf.while (%x = %v) : ($T) -> $T { scf.condition(%c) %x : $T } do "
     "{ ^bb0(%y: $T): scf.yield %y : $T }"},
    {"%i: index, %a: $T, %b: $T",
     "%r = scf.index_switch %i -> $T case 1 { scf.yield %a : $T } default { "
     "scf.yield %b : $T }"},
    {"%c: i1, %v: $T",
     "%r = scf.execute_region -> $T { cf.cond_br %c, ^a(%v : $T), ^b ^a(%x: "
     "$T): scf.yield %x : $T ^b: cf.br ^a(%v : $T) }"},
    {"%l: index, %h: index, %s: index",
     "scf.parallel (%i) = (%l) to (%h) step (%s) { }"},

    {"%c: i1", "cf.assert %c, \"{a|b}\""},
    {"%v: $T", "%r = func.call @\"outside $T\"(%v) : ($T) -> $T",
     "func.func private @\"outside $T\"($T) -> $T"},
    {"%m: $M, %v: $T",
     "%r:2 = func.call @\"pair $M\"(%m, %v) : ($M, $T) -> ($T, $M)",
     "func.func @\"pair $M\"(%m: $M, %v: $T) -> ($T, $M) { return %v, %m : $T, "
     "$M }"},
};

static constexpr StringLiteral kSkeletons[] = {
    "func.func @f() { return }",
    "func.func @f(%v: $T) -> $T { return %v : $T }",
    "func.func @f(%m: $M, %v: $T) -> ($M, $T) { return %m, %v : $M, $T }",
    R"(func.func @f(%c: i1, %v: $T) -> $T { cf.cond_br %c, ^a, ^b(%v : $T)
       ^a: cf.br ^b(%v : $T)
       ^b(%x: $T): return %x : $T })",
    R"(func.func @f(%c: i1, %i: index) { cf.br ^a(%i : index)
       ^a(%j: index): cf.cond_br %c, ^a(%j : index), ^b
       ^b: return })",
    R"(func.func @f(%s: i32, %m: $M) {
       cf.switch %s : i32, [default: ^a(%m : $M), 1: ^b]
       ^a(%n: $M): return
       ^b: return })",
};

static constexpr StringLiteral kPipelines[] = {
    "convert-scf-to-cf",
    "convert-{arith|func|cf}-to-llvm",
    "finalize-memref-to-llvm",
    "convert-scf-to-cf,convert-to-llvm",
    "convert-scf-to-cf,convert-arith-to-llvm,convert-cf-to-llvm",
    "finalize-memref-to-llvm,convert-func-to-llvm,convert-cf-to-llvm",
    "convert-{arith|func|scf|memref}-to-emitc",
    "convert-{arith|func|scf|cf|memref}-to-spirv",
    "arith-expand",
    "{arith|memref}-emulate-wide-int<widest-int-supported=32>",
};

/// Choices hold no space, which tells them from regions.
static std::string choose(StringRef text, Random &random) {
  std::string chosen;
  while (!text.empty()) {
    StringRef choices = text.drop_front().split('}').first;
    if (text.front() != '{' || choices.contains(' ')) {
      chosen += text.front();
      text = text.drop_front();
      continue;
    }
    SmallVector<StringRef> each;
    choices.split(each, '|');
    chosen += random.oneOf(each);
    text = text.drop_front(choices.size() + 2);
  }
  return chosen;
}

static std::string fillIn(StringRef pattern, Random &random) {
  std::string text = choose(pattern, random);
  for (auto [name, choices] :
       {std::pair<StringRef, StringRef>{"$M", "memref<{4|?}x$T>"},
        {"$T", "{$I|$I|$F|index|vector<4xi32>}"},
        {"$I", "{i32|i32|i64|i8}"},
        {"$F", "{f32|f32|f64}"}})
    text = join(split(text, name), choose(choices, random));
  return text;
}

std::string passes::drawSnippet(Random &random) {
  const Snippet &snippet = random.oneOf(kSnippets);
  return fillIn((snippet.symbols + "\nfunc.func @snippet(" + snippet.arguments +
                 ") { " + snippet.body + "\n func.return }")
                    .str(),
                random);
}

std::string passes::drawSkeleton(Random &random) {
  return fillIn(random.oneOf(kSkeletons), random);
}

std::string passes::drawPipeline(Random &random) {
  // Options are written in angle brackets above, since braces hold choices.
  std::string passes = choose(random.oneOf(kPipelines), random);
  std::replace(passes.begin(), passes.end(), '<', '{');
  std::replace(passes.begin(), passes.end(), '>', '}');
  return "builtin.module(" + passes + ")";
}
