#include "src/targets/pass/run/Frames.h"

#include "src/targets/pass/track/Names.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

#include <sanitizer/common_interface_defs.h>

using namespace llvm;
using namespace rollfuzz;
using namespace rollfuzz::passes;

static bool containsAny(StringRef text,
                        std::initializer_list<StringRef> pieces) {
  return any_of(pieces, [&](StringRef piece) { return text.contains(piece); });
}

static bool startsWithAny(StringRef text,
                          std::initializer_list<StringRef> starts) {
  return any_of(starts,
                [&](StringRef start) { return text.starts_with(start); });
}

static bool isLibraryFile(StringRef file) {
  // g++ follows the links to Debian's include/llvm-22.
  return file.ends_with(".inc") ||
         containsAny(file, {"include/mlir/", "include/llvm/", "include/llvm-",
                            "include/mlir-", "include/c++/", "external/mlir/",
                            "mlir/lib/IR/", "_copy/", "src/driver/probe/"});
}

static Frame describeFrame(StringRef line) {
  SmallVector<StringRef, 4> fields;
  line.split(fields, '\t');
  fields.resize(4);
  StringRef full = fields[0], file = fields[1], number = fields[2],
            module = fields[3];
  Frame frame{bareName(full)};
  file.consume_front("/proc/self/cwd/");
  if (number != "0" && !number.empty()) {
    frame.isLibrary = isLibraryFile(file) || module.contains("/libc.so");
    // The build's copy of one of MLIR's files has the same lines.
    if (file.starts_with("bazel-out/"))
      file = sys::path::filename(file);
    if (frame.function == "operator" ||
        StringRef(frame.function).ends_with("::operator"))
      frame.function = "a lambda";
    frame.place = (file + ":" + number).str();
    return frame;
  }
  if (std::string entry = findInlinedEntry(full); !entry.empty())
    return {entry, "", /*isLibrary=*/false};
  if (std::string home = findLambdasHome(full);
      !home.empty() && !isLibraryName(home))
    return {"a lambda in " + home, "", /*isLibrary=*/false};
  frame.isLibrary = isLibraryName(frame.function) || !full.contains('(') ||
                    containsAny(module, {"/libc.so", "/libstdc++"});
  return frame;
}

std::vector<Frame> passes::describeStack(const Stack &stack) {
  std::vector<Frame> frames;
  std::string answer(size_t{1} << 16, '\0');
  for (uint64_t address : stack) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    __sanitizer_symbolize_pc(reinterpret_cast<void *>(address),
                             "%f\t%s\t%l\t%m", answer.data(), answer.size());
    // There is one string for each inlined call, and then an empty one.
    for (const char *next = answer.data(); *next; next += strlen(next) + 1) {
      Frame frame = describeFrame(next);
      if (containsAny(frame.function,
                      {"PatternApplicator::", "OpToOpPassAdaptor::",
                       "applyTransform"}) ||
          StringRef(frame.place).starts_with("PatternApplicator.cpp"))
        return frames;
      if (startsWithAny(frame.function, {"rollfuzz::", "__asan"}))
        frames.clear();
      else
        frames.push_back(std::move(frame));
    }
  }
  return frames;
}

bool passes::hasSymbolizer() {
  std::array<char, 1024> answer{};
  __sanitizer_symbolize_pc(__builtin_return_address(0), "%f", answer.data(),
                           answer.size());
  return answer[0] && answer[0] != '<';
}

std::string passes::nameOfClass(uint64_t virtualTable) {
  std::array<char, 1024> answer{};
  // NOLINTNEXTLINE(performance-no-int-to-ptr)
  __sanitizer_symbolize_global(reinterpret_cast<void *>(virtualTable), "%g",
                               answer.data(), answer.size());
  StringRef name = answer.data();
  return name.consume_front("vtable for ") ? bareName(name) : "";
}
