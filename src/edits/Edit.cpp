#include "src/edits/Edit.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace rollfuzz;

StringRef EditFile::header(StringRef key) const {
  auto found = headers.find(key);
  return found == headers.end() ? "" : found->second;
}

std::vector<StringRef> EditFile::wordsOf(StringRef key) const {
  SmallVector<StringRef> words;
  SplitString(header(key), words);
  return {words.begin(), words.end()};
}

static std::optional<Edit::Kind> kindOf(StringRef verb) {
  return StringSwitch<std::optional<Edit::Kind>>(verb)
      .Case("@find", Edit::Kind::Find)
      .Case("@before", Edit::Kind::Before)
      .Case("@after", Edit::Kind::After)
      .Case("@replace", Edit::Kind::Replace)
      .Case("@fill", Edit::Kind::Fill)
      .Case("@wrap", Edit::Kind::Wrap)
      .Case("@in", Edit::Kind::In)
      .Case("@fault", Edit::Kind::Fault)
      .Case("@needs", Edit::Kind::Needs)
      .Default(std::nullopt);
}

Expected<EditFile> rollfuzz::parseEdits(StringRef path, StringRef text) {
  EditFile file{sys::path::filename(sys::path::parent_path(path))};
  while (text.split(' ').first.ends_with(":") && !text.starts_with("\n")) {
    auto [line, rest] = text.split('\n');
    file.headers.insert(line.split(": "));
    text = rest;
  }
  file.message = text.take_front(text.find("@file ")).trim();
  StringRef line, edited;
  for (text = text.substr(text.find("@file ")); !text.empty();) {
    std::tie(line, text) = text.split('\n');
    auto [verb, rest] = line.split(' ');
    auto [first, last] = rest.split(" ... ");
    if (verb == "@file")
      edited = rest;
    else if (std::optional<Edit::Kind> kind = kindOf(verb))
      file.edits.push_back({*kind, edited, first, last});
    else if (!verb.starts_with("@") && !file.edits.empty())
      file.edits.back().text += line.str() + "\n";
    else if (verb != "@@")
      return createStringError(path + ": unknown edit '" + line + "'");
  }
  return file;
}

Error rollfuzz::makeMisfit(const Edit &edit) {
  return createStringError(edit.path + " lacks '" + edit.first +
                           (edit.last.empty() ? "" : " ... ") + edit.last +
                           "'");
}

/// Moves `from` past the edit. False if an anchor is missing.
static bool applyEdit(const Edit &edit, std::string &text, size_t &from) {
  size_t first = text.find(edit.first, from);
  if (first == std::string::npos)
    return false;
  if (edit.kind == Edit::Kind::Fill) {
    size_t blank = text.rfind("\n\n", first);
    if (blank != std::string::npos)
      text.insert(blank + 1, StringRef(edit.text).trim());
    return blank != std::string::npos;
  }
  size_t last = text.find(edit.last, first + edit.first.size());
  if (last == std::string::npos)
    return false;
  size_t start = text.rfind('\n', first) + 1, end = text.find('\n', last) + 1;
  if (edit.kind == Edit::Kind::Before)
    end = start;
  else if (edit.kind != Edit::Kind::Replace)
    start = end;
  text.replace(start, end - start, edit.text);
  from = start + edit.text.size();
  return true;
}

Error rollfuzz::editLines(ArrayRef<Edit> edits, SourceFiles &files) {
  SourceFiles edited = files;
  std::map<StringRef, size_t> places;
  for (const Edit &edit : edits)
    if (auto file = edited.find(edit.path.str());
        file != edited.end() && edit.isOfLines() &&
        !applyEdit(edit, file->second, places[edit.path]))
      return makeMisfit(edit);
  files = std::move(edited);
  return Error::success();
}
