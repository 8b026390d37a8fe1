// What a correct driver gives, by the model or by the input.

#include "src/driver/known/UncachedFailure.h"
#include "src/targets/conversion/case/Legality.h"
#include "src/targets/conversion/case/Printer.h"
#include "src/targets/conversion/export/Spelling.h"
#include "src/targets/conversion/export/TestFile.h"
#include "src/targets/conversion/oracle/DataFlow.h"

using namespace llvm;
using namespace rollfuzz;
using namespace rollfuzz::exporter;

namespace {
/// The model's side of `Outline` in helpers/Outline.inc.
class ModelOutline {
public:
  explicit ModelOutline(const PlainIR &model) : model(model) {
    number(PlainIR::kOuterBlock);
  }

  void writeBlock(raw_ostream &out, Id block, int indent) const {
    for (Id id : opsIn(block)) {
      writeOp(out.indent(indent), id);
      for (Id region : idsOf(model.ops[id].regions)) {
        out.indent(indent + 2) << "region\n";
        for (Id inner : model.blocksIn(region)) {
          out.indent(indent + 2)
              << blockName(inner) << '('
              << typesOf(model.blocks[inner].arguments) << ")\n";
          writeBlock(out, inner, indent + 4);
        }
      }
    }
  }

  void writeUses(raw_ostream &out) const {
    for (Id op : ops) {
      for (auto [index, value] :
           enumerate(model.list(model.ops[op].operands))) {
        Sources sources;
        addSources(model, value, sources);
        out << "  EXPECT_TRUE(output."
            << (sources.partial ? "readsPartOf(" : "reads(")
            << stringLiteral(opName(op)) << ", /*operand=*/" << index << ", "
            << braced(sources.ids,
                      [&](Id id) { return stringLiteral(sourceName(id)); })
            << "));\n";
      }
    }
  }

private:
  Ids opsIn(Id block) const {
    Ids own = model.opsIn(block);
    erase_if(own, [&](Id id) {
      return model.ops[id].erased || model.ops[id].kind == OpKind::Cast ||
             model.ops[id].kind == OpKind::Bridge;
    });
    return own;
  }

  void number(Id block) {
    for (Id op : opsIn(block)) {
      ops.push_back(op);
      for (Id region : idsOf(model.ops[op].regions)) {
        for (Id inner : model.blocksIn(region)) {
          blocks.push_back(inner);
          number(inner);
        }
      }
    }
  }

  std::string opName(Id op) const {
    return "%" + itostr(find(ops, op) - ops.begin());
  }
  std::string blockName(Id block) const {
    return "^" + itostr(find(blocks, block) - blocks.begin());
  }
  std::string typesOf(Span values) const {
    return typeNames(model.typesOf(idsOf(values)));
  }

  std::string sourceName(Id id) const {
    if (id == Sources::kNothing)
      return "nothing";
    const PlainValue &value = model.values[id];
    if (value.op != kNone)
      return opName(value.op) + "#" +
             itostr(id - model.ops[value.op].results.first);
    return blockName(value.block) + "#" +
           itostr(id - model.blocks[value.block].arguments.first);
  }

  void writeOp(raw_ostream &out, Id id) const {
    const PlainOp &op = model.ops[id];
    out << opName(id) << " = " << nameIn(kOpNames, op.kind) << '('
        << typeNames(model.typesOf(model.list(op.operands))) << ") -> ("
        << typesOf(op.results) << ')';
    for (Id successor : model.list(op.successors))
      out << " to " << blockName(successor);
    if (op.traits.state)
      out << " state " << int{op.traits.state};
    if (op.traits.fold != Fold::None)
      out << " fold " << nameIn(kFoldNames, op.traits.fold);
    if (op.traits.note)
      out << " note " << int{op.traits.note};
    const FunctionHead &head = op.traits.head;
    if (op.kind == OpKind::Func)
      out << " from (" << typeNames(head.inputs.unpacked()) << ") to ("
          << typeNames(head.outputs.unpacked()) << ')';
    for (size_t index = 0; index < PackedTypes::kCapacity; ++index)
      if (head.isMarked(index))
        out << " marks " << index;
    out << " loc(\"op" << op.traits.location << "\")\n";
  }

  const PlainIR &model;
  /// In reading order.
  Ids ops, blocks;
};
} // namespace

