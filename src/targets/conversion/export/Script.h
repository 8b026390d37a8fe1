// What a run's patterns did, as C++ statements.

#ifndef ROLLFUZZ_CONVERSION_EXPORT_SCRIPT_H
#define ROLLFUZZ_CONVERSION_EXPORT_SCRIPT_H

#include "src/targets/conversion/case/PlainIR.h"

#include <string>

namespace rollfuzz::exporter {

struct Statement {
  /// It may mention variables, each as `mention` spells it.
  std::string text;
  /// If set, `text` is this variable's value.
  Id defines = kNone;
  /// A definition with no effect is left out unless its variable is used.
  bool hasEffect = true;
};

/// One run of a pattern's body, on one op.
struct Body {
  /// As in `Decision::pattern`.
  int pattern = 0;
  /// A mention of the op.
  std::string root;
  std::vector<Statement> statements;
  bool succeeds = false, kept = false;

  bool hasEffect() const;
};

struct Variable {
  std::string type, name;
};

struct Script {
  std::vector<Variable> variables;
  /// Definitions of the input's ops and blocks.
  std::vector<Statement> input;
  /// In the order in which they began.
  std::vector<Body> bodies;
  /// Mentions of the ops that their folder agreed to fold.
  std::vector<std::string> folded;
  /// The kinds of op that were folded to constants.
  std::vector<OpKind> foldedToConstants;
};

std::string mention(Id variable);

/// A script as source text. A variable is local, unless two bodies need it.
struct Source {
  struct Step {
    int pattern;
    std::string root, code;
    bool kept;
  };
  std::vector<Step> steps;
  std::vector<std::string> folded;
  /// The declarations of the shared variables, and their first values.
  std::string declarations, input;
};

Source spell(const Script &script);

} // namespace rollfuzz::exporter

#endif // ROLLFUZZ_CONVERSION_EXPORT_SCRIPT_H
