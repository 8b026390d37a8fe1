#include "src/targets/pass/run/Pipeline.h"

#include "src/support/Files.h"
#include "src/targets/pass/run/Host.h"
#include "src/targets/pass/run/Text.h"

#include "mlir/IR/BuiltinOps.h"
#include "mlir/Parser/Parser.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Pass/PassRegistry.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::passes;

/// The name and the value; both are empty for a word that is no flag.
static std::pair<StringRef, StringRef> splitFlag(StringRef word) {
  return (word.starts_with("-") ? word.ltrim('-') : "").split('=');
}

static bool isPipelineFlag(StringRef name) {
  return name == "pass-pipeline" || name == "p";
}

static const PassRegistryEntry *findPass(StringRef name) {
  if (const PassRegistryEntry *pipeline = PassPipelineInfo::lookup(name))
    return pipeline;
  return PassInfo::lookup(name);
}

static Tool makeQuickTool(const OpPassManager &passes,
                          bool allowsUnregistered) {
  MLIRContext &context = sharedContext();
  DialectRegistry needed;
  passes.getDependentDialects(needed);
  context.appendDialectRegistry(needed);
  Tool tool;
  for (StringRef name : context.getAvailableDialects())
    if (needed.getDialectAllocator(name)) {
      context.getOrLoadDialect(name);
      tool.declaredDialects.push_back(name.str());
    }
  tool.run = [=, &context](llvm::MemoryBufferRef input, raw_ostream &output,
                           Tool::Instrument instrument) {
    context.allowUnregisteredDialects(allowsUnregistered);
    OwningOpRef<ModuleOp> module = parseSourceString<ModuleOp>(
        input.getBuffer(), &context, input.getBufferIdentifier());
    PassManager manager(&context);
    static_cast<OpPassManager &>(manager) = passes;
    instrument(manager);
    bool hasSucceeded = module && succeeded(manager.run(*module));
    if (hasSucceeded)
      module->print(output, OpPrintingFlags().assumeVerified());
    context.allowUnregisteredDialects();
    return hasSucceeded;
  };
  return tool;
}

static llvm::Expected<std::optional<Tool>>
parseQuickTool(ArrayRef<std::string> arguments) {
  host();
  OpPassManager passes(ModuleOp::getOperationName(),
                       OpPassManager::Nesting::Implicit);
  bool allowsUnregistered = false, hasPipeline = false;
  for (StringRef word : arguments) {
    auto [name, value] = splitFlag(word);
    std::string problem;
    llvm::raw_string_ostream problems(problem);
    if (name == "allow-unregistered-dialect" && value.empty()) {
      allowsUnregistered = true;
    } else if (isPipelineFlag(name) &&
               value.ltrim().starts_with("builtin.module(") &&
               passes.size() == 0) {
      FailureOr<OpPassManager> parsed = parsePassPipeline(value, problems);
      if (failed(parsed))
        return makeError("the pipeline '" + value + "' is not valid: " +
                         StringRef(problem).trim().split('\n').first);
      passes = std::move(*parsed);
      hasPipeline = true;
    } else if (const PassRegistryEntry *pass = findPass(name);
               !pass || hasPipeline) {
      return std::nullopt;
    } else if (failed(pass->addToPipeline(
                   passes, value, [](const Twine &) { return failure(); }))) {
      return makeError("the options in '" + word + "' are not valid");
    }
  }
  // A tool's own config may add passes.
  if (host().adjust)
    return std::nullopt;
  return makeQuickTool(passes, allowsUnregistered);
}

llvm::Expected<const Tool *>
passes::findQuickTool(ArrayRef<std::string> arguments) {
  static auto &tools = *new llvm::StringMap<std::optional<Tool>>;
  std::string key = llvm::join(arguments, "\n");
  auto found = tools.find(key);
  if (found == tools.end()) {
    llvm::Expected<std::optional<Tool>> tool = parseQuickTool(arguments);
    if (!tool)
      return tool.takeError();
    found = tools.try_emplace(key, std::move(*tool)).first;
  }
  return found->second ? &*found->second : nullptr;
}

/// Splits at the commas that no bracket encloses.
static SmallVector<StringRef> splitList(StringRef list) {
  SmallVector<StringRef> items;
  size_t start = 0;
  int depth = 0;
  for (auto [at, c] : llvm::enumerate(list)) {
    depth += (c == '(' || c == '{') - (c == ')' || c == '}');
    if (c == ',' && depth == 0)
      items.push_back(list.slice(std::exchange(start, at + 1), at).trim());
  }
  if (StringRef last = list.substr(start).trim(); !last.empty())
    items.push_back(last);
  return items;
}

/// A nested pipeline that is left empty goes too.
static std::string filterList(StringRef list, function_ref<bool()> keepsNext) {
  SmallVector<std::string> kept;
  for (StringRef item : splitList(list)) {
    auto [anchor, nested] = item.split('(');
    if (nested.empty() || anchor.contains('{')) {
      if (keepsNext())
        kept.push_back(item.str());
    } else if (std::string inside = filterList(nested.drop_back(), keepsNext);
               !inside.empty()) {
      kept.push_back((anchor + "(" + inside + ")").str());
    }
  }
  return llvm::join(kept, ",");
}

static std::vector<std::string> filterPasses(ArrayRef<std::string> arguments,
                                             function_ref<bool()> keepsNext) {
  host();
  std::vector<std::string> kept;
  for (StringRef word : arguments) {
    auto [name, value] = splitFlag(word);
    if (isPipelineFlag(name) && !value.empty()) {
      if (std::string pipeline = filterList(value, keepsNext);
          !pipeline.empty())
        kept.push_back(kPipelineFlag.str() + pipeline);
    } else if (!findPass(name) || keepsNext()) {
      kept.push_back(word.str());
    }
  }
  return kept;
}

size_t passes::countPasses(ArrayRef<std::string> arguments) {
  size_t count = 0;
  filterPasses(arguments, [&] { return ++count > 0; });
  return count;
}

std::vector<std::string> passes::dropPasses(ArrayRef<std::string> arguments,
                                            size_t first, size_t end) {
  size_t next = 0;
  return filterPasses(arguments, [&] {
    size_t at = next++;
    return at < first || at >= end;
  });
}
