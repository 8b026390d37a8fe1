#include "src/targets/conversion/generate/Generate.h"

#include "src/targets/conversion/generate/Payload.h"

#include "llvm/ADT/STLExtras.h"

using namespace rollfuzz;

static OpPick generateOpPick(Palette &palette) {
  Random &random = palette.random;
  if (!random.percent(palette.strayPicks + 15))
    return {};
  using Source = OpSource;
  Source source = random.oneOf(
      {Source::New, Source::New, Source::New, Source::Inner, Source::Parent,
       Source::Def, Source::Def, Source::User, Source::Other, Source::Other});
  // Any op will do, and not just the few that follow the root.
  return {source,
          source == Source::Other ? random.between(0, 15) : random.small(6)};
}

static ValuePick generateValuePick(Palette &palette) {
  Random &random = palette.random;
  using Source = ValueSource;
  Source source =
      random.percent(palette.strayPicks + 10)
          ? random.oneOf({Source::Piece, Source::Original, Source::NewValue,
                          Source::Argument, Source::Scope, Source::Scope})
          : random.oneOf({Source::Operand, Source::New});
  return {source, random.small(6)};
}

/// The later letters are the ones that a target most often allows.
static OpKind generateNewKind(Palette &palette) {
  Random &random = palette.random;
  if (random.percent(palette.casts))
    return OpKind::Cast;
  if (random.percent(4))
    return random.oneOf({OpKind::Graph, OpKind::Const});
  return random.percent(55) ? random.oneOf({OpKind::D, OpKind::E})
                            : palette.letter();
}

void rollfuzz::redrawField(Palette &palette, Action &action, unsigned field) {
  Random &random = palette.random;
  if (field == kOn) {
    action.on = generateOpPick(palette);
  } else if (field == kAt) {
    action.at = generateOpPick(palette);
  } else if (field == kOp) {
    action.op = generateNewKind(palette);
  } else if (field == kState) {
    action.state = palette.state();
    action.fold = palette.fold();
  } else if (field == kTypes) {
    action.types =
        palette.typeList(random.percent(5) ? random.between(0, kMaxListItems)
                                           : random.oneOf({0, 1, 1, 1, 2, 2}));
  } else if (field == kValues) {
    action.values.resize(random.percent(80) + random.small(3));
    for (ValuePick &pick : action.values)
      pick = generateValuePick(palette);
  } else if (field == kIndex) {
    action.index = random.below(random.oneOf({1, 5, 25, 625}));
  } else if (field == kCancel) {
    action.cancel = random.percent(25);
  } else if (field == kConverter) {
    action.converter.reset();
    if (random.percent(25))
      action.converter = random.between(0, kMaxConverters);
  }
}

Action rollfuzz::generateAction(Palette &palette, bool finishing) {
  const ActionRow &row = palette.action(finishing);
  Action action{row.name.str()};
  unsigned fields = row.flags & ~(finishing ? kOn | kCancel : 0);
  for (unsigned field = kOn; field <= kConverter; field <<= 1)
    if (fields & field)
      redrawField(palette, action, field);
  if (!finishing && palette.random.percent(palette.sizes.isLarge ? 25 : 2))
    action.repeat = palette.random.between(1, palette.sizes.repeats);
  // In the middle of a pattern, what would end it is mostly aimed elsewhere.
  if ((row.flags & kNotOnRoot) ||
      (!finishing && (row.flags & kFinishes) && (row.flags & kOn) &&
       palette.random.percent(70)))
    while (action.on.source == OpSource::Root)
      redrawField(palette, action, kOn);
  // An action on two ops has little to do if they are the same.
  while ((row.flags & kOn) && (row.flags & kAt) &&
         action.on.source == OpSource::Root &&
         action.at.source == OpSource::Root && palette.random.percent(90))
    redrawField(palette, action,
                finishing ? kAt : palette.random.oneOf({kOn, kAt}));
  return action;
}

static std::optional<int> generateConverterChoice(Random &random,
                                                  const Case &input) {
  if (input.converters.empty() || random.percent(15))
    return std::nullopt;
  return random.below(input.converters.size());
}