static void expectModel(raw_ostream &out, const PlainIR &model) {
  ModelOutline outline(model);
  out << "  // What the surviving patterns asked for, with casts looked "
         "through.\n  Outline output(root);\n";
  // In a graph region, the patterns' own casts may form a cycle.
  if (any_of(model.liveOps(),
             [&](Id op) { return model.ops[op].kind == OpKind::Cast; }))
    out << "  output.allowsCycles = true;\n";
  out << "  ASSERT_EQ(output.text, R\"(\n";
  outline.writeBlock(out, PlainIR::kOuterBlock, 0);
  out << ")\");\n";
  outline.writeUses(out);
}

/// A correct driver does not stop where this one did, so the model does not say
/// what it gives.
static void expectLegality(raw_ostream &out, const Scenario &scenario) {
  const PlainIR &model = *scenario.recording.output;
  Ids sheltered;
  const Options &options = scenario.input.options;
  for (Id op : model.liveOps())
    if (model.ops[op].sheltered ||
        (options.noSets && options.mode == Mode::Partial &&
         standingOf(scenario.input, model, op) == Standing::Unknown))
      sheltered.push_back(model.ops[op].traits.location);
  // With rollback off, a failure leaves the ops that it did not get to.
  out << (scenario.allowsRollback ? "" : "  if (succeeded(result))\n  ")
      << "  expectLegalized(root, target, "
      << (scenario.input.options.mode == Mode::Partial ? "reported" : "{}")
      << ", /*exempt=*/" << braced(sheltered, locationLiteral) << ");\n";
}

/// What the outline, which looks through casts, does not show.
static void expectConclusion(raw_ostream &out, const Scenario &scenario) {
  const Options &options = scenario.input.options;
  if (scenario.showsOutcome("status"))
    out << "  EXPECT_EQ(failed(result), errors.count > 0);\n";
  if (scenario.showsOutcome("marker-left"))
    out << "  EXPECT_LE(countMarkers(root), " << int{options.labelCasts}
        << "u);\n";
  if (const std::optional<PlainIR> &model = scenario.recording.output;
      model && scenario.showsOutcome("materialization")) {
    OpKind unwanted = options.keepCasts ? OpKind::Bridge : OpKind::Cast;
    out << "  if (succeeded(result)) {\n    EXPECT_LE(countOps(root, "
        << opLiteral(unwanted) << "), "
        << count_if(model->liveOps(),
                    [&](Id op) { return model->ops[op].kind == unwanted; })
        << ");\n  }\n";
  }
}

/// The recorded patterns went on from an answer that a sound converter does not
/// give, so the model does not say what the output should be.
static void expectFailingRules(raw_ostream &out, const Case &input) {
  out << "  SmallVector<Type> converted;\n";
  for (auto [number, recipe] : enumerate(input.converters))
    for (size_t index = 0; index < recipe.rules.size(); ++index)
      if (auto type = static_cast<TypeKind>(index); !recipe.convert(type))
        out << "  EXPECT_TRUE(failed(converter" << number << ".convertType("
            << typeExpression(type, "builder") << ", converted)));\n";
}

std::string exporter::writeExpectations(const Scenario &scenario) {
  const Recording &recording = scenario.recording;
  std::string text;
  raw_string_ostream out(text);
  bool leftIllegal = scenario.showsOutcome("op-not-legalized");
  bool gaveUp = scenario.finding.trigger ==
                nameIn(kTriggerExplanations, Trigger::ConversionFailed);
  if (recording.output && scenario.allowsRollback && (leftIllegal || gaveUp))
    out << "  // A sound driver may refuse the conversion.\n"
           "  if (failed(result) && printAll(root) == before)\n"
           "    return root->erase();\n";
  if (scenario.finding.signature == known::kUncachedFailure)
    expectFailingRules(out, scenario.input);
  else if (recording.output && leftIllegal)
    expectLegality(out, scenario);
  else if (recording.output)
    expectModel(out, *recording.output);
  else if (recording.ended && scenario.input.options.mode == Mode::Analysis)
    out << "  ASSERT_EQ(printAll(root), before);\n";
  else if (recording.ended)
    out << "  if (failed(result)) {\n"
           "    ASSERT_EQ(printAll(root), before);\n  }\n";
  expectConclusion(out, scenario);
  out << "  ASSERT_TRUE(succeeded(verify(root)));\n";
  if (scenario.input.options.reconcile)
    out << "  expectReconciled(root);\n";
  return text;
}
