// The table of transforms, and those without a region.

#include "src/targets/transform/ScriptWriter.h"

#include "src/targets/transform/Payload.h"

#include <numeric>

using namespace llvm;
using namespace rollfuzz;
using namespace rollfuzz::handles;

std::string handles::typeOf(char letter) {
  return letter == 'v' || letter == 'w' ? "!transform.any_value"
         : letter == 'p'                ? "!transform.param<i64>"
                                        : kOpType;
}

/// ` : (FROM) -> TO`
static std::string mapping(char from, char to) {
  return " : (" + typeOf(from) + ") -> " + typeOf(to);
}

/// The letter of a handle with some of the payload of `handle`.
static char letterLike(StringRef handle) {
  return handle[1] == 's' ? 'o' : handle[1];
}

ArrayRef<ScriptWriter::Row> ScriptWriter::table() {
  static constexpr Row kRows[] = {
      {&ScriptWriter::find, 8},
      {&ScriptWriter::navigate, 3},
      {&ScriptWriter::takeValues, 5},
      {&ScriptWriter::count, 2},
      {&ScriptWriter::select, 2},
      {&ScriptWriter::merge, 4},
      {&ScriptWriter::split, 3},
      {&ScriptWriter::replicate, 1},
      {&ScriptWriter::compare, 2},
      {&ScriptWriter::observe, 7},
      {&ScriptWriter::annotate, 4},
      {&ScriptWriter::cleanUp, 9},
      {&ScriptWriter::applyPatterns, 4},
      {&ScriptWriter::convert, 2},
      {&ScriptWriter::runPass, 1},
      {&ScriptWriter::sequence, 4, /*nests=*/true},
      {&ScriptWriter::loop, 6, /*nests=*/true},
      {&ScriptWriter::foreachMatch, 2, /*nests=*/true},
      {&ScriptWriter::include, 5, /*nests=*/true},
      {&ScriptWriter::alternatives, 3, /*nests=*/true},
  };
  return kRows;
}

ScriptWriter::ScriptWriter(Random &random, int nextNumber, Names visible,
                           Place place)
    : Writer{random, nextNumber, std::move(visible)}, place(place) {
  for (const Row &row : table())
    weights.push_back(weights.empty() || random.percent(70) ? row.weight : 0);
}

void ScriptWriter::writeStatements(int count) {
  constexpr int kDeepest = 3;
  int total = std::accumulate(weights.begin(), weights.end(), 0);
  while (count > 0) {
    size_t row = 0;
    for (int roll = random.below(total); roll >= weights[row]; ++row)
      roll -= weights[row];
    if (table()[row].nests && random.between(1, kDeepest) <= place.depth)
      continue;
    (this->*table()[row].write)();
    --count;
  }
}

std::string ScriptWriter::someOpNames() {
  std::string names;
  for (const char *name : kPayloadOps)
    if (random.percent(45))
      names += (names.empty() ? "\"" : ", \"") + std::string(name) + "\"";
  return "[" + (names.empty() ? "\"arith.addi\"" : names) + "]";
}

std::string ScriptWriter::findIn(const std::string &scope, char letter,
                                 const std::string &names) {
  std::string match = "transform.structured.match ops{" + names + "} in ";
  if (scope[1] == 'r' || scope[1] == 's')
    return define(letter, match + scope + mapping('o', 'o'));
  // The match takes exactly one op to look in.
  std::string all = fresh(letter), each = fresh('s'), some = fresh(letter);
  add(all + " = transform.foreach " + scope + " : " + kOpType + " -> " +
      kOpType + " {");
  add("^bb0(" + each + ": " + kOpType + "):");
  add(some + " = " + match + each + mapping('o', 'o'));
  add("transform.yield " + some + " : " + kOpType);
  add("}");
  visible.push_back(all);
  return all;
}

std::string ScriptWriter::ops() {
  std::string handle = pick("ofs");
  return handle.empty() ? findIn("%root", 'o', someOpNames()) : handle;
}

std::string ScriptWriter::values() {
  if (pick("v").empty())
    takeValues();
  return pick("v");
}

std::string ScriptWriter::params() {
  if (pick("p").empty())
    count();
  return pick("p");
}

std::string ScriptWriter::anyHandle() {
  std::string handle = pick("ofsvp");
  return handle.empty() ? ops() : handle;
}

std::string ScriptWriter::functions() {
  std::string handle = pick("f");
  if (!handle.empty() || place.isConfined)
    return handle;
  if (!pick("r").empty())
    return findIn("%root", 'f', "[\"func.func\"]");
  return define('f', "transform.get_parent_op " + ops() +
                         " {allow_empty_results, deduplicate, op_name = "
                         "\"func.func\"}" +
                         mapping('o', 'o'));
}

std::string ScriptWriter::aliasOf(const std::string &handle, bool deduplicate) {
  std::string alias = fresh(handle[1] == 'v' ? 'w' : 't');
  add(alias + " = transform.merge_handles " +
      (deduplicate ? "deduplicate " : "") + handle + " : " + typeOf(handle[1]));
  return alias;
}

/// Most handles are likely invalid now, and a use of one ends the script.
void ScriptWriter::afterConsumer() {
  if (pick("r").empty() || random.percent(15))
    return;
  erase_if(visible,
           [](StringRef name) { return StringRef("ofsv").contains(name[1]); });
}

void ScriptWriter::find() {
  std::string scope = pick("r");
  if (scope.empty() || random.percent(20))
    scope = !pick("f").empty() && random.percent(50) ? pick("f") : ops();
  findIn(scope, 'o', someOpNames());
}

