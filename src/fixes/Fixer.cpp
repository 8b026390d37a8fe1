// fixer OUTPUT PATH all|FIRST-LAST FILE...
//
// Applies each NAME/fix among the files that fits the sources among them, or
// only those from FIRST to LAST in the catalog and what they need. It writes
// the fixed copy of the source at PATH in llvm-project. With `catalog` for
// PATH, it writes the rows that Catalog.cpp includes.

#include "src/fixes/Fix.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;
using namespace rollfuzz;

static const ExitOnError orExit("rollfuzz: ");

/// Gives, for each fix, why it does not fit; empty if it does.
static std::map<StringRef, std::string>
applyAll(ArrayRef<Fix> chosen, ArrayRef<Fix> fixes, SourceFiles &sources) {
  std::map<StringRef, std::string> misfits;
  for (const Fix &wanted : chosen) {
    std::string misfit;
    for (const Fix *fix : seriesOf(wanted, fixes)) {
      if (!misfits.count(fix->name))
        misfits[fix->name] =
            misfit.empty() ? toString(applyEdits(fix->edits, sources)) : misfit;
      if (!misfits[fix->name].empty())
        misfit = "it needs " + fix->name.str();
    }
  }
  return misfits;
}

int main(int argc, char **argv) {
  if (argc < 4)
    return 2;
  std::map<StringRef, std::string> ownFiles;
  SourceFiles sources;
  for (StringRef path : ArrayRef(argv + 4, argv + argc)) {
    std::string text = orExit(errorOrToExpected(MemoryBuffer::getFile(path)))
                           ->getBuffer()
                           .str();
    if (size_t start = path.find("mlir/lib/"); start != StringRef::npos)
      sources[path.substr(start).str()] = text;
    else
      ownFiles[path] = text;
  }
  std::vector<Fix> fixes;
  for (const auto &[path, text] : ownFiles)
    if (path.ends_with("/fix"))
      fixes.push_back(orExit(parseFix(path, text)));
  size_t first = 0, last = fixes.size() - 1;
  auto [from, to] = StringRef(argv[3]).split('-');
  if (from != "all" && (from.getAsInteger(10, first) ||
                        to.getAsInteger(10, last) || last >= fixes.size()))
    return 2;
  std::map<StringRef, std::string> misfits = applyAll(
      ArrayRef(fixes).take_front(last + 1).drop_front(first), fixes, sources);

  orExit(writeToOutput(argv[1], [&](raw_ostream &out) {
    if (StringRef(argv[2]) != "catalog") {
      out << sources[argv[2]];
      return Error::success();
    }
    for (const auto &[path, text] : ownFiles)
      out << "{\"" << path << "\", R\"file(" << text << ")file\", R\"why("
          << misfits[sys::path::filename(sys::path::parent_path(path))]
          << ")why\"},\n";
    return Error::success();
  }));
}
