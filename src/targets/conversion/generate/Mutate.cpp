#include "src/targets/conversion/generate/Mutate.h"

#include "src/targets/conversion/case/Edits.h"
#include "src/targets/conversion/generate/Generate.h"
#include "src/targets/conversion/generate/Payload.h"

using namespace rollfuzz;

/// Past these, a case costs more time than its size earns.
static constexpr size_t kComfortableOps = 28;
static constexpr size_t kComfortablePatterns = 12;
static constexpr size_t kComfortableActions = 18;

template <typename Item>
static void insertSomewhere(Random &random, std::vector<Item> &items, Item item,
                            size_t limit) {
  if (items.size() >= limit)
    random.oneOf(items) = std::move(item);
  else
    items.insert(items.begin() + random.below(items.size() + 1),
                 std::move(item));
}

template <typename Item>
static void eraseSomewhere(Random &random, std::vector<Item> &items) {
  if (!items.empty())
    items.erase(items.begin() + random.below(items.size()));
}

static void changeOp(Palette &palette, PlainIR &ir, Id id) {
  Random &random = palette.random;
  PlainOp &op = ir.ops[id];
  if (random.percent(40) && !ir.values.empty())
    random.oneOf(ir.values).type = palette.type();
  else if (random.percent(50) && op.kind <= OpKind::E)
    op.kind = palette.letter();
  else if (op.kind != OpKind::Cast)
    op.traits = {palette.state(), palette.fold(), op.traits.note,
                 kNone,           op.traits.head, op.traits.calls};
}

static void mutatePayload(Palette &palette, Case &input) {
  Random &random = palette.random;
  PlainIR ir = input.payload;
  Id op = random.below(ir.ops.size());
  Id region = random.between(1, ir.regions.size() - 1);
  switch (random.below(ir.ops.size() < kComfortableOps ? 9 : 5)) {
  case 0:
    ir.unlinkOp(op);
    break;
  case 1:
  case 2:
    rewireRandomOp(palette, ir);
    break;
  case 3:
    changeOp(palette, ir, op);
    break;
  case 4:
    if (!ir.values.empty())
      removeValue(ir, random.below(ir.values.size()));
    break;
  case 5:
    insertRandomBlock(palette, ir, region);
    break;
  default:
    insertRandomOp(palette, ir);
  }
  if (tidyPayload(ir))
    input.payload = std::move(ir);
}

static void mutateActions(Palette &palette, Case &input) {
  Random &random = palette.random;
  std::vector<Action> &actions = random.oneOf(input.patterns).actions;
  if (actions.empty() || random.percent(40))
    return insertSomewhere(random, actions, generateAction(palette, false),
                           kComfortableActions);
  Action &action = random.oneOf(actions);
  switch (random.below(8)) {
  case 0:
    return eraseSomewhere(random, actions);
  case 1:
    return std::swap(action, random.oneOf(actions));
  case 2:
    action = generateAction(palette, &action == &actions.back());
    return;
  case 3:
    return insertSomewhere(random, actions, action, kComfortableActions);
  default:
    for (unsigned field = kOn; field <= kConverter; field <<= 1)
      if ((findAction(action.name)->flags & field) && random.percent(35))
        redrawField(palette, action, field);
  }
}

static void mutatePatternHeader(Palette &palette, Case &input) {
  Random &random = palette.random;
  PatternRecipe &pattern = random.oneOf(input.patterns);
  PatternRecipe fresh = generatePattern(palette, input);
  switch (random.below(6)) {
  case 0:
    pattern.root = fresh.root;
    pattern.when = fresh.when;
    return;
  case 1:
    pattern.benefit = fresh.benefit;
    pattern.recursive = fresh.recursive;
    pattern.generates = fresh.generates;
    pattern.alsoGenerates = fresh.alsoGenerates;
    return;
  case 2:
  case 3:
    pattern.converter = fresh.converter;
    pattern.plain = fresh.plain;
    pattern.oneToOne = fresh.oneToOne;
    pattern.pdl = fresh.pdl;
    pattern.asks = fresh.asks;
    return;
  default:
    pattern.rehearse = random.between(0, pattern.actions.size() + 1);
    if (random.percent(50))
      pattern.rehearse = pattern.actions.size() + 1;
    else if (random.percent(40))
      pattern.rehearse.reset();
  }
}

static void mutatePatternList(Palette &palette, Case &input) {
  Random &random = palette.random;
  if (input.patterns.size() > 1 && random.percent(30))
    return eraseSomewhere(random, input.patterns);
  bool copies = !input.patterns.empty() && random.percent(35);
  insertSomewhere(random, input.patterns,
                  copies ? random.oneOf(input.patterns)
                         : generatePattern(palette, input),
                  kComfortablePatterns);
}

static void mutateConverters(Palette &palette, Case &input) {
  Random &random = palette.random;
  if (input.converters.empty() ||
      (input.converters.size() < kMaxConverters && random.percent(20)))
    input.converters.push_back(generateConverter(palette));
  else if (random.percent(20))
    random.oneOf(input.converters) = generateConverter(palette);
  else
    random.oneOf(input.converters).rules[static_cast<size_t>(palette.type())] =
        generateRule(palette);
}

static void mutateTarget(Palette &palette, Case &input) {
  size_t kind = palette.random.below(static_cast<size_t>(OpKind::Bridge));
  input.target.ops[kind] = generateLegality(palette, static_cast<OpKind>(kind));
  if (palette.random.percent(20))
    redrawFallback(palette, input.target);
}

static void mutateOptions(Palette &palette, Case &input) {
  Options fresh = generateOptions(palette);
  if (palette.random.percent(50)) {
    fresh.large = input.options.large;
    input.options = fresh;
    return;
  }
  input.options.twin = fresh.twin;
  input.options.reuse = fresh.reuse;
}

void rollfuzz::mutateCase(Case &input, Random &random) {
  Palette palette(random, input);
  if (input.patterns.empty())
    mutatePatternList(palette, input);
  // One change alone often hits a part of the case that never runs.
  for (int count = 2 + random.small(3); count > 0; --count)
    random.oneOf({mutateActions, mutateActions, mutateActions, mutateActions,
                  mutatePayload, mutatePayload, mutatePatternHeader,
                  mutatePatternList, mutateConverters, mutateTarget,
                  mutateOptions})(palette, input);
}

void rollfuzz::addMisuse(Case &input, Random &random) {
  if (input.options.noRollback)
    return;
  input.options.misuse = true;
  llvm::ArrayRef<ActionRow> rows = misuseActions();
  Action action{rows[random.below(rows.size())].name.str()};
  for (PatternRecipe &pattern : input.patterns)
    if (random.percent(60))
      insertSomewhere(random, pattern.actions, action, kComfortableActions);
}

void rollfuzz::crossCases(Case &input, const Case &donor, Random &random) {
  if (random.percent(25)) {
    input.payload = donor.payload;
    input.options.large = donor.options.large;
  } else if (random.percent(15) || donor.patterns.empty()) {
    input.converters = donor.converters;
    input.target = donor.target;
  } else {
    for (int count = 1 + random.small(2); count > 0; --count)
      insertSomewhere(random, input.patterns, random.oneOf(donor.patterns),
                      kComfortablePatterns);
  }
  for (PatternRecipe &pattern : input.patterns) {
    if (input.converters.empty())
      pattern.converter.reset();
    else if (pattern.converter)
      *pattern.converter %= input.converters.size();
  }
}
