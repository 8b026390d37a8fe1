#include "src/targets/pass/run/Text.h"

#include "src/support/Files.h"
#include "src/targets/pass/run/Host.h"

#include "mlir/IR/Diagnostics.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Tools/ParseUtilities.h"
#include "llvm/Support/SourceMgr.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::passes;

std::unique_ptr<MLIRContext> passes::makeContext() {
  auto context = std::make_unique<MLIRContext>(
      *host().registry, MLIRContext::Threading::DISABLED);
  context->allowUnregisteredDialects();
  context->printOpOnDiagnostic(false);
  context->getDiagEngine().registerHandler([](Diagnostic &) {});
  return context;
}

MLIRContext &passes::sharedContext() {
  static MLIRContext &context = *makeContext().release();
  return context;
}

std::unique_ptr<MLIRContext> passes::makeContextIfResourcesIn(StringRef text) {
  return text.contains("{-#") || isBytecode(text) ? makeContext() : nullptr;
}

llvm::Expected<OwnedIR> passes::parseIR(StringRef text, StringRef file,
                                        MLIRContext &context, bool addsModule) {
  std::string problem;
  ScopedDiagnosticHandler handler(&context, [&](Diagnostic &diagnostic) {
    auto place = diagnostic.getLocation()->findInstanceOf<FileLineColLoc>();
    if (problem.empty())
      problem = (file + ":" + Twine(place ? place.getLine() : 1) + ": " +
                 diagnostic.str())
                    .str();
  });
  auto sources = std::make_shared<llvm::SourceMgr>();
  sources->AddNewSourceBuffer(llvm::MemoryBuffer::getMemBufferCopy(text, file),
                              SMLoc());
  OwnedIR root = parseSourceFileForTool(sources, &context, addsModule);
  if (!root)
    return makeError(problem);
  return root;
}

std::string passes::printIfValid(Operation *root) {
  std::string text;
  llvm::raw_string_ostream out(text);
  if (succeeded(verify(root)))
    root->print(out, OpPrintingFlags().assumeVerified());
  if (!text.empty() && text.back() != '\n')
    text += '\n';
  return text;
}
