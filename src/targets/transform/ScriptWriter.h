// Writes transform ops that verify by construction.
//
// Op handles are `%o`, `%f` if they hold only functions, and `%s` if they were
// bound to a single op; `%v` holds values and `%p` parameters. A consumer gets
// an alias of its own, `%t` or, for values, `%w`, which nothing else uses.

#ifndef ROLLFUZZ_TRANSFORM_SCRIPTWRITER_H
#define ROLLFUZZ_TRANSFORM_SCRIPTWRITER_H

#include "src/targets/transform/Writer.h"

#include <optional>

namespace rollfuzz::handles {

/// What the regions around a place allow.
struct Place {
  /// In an action of `foreach_match`, which must stay inside the matched op.
  bool isConfined = false;
  /// A silenceable failure does not end the script.
  bool survivesFailure = false;
  int depth = 0;
};

/// Where `position` is in a generated script, and what is visible there.
/// Nothing if no transform may be put there.
std::optional<Place> findPlace(const Lines &lines, size_t position,
                               Names &visible);

inline const std::string kOpType = "!transform.any_op";
/// The type of a handle, by its letter.
std::string typeOf(char letter);

class ScriptWriter : public Writer {
public:
  /// Each writer turns on a random subset of the transforms.
  ScriptWriter(Random &random, int nextNumber, Names visible, Place place);

  void writeStatements(int count);

  /// The named sequences that the statements call.
  Lines callees;

private:
  struct Row {
    void (ScriptWriter::*write)();
    int weight;
    bool nests = false;
  };
  static llvm::ArrayRef<Row> table();

  /// These write a handle first if none is visible.
  std::string ops();
  std::string values();
  std::string params();
  std::string anyHandle();
  /// In a confined place it writes no step for them.
  std::string functions();
  std::string aliasOf(const std::string &handle, bool deduplicate);
  std::string findIn(const std::string &scope, char letter,
                     const std::string &names);
  std::string someOpNames();
  void afterConsumer();

  /// Letters for the results of an op with regions.
  std::string someResults();
  std::string someOpResults();
  /// Writes a region's statements and its yield.
  void writeBody(const Names &arguments, llvm::StringRef results, Place inner,
                 bool seesOutside, const std::string &toConsume = "");
  std::string writeCallee(llvm::StringRef role, llvm::StringRef letters,
                          llvm::StringRef results, bool consumes, Place inner);
  Names freshNames(llvm::StringRef letters);

  void find();
  void navigate();
  void takeValues();
  void count();
  void select();
  void merge();
  void split();
  void replicate();
  void compare();
  void observe();
  void annotate();
  void cleanUp();
  void applyPatterns();
  void convert();
  void runPass();

  // In Regions.cpp.
  void sequence();
  void loop();
  void foreachMatch();
  void include();
  void alternatives();
  void consume(const std::string &alias);

  Place place;
  std::vector<int> weights;
};

} // namespace rollfuzz::handles

#endif // ROLLFUZZ_TRANSFORM_SCRIPTWRITER_H
