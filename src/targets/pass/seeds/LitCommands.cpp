#include "src/targets/pass/seeds/LitCommands.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/StringSaver.h"

using namespace llvm;
using namespace rollfuzz;
using namespace rollfuzz::passes;

using Words = std::vector<std::string>;

/// Each with its number, its continuations, and what `DEFINE` has named.
static std::vector<std::pair<size_t, std::string>>
readRunLines(StringRef text) {
  constexpr size_t kLongestLine = size_t{1} << 16;
  std::vector<std::pair<std::string, std::string>> definitions;
  std::vector<std::pair<size_t, std::string>> lines;
  std::string whole;
  size_t number = 0, start = 0;
  for (StringRef line : split(text, '\n')) {
    ++number;
    auto [keyword, rest] = line.split(':');
    bool defines = keyword.ends_with("DEFINE");
    if (!defines && !keyword.ends_with("RUN"))
      continue;
    if (whole.empty())
      start = number;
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
      lines.emplace_back(start, whole);
    }
    whole.clear();
  }
  if (!whole.empty())
    lines.emplace_back(start, whole);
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
         flag == "debug";
}

namespace {
/// One program of a pipe.
struct Stage {
  std::string program;
  Words arguments;
  /// The files that it is told to read and to write, as the test names them.
  std::string input, output;
  bool isNegated = false;
};

/// What a pipe or a file holds; the fields are those of `OptCommand`.
struct Contents {
  std::optional<size_t> producer;
  std::string file, problem;
};

class TestReader {
public:
  TestReader(StringRef file, StringRef toolName, bool expectsFailure)
      : test(file), toolName(toolName), expectsFailure(expectsFailure) {
    std::ignore = sys::fs::make_absolute(test);
  }

  void readPipe(StringRef pipe, size_t line);

  std::vector<OptCommand> commands;

private:
  bool isOptName(StringRef program) const;
  bool isOpt(const Stage &stage) const;
  void addWrappedCommand(Stage stage, size_t line);
  Contents contentsOf(StringRef name) const;
  std::string substitute(StringRef word, std::string &problem) const;
  void addCommand(Stage stage, const Contents &input, size_t line);

  SmallString<256> test;
  StringRef toolName;
  bool expectsFailure;
  /// The temporary files that commands so far have named.
  StringMap<Contents> temporaries;
};
} // namespace

static Stage readStage(StringRef command, bool isPiped) {
  BumpPtrAllocator allocator;
  StringSaver saver(allocator);
  SmallVector<const char *> tokens;
  // A subshell's brackets may lie in different stages.
  command = command.trim().ltrim("( ");
  while (command.ends_with(")") && command.count(')') > command.count('('))
    command = command.drop_back().rtrim();
  cl::TokenizeGNUCommandLine(command, saver, tokens);
  Stage stage;
  for (size_t at = 0; at < tokens.size(); ++at) {
    StringRef word = tokens[at], flag = flagOf(word);
    auto valueAfter = [&](char sign) {
      StringRef value = word.split(sign).second.ltrim(sign);
      return value.empty() && at + 1 < tokens.size() ? tokens[++at]
                                                     : value.str();
    };
    if (stage.program.empty()) {
      stage.isNegated |= word == "not";
      if (!is_contained<StringRef>({"not", "env", "timeout", "nice", "time"},
                                   word) &&
          flag.empty() && !word.contains('=') && !word.empty() &&
          !isDigit(word.front()))
        stage.program = sys::path::filename(word);
    } else if (word == "%s") {
      stage.input = word;
    } else if (word.starts_with("<") && !word.starts_with("<(")) {
      stage.input = valueAfter('<');
    } else if (word.ltrim("12&").starts_with(">")) {
      if (std::string file = valueAfter('>'); !word.starts_with("2"))
        stage.output = file;
    } else if (flag == "o") {
      stage.output = valueAfter('=');
    } else if (flag == "pass-pipeline" || flag == "p") {
      stage.arguments.push_back("--pass-pipeline=" + valueAfter('='));
    } else if (word != "-" && !onlyReports(flag)) {
      stage.arguments.push_back(word.str());
    }
  }
  auto named = find_if(reverse(stage.arguments),
                       [](StringRef word) { return !word.starts_with("-"); });
  if (stage.input.empty() && !isPiped && named != stage.arguments.rend() &&
      StringRef(*named).find_first_of("%./") != StringRef::npos) {
    stage.input = *named;
    stage.arguments.erase(std::next(named).base());
  }
  return stage;
}

/// The name of a temporary file that starts the text.
static StringRef leadingTemporary(StringRef text) {
  return text.take_until(
      [](char c) { return StringRef(" ,})\"'").contains(c); });
}

/// LLVM's own `opt` is none. Debian ends a name with a version.
bool TestReader::isOptName(StringRef program) const {
  StringRef name = program.rtrim("0123456789").rtrim('-');
  return program == toolName || (name.ends_with("opt") && name != "opt");
}

