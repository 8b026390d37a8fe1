// The transforms that run regions.

#include "src/targets/transform/ScriptWriter.h"

#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;
using namespace rollfuzz;
using namespace rollfuzz::handles;

static std::string typesOf(StringRef letters) {
  return join(map_to_vector(letters, typeOf), ", ");
}

static std::string lettersOf(const Names &names) {
  std::string letters;
  for (const std::string &name : names)
    letters += name[1];
  return letters;
}

static std::string declare(const Names &arguments, StringRef first = "",
                           StringRef others = "") {
  std::string text;
  for (const std::string &name : arguments)
    text += (text.empty() ? "" : ", ") + name + ": " + typeOf(name[1]) +
            (text.empty() ? first : others).str();
  return "(" + text + ")";
}

static std::string assign(const Names &results) {
  return results.empty() ? "" : join(results, ", ") + " = ";
}

static constexpr StringLiteral kReadOnly = " {transform.readonly}";

std::optional<Place> handles::findPlace(const Lines &lines, size_t position,
                                        Names &visible) {
  std::optional<Place> place;
  std::vector<Level> levels = levelsAt(lines, position);
  for (const Level &level : drop_begin(levels)) {
    StringRef opening = lines[level.opening];
    if (opening.consume_front("transform.named_sequence @")) {
      place.emplace();
      place->survivesFailure = place->isMatcher =
          opening.starts_with("matcher");
      place->isConfined =
          opening.starts_with("action") || opening.starts_with("confined");
      place->depth = !opening.starts_with("__transform_main");
    } else if (place) {
      ++place->depth;
      place->survivesFailure |= opening.contains("(suppress)");
      if (opening.contains("transform.alternatives")) {
        place->survivesFailure = true;
        visible.clear();
      }
    }
    if (place)
      append_range(visible, level.names);
  }
  return place;
}

Names ScriptWriter::freshNames(StringRef letters) {
  Names names;
  for (char letter : letters)
    names.push_back(fresh(letter));
  return names;
}

std::string ScriptWriter::someResults() {
  std::string letters;
  for (int count = random.small(2); count > 0; --count)
    letters += random.oneOf({'o', 'o', 'o', 'v', 'p'});
  return letters;
}

std::string ScriptWriter::someOpResults() {
  return std::string(random.small(2), 'o');
}

void ScriptWriter::writeBody(const Names &arguments, StringRef results,
                             Place inner, bool seesOutside,
                             const std::string &toConsume) {
  ++inner.depth;
  SaveAndRestore outerPlace(place, inner);
  SaveAndRestore outerNames(visible, seesOutside ? visible : Names());
  append_range(visible, arguments);
  writeStatements(random.between(1, 3));
  if (inner.survivesFailure && random.percent(40))
    compare();
  // A yield counts as a consumer, of which a handle may have only one.
  Names yields;
  for (char letter : results)
    yields.push_back(letter == 'p' ? (count(), visible.back())
                                   : aliasOf(letter == 'v' ? values() : ops(),
                                             /*deduplicate=*/false));
  if (!toConsume.empty())
    consume(toConsume);
  add(yields.empty()
          ? "transform.yield"
          : "transform.yield " + join(yields, ", ") + " : " + typesOf(results));
}

std::string ScriptWriter::writeCallee(StringRef role, StringRef letters,
                                      StringRef results, bool consumes,
                                      Place inner) {
  SaveAndRestore caller(lines, Lines());
  std::string symbol = "@" + role.str() + number();
  Names arguments = freshNames(letters);
  std::string signature =
      symbol +
      declare(arguments, consumes ? " {transform.consumed}" : kReadOnly,
              kReadOnly) +
      (results.empty() ? "" : " -> (" + typesOf(results) + ")");
  if (errs()) {
    callees.push_back("transform.named_sequence private " + signature);
    return symbol;
  }
  add("transform.named_sequence " + signature + " {");
  writeBody(arguments, results, inner, /*seesOutside=*/false);
  add("}");
  append_range(callees, lines);
  return symbol;
}

std::string ScriptWriter::writeMatcher(StringRef letters, StringRef results) {
  SaveAndRestore caller(lines, Lines());
  SaveAndRestore outerPlace(place,
                            {/*isConfined=*/false, /*survivesFailure=*/true,
                             place.depth, /*isMatcher=*/true});
  SaveAndRestore outerNames(visible, freshNames(letters));
  Names arguments = visible, yields = results.empty() ? arguments : Names();
  std::string symbol = "@matcher" + number();
  std::string types = typesOf(results.empty() ? letters : results);
  std::string signature =
      symbol + declare(arguments, kReadOnly, kReadOnly) + " -> (" + types + ")";
  if (errs()) {
    callees.push_back("transform.named_sequence private " + signature);
    return symbol;
  }
  add("transform.named_sequence " + signature + " {");
  add("transform.match.operation_name " + arguments[0] + " " + someOpNames() +
      " : " + kOpType);
  writeStatements(random.small(2));
  for (char letter : results)
    yields.push_back(letter == 'p'   ? params()
                     : letter == 'v' ? values()
                                     : ops());
  add("transform.yield " + join(yields, ", ") + " : " + types);
  add("}");
  append_range(callees, lines);
  return symbol;
}

/// A callee's attribute is the one way for upstream ops to consume any handle.
void ScriptWriter::consume(const std::string &alias) {
  std::string symbol = "@consumer" + number(), type = typeOf(alias[1]);
  callees.insert(callees.end(),
                 {"transform.named_sequence " + symbol + "(%t: " + type +
                      " {transform.consumed}) {",
                  "transform.yield", "}"});
  add("transform.include " + symbol + " failures(propagate) (" + alias +
      ") : (" + type + ") -> ()");
}

