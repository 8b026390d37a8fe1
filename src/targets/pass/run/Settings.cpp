#include "src/targets/pass/run/Settings.h"

#include "src/records/Report.h"
#include "src/support/Files.h"
#include "src/support/Names.h"
#include "src/support/Quoting.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/StringSaver.h"

using namespace llvm;
using namespace rollfuzz;
using namespace rollfuzz::passes;

const StringLiteral passes::kOptHelp =
    R"(USAGE: rollfuzz opt [FLAGS] -- MLIR-OPT-ARGUMENTS...

Runs mlir-opt, checks its passes, patterns and rollbacks, and explains a
conversion that fails. `opt -- --help` lists the passes.

  --force[=MASK]      Undo every pattern, check that, and apply it again
  --no-rollback       List what would break with rollback off
  --failures          Make a conversion that fails a finding
  --execute           Run each function before and after the passes, and
                      compare the results
  --reference PIPELINE
                      With --execute: another way to lower the input, which
                      gives it its meaning
  --out DIR           Collect findings there, and act exactly as mlir-opt
  --suppress FILE     Ignore the findings whose signatures the file lists
  --show-accepted     Report the accepted idioms too
  --reuse POLICY[:N]  Compare with a run that reuses addresses: never,
                      by-size or one-class
  --patience SECONDS  The CPU time after which a pass hangs; 40 by default
  --no-checks         Only run mlir-opt, to measure what checking costs
  --plant FAULT       Use a driver with this fault
  --tool PATH         Run your own opt tool in mlir-opt's place
  --fixed             Use MLIR with the fixes of rollfuzz
)";

static Expected<ReuseChoice> parseReuse(StringRef text) {
  auto [name, passOver] = text.split(':');
  const auto *found = find(kReusePolicyNames, name);
  ReuseChoice choice{
      static_cast<ReusePolicy>(found - kReusePolicyNames.begin())};
  if (choice.policy >= ReusePolicy::Aimed ||
      (!passOver.empty() && passOver.getAsInteger(10, choice.passOver)))
    return makeError("--reuse takes never, by-size or one-class, not '" + text +
                     "'");
  return choice;
}

static Error applyFlag(Settings &settings, StringRef name,
                       std::optional<StringRef> value) {
  if (name == "--force") {
    settings.asksToForce = true;
    settings.forceMask = kEveryAttempt;
    if (value && value->getAsInteger(16, settings.forceMask))
      return makeError("--force= takes a hexadecimal mask, not '" + *value +
                       "'");
  } else if (name == "--reuse") {
    return parseReuse(*value).moveInto(settings.reuse);
  } else if (name == "--patience") {
    if (value->getAsInteger(10, settings.patienceSeconds) ||
        settings.patienceSeconds < 0)
      return makeError("--patience takes whole seconds, not '" + *value + "'");
  } else if (name == "--out") {
    settings.out = *value;
  } else if (name == "--reference") {
    settings.executes = true;
    settings.reference = *value;
  } else if (name == "--plant") {
    settings.fault = *value;
  } else if (name == "--fixed" && !value) {
    settings.fault = kAllFixes;
  } else if (name == "--suppress") {
    settings.suppressionFiles.push_back(value->str());
  } else {
    bool *flag = name == "--no-rollback"     ? &settings.noRollback
                 : name == "--failures"      ? &settings.reportsFailures
                 : name == "--execute"       ? &settings.executes
                 : name == "--show-accepted" ? &settings.showsAccepted
                 : name == "--no-checks"     ? &settings.runsUnchecked
                 : name == "--help"          ? &settings.showsHelp
                                             : nullptr;
    if (!flag || value)
      return makeError("unknown flag '" + name + (value ? "=" + *value : "") +
                       "'; mlir-opt's arguments go after `--`");
    *flag = true;
  }
  return Error::success();
}

