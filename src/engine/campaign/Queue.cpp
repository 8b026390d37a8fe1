#include "src/engine/campaign/Queue.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace rollfuzz;

static std::vector<std::string> filesIn(StringRef folder) {
  return expectedToOptional(listFiles(folder))
      .value_or(std::vector<std::string>());
}

Error Queue::copyOut() {
  StringSet<> present;
  bool hasPart = false;
  for (const std::string &path : filesIn(queue)) {
    StringRef name = present.insert(sys::path::filename(path)).first->getKey();
    if (seen.contains(name))
      continue;
    std::string text = expectedToOptional(readFile(path)).value_or("");
    if (nameOfCase(text) != name) {
      hasPart = true;
      continue;
    }
    if (std::string copy = joinPath(corpus, name); !sys::fs::exists(copy)) {
      if (Error error = writeFile(copy, text))
        return error;
      added.insert(name);
    }
    seen.insert(name);
  }
  // A copy stays for one more round, by when its successor has been copied.
  for (const std::string &name : std::exchange(replaced, {}))
    if (!hasPart && !present.contains(name) && added.erase(name) &&
        seen.erase(name))
      std::ignore = sys::fs::remove(joinPath(corpus, name));
  for (StringRef name : added.keys())
    if (!present.contains(name))
      replaced.push_back(name.str());
  return Error::success();
}

Error Queue::settle() {
  Error error = copyOut();
  return error ? std::move(error) : copyOut();
}

Error Queue::close() {
  Error error = copyOut();
  // What is whole, and could not be copied, waits for the next run.
  for (const std::string &path : filesIn(queue))
    if (StringRef name = sys::path::filename(path);
        seen.contains(name) ||
        (isNameOfCase(name) &&
         name != nameOfCase(expectedToOptional(readFile(path)).value_or(""))))
      std::ignore = sys::fs::remove(path);
  seen.clear();
  added.clear();
  return error;
}