void ScriptWriter::navigate() {
  if (place.isConfined)
    return find();
  if (place.survivesFailure && random.percent(50)) {
    if (random.percent(50))
      define('o', "transform.get_defining_op " + values() + mapping('v', 'o'));
    else
      define('o', "transform.get_producer_of_operand " + ops() + "[0]" +
                      mapping('o', 'o'));
    return;
  }
  StringRef parent = random.oneOf({"func.func", "scf.for", "scf.if"});
  std::string from = ops();
  define(parent == "func.func" ? 'f' : 'o',
         "transform.get_parent_op " + from + " {allow_empty_results, " +
             (random.percent(70) ? "deduplicate, " : "") + "op_name = \"" +
             parent + "\"}" + mapping('o', 'o'));
}

void ScriptWriter::takeValues() {
  std::string from = ops();
  bool operands = !place.isConfined && random.percent(35);
  define('v', Twine("transform.get_") + (operands ? "operand " : "result ") +
                  from + "[all]" + mapping('o', 'v'));
}

void ScriptWriter::count() {
  if (random.percent(30)) {
    define('p', "transform.param.constant " + Twine(random.small(4)) +
                    " : i64 -> " + typeOf('p'));
    return;
  }
  std::string handle = anyHandle();
  define('p', "transform.num_associations " + handle + mapping(handle[1], 'p'));
}

void ScriptWriter::select() {
  std::string from = ops();
  define('o', Twine("transform.select \"") + random.oneOf(kPayloadOps) +
                  "\" in " + from + mapping('o', 'o'));
}

void ScriptWriter::merge() {
  std::string first = anyHandle();
  char letter = letterLike(first);
  std::string second = letter == 'o' ? ops() : pick(StringRef(&letter, 1));
  define(letter, Twine("transform.merge_handles ") +
                     (random.percent(50) ? "deduplicate " : "") + first + ", " +
                     second + " : " + typeOf(letter));
}

void ScriptWriter::split() {
  std::string from = anyHandle(), results, types;
  char letter = letterLike(from);
  int count = random.between(1, 3);
  for (int at = 0; at < count; ++at) {
    visible.push_back(fresh(letter));
    results += (at ? ", " : "") + visible.back();
    types += (at ? ", " : "") + typeOf(letter);
  }
  std::string options =
      random.percent(50)
          ? "overflow_result = " + std::to_string(random.below(count))
          : "fail_on_payload_too_small = false";
  add(results + " = transform.split_handle " + from + " {" + options + "} : (" +
      typeOf(letter) + ") -> (" + types + ")");
}

void ScriptWriter::replicate() {
  std::string times = ops(), from = random.percent(70) ? ops() : params();
  define(letterLike(from), "transform.replicate num(" + times + ") " + from +
                               " : " + kOpType + ", " + typeOf(from[1]));
}

/// The way in which a script fails on purpose.
void ScriptWriter::compare() {
  if (!place.survivesFailure && random.percent(80))
    return observe();
  std::string left = params(), right = params();
  add(Twine("transform.match.param.cmpi ") + random.oneOf({"eq", "ne", "lt"}) +
      " " + left + ", " + right + " : " + typeOf('p'));
}

void ScriptWriter::observe() {
  std::string handle = anyHandle();
  if (handle[1] == 'p')
    add("transform.debug.emit_param_as_remark " + handle + " : " + typeOf('p'));
  else
    add("transform.debug.emit_remark_at " + handle +
        ", \"here\" : " + typeOf(handle[1]));
}

void ScriptWriter::annotate() {
  std::string target = ops();
  add("transform.annotate " + target + " \"mark" + Twine(random.below(2)) +
      "\" : " + kOpType);
}

void ScriptWriter::cleanUp() {
  std::string target = random.percent(75) ? functions() : "";
  target = target.empty() ? ops() : target;
  add(Twine("transform.apply_") + random.oneOf({"dce", "cse"}) + " to " +
      target + " : " + kOpType);
}

void ScriptWriter::applyPatterns() {
  std::string target = random.percent(75) ? functions() : "";
  target = target.empty() ? ops() : target;
  // With no pattern, the driver still folds. Gathering them all is slow.
  const char *patterns =
      random.percent(20) ? " transform.apply_patterns.canonicalization " : "";
  add("transform.apply_patterns to " + target + " {" + patterns + "}" +
      (random.percent(30) ? " {apply_cse}" : "") + " : " + kOpType);
}

void ScriptWriter::convert() {
  std::string target = functions();
  if (target.empty())
    return cleanUp();
  bool preserves = random.percent(70);
  target = preserves ? target : aliasOf(target, /*deduplicate=*/true);
  add("transform.apply_conversion_patterns to " + target +
      " { transform.apply_conversion_patterns.dialect_to_llvm \"arith\" } with "
      "type_converter { transform.apply_conversion_patterns.memref.memref_to_"
      "llvm_type_converter } {legal_dialects = [\"llvm\"], partial_conversion" +
      (place.survivesFailure && random.percent(40)
           ? ", illegal_ops = [\"func.call\"]"
           : "") +
      (preserves ? ", preserve_handles" : "") + "} : " + kOpType);
  if (!preserves)
    afterConsumer();
}

void ScriptWriter::runPass() {
  std::string target = functions();
  if (target.empty())
    return cleanUp();
  target = aliasOf(target, /*deduplicate=*/true);
  afterConsumer();
  define('f', "transform.apply_registered_pass \"cse\" to " + target +
                  mapping('o', 'o'));
}
