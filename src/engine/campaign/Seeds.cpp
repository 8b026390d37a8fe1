#include "src/engine/campaign/Seeds.h"

#include "src/engine/targets/Inputs.h"
#include "src/protocol/Json.h"
#include "src/protocol/Tool.h"
#include "src/records/Folder.h"
#include "src/support/Quoting.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace rollfuzz;

void Seeds::skip(StringRef problem) {
  ++skipped;
  errs() << "rollfuzz: skipped: " << printable(problem) << '\n';
}

Expected<std::vector<std::string>> Seeds::casesIn(const std::string &text,
                                                  const std::string &file) {
  const TargetInfo &target = executor.target;
  if (text.size() > target.mostBytes)
    return makeError(file + ": a file of seeds may have at most " +
                     Twine(target.mostBytes) + " bytes");
  if (target.name != kPassTarget) {
    Expected<LoadedCase> input = readCase(target, text, file);
    if (!input)
      return input.takeError();
    if (!input->missingApi.empty())
      return makeError(file + ": " + input->missingApi);
    return std::vector{text};
  }
  Request request{Verb::Serve};
  request.words = {kImportService.str(), file, text};
  Expected<Reply> reply = executor.ask(request);
  if (!reply)
    return makeError(file + ": " + toString(reply.takeError()));
  ImportedSeeds imported;
  decodeLine(reply->text, imported);
  for (const std::string &problem : imported.problems)
    skip(problem);
  return imported.cases;
}

Expected<size_t> Seeds::importFile(const std::string &file) {
  Expected<std::string> text = readFile(file, executor.target.mostBytes + 1);
  if (std::optional<Sighting> open =
          text ? parseSighting(*text, file) : std::nullopt) {
    others.push_back(*open);
    return 1;
  }
  Expected<std::vector<std::string>> cases =
      text ? casesIn(*text, file) : text.takeError();
  if (!cases) {
    skip(toString(cases.takeError()));
    return 0;
  }
  for (const std::string &each : *cases) {
    std::string name = nameOfCase(each);
    if (!names.insert(name).second)
      continue;
    if (each.size() > executor.description.maxBytes)
      others.push_back({"", each, 0, file});
    else if (Error error = writeFile(joinPath(folder(), name), each))
      return std::move(error);
  }
  return cases->size();
}

Error Seeds::import(ArrayRef<std::string> paths) {
  if (Error error = makeFolder(folder()))
    return error;
  for (const std::string &path : paths) {
    if (!sys::fs::exists(path))
      return makeError("--seeds: no such file or folder: " + path);
    size_t total = 0, skippedBefore = skipped;
    bool isFolder = sys::fs::is_directory(path);
    Expected<std::vector<std::string>> files = listInputs(path, skipped);
    if (!files)
      return files.takeError();
    for (const std::string &file : *files) {
      size_t skippedSoFar = skipped;
      Expected<size_t> count = importFile(file);
      if (!count)
        return count.takeError();
      total += *count;
      // What a fuzzer made may outlive its syntax, and nobody will mend it.
      if (isFolder && isNameOfCase(sys::path::filename(file)))
        skipped = skippedSoFar;
    }
    if (total == 0)
      return makeError("--seeds: " + path + " has no usable seed for the " +
                       executor.target.name + " target");
    if (skipped > skippedBefore)
      shortfall = "--seeds: a part of " + path +
                  " was skipped; mend it, or add --allow-skips";
  }
  if (!paths.empty())
    errs() << "rollfuzz: --seeds gave " << names.size()
           << (names.size() == 1 ? " seed\n" : " seeds\n");
  if (executor.target.name != kPassTarget)
    return Error::success();
  setenv(kSeedsVariable, folder().c_str(), /*replace=*/1);
  executor.stop();
  return executor.ask(Request::toServe(kReadyService.str())).takeError();
}
