// planter interfaces|ops stock|planted|fixed|profiled
//
// Reads one of the interpreter's two files on standard input, and writes the
// copy that is compiled. Line numbers stay as they are.

#include "src/interpreter/edits/Edits.h"
#include "src/support/Source.h"

#include <iostream>
#include <iterator>

using namespace rollfuzz::planter;

static Tokens require(std::optional<Tokens> found, const std::string &what) {
  if (found)
    return *found;
  std::cerr << "rollfuzz: this MLIR's transform dialect has no " << what
            << '\n';
  exit(1);
}

static void plant(Source &source, const TransformFault &fault) {
  Tokens body = require(source.findBody(fault.function), fault.function);
  std::string text = fault.replacement;
  text.replace(text.find("FAULT"), std::string_view("FAULT").size(),
               "(::rollfuzz::activeFault == " +
                   std::to_string(&fault - kTransformFaults) + ")");
  size_t anchor = text.find('$');
  source.wrap(require(source.find(fault.anchor, body), fault.anchor),
              text.substr(0, anchor), text.substr(anchor + 1));
}

static void listFaults() {
  std::cout << "static constexpr rollfuzz::Fault kPlantedFaults[] = {\n";
  for (const TransformFault &fault : kTransformFaults)
    std::cout << "  {\"" << fault.name << "\", \"" << fault.change << "\"},\n";
  std::cout << "};\nstatic const auto kListed = rollfuzz::plantedFaults = "
               "kPlantedFaults;\n";
}

int main(int argc, char **argv) {
  if (argc != 3)
    return 2;
  File file = std::string(argv[1]) == "ops" ? File::Ops : File::Interfaces;
  bool isPlanted = std::string(argv[2]) == "planted";
  std::string text(std::istreambuf_iterator<char>(std::cin), {});
  // The generated parsers, printers and builders take minutes to compile and
  // touch no mapping, so the prebuilt ones serve.
  if (size_t at = text.find("#define GET_OP_CLASSES"); at != std::string::npos)
    text.insert(at, "// ");

  Source source(text);
  if (file == File::Interfaces) {
    for (const Hook &hook : kHooks) {
      size_t first =
          require(source.findBody(hook.function), hook.function).first;
      source.wrap({first, first + 1}, hook.statement, "");
    }
  } else {
    const auto &[function, call, hook] = kGreedyOpsHook;
    Tokens body = require(source.findBody(function), function);
    size_t argument = require(source.find(call, body), call).end;
    source.wrap({argument, argument + 1}, std::string(hook) + "(", ")");
  }
  for (const TransformFault &fault : kTransformFaults)
    if (isPlanted && fault.file == file)
      plant(source, fault);

  std::cout << "#include \"src/interpreter/Hooks.h\"";
  // llvm-cov ignores #line, so there the comment that opens the file shares the
  // line.
  if (std::string(argv[2]) != "profiled")
    std::cout << (isPlanted ? "\n#include \"src/support/Fault.h\"" : "")
              << "\n#line 1\n";
  std::cout << source.render();
  if (isPlanted && file == File::Interfaces)
    listFaults();
  return std::cout.flush() ? 0 : 1;
}