void ScriptWriter::sequence() {
  Names operands{ops()};
  if (random.percent(40))
    operands.push_back(anyHandle());
  std::string letters = lettersOf(operands), yields = someOpResults();
  Names arguments = freshNames(letters), results = freshNames(yields);
  Place inner = place;
  bool suppresses = random.percent(50);
  inner.survivesFailure |= suppresses;
  add(assign(results) + "transform.sequence " + join(operands, ", ") + " : " +
      (operands.size() > 1 ? "(" + typesOf(letters) + ")" : kOpType) +
      (results.empty() ? "" : " -> " + typesOf(yields)) + " failures(" +
      (suppresses ? "suppress" : "propagate") + ") {");
  add("^bb0" + declare(arguments) + ":");
  writeBody(arguments, yields, inner, /*seesOutside=*/true);
  add("}");
  append_range(visible, results);
}

void ScriptWriter::loop() {
  Names operands{random.percent(75) ? ops() : anyHandle()};
  bool consumes = operands[0][1] != 'p' && random.percent(12);
  if (consumes)
    operands[0] = aliasOf(operands[0], /*deduplicate=*/true);
  else if (random.percent(20))
    operands.push_back(anyHandle());
  std::string letters = lettersOf(operands), yields = someResults();
  std::replace(letters.begin(), letters.end(), 'o', 's');
  Names arguments = freshNames(letters), results = freshNames(yields);
  const char *zip = operands.size() > 1 && !risks() ? " with_zip_shortest" : "";
  add(assign(results) + "transform.foreach " + join(operands, ", ") + zip +
      " : " + typesOf(letters) +
      (results.empty() ? "" : " -> " + typesOf(yields)) + " {");
  add("^bb0" + declare(arguments) + ":");
  if (consumes)
    afterConsumer();
  writeBody(arguments, yields, place, /*seesOutside=*/true,
            consumes ? arguments[0] : "");
  add("}");
  append_range(visible, results);
}

void ScriptWriter::foreachMatch() {
  std::string root = random.percent(75) ? functions() : "";
  Names operands{aliasOf(root.empty() ? ops() : root, /*deduplicate=*/true)};
  if (random.percent(30))
    operands.push_back(random.percent(50) ? values() : params());
  std::string letters = "s" + lettersOf(operands).substr(1);
  std::string yields = someResults(), types = typesOf(letters), pairs;
  for (int count = 1 + random.percent(25); count > 0; --count) {
    std::string matcher = writeMatcher(letters, "");
    pairs += (pairs.empty() ? " " : ", ") + matcher + " -> " +
             writeCallee("action", letters, yields, /*consumes=*/false,
                         {/*isConfined=*/true, false, place.depth});
  }
  yields.insert(0, root.empty() ? "o" : "f");
  Names results = freshNames(yields);
  std::string options = random.percent(20) ? "restrict_root " : "";
  // Without this, an action must yield one entity for each result.
  if (random.percent(90))
    options += "flatten_results ";
  add(assign(results) + "transform.foreach_match " + options + "in " +
      join(operands, ", ") + pairs + " : (" + types + ") -> (" +
      typesOf(yields) + ")");
  afterConsumer();
  append_range(visible, results);
}

void ScriptWriter::collect() {
  // A matcher may yield what lies outside the op that it is given.
  if (place.isConfined)
    return find();
  std::string scope = random.percent(75) ? functions() : ops();
  char letter = risks() ? 'v' : random.oneOf({'o', 'o', 'p'});
  std::string matcher = writeMatcher("s", StringRef(&letter, 1));
  forEachOf(scope, letter, [&](const std::string &each) {
    return "transform.collect_matching " + matcher + " in " + each +
           mapping('o', letter);
  });
}

void ScriptWriter::include() {
  // A callee sees nothing else, so one of its arguments holds ops.
  Names operands{anyHandle()};
  if (StringRef("vp").contains(operands[0][1]) || random.percent(40))
    operands.push_back(ops());
  std::string letters = lettersOf(operands), yields = someResults();
  bool consumes = letters[0] != 'p' && random.percent(25);
  if (consumes) {
    operands[0] = aliasOf(operands[0], random.percent(85));
    // Whatever comes after the consumed operand must not overlap with it.
    if (letters[0] != 'v')
      operands.resize(1), letters.resize(1);
  }
  Place inner = place;
  bool suppresses = random.percent(40);
  inner.survivesFailure |= suppresses;
  std::string callee = writeCallee(place.isConfined ? "confined" : "callee",
                                   letters, yields, consumes, inner);
  Names results = freshNames(yields);
  add(assign(results) + "transform.include " + callee + " failures(" +
      (suppresses ? "suppress" : "propagate") + ") (" + join(operands, ", ") +
      ") : (" + typesOf(letters) + ") -> (" + typesOf(yields) + ")");
  if (consumes)
    afterConsumer();
  append_range(visible, results);
}

void ScriptWriter::alternatives() {
  std::string scope = errs() ? ops() : isolatedOps();
  if (scope.empty())
    return sequence();
  scope = aliasOf(scope, /*deduplicate=*/true);
  std::string yields = someOpResults();
  Names results = freshNames(yields);
  add(assign(results) + "transform.alternatives " + scope + " : " + kOpType +
      (results.empty() ? "" : " -> " + typesOf(yields)) + " {");
  for (int left = random.between(1, 3); left > 0; --left) {
    Names arguments = freshNames("f");
    add("^bb0" + declare(arguments) + ":");
    Place inner = place;
    inner.survivesFailure |= left > 1;
    // An alternative may change only its copy of the scope.
    writeBody(arguments, yields, inner, /*seesOutside=*/false);
    add(left > 1 ? "}, {" : "}");
  }
  afterConsumer();
  append_range(visible, results);
}
