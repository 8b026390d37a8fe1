#include "src/fixes/Fix.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace rollfuzz;

static bool readHeader(StringRef line, Fix &fix) {
  auto [key, value] = line.split(": ");
  if (auto *text = StringSwitch<StringRef *>(key)
                       .Case("Subject", &fix.subject)
                       .Case("Title", &fix.title)
                       .Case("Fails", &fix.failure)
                       .Default(nullptr)) {
    *text = value;
    return true;
  }
  auto *list = StringSwitch<std::vector<StringRef> *>(key)
                   .Case("Releases", &fix.releases)
                   .Case("Symptoms", &fix.symptoms)
                   .Case("Needs", &fix.needs)
                   .Case("Upstream", &fix.upstreamReports)
                   .Default(nullptr);
  if (list)
    append_range(*list, split(value, ' '));
  return list;
}

static std::optional<Edit> readEdit(StringRef line) {
  auto [verb, anchors] = line.split(' ');
  auto kind = StringSwitch<std::optional<Edit::Kind>>(verb)
                  .Case("@file", Edit::Kind::File)
                  .Case("@find", Edit::Kind::Find)
                  .Case("@before", Edit::Kind::Before)
                  .Case("@after", Edit::Kind::After)
                  .Case("@replace", Edit::Kind::Replace)
                  .Default(std::nullopt);
  if (!kind || anchors.empty())
    return std::nullopt;
  auto [first, last] = anchors.split(" ... ");
  return Edit{*kind, first, last};
}

Expected<Fix> rollfuzz::parseFix(StringRef path, StringRef text) {
  Fix fix{sys::path::filename(sys::path::parent_path(path))};
  fix.symptoms = {fix.name};
  auto [headers, rest] = text.split("\n\n");
  for (StringRef line : split(headers, '\n'))
    if (!readHeader(line, fix))
      return createStringError(path + ": unknown header '" + line + "'");
  size_t editsStart = std::min(rest.find("@file "), rest.size());
  fix.message = rest.take_front(editsStart).trim();
  for (StringRef line; rest.size() > editsStart;
       editsStart += line.size() + 1) {
    line = rest.drop_front(editsStart).split('\n').first;
    if (!line.starts_with("@"))
      fix.edits.back().text += line.str() + "\n";
    else if (std::optional<Edit> edit = readEdit(line))
      fix.edits.push_back(*edit);
    else
      return createStringError(path + ": unknown edit '" + line + "'");
  }
  auto tests = find_if(fix.edits, [](const Edit &edit) {
    return edit.kind == Edit::Kind::File &&
           edit.first.starts_with("mlir/test/");
  });
  fix.testEdits.assign(tests, fix.edits.end());
  fix.edits.erase(tests, fix.edits.end());
  return fix;
}

std::vector<const Fix *> rollfuzz::seriesOf(const Fix &fix, ArrayRef<Fix> all) {
  std::vector<const Fix *> series;
  for (const Fix &other : all)
    if (is_contained(fix.needs, other.name))
      for (const Fix *needed : seriesOf(other, all))
        if (!is_contained(series, needed))
          series.push_back(needed);
  series.push_back(&fix);
  return series;
}

/// Moves `from` past the edit. False if an anchor is missing.
static bool applyEdit(const Edit &edit, std::string &text, size_t &from) {
  size_t first = text.find(edit.first, from);
  if (first == std::string::npos)
    return false;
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

Error rollfuzz::applyEdits(ArrayRef<Edit> edits, SourceFiles &files) {
  SourceFiles edited = files;
  std::string path;
  size_t from = 0;
  for (const Edit &edit : edits) {
    if (edit.kind == Edit::Kind::File) {
      path = edit.first;
      from = 0;
    } else if (!applyEdit(edit, edited[path], from)) {
      return createStringError(path + " lacks '" + edit.first +
                               (edit.last.empty() ? "" : " ... ") + edit.last +
                               "'");
    }
  }
  files = std::move(edited);
  return Error::success();
}
