#include "src/targets/pass/HeldStreams.h"

#include "src/support/ExitStatus.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/raw_ostream.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

using namespace llvm;
using namespace rollfuzz;
using namespace rollfuzz::passes;

static constexpr std::array kStreams{STDOUT_FILENO, STDERR_FILENO};

bool HeldStreams::canHold() { return none_of(kStreams, isatty); }

HeldStreams::HeldStreams() {
  sys::fs::file_status out, errors;
  bool areOne = !sys::fs::status(STDOUT_FILENO, out) &&
                !sys::fs::status(STDERR_FILENO, errors) &&
                sys::fs::equivalent(out, errors);
  for (auto [at, stream] : enumerate(kStreams)) {
    held[at] = at > 0 && areOne ? held[0] : memfd_create("held", MFD_CLOEXEC);
    real[at] = fcntl(stream, F_DUPFD_CLOEXEC, 0);
    dup2(held[at], stream);
  }
}

HeldStreams::~HeldStreams() {
  close(held[0]);
  if (held[1] != held[0])
    close(held[1]);
}

void HeldStreams::release() {
  for (auto [at, stream] : enumerate(kStreams)) {
    dup2(real[at], stream);
    close(real[at]);
  }
}

static void writeTo(int file, raw_ostream &to) {
  if (auto text =
          MemoryBuffer::getOpenFileSlice(file, "", lseek(file, 0, SEEK_END), 0))
    to << (*text)->getBuffer();
}

bool HeldStreams::passOn() const {
  if (held[1] != held[0])
    writeTo(held[1], errs());
  writeTo(held[0], outs());
  return wasWritten(outs(), "standard output");
}