static OpKind generateRoot(Palette &palette, const Case &input) {
  Random &random = palette.random;
  llvm::SmallVector<OpKind, 32> kinds;
  for (const PlainOp &op : input.payload.ops)
    kinds.push_back(op.kind);
  for (const PatternRecipe &pattern : input.patterns)
    for (const Action &action : pattern.actions)
      if (findAction(action.name)->flags & kOp)
        kinds.push_back(action.op);
  llvm::erase_if(kinds, [&](OpKind kind) {
    return input.target.of(kind).legality == Legality::Legal;
  });
  return kinds.empty() ? palette.letter() : random.oneOf(kinds);
}

PatternRecipe rollfuzz::generatePattern(Palette &palette, const Case &input) {
  Random &random = palette.random;
  PatternRecipe pattern;
  if (!random.percent(6))
    pattern.root = generateRoot(palette, input);
  if (random.percent(10))
    pattern.when = random.below(kStateCount);
  pattern.benefit = 1 + random.small(3);
  pattern.plain = random.percent(6);
  if (!pattern.plain)
    pattern.converter = generateConverterChoice(random, input);
  if (kIsModernMlir && !pattern.plain) {
    pattern.oneToOne = random.percent(8);
    // Compiling PDL takes as long as several cases do.
    if (random.below(400) == 0)
      pattern.pdl = random.oneOf({Pdl::Ranges, Pdl::Singles});
  }
  pattern.recursive = random.percent(palette.sizes.recursion);
  pattern.asks = pattern.converter && random.percent(5);
  if (random.percent(palette.declarations))
    pattern.generates = palette.letter();
  if (pattern.generates && random.percent(40))
    pattern.alsoGenerates = palette.letter();
  // Long patterns find faults sooner, but would make a large case crawl.
  int mostActions = palette.sizes.isLarge ? random.oneOf({1, 3, 6})
                                          : random.oneOf({3, 10, 16});
  for (int count = random.between(0, mostActions); count > 0; --count)
    pattern.actions.push_back(generateAction(palette, /*finishing=*/false));
  if (random.percent(85))
    pattern.actions.push_back(generateAction(palette, /*finishing=*/true));
  if (random.percent(10))
    pattern.actions.push_back(generateAction(palette, /*finishing=*/false));
  if (int count = pattern.actions.size(); random.percent(48))
    pattern.rehearse =
        random.percent(50) ? count + 1 : random.between(0, count);
  return pattern;
}

std::optional<Types> rollfuzz::generateRule(Palette &palette) {
  if (palette.random.percent(5))
    return std::nullopt;
  return palette.typeList(palette.random.oneOf({0, 1, 1, 1, 1, 1, 1, 2, 2, 3}));
}

ConverterRecipe rollfuzz::generateConverter(Palette &palette) {
  Random &random = palette.random;
  ConverterRecipe converter;
  for (TypeKind type : palette.types)
    if (random.percent(55))
      converter.rules[static_cast<size_t>(type)] = generateRule(palette);
  for (Materializer *materializer : {&converter.source, &converter.target})
    if (random.percent(8))
      *materializer =
          random.oneOf({Materializer::Fails, Materializer::Missing});
  if (random.percent(20))
    converter.style = kIsModernMlir && random.percent(50) ? RuleStyle::ByValue
                                                          : RuleStyle::Sparse;
  converter.keepsOdd = kIsModernMlir && random.percent(10);
  converter.flattens = !converter.hasRuleForValues() &&
                       llvm::is_contained(palette.types, TypeKind::Tuple) &&
                       random.percent(60);
  return converter;
}

LegalityRule rollfuzz::generateLegality(Palette &palette, OpKind kind) {
  Random &random = palette.random;
  LegalityRule rule{Legality::Legal};
  if (kind <= OpKind::B)
    rule.legality = random.oneOf({Legality::Illegal, Legality::Unknown,
                                  Legality::Unknown, Legality::ByTypes});
  if (kind == OpKind::Func)
    rule.legality = Legality::ByTypes;
  int chanceOfAny = kind == OpKind::E || kind == OpKind::Top ? 8 : 35;
  // With rollback off, a new op that cannot be legalized ends the run.
  if (palette.noRollback && kind >= OpKind::D)
    chanceOfAny /= 4;
  if (kind == OpKind::Const || random.percent(chanceOfAny))
    rule.legality =
        random.oneOf({Legality::Unknown, Legality::Illegal, Legality::ByState,
                      Legality::ByState, Legality::ByState, Legality::ByTypes});
  if (kind <= OpKind::Graph && random.percent(palette.recursiveRules))
    rule.recursive = random.oneOf({Recursion::Always, Recursion::WithoutNote});
  rule.vetoesNote = rule.legality >= Legality::ByState && random.percent(15);
  rule.vetoesParent =
      rule.legality >= Legality::ByState && random.percent(palette.regions / 2);
  return rule;
}

