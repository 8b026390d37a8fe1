#include "src/support/ExitStatus.h"

#include "src/support/Quoting.h"

#include <csignal>
#include <unistd.h>

using namespace llvm;

bool rollfuzz::wasWritten(raw_fd_ostream &stream, StringRef name) {
  stream.flush();
  if (!stream.has_error())
    return true;
  errs() << "rollfuzz: " << printable(name) << ": " << stream.error().message()
         << '\n';
  stream.clear_error();
  return false;
}

void rollfuzz::guardStandardStreams() {
  // A limit on the size of files is then an error like a full disk.
  signal(SIGXFSZ, SIG_IGN);
  // Made now, the streams outlive the handler.
  outs();
  errs();
  atexit([] {
    if (!wasWritten(outs(), "standard output") || errs().has_error())
      _exit(kTrouble);
  });
}
