#include "src/targets/conversion/case/Reader.h"

#include "src/targets/conversion/case/FieldReader.h"
#include "src/targets/conversion/case/Fields.h"
#include "src/targets/conversion/case/FunctionAttributes.h"
#include "src/targets/conversion/case/Import.h"
#include "src/targets/conversion/case/RecipeDialect.h"
#include "src/targets/conversion/case/Scopes.h"
#include "src/targets/conversion/case/TextLimits.h"

#include "mlir/AsmParser/AsmParser.h"
#include "mlir/AsmParser/AsmParserState.h"
#include "mlir/IR/AsmState.h"
#include "mlir/IR/Verifier.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/SourceMgr.h"

using namespace mlir;
using namespace rollfuzz;

/// A context never forgets an attribute, so the reader's is renewed now and
/// then.
static MLIRContext &readerContext() {
  constexpr unsigned kReadsPerContext = 1000;
  static MLIRContext *context = nullptr;
  static unsigned reads = 0;
  if (reads++ % kReadsPerContext == 0) {
    delete context;
    context = new MLIRContext(MLIRContext::Threading::DISABLED);
    context->loadDialect<PayloadDialect, recipe::RecipeDialect>();
    context->printOpOnDiagnostic(false);
  }
  return *context;
}

namespace {
/// Turns parsed ops into a case. Errors are emitted at the ops' locations.
class CaseBuilder {
public:
  CaseBuilder(MLIRContext &context, function_ref<bool(StringRef)> isAction)
      : payload(*context.getLoadedDialect<PayloadDialect>()),
        isAction(isAction) {}

  LogicalResult readRecipe(recipe::CaseOp op) {
    if (op.getVersion() != kFormatVersion)
      return emitError(op.getLoc()) << "unknown format version";
    if (failed(readFields(op, result.options)))
      return failure();
    for (Operation &part : op.getBody().getOps())
      if (failed(readPart(&part)))
        return failure();
    for (auto [pattern, source] :
         llvm::zip(result.patterns, op.getBody().getOps<recipe::PatternOp>()))
      if (pattern.converter &&
          static_cast<size_t>(*pattern.converter) >= result.converters.size())
        return emitError(source.getLoc())
               << "there is no converter " << *pattern.converter;
    return success();
  }

  /// `traits` has each op's traits, in reading order, as they were written.
  LogicalResult readPayload(Operation *top, ArrayRef<Traits> traits) {
    ImportedIR imported = importIR(payload, top);
    imported.ir.isLarge = result.options.large;
    if (size_t most = imported.ir.limits().payloadOps;
        imported.ops.size() > most)
      return refuseOneMore(imported.ops[most], most, "ops");
    if (Violation violation = Scopes(imported.ir).findViolation())
      return emitError(imported.ops[violation.op]->getLoc()) << violation.rule;
    result.payload = std::move(imported.ir);
    for (auto [op, written] : llvm::zip(result.payload.ops, traits))
      if (written.location != kNone)
        op.traits.location = written.location;
    return success();
  }

  LogicalResult checkPayloadOp(Operation *op) const {
    if (!payload.kindOf(op))
      return emitError(op->getLoc()) << op->getName() << " is no payload op";
    SmallVector<Type> types(op->getResultTypes());
    for (Region &region : op->getRegions())
      for (Block &block : region)
        llvm::append_range(types, block.getArgumentTypes());
    for (Type type : types)
      if (!payload.kindOf(type))
        return emitError(op->getLoc()) << type << " is no payload type";
    FieldReader attributes(op, payload);
    if (payload.kindOf(op) == OpKind::Func)
      if (const char *problem = checkFunctionAttributes(payload, op))
        return emitError(op->getLoc()) << problem;
    if (auto callee = op->getAttrOfType<FlatSymbolRefAttr>("callee");
        callee && callee.getValue() != kFunctionName)
      return emitError(op->getLoc()) << "'callee' must be @" << kFunctionName;
    int note = 0;
    attributes("note", note, UINT8_MAX);
    return attributes.finish();
  }

