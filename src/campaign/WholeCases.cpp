// libFuzzer writes a case in place and ignores errors, and it deletes a case
// before it writes the smaller one that replaces it. A kill or a full disk
// would leave half a case, or neither. The linker sends both calls here.

#include "src/campaign/Channel.h"
#include "src/support/Files.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

#include <unistd.h>

using namespace llvm;
using namespace rollfuzz;

// The mangled names that BUILD.bazel wraps.
#define STRING "RKNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEE"
#define LIBFUZZER_WRITE "_ZN6fuzzer11WriteToFileERKSt6vectorIhSaIhEE" STRING
#define LIBFUZZER_REMOVE "_ZN6fuzzer10RemoveFileE" STRING

namespace rollfuzz {
void saveCase(const std::vector<uint8_t> &bytes,
              const std::string &path) asm("__wrap_" LIBFUZZER_WRITE);
void removeCase(const std::string &path) asm("__wrap_" LIBFUZZER_REMOVE);
} // namespace rollfuzz

static std::vector<std::string> &superseded() {
  static auto &paths = *new std::vector<std::string>;
  return paths;
}

void rollfuzz::saveCase(const std::vector<uint8_t> &bytes,
                        const std::string &path) {
  if (Error error = writeFile(path, toStringRef(bytes))) {
    errs() << "rollfuzz: " << toString(std::move(error)) << '\n';
    _exit(kCannotWrite);
  }
  for (const std::string &old : std::exchange(superseded(), {}))
    if (old != path)
      unlink(old.c_str());
}

void rollfuzz::removeCase(const std::string &path) {
  constexpr size_t kSha1Digits = 40;
  StringRef name = sys::path::filename(path);
  if (name.size() == kSha1Digits && all_of(name, isHexDigit))
    superseded().push_back(path);
  else
    unlink(path.c_str());
}