/// A team's tool may have been renamed since it wrote a case, so the `--` after
/// rollfuzz's flags tells it too.
bool TestReader::isOpt(const Stage &stage) const {
  StringRef program = stage.program;
  return isOptName(program) ||
         (is_contained(stage.arguments, "--") &&
          (program == "rollfuzz"
               ? stage.arguments.front() == "opt"
               : StringRef(stage.arguments.front()).starts_with("--")));
}

/// A temporary file that nothing reads is only written, and any place will do.
std::string TestReader::substitute(StringRef word, std::string &problem) const {
  std::string result;
  while (word.contains('%')) {
    result += word.take_front(word.find('%'));
    word = word.substr(word.find('%'));
    if (word.consume_front("%%")) {
      result += '%';
    } else if (word.consume_front("%s")) {
      result += test.str();
    } else if (word.consume_front("%S") || word.consume_front("%p")) {
      result += sys::path::parent_path(test);
    } else {
      StringRef name = leadingTemporary(word);
      if (!name.starts_with("%t"))
        problem = ("it needs lit's substitution " + name).str();
      else if (temporaries.contains(name) ||
               temporaries.contains(name.split('/').first))
        problem = ("it needs " + name + ", which another command makes").str();
      result += "/dev/null";
      word = word.drop_front(name.size());
    }
  }
  return result + word.str();
}

Contents TestReader::contentsOf(StringRef name) const {
  if (name == "%s")
    return {};
  if (auto found = temporaries.find(name); found != temporaries.end())
    return found->second;
  if (name.starts_with("%t"))
    return {std::nullopt, "",
            ("it reads " + name + ", which another program makes").str()};
  Contents contents;
  contents.file = substitute(name, contents.problem);
  return contents;
}

void TestReader::addCommand(Stage stage, const Contents &input, size_t line) {
  OptCommand command{line};
  command.producer = input.producer;
  command.inputFile = input.file;
  command.problem = input.problem;
  command.mayFail = stage.isNegated || expectsFailure;
  for (const std::string &word :
       drop_begin(stage.arguments, stage.program == "rollfuzz")) {
    if (word == "--" && !command.ownFlags)
      command.ownFlags = std::exchange(command.arguments, {});
    else
      command.arguments.push_back(substitute(word, command.problem));
  }
  commands.push_back(std::move(command));
}

/// If another program, or some syntax of lit's or the shell's, runs an opt
/// tool.
void TestReader::addWrappedCommand(Stage stage, size_t line) {
  auto tool = find_if(stage.arguments, [&](StringRef word) {
    StringRef name = sys::path::filename(word.ltrim("<$(`%{"));
    return !word.starts_with("-") && !name.contains('.') && isOptName(name);
  });
  if (tool == stage.arguments.end())
    return;
  stage.arguments.erase(stage.arguments.begin(), std::next(tool));
  std::string problem =
      "it is run through " + stage.program + ", which rollfuzz does not follow";
  addCommand(std::move(stage), {}, line);
  commands.back().problem = problem;
}

void TestReader::readPipe(StringRef pipe, size_t line) {
  std::optional<Contents> piped;
  size_t first = commands.size();
  for (StringRef words : splitUnquoted(pipe, "|")) {
    // It lies between the bars of `||`.
    if (words.empty()) {
      for (OptCommand &command : drop_begin(commands, first))
        command.mayFail = true;
      piped.reset();
      continue;
    }
    Stage stage = readStage(words, piped.has_value());
    Contents contents =
        !stage.input.empty()
            ? contentsOf(stage.input)
            : piped.value_or(Contents{std::nullopt, "", "it has no input"});
    Contents foreign{std::nullopt, "",
                     "its input comes from " + stage.program +
                         ", which rollfuzz does not run"};
    if (isOpt(stage)) {
      addCommand(stage, contents, line);
      contents = {commands.size() - 1};
    } else if (stage.program != "cat" || !stage.arguments.empty()) {
      contents = foreign;
      addWrappedCommand(stage, line);
      if (stage.program != "rm" && stage.program != "mkdir")
        for (StringRef word : stage.arguments)
          if (word.starts_with("%t"))
            temporaries.try_emplace(word, foreign);
    }
    if (StringRef(stage.output).starts_with("%t"))
      temporaries[stage.output] = contents;
    piped = contents;
  }
}

std::vector<OptCommand> passes::readOptCommands(StringRef text, StringRef file,
                                                StringRef toolName) {
  TestReader reader(file, toolName, text.contains("XFAIL:"));
  for (const auto &[number, line] : readRunLines(text))
    for (StringRef pipe : splitUnquoted(line, "&;"))
      reader.readPipe(pipe, number);
  return reader.commands;
}

std::string passes::findSplitMarker(const Words &arguments) {
  for (StringRef word : arguments)
    if (flagOf(word) == "split-input-file")
      return word.contains('=') ? word.split('=').second.str() : "// -----";
  return "";
}
