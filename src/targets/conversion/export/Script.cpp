#include "src/targets/conversion/export/Script.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringSet.h"

using namespace llvm;
using namespace rollfuzz;
using namespace rollfuzz::exporter;

std::string exporter::mention(Id variable) {
  return "@" + std::to_string(variable) + "@";
}

bool Body::hasEffect() const {
  return succeeds || any_of(statements, [](const Statement &statement) {
           return statement.hasEffect;
         });
}

static std::string replaceMentions(StringRef text,
                                   function_ref<std::string(Id)> replacement) {
  std::string result;
  while (text.contains('@')) {
    auto [before, rest] = text.split('@');
    auto [number, after] = rest.split('@');
    result += before.str() + replacement(std::stoi(number.str()));
    text = after;
  }
  return result + text.str();
}

namespace {
class Speller {
public:
  explicit Speller(const Script &script)
      : script(script), states(script.variables.size()) {}

  Source run() {
    std::vector<const Body *> bodies = bodiesThatMatter();
    noteDefinitions(script.input, nullptr);
    for (const Body &body : script.bodies)
      noteDefinitions(body.statements, &body);
    for (const Body *body : bodies) {
      use(body->root, nullptr);
      for (const Statement &statement : body->statements)
        if (statement.hasEffect)
          use(statement.text, body);
    }
    for (const std::string &op : script.folded)
      use(op, nullptr);

    Source source;
    StringSet<> taken;
    for (auto [id, state] : enumerate(states))
      if (state.shared)
        source.declarations += "static " + declare(id, taken) + ";\n";
    source.input = spell(script.input, taken, "  ");
    for (const Body *body : bodies)
      source.steps.push_back(
          {body->pattern, spell(body->root),
           spell(body->statements, taken, "      ") + "      return " +
               (body->succeeds ? "success" : "failure") + "();\n",
           body->kept});
    for (const std::string &op : script.folded)
      source.folded.push_back(spell(op));
    return source;
  }

private:
  struct State {
    const Statement *definition = nullptr;
    const Body *home = nullptr;
    bool used = false, shared = false;
    std::string name;
  };

  /// A body that does nothing matters only if the next step could be taken in
  /// its place.
  std::vector<const Body *> bodiesThatMatter() const {
    std::vector<const Body *> bodies;
    for (const Body &body : reverse(script.bodies))
      if (body.hasEffect() ||
          (!bodies.empty() && bodies.front()->pattern == body.pattern &&
           bodies.front()->root == body.root))
        bodies.insert(bodies.begin(), &body);
    return bodies;
  }

  void noteDefinitions(ArrayRef<Statement> statements, const Body *home) {
    for (const Statement &statement : statements)
      if (statement.defines != kNone)
        states[statement.defines] = {&statement, home};
  }

  void use(StringRef text, const Body *user) {
    replaceMentions(text, [&](Id id) {
      State &state = states[id];
      state.shared |= !user || user != state.home;
      if (!std::exchange(state.used, true))
        use(state.definition->text, state.home);
      return std::string();
    });
  }

  std::string declare(Id id, StringSet<> &taken) {
    const Variable &variable = script.variables[id];
    std::string &name = states[id].name = variable.name;
    for (int count = 2; !taken.insert(name).second; ++count)
      name = variable.name + "_" + std::to_string(count);
    return variable.type + (variable.type.back() == '*' ? "" : " ") + name;
  }

  std::string spell(StringRef text) const {
    return replaceMentions(text, [&](Id id) { return states[id].name; });
  }

  std::string spell(ArrayRef<Statement> statements, StringSet<> taken,
                    const std::string &indent) {
    std::string code;
    for (const Statement &statement : statements) {
      Id id = statement.defines;
      if (id != kNone && states[id].used)
        code += indent +
                (states[id].shared ? states[id].name : declare(id, taken)) +
                " = " + spell(statement.text) + ";\n";
      else if (statement.hasEffect)
        code += indent + spell(statement.text) + ";\n";
    }
    return code;
  }

  const Script &script;
  std::vector<State> states;
};
} // namespace

Source exporter::spell(const Script &script) { return Speller(script).run(); }