Expected<Settings> passes::parseSettings(ArrayRef<std::string> words) {
  Settings settings;
  while (!words.empty() && words.front() != "--") {
    StringRef word = words.front();
    words = words.drop_front();
    auto [name, rest] = word.split('=');
    std::optional<StringRef> value;
    if (name != word)
      value = rest;
    if (is_contained({"--out", "--patience", "--plant", "--reference",
                      "--reuse", "--suppress"},
                     name)) {
      if (!value && !words.empty() && words.front() != "--") {
        value = words.front();
        words = words.drop_front();
      }
      if (value.value_or("").empty())
        return makeError(name + " needs a value");
    }
    if (Error error = applyFlag(settings, name, value))
      return std::move(error);
  }
  if (words.empty() && !settings.showsHelp)
    return makeError("expected `--`, and then mlir-opt's arguments");
  if (!words.empty())
    settings.toolArguments = words.drop_front();
  return settings;
}

std::vector<std::string>
passes::argumentsForCase(ArrayRef<std::string> arguments, StringRef inputPath) {
  std::vector<std::string> kept;
  for (size_t at = 0; at < arguments.size(); ++at) {
    StringRef word = arguments[at];
    StringRef flag = word.ltrim('-');
    if (word.starts_with("-") && flag == "o")
      ++at;
    else if (word != inputPath &&
             !(word.starts_with("-") &&
               is_contained({"o", "split-input-file", "verify-diagnostics"},
                            flag.split('=').first)))
      kept.push_back(word.str());
  }
  return kept;
}

static std::string printFlags(const Settings &settings) {
  std::string flags;
  if (settings.forceMask == kEveryAttempt)
    flags += " --force";
  else if (settings.forceMask)
    flags += " --force=" + utohexstr(settings.forceMask);
  if (settings.noRollback)
    flags += " --no-rollback";
  if (settings.reportsFailures)
    flags += " --failures";
  if (settings.executes)
    flags += " --execute";
  if (!settings.reference.empty())
    flags += " --reference " + shellWord(settings.reference);
  if (settings.patienceSeconds != kPatienceSeconds)
    flags += " --patience " + itostr(settings.patienceSeconds);
  if (settings.showsAccepted)
    flags += " --show-accepted";
  if (const std::optional<ReuseChoice> &reuse = settings.reuse)
    flags += std::string(" --reuse ") +
             nameIn(kReusePolicyNames, reuse->policy) +
             (reuse->passOver ? ":" + utostr(reuse->passOver) : "");
  flags += driverFlag(settings.fault) + " --";
  for (std::string argument : settings.toolArguments) {
    // A pipeline may be written over several lines.
    std::replace_if(argument.begin(), argument.end(), isSpace, ' ');
    flags += " " + shellWord(argument);
  }
  return flags;
}

std::string passes::printCommand(StringRef program, const Settings &settings,
                                 StringRef input) {
  return (program + printFlags(settings) + " " + input).str();
}

std::string passes::printRunLine(StringRef program, const Settings &settings) {
  // To lit, a percent sign starts a substitution.
  return "// RUN: " +
         join(split(printCommand(program, settings, ""), '%'), "%%") + "%s\n";
}

/// Up to any pipe, and without the input.
static std::vector<std::string> wordsOf(StringRef line) {
  BumpPtrAllocator allocator;
  StringSaver saver(allocator);
  SmallVector<const char *> tokens;
  cl::TokenizeGNUCommandLine(line, saver, tokens);
  std::vector<std::string> words;
  for (StringRef token : tokens) {
    if (token == "|" || token == "2>&1")
      break;
    if (token != "%s")
      words.push_back(join(split(token, "%%"), "%"));
  }
  return words;
}

Expected<std::optional<Settings>> passes::readRunLine(StringRef text,
                                                      StringRef program) {
  constexpr StringLiteral kOpening = "// RUN: ";
  for (size_t at = 0; (at = text.find(kOpening, at)) != StringRef::npos;) {
    StringRef line = text.substr(at += kOpening.size()).split('\n').first;
    if (line.consume_front((kRollfuzzOpt + " ").str()))
      return parseSettings(wordsOf(line));
    std::vector<std::string> words = wordsOf(line);
    if (program != kRollfuzzOpt && is_contained(words, "--") &&
        StringRef(words[words.size() > 1]).starts_with("--"))
      return parseSettings(ArrayRef(words).drop_front());
  }
  return std::nullopt;
}
