// The table of transforms, and those that only make or read handles.

#include "src/targets/transform/ScriptWriter.h"

#include "src/targets/transform/Payload.h"

#include <numeric>

using namespace llvm;
using namespace rollfuzz;
using namespace rollfuzz::handles;

std::string handles::typeOf(char letter) {
  return letter == 'v' || letter == 'w' ? "!transform.any_value"
         : letter == 'y'                ? "!transform.any_param"
         : letter == 'p'                ? "!transform.param<i64>"
                                        : kOpType;
}

std::string handles::mapping(char from, char to) {
  return " : (" + typeOf(from) + ") -> " + typeOf(to);
}

std::string handles::genericOp(StringRef name, StringRef operand,
                               StringRef properties, StringRef results,
                               StringRef regions) {
  return ("\"transform." + name + "\"(" + operand + ") <{" + properties + "}>" +
          (regions.empty() ? "" : " (" + regions.str() + ")") + " : (" +
          (operand.empty() ? "" : typeOf(operand[1])) + ") -> (" + results +
          ")")
      .str();
}

/// The letter of a handle with some of the payload of `handle`.
static char letterLike(StringRef handle) {
  return handle[1] == 's' ? 'o' : handle[1];
}

ArrayRef<ScriptWriter::Row> ScriptWriter::table() {
  static constexpr Row kRows[] = {
      {&ScriptWriter::find, 8},
      {&ScriptWriter::navigate, 3, Role::Matches},
      {&ScriptWriter::findUsers, 1},
      {&ScriptWriter::takeValues, 5, Role::Matches},
      {&ScriptWriter::takeAttributes, 1, Role::Matches},
      {&ScriptWriter::count, 2, Role::Matches},
      {&ScriptWriter::select, 2},
      {&ScriptWriter::narrow, 1},
      {&ScriptWriter::merge, 4, Role::Matches},
      {&ScriptWriter::split, 3},
      {&ScriptWriter::replicate, 1},
      {&ScriptWriter::compare, 2, Role::Matches},
      {&ScriptWriter::test, 1, Role::Matches},
      {&ScriptWriter::observe, 6},
      {&ScriptWriter::inspect, 1},
      {&ScriptWriter::annotate, 4},
      {&ScriptWriter::cleanUp, 10},
      {&ScriptWriter::hoist, 1},
      {&ScriptWriter::applyPatterns, 4},
      {&ScriptWriter::convert, 2},
      {&ScriptWriter::runPass, 1},
      {&ScriptWriter::sequence, 4, Role::Nests},
      {&ScriptWriter::loop, 6, Role::Nests},
      {&ScriptWriter::foreachMatch, 2, Role::Nests},
      {&ScriptWriter::collect, 1, Role::Nests},
      {&ScriptWriter::include, 5, Role::Nests},
      {&ScriptWriter::alternatives, 3, Role::Nests},
  };
  return kRows;
}

ScriptWriter::ScriptWriter(Random &random, int nextNumber, Names visible,
                           Place place)
    : Writer{random, nextNumber, std::move(visible)}, place(place) {
  // The first two rows stay on, so that every place has one that it allows.
  for (const Row &row : table())
    weights.push_back(weights.size() < 2 || random.percent(70) ? row.weight
                                                               : 0);
}

