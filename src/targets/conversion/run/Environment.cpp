#include "src/targets/conversion/run/Environment.h"

using namespace mlir;
using namespace rollfuzz;

Environment::Environment() {
  context.setThreadPool(threads);
  context.disableMultithreading();
  context.printOpOnDiagnostic(false);
  // Whoever wants them adds a handler.
  context.getDiagEngine().registerHandler([](Diagnostic &) {});
  placeholders.addArgument(dialect.typeOf(TypeKind::I1), dialect.locationOf(0));
}

/// A context never forgets a function's type, so it is renewed now and then.
Environment &Environment::forNewRun() {
  constexpr unsigned kRunsPerContext = 100000;
  static Environment *environment = nullptr;
  static unsigned runs = 0;
  if (runs++ % kRunsPerContext == 0) {
    delete environment;
    environment = new Environment;
  }
  return *environment;
}
