// Makes the copies of MLIR's files that one build compiles.

#ifndef ROLLFUZZ_EDITS_EDITOR_H
#define ROLLFUZZ_EDITS_EDITOR_H

#include "src/edits/Edit.h"
#include "src/edits/Source.h"

namespace rollfuzz::planter {

/// A row of the planted build's table; src/support/Fault.h has the meanings.
struct PlantedFault {
  /// A mechanical fault is named after its function and kind, and is given a
  /// number once all are planted.
  std::string name, change, function;
  bool isCore = false;
  bool isMechanical = true;
  /// It passes a default, which only the compiler knows the type to have.
  bool needsDefault = false;
  std::string part, whyHarmless, whyUnseen;
};

/// Lists a fault, and returns the condition that holds while it is on.
std::string addFault(std::vector<PlantedFault> &faults, PlantedFault fault);

/// Makes those of the edits to `path` that keep the line numbers.
llvm::Error wrapTokens(llvm::ArrayRef<Edit> edits, llvm::StringRef path,
                       Source &source, std::vector<PlantedFault> &faults);

/// Its methods end the program if they fail.
class Editor {
public:
  /// Reads the files, and makes the edits of whole lines. Each word is one of:
  ///
  ///   PATH,INPUT,OUTPUT  A file of llvm-project. It is only read if OUTPUT is
  ///                      empty, to tell which fixes fit.
  ///   src/edits/FILE     Edits that must fit.
  ///   src/bugs/FILE      For the catalog. A NAME/fix is applied if it fits.
  ///   --fixes=FIRST-LAST Only those fixes of the catalog, and what they need.
  ///   --catalog=OUTPUT   Where the rows that Catalog.cpp includes go.
  explicit Editor(llvm::ArrayRef<char *> words);

  void wrap();
  /// The first copy ends with the table of faults, if there are any.
  void write() const;

  struct Copy {
    llvm::StringRef path, output;
    Source source;
  };
  std::vector<Copy> copies;
  std::vector<PlantedFault> faults;

private:
  /// Unless it has been tried. Gives why it does not fit; empty if it does.
  std::string applyFix(const EditFile &fix, SourceFiles &sources);

  std::map<llvm::StringRef, std::string> ownFiles, misfits;
  std::map<llvm::StringRef, EditFile> required;
  std::vector<EditFile> fixes;
  llvm::StringRef catalog;
};

} // namespace rollfuzz::planter

#endif // ROLLFUZZ_EDITS_EDITOR_H