void rollfuzz::redrawFallback(Palette &palette, TargetRecipe &target) {
  Random &random = palette.random;
  for (Legality *rule : {&target.dialect, &target.others})
    *rule = static_cast<Legality>(
        random.percent(35) ? random.below(kLegalityNames.size()) : 0);
  target.layered = random.percent(50);
}

ReuseChoice rollfuzz::generateReuse(Random &random) {
  ReuseChoice reuse{random.oneOf(
      {ReusePolicy::BySize, ReusePolicy::OneClass, ReusePolicy::Aimed})};
  if (random.percent(30))
    reuse.passOver = random.next() & random.next();
  return reuse;
}

Options rollfuzz::generateOptions(Palette &palette) {
  Random &random = palette.random;
  Options options;
  options.mode = random.percent(5)    ? Mode::Analysis
                 : random.percent(30) ? Mode::Full
                                      : Mode::Partial;
  options.listener = random.percent(30);
  options.detached = random.percent(15);
  options.threads = random.percent(15);
  options.noSets = random.percent(10);
  options.misuse = palette.misuse;
  options.large = palette.sizes.isLarge;
  if (kIsModernMlir) {
    if (random.percent(20))
      options.folding = random.oneOf({Folding::After, Folding::Never});
    options.keepCasts = random.percent(30);
    options.labelCasts = random.percent(5);
    options.noRollback = palette.noRollback;
    if (random.percent(options.mode == Mode::Analysis ? 40 : 10))
      options.roots = random.below(kMaxNumber + 1) & random.next();
    options.reachesOut = options.roots && random.percent(50);
    options.reconcile =
        (options.keepCasts || palette.casts) && random.percent(50);
  }
  options.twin = random.oneOf({Twin::None, Twin::None, Twin::Reuse, Twin::Reuse,
                               Twin::Skipped, Twin::NoRollback, Twin::Heap});
  // Addresses are freed all along in this mode, and nothing is there to skip.
  if (options.noRollback &&
      (options.twin == Twin::Skipped || options.twin == Twin::NoRollback))
    options.twin = Twin::Reuse;
  if (options.twin == Twin::Reuse)
    options.reuse = generateReuse(random);
  return options;
}

/// A plain lowering as the last resort, so that conversions often succeed.
static void addLowering(Palette &palette, Case &input, OpKind kind) {
  PatternRecipe &pattern = input.patterns.emplace_back();
  pattern.root = kind;
  pattern.converter = generateConverterChoice(palette.random, input);
  if (kind == OpKind::Func) {
    pattern.actions.push_back({"convert-function"});
    pattern.actions.back().index = palette.random.below(2);
    return;
  }
  pattern.actions.push_back({"convert"});
  pattern.actions.back().op = OpKind::E;
}

Case rollfuzz::generateCase(Random &random) {
  Palette palette(random);
  Case input;
  input.options = generateOptions(palette);
  input.payload = generatePayload(palette);
  for (int count = random.oneOf({0, 1, 1, 2, 2, 2, 3}); count > 0; --count)
    input.converters.push_back(generateConverter(palette));
  for (size_t kind = 0; kind < static_cast<size_t>(OpKind::Bridge); ++kind)
    input.target.ops[kind] =
        generateLegality(palette, static_cast<OpKind>(kind));
  if (random.percent(25))
    redrawFallback(palette, input.target);

  for (int count = random.between(2, 6); count > 0; --count)
    input.patterns.push_back(generatePattern(palette, input));
  int lowerings = palette.noRollback ? 100 : random.oneOf({0, 60, 100});
  for (size_t index = 0; index < kOpNames.size(); ++index) {
    auto kind = static_cast<OpKind>(index);
    bool occurs = llvm::any_of(
        input.payload.ops, [&](const PlainOp &op) { return op.kind == kind; });
    // With rollback off, the patterns' own ops need a way out too.
    if (input.target.of(kind).legality != Legality::Legal &&
        (occurs || (palette.noRollback && kind < OpKind::E)) &&
        random.percent(lowerings))
      addLowering(palette, input, kind);
  }
  return input;
}
