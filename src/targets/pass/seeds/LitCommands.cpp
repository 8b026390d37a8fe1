#include "src/targets/pass/seeds/LitCommands.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/StringSaver.h"

using namespace llvm;
using namespace rollfuzz;

using Words = std::vector<std::string>;

/// Each with its continuations, and with what `DEFINE` has named put in.
static std::vector<std::string> readRunLines(StringRef text) {
  constexpr size_t kLongestLine = size_t{1} << 16;
  std::vector<std::pair<std::string, std::string>> definitions;
  std::vector<std::string> lines;
  std::string whole;
  for (StringRef line : split(text, '\n')) {
    auto [keyword, rest] = line.split(':');
    bool defines = keyword.ends_with("DEFINE");
    if (!defines && !keyword.ends_with("RUN"))
      continue;
    whole += rest.trim();
    if (StringRef(whole).ends_with("\\")) {
      whole.back() = ' ';
      continue;
    }
    if (defines) {
      auto [name, value] = StringRef(whole).split('=');
      auto earlier =
          find_if(definitions, [name = name.trim()](const auto &each) {
            return each.first == name;
          });
      if (earlier != definitions.end())
        earlier->second = value.trim();
      else if (name.trim().starts_with("%{"))
        definitions.emplace_back(name.trim(), value.trim());
    } else {
      // As in lit, a definition may use those before it.
      for (const auto &[name, value] : reverse(definitions))
        if (whole.size() + StringRef(whole).count(name) * value.size() <
            kLongestLine)
          whole = join(split(whole, name), value);
      lines.push_back(whole);
    }
    whole.clear();
  }
  return lines;
}

/// Splits where one of the characters stands outside quotes.
static SmallVector<StringRef> splitUnquoted(StringRef line,
                                            StringRef separators) {
  SmallVector<StringRef> pieces;
  size_t start = 0;
  char quote = 0;
  for (auto [at, c] : enumerate(line)) {
    if (c == quote || (!quote && (c == '"' || c == '\'')))
      quote = quote ? 0 : c;
    // The ampersand of `2>&1` separates nothing.
    else if (!quote && separators.contains(c) &&
             !(c == '&' && line.take_front(at).ends_with(">")))
      pieces.push_back(line.slice(std::exchange(start, at + 1), at));
  }
  pieces.push_back(line.substr(start));
  return pieces;
}

static StringRef flagOf(StringRef word) {
  return word.starts_with("-") ? word.ltrim('-').split('=').first : "";
}

static bool onlyReports(StringRef flag) {
  return any_of(
             std::initializer_list<StringRef>{
                 "mlir-print-", "mlir-elide-", "mlir-timing",
                 "mlir-disable-threading", "mlir-pass-statistics",
                 "mlir-pass-pipeline-", "mlir-generate-reproducer",
                 "verify-roundtrip", "emit-bytecode", "output-split-marker",
                 "debug-only"},
             [&](StringRef start) { return flag.starts_with(start); }) ||
         flag == "debug" || flag == "o";
}

namespace {
struct Stage {
  std::string program;
  Words arguments;
  bool readsTest = false;

  bool hasPipeline() const {
    return any_of(arguments, [](StringRef word) {
      return flagOf(word) == "pass-pipeline";
    });
  }
};
} // namespace

static Stage readStage(StringRef command) {
  BumpPtrAllocator allocator;
  StringSaver saver(allocator);
  SmallVector<const char *> tokens;
  cl::TokenizeGNUCommandLine(command, saver, tokens);
  Stage stage;
  for (size_t at = 0; at < tokens.size(); ++at) {
    StringRef word = tokens[at], flag = flagOf(word);
    bool isBare = !word.contains('=') && at + 1 < tokens.size();
    if (stage.program.empty()) {
      if (word != "not" && word != "env" && word != "--crash" &&
          !word.contains('='))
        stage.program = sys::path::filename(word);
    } else if (word.ltrim('<') == "%s") {
      stage.readsTest = true;
    } else if (word.ltrim("12&").starts_with(">") || (flag == "o" && isBare)) {
      at += word.ends_with(">") || flag == "o";
    } else if (flag == "pass-pipeline" || flag == "p") {
      stage.arguments.push_back(
          "--pass-pipeline=" +
          (isBare ? tokens[++at] : word.split('=').second.str()));
    } else if (word != "<" && word != "-" && !onlyReports(flag)) {
      stage.arguments.push_back(word.str());
    }
  }
  return stage;
}

static std::optional<Words> readPipe(StringRef pipe, StringRef toolName) {
  std::optional<Stage> whole;
  bool isTestPiped = false;
  for (StringRef command : splitUnquoted(pipe, "|")) {
    Stage stage = readStage(command);
    bool isOpt =
        StringRef(stage.program).ends_with("opt") || stage.program == toolName;
    if (!whole && isOpt && (stage.readsTest || isTestPiped)) {
      whole = stage;
    } else if (!whole) {
      isTestPiped = stage.program == "cat" && stage.readsTest;
    } else if (!isOpt || whole->hasPipeline() || stage.hasPipeline()) {
      // The tool takes either a pipeline or single passes.
      break;
    } else {
      append_range(whole->arguments, stage.arguments);
    }
  }
  if (!whole || any_of(whole->arguments,
                       [](StringRef word) { return word.contains('%'); }))
    return std::nullopt;
  return whole->arguments;
}

std::vector<Words> passes::readOptCommands(StringRef text, StringRef toolName) {
  std::vector<Words> commands;
  for (const std::string &line : readRunLines(text))
    for (StringRef pipe : splitUnquoted(line, "&;"))
      if (std::optional<Words> arguments = readPipe(pipe, toolName);
          arguments && !is_contained(commands, *arguments))
        commands.push_back(std::move(*arguments));
  return commands;
}

std::string passes::findSplitMarker(const Words &arguments) {
  for (StringRef word : arguments)
    if (flagOf(word) == "split-input-file")
      return word.contains('=') ? word.split('=').second.str() : "// -----";
  return "";
}
