#include "src/edits/Editor.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace rollfuzz;
using namespace rollfuzz::planter;

static const ExitOnError orExit("rollfuzz: ");

std::string planter::addFault(std::vector<PlantedFault> &faults,
                              PlantedFault fault) {
  faults.push_back(std::move(fault));
  return "(::rollfuzz::activeFault == " + utostr(faults.size() - 1) + ")";
}

/// The runs of tokens that a `@wrap` means, after the `@in` of `scope`, if any.
static std::vector<Tokens> findRuns(const Source &source, const Edit &wrap,
                                    const Edit *scope) {
  std::vector<Tokens> runs;
  if (!scope) {
    for (Tokens rest{0, source.size()};
         auto run = source.find(wrap.first.str(), rest); rest.first = run->end)
      runs.push_back(*run);
    return runs;
  }
  std::optional<Tokens> body = source.findBody(scope->first.str()),
                        start =
                            body ? source.find(scope->last.str(), *body) : body;
  if (start && wrap.first.empty())
    runs.push_back({start->end, start->end + 1});
  else if (auto run =
               start ? source.find(wrap.first.str(), {start->end, body->end})
                     : start)
    runs.push_back(*run);
  return runs;
}

Error planter::wrapTokens(ArrayRef<Edit> edits, StringRef path, Source &source,
                          std::vector<PlantedFault> &faults) {
  const Edit *scope = nullptr, *fault = nullptr;
  for (const Edit &edit : edits) {
    if (edit.path != path || edit.isOfLines())
      continue;
    if (edit.kind == Edit::Kind::Needs) {
      if (!source.find(edit.first.str(), {0, source.size()}))
        break;
      continue;
    }
    if (edit.kind != Edit::Kind::Wrap) {
      (edit.kind == Edit::Kind::In ? scope : fault) = &edit;
      continue;
    }
    std::vector<Tokens> runs = findRuns(source, edit, scope);
    if (runs.empty() && !fault)
      return makeMisfit(scope && edit.first.empty() ? *scope : edit);
    std::string text = join(split(StringRef(edit.text).trim(), '\n'), " ");
    if (!runs.empty() && fault)
      text = join(split(text, "FAULT"),
                  addFault(faults, {fault->first.str(), fault->last.str(),
                                    scope ? scope->first.str() : "",
                                    /*isCore=*/true, /*isMechanical=*/false}));
    auto [before, after] = StringRef(text).split('$');
    for (Tokens run : runs) {
      source.wrap(run, before.str(), after.str());
      if (before.size() == text.size())
        source.hide(run);
    }
    scope = fault = nullptr;
  }
  return Error::success();
}

static std::string readText(StringRef path) {
  return orExit(errorOrToExpected(MemoryBuffer::getFile(path)))
      ->getBuffer()
      .str();
}

static void writeText(StringRef path, const std::string &text) {
  orExit(writeToOutput(path, [&](raw_ostream &out) {
    out << text;
    return Error::success();
  }));
}

static void requireFit(Error misfit, StringRef file) {
  if (misfit)
    orExit(createStringError(
        "an edit no longer fits: " + toString(std::move(misfit)) + "; adapt " +
        file + " to it"));
}

std::string Editor::applyFix(const EditFile &fix, SourceFiles &sources) {
  if (misfits.count(fix.name))
    return misfits[fix.name];
  for (const EditFile &other : fixes)
    if (is_contained(fix.wordsOf("Needs"), other.name) &&
        !applyFix(other, sources).empty())
      return misfits[fix.name] = "it needs " + other.name.str();
  return misfits[fix.name] = toString(editLines(fix.edits, sources));
}

Editor::Editor(ArrayRef<char *> words) {
  SourceFiles sources;
  std::vector<std::pair<StringRef, StringRef>> outputs;
  StringRef range = "all";
  for (StringRef word : words) {
    auto [path, files] = word.split(',');
    auto [input, output] = files.split(',');
    if (word.consume_front("--fixes="))
      range = word;
    else if (word.consume_front("--catalog="))
      catalog = word;
    else if (files.empty())
      ownFiles[word] = readText(word);
    else
      sources[path.str()] = readText(input);
    if (!output.empty())
      outputs.emplace_back(path, output);
  }
  for (const auto &[path, text] : ownFiles)
    if (path.ends_with("/fix"))
      fixes.push_back(orExit(parseEdits(path, text)));
    else if (path.contains("src/edits/"))
      required[path] = orExit(parseEdits(path, text));

  size_t first = 0, last = SIZE_MAX;
  if (auto [from, to] = range.split('-');
      from != "all" && (from.getAsInteger(10, first) ||
                        to.getAsInteger(10, last) || last >= fixes.size()))
    orExit(createStringError("the catalog has no fixes " + range));
  for (size_t at = first; at < fixes.size() && at <= last; ++at)
    applyFix(fixes[at], sources);
  for (const auto &[path, file] : required)
    requireFit(editLines(file.edits, sources), path);
  for (auto [path, output] : outputs)
    copies.push_back({path, output, Source(sources[path.str()])});
}

void Editor::wrap() {
  for (Copy &copy : copies)
    for (const auto &[path, file] : required)
      requireFit(wrapTokens(file.edits, copy.path, copy.source, faults), path);
}

static std::string listFaults(ArrayRef<PlantedFault> faults) {
  auto onlyFor22 = [](const std::string &why) {
    return "LLVM_VERSION_MAJOR == 22 ? R\"why(" + why + ")why\" : \"\"";
  };
  std::string text = "static constexpr rollfuzz::Fault kPlantedFaults[] = {\n";
  for (auto [position, fault] : enumerate(faults))
    text +=
        "  {\"" + fault.name + "\", R\"fault(" + fault.change + ")fault\", \"" +
        fault.part + "\", " + (fault.isCore ? "true, " : "false, ") +
        (fault.needsDefault ? "&rollfuzz::hasDefault<" + utostr(position) + ">"
                            : "nullptr") +
        (!fault.whyHarmless.empty() ? ", " + onlyFor22(fault.whyHarmless)
         : !fault.whyUnseen.empty() ? ", \"\", " + onlyFor22(fault.whyUnseen)
                                    : "") +
        "},\n";
  return text + "};\nstatic const auto kListed = rollfuzz::plantedFaults = "
                "kPlantedFaults;\n";
}

void Editor::write() const {
  for (const Copy &copy : copies)
    writeText(copy.output,
              copy.source.render() + (&copy == copies.data() && !faults.empty()
                                          ? listFaults(faults)
                                          : ""));
  if (catalog.empty())
    return;
  std::string rows;
  for (const auto &[path, text] : ownFiles) {
    auto misfit =
        misfits.find(sys::path::filename(sys::path::parent_path(path)));
    rows += "{\"" + path.str() + "\", R\"file(" + text + ")file\", R\"why(" +
            (misfit == misfits.end() ? "" : misfit->second) + ")why\"},\n";
  }
  writeText(catalog, rows);
}