  const PayloadDialect &payload;
  Case result;

private:
  template <typename Part>
  LogicalResult readFields(Operation *op, Part &part) {
    FieldReader reader(op, payload);
    visitFields(part, reader);
    return reader.finish();
  }

  static LogicalResult refuseOneMore(Operation *op, size_t limit,
                                     const char *things) {
    return emitError(op->getLoc())
           << "more than the limit of " << limit << " " << things;
  }

  /// The later rule counts, since the first release let it.
  void noteOverrides(Operation *rule, StringRef subject) {
    auto lineOf = [](Operation *op) {
      return cast<FileLineColLoc>(op->getLoc()).getLine();
    };
    for (NamedAttribute field : rule->getDiscardableAttrs()) {
      Operation *earlier =
          std::exchange(ruleFor[{subject, field.getName()}], rule);
      if (earlier && earlier->getAttr(field.getName()) != field.getValue())
        result.overridden.push_back(llvm::formatv(
            "overridden: two rules for {0} contradict each other, and `{1}` on "
            "line {2} counts, not the one on line {3}",
            subject, field.getName().strref(), lineOf(rule), lineOf(earlier)));
    }
  }

  LogicalResult readPart(Operation *op) {
    if (auto pattern = dyn_cast<recipe::PatternOp>(op))
      return readPattern(pattern);
    if (isa<recipe::FallbackOp>(op)) {
      noteOverrides(op, "the fallback");
      return readFields(op, result.target);
    }
    if (isa<recipe::ConverterOp>(op))
      return result.converters.size() == kMaxConverters
                 ? refuseOneMore(op, kMaxConverters, "converters")
                 : readFields(op, result.converters.emplace_back());
    auto legality = dyn_cast<recipe::LegalityOp>(op);
    if (!legality)
      return emitError(op->getLoc()) << op->getName() << " is not a recipe op";
    const auto *name = llvm::find(kOpNames, legality.getSubject());
    if (name == kOpNames.end())
      return emitError(op->getLoc())
             << "'" << legality.getSubject() << "' is no payload op";
    noteOverrides(op, *name);
    return readFields(op, result.target.ops[name - kOpNames.begin()]);
  }

  LogicalResult readPattern(recipe::PatternOp op) {
    if (result.patterns.size() == kMaxPatterns)
      return refuseOneMore(op, kMaxPatterns, "patterns");
    PatternRecipe &pattern = result.patterns.emplace_back();
    for (Operation &step : op.getBody().getOps()) {
      auto action = dyn_cast<recipe::DoOp>(step);
      if (!action)
        return emitError(step.getLoc()) << "a pattern holds only rollfuzz.do";
      if (!isAction(action.getAction()))
        return emitError(step.getLoc())
               << "unknown action '" << action.getAction() << "'";
      if (pattern.actions.size() == kMaxActions)
        return refuseOneMore(action, kMaxActions, "actions");
      pattern.actions.push_back({action.getAction().str()});
      if (failed(readFields(action, pattern.actions.back())))
        return failure();
    }
    return readFields(op, pattern);
  }

  function_ref<bool(StringRef)> isAction;
  /// The latest rule that has set a field for a subject.
  DenseMap<std::pair<StringRef, StringAttr>, Operation *> ruleFor;
};
} // namespace

/// MLIR takes fields with no `attributes` before them for a region, and that
/// word anywhere else for an op. Either way it speaks of a missing dialect.
static void explainKeyword(StringRef text, unsigned line, std::string &cause) {
  static const llvm::Regex kFieldsAsRegion(
      "(rollfuzz\\.pattern|version +[0-9]+)[[:space:]]*\\{[[:space:]]*"
      "([a-z_]+)[[:space:]]*[=,}]");
  SmallVector<StringRef, 3> match;
  for (StringRef rest = text; kFieldsAsRegion.match(rest, &match);
       rest = text.substr(match[0].end() - text.begin()))
    if (1 + std::count(text.begin(), match[2].begin(), '\n') == line)
      cause = ("expected the word `attributes` before the fields, as in `" +
               match[1] + " attributes {" + match[2] + " ...} {`")
                  .str();
  if (StringRef(cause).contains("custom op 'attributes'"))
    cause =
        "only rollfuzz.case and rollfuzz.pattern take the word `attributes`";
}

