// Writes transform ops that verify by construction.
//
// Op handles are `%o`, `%f` if they hold only functions, and `%s` if they were
// bound to a single op; `%v` holds values, `%p` integers and `%y` any
// attributes. A consumer gets an alias of its own, `%t` or, for values, `%w`,
// which nothing else uses. No handle but `%root` holds the script or its
// module.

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
  /// In a matcher, where only match ops may run.
  bool isMatcher = false;
};

/// Where `position` is in a generated script, and what is visible there.
/// Nothing if no transform may be put there.
std::optional<Place> findPlace(const Lines &lines, size_t position,
                               Names &visible);

inline const std::string kOpType = "!transform.any_op";
/// The type of a handle, by its letter.
std::string typeOf(char letter);
/// ` : (FROM) -> TO`
std::string mapping(char from, char to);
/// A transform op with at most one operand, in the generic form. No other
/// spelling of its attributes suits every MLIR.
std::string genericOp(llvm::StringRef name, llvm::StringRef operand,
                      llvm::StringRef properties, llvm::StringRef results = "",
                      llvm::StringRef regions = "");

class ScriptWriter : public Writer {
public:
  /// Each writer turns on a random subset of the transforms.
  ScriptWriter(Random &random, int nextNumber, Names visible, Place place);

  void writeStatements(int count);

  /// The named sequences that the statements call.
  Lines callees;

private:
  enum class Role : uint8_t { Plain, Matches, Nests };
  struct Row {
    void (ScriptWriter::*write)();
    int weight;
    Role role = Role::Plain;
  };
  static llvm::ArrayRef<Row> table();

  /// Whether to write a form that is likely to fail silenceably.
  bool risks() { return random.percent(place.survivesFailure ? 40 : 4); }
  /// Whether to write one that is likely to end the script.
  bool errs() { return random.percent(2); }

  /// These write a handle first if none is visible.
  std::string ops();
  std::string values();
  std::string params();
  std::string attributes();
  std::string anyHandle();
  /// In a confined place it writes no step for them.
  std::string functions();
  std::string aliasOf(const std::string &handle, bool deduplicate);
  /// For a transform that takes exactly one op: `write` gives its text, for a
  /// handle that holds each op of `scope` in turn.
  std::string
  forEachOf(const std::string &scope, char letter,
            llvm::function_ref<std::string(const std::string &)> write);
  std::string selectFrom(const std::string &handle, llvm::StringRef name);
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
  /// It yields its arguments if `results` is empty.
  std::string writeMatcher(llvm::StringRef letters, llvm::StringRef results);
  Names freshNames(llvm::StringRef letters);

  void find();
  void navigate();
  void findUsers();
  void takeValues();
  void takeAttributes();
  void count();
  void select();
  void narrow();
  void merge();
  void split();
  void replicate();
  void compare();
  void test();
  void observe();
  void inspect();

  // In Rewrites.cpp.
  /// Functions, or by mistake the module around the script.
  std::string isolatedOps();
  std::string someTarget();
  void annotate();
  void cleanUp();
  void hoist();
  void applyPatterns();
  void convert();
  void runPass();

  // In Regions.cpp.
  void sequence();
  void loop();
  void foreachMatch();
  void collect();
  void include();
  void alternatives();
  void consume(const std::string &alias);

  Place place;
  std::vector<int> weights;
};

} // namespace rollfuzz::handles

#endif // ROLLFUZZ_TRANSFORM_SCRIPTWRITER_H
