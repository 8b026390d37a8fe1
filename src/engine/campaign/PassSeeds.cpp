#include "src/engine/campaign/PassSeeds.h"

#include "src/protocol/Channel.h"
#include "src/protocol/Json.h"
#include "src/protocol/Tool.h"
#include "src/support/Quoting.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/SHA1.h"

using namespace llvm;
using namespace rollfuzz;

/// A team's tests may have an extension of their own, such as `.fir`.
static bool isOtherTest(StringRef file, StringRef text) {
  return !sys::path::filename(file).starts_with(".") &&
         text.contains("// RUN:");
}

static Expected<ImportedSeeds>
importFile(Executor &executor, const std::string &file, bool isCaseFile) {
  Expected<std::string> text = readFile(file, executor.target.mostBytes + 1);
  if (!isCaseFile && (!text || !isOtherTest(file, *text))) {
    consumeError(text.takeError());
    return ImportedSeeds();
  }
  if (!text)
    return text.takeError();
  if (text->size() > executor.target.mostBytes)
    return makeError(file + ": a file of seeds may have at most " +
                     Twine(executor.target.mostBytes) + " bytes");
  Request request{Verb::Serve};
  request.words = {kImportService.str(), file, *text};
  Expected<Reply> reply = executor.ask(request);
  if (!reply)
    return makeError(file + ": " + toString(reply.takeError()));
  ImportedSeeds imported;
  decodeLine(reply->text, imported);
  return imported;
}

Error PassSeeds::import(Executor &executor, ArrayRef<std::string> folders) {
  if (Error error = makeFolder(folder()))
    return error;
  StringSet<> names;
  for (const std::string &from : folders) {
    Expected<std::vector<std::string>> files = listFiles(from);
    if (!files)
      return files.takeError();
    StringSet<> caseFiles;
    for (const std::string &file :
         expectedToOptional(listCaseFiles(from)).value_or(*files))
      caseFiles.insert(file);
    for (const std::string &file : *files) {
      ImportedSeeds imported;
      if (Error error = importFile(executor, file, caseFiles.contains(file))
                            .moveInto(imported))
        imported.problems = {toString(std::move(error))};
      for (const std::string &problem : imported.problems)
        errs() << "rollfuzz: skipped: " << printable(problem) << '\n';
      for (const std::string &text : imported.cases)
        if (std::string name = toHex(SHA1::hash(arrayRefFromStringRef(text)),
                                     /*LowerCase=*/true);
            names.insert(name).second)
          if (Error error = writeFile(joinPath(folder(), name), text))
            return error;
    }
  }
  if (!folders.empty())
    errs() << "rollfuzz: --seeds gave " << names.size()
           << (names.size() == 1 ? " seed\n" : " seeds\n");
  setenv(kSeedsVariable, folder().c_str(), /*replace=*/1);
  executor.stop();
  return executor.ask(Request::toServe(kReadyService.str())).takeError();
}