/// An op that ODS defines passes over a property that it lacks. `text` starts
/// at the op's name.
static StringRef findUnknownProperty(StringRef text) {
  size_t opening = text.find_first_of("{:");
  if (opening == StringRef::npos ||
      !text.take_front(opening).rtrim().ends_with("<"))
    return "";
  for (StringRef entry :
       llvm::split(text.substr(opening + 1).split('}').first, ','))
    if (StringRef name = entry.split('=').first.trim().trim('"');
        !llvm::is_contained({"callee", "fold", "state"}, name))
      return name;
  return "";
}

static LogicalResult buildCase(Block &parsed, llvm::SourceMgr &source,
                               const AsmParserState &positions,
                               CaseBuilder &builder) {
  MLIRContext *context = builder.payload.getContext();
  auto lineAt = [&](llvm::SMLoc position) {
    return FileLineColLoc::get(context, "", source.FindLineNumber(position), 1);
  };
  // Written locations are data. Errors need lines, which take their place.
  SmallVector<Traits> written;
  parsed.walk<WalkOrder::PreOrder>([&](Operation *op) {
    if (builder.payload.kindOf(op))
      written.push_back(builder.payload.traitsOf(op));
    if (const auto *definition = positions.getOpDef(op))
      op->setLoc(lineAt(definition->loc.Start));
  });

  Location end = lineAt(llvm::SMLoc::getFromPointer(
      source.getMemoryBuffer(source.getMainFileID())->getBufferEnd() - 1));
  if (parsed.empty() || !isa<recipe::CaseOp>(parsed.front()))
    return emitError(parsed.empty() ? end : parsed.front().getLoc())
           << "a case starts with rollfuzz.case";
  if (parsed.getOperations().size() != 2)
    return emitError(end) << "expected one rf.top after the recipe";
  for (Operation &op : parsed)
    if (op.getNumOperands() + op.getNumResults() + op.getNumSuccessors() > 0)
      return emitError(op.getLoc()) << "a top-level op stands by itself";
  if (failed(verify(&parsed.front())) ||
      failed(builder.readRecipe(cast<recipe::CaseOp>(parsed.front()))))
    return failure();
  WalkResult checked = parsed.back().walk([&](Operation *op) -> WalkResult {
    if (failed(builder.checkPayloadOp(op)))
      return failure();
    const auto *definition = positions.getOpDef(op);
    StringRef unknown =
        definition ? findUnknownProperty(definition->loc.Start.getPointer())
                   : "";
    if (unknown.empty())
      return success();
    return emitError(op->getLoc())
           << "unknown property or value \"" << unknown << '"';
  });
  if (checked.wasInterrupted() || failed(verify(&parsed.back())))
    return failure();
  return builder.readPayload(&parsed.back(), written);
}

llvm::Expected<Case>
rollfuzz::readCase(StringRef text, StringRef file,
                   function_ref<bool(StringRef)> isAction) {
  text.consume_front("\xEF\xBB\xBF");
  if (llvm::Error error = checkTextLimits(text, file))
    return std::move(error);

  MLIRContext &context = readerContext();
  unsigned line = 1;
  std::string cause;
  ScopedDiagnosticHandler handler(&context, [&](Diagnostic &diagnostic) {
    if (!cause.empty())
      return;
    cause = diagnostic.str();
    if (auto position = dyn_cast<FileLineColLoc>(diagnostic.getLocation()))
      line = position.getLine();
  });

  llvm::SourceMgr source;
  source.AddNewSourceBuffer(llvm::MemoryBuffer::getMemBufferCopy(text), {});
  Block parsed;
  AsmParserState positions;
  CaseBuilder builder(context, isAction);
  ParserConfig config(&context, /*verifyAfterParse=*/false);
  if (failed(parseAsmSourceFile(source, &parsed, config, &positions))) {
    explainKeyword(text, line, cause);
    return errorAt(file, line, cause);
  }
  if (failed(buildCase(parsed, source, positions, builder)))
    return errorAt(file, line, cause);
  return std::move(builder.result);
}