void ScriptWriter::writeStatements(int count) {
  constexpr int kDeepest = 3;
  int total = std::accumulate(weights.begin(), weights.end(), 0);
  while (count > 0) {
    size_t row = 0;
    for (int roll = random.below(total); roll >= weights[row]; ++row)
      roll -= weights[row];
    Role role = table()[row].role;
    if (place.isMatcher
            ? role != Role::Matches
            : role == Role::Nests && random.between(1, kDeepest) <= place.depth)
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

std::string
ScriptWriter::forEachOf(const std::string &scope, char letter,
                        function_ref<std::string(const std::string &)> write) {
  if (scope[1] == 'r' || scope[1] == 's' || errs())
    return define(letter, write(scope));
  std::string all = fresh(letter), each = fresh('s'), some = fresh(letter);
  add(all + " = transform.foreach " + scope + " : " + kOpType + " -> " +
      typeOf(letter) + " {");
  add("^bb0(" + each + ": " + kOpType + "):");
  add(some + " = " + write(each));
  add("transform.yield " + some + " : " + typeOf(letter));
  add("}");
  visible.push_back(all);
  return all;
}

std::string ScriptWriter::findIn(const std::string &scope, char letter,
                                 const std::string &names) {
  return forEachOf(scope, letter, [&](const std::string &each) {
    return "transform.structured.match ops{" + names + "} in " + each +
           mapping('o', 'o');
  });
}

std::string ScriptWriter::selectFrom(const std::string &handle,
                                     StringRef name) {
  return define('o', "transform.select \"" + name + "\" in " + handle +
                         mapping('o', 'o'));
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

std::string ScriptWriter::attributes() {
  if (pick("y").empty())
    takeAttributes();
  return pick("y");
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
  return define(
      'f',
      genericOp("get_parent_op", ops(),
                R"(allow_empty_results, deduplicate, op_name = "func.func")",
                kOpType));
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
  if (risks()) {
    if (random.percent(50)) {
      define('o', "transform.get_defining_op " + values() + mapping('v', 'o'));
      return;
    }
    std::string from = ops();
    define('o', "transform.get_producer_of_operand " + from + "[" +
                    Twine(random.small(2)) + "]" + mapping('o', 'o'));
    return;
  }
  StringRef parent = random.oneOf({"func.func", "scf.for", "scf.if"});
  bool isFunction = parent == "func.func";
  std::string from = ops(), options;
  if (!risks())
    options += "allow_empty_results, ";
  if (random.percent(70))
    options += "deduplicate, ";
  if (random.percent(20))
    options += isFunction ? "isolated_from_above, " : "nth_parent = 2, ";
  define(isFunction ? 'f' : 'o',
         genericOp("get_parent_op", from,
                   options + "op_name = \"" + parent.str() + "\"", kOpType));
}

void ScriptWriter::findUsers() {
  if (place.isConfined)
    return find();
  // Asking an op for a result that it lacks ends the script.
  std::string from = ops();
  if (!errs())
    from = selectFrom(from, random.oneOf({"arith.addi", "arith.muli",
                                          "arith.constant", "scf.for"}));
  forEachOf(from, 'o', [](const std::string &each) {
    return "transform.get_consumers_of_result " + each + "[0]" +
           mapping('o', 'o');
  });
}

void ScriptWriter::takeValues() {
  std::string from = ops();
  // Of the two, only `get_operand` is a match op.
  bool operands =
      place.isMatcher ? !errs() : !place.isConfined && random.percent(35);
  const char *positions =
      risks() ? random.oneOf({"0", "-1", "1, 0", "except(0)"}) : "all";
  define('v', Twine("transform.get_") + (operands ? "operand " : "result ") +
                  from + "[" + positions + "]" + mapping('o', 'v'));
}

void ScriptWriter::takeAttributes() {
  if (random.percent(40)) {
    define('y', Twine("transform.param.constant ") +
                    random.oneOf({"1 : i32", "1 : i64", "\"text\"", "[1, 2]"}) +
                    " -> " + typeOf('y'));
    return;
  }
  std::string from = values();
  define('y', Twine("transform.get_type ") +
                  (random.percent(30) ? "elemental " : "") + from +
                  mapping('v', 'y'));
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
  selectFrom(from, random.oneOf(kPayloadOps));
}

/// Passes ops through a handle whose type admits only one name.
void ScriptWriter::narrow() {
  std::string from = ops(), name = random.oneOf(kPayloadOps);
  if (!errs())
    from = selectFrom(from, name);
  std::string typed = fresh('t'), type = "!transform.op<\"" + name + "\">";
  add(typed + " = transform.cast " + from + " : " + kOpType + " to " + type);
  define('o', "transform.cast " + typed + " : " + type + " to " + kOpType);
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
      risks() ? random.oneOf({"", "pass_through_empty_handle = false"})
      : random.percent(50)
          ? "overflow_result = " + std::to_string(random.below(count))
          : "fail_on_payload_too_small = false";
  add(results + " = " + genericOp("split_handle", from, options, types));
}

void ScriptWriter::replicate() {
  std::string times = ops(), from = random.percent(70)   ? ops()
                                    : random.percent(80) ? params()
                                                         : anyHandle();
  define(letterLike(from), "transform.replicate num(" + times + ") " + from +
                               " : " + kOpType + ", " + typeOf(from[1]));
}

/// The way in which a script fails on purpose.
void ScriptWriter::compare() {
  if (!place.survivesFailure && random.percent(80))
    return observe();
  // Anything but integers of one type ends the script.
  auto operand = errs() ? &ScriptWriter::attributes : &ScriptWriter::params;
  std::string left = (this->*operand)(), right = (this->*operand)();
  add(Twine("transform.match.param.cmpi ") +
      random.oneOf({"eq", "ne", "lt", "le", "gt", "ge"}) + " " + left + ", " +
      right + " : " + typeOf(left[1]));
}

void ScriptWriter::test() {
  std::string op = pick("s");
  if (op.empty() || !place.survivesFailure)
    return compare();
  if (random.percent(70))
    add("transform.match.operation_name " + op + " " + someOpNames() + " : " +
        kOpType);
  else
    add("transform.match.operation_empty " + op + " : " + kOpType);
}

void ScriptWriter::observe() {
  std::string handle = pick("y");
  if (handle.empty() || random.percent(70))
    handle = anyHandle();
  if (handle[1] == 'p' || handle[1] == 'y')
    add("transform.debug.emit_param_as_remark " + handle + " : " +
        typeOf(handle[1]));
  else
    add("transform.debug.emit_remark_at " + handle +
        ", \"here\" : " + typeOf(handle[1]));
}

/// Has MLIR read the whole of some ops, and not only their locations.
void ScriptWriter::inspect() {
  if (random.percent(40))
    return add("transform.verify " + ops() + " : " + kOpType);
  std::string options =
      random.oneOf({"name = \"here\"", "assume_verified", "skip_regions"});
  if (random.percent(20))
    return add(genericOp("print", "", options));
  // With any other scope, the printer goes over the whole module for each op.
  add(genericOp("print", ops(), options + ", use_local_scope"));
}
