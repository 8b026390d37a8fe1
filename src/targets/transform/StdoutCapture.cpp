#include "src/targets/transform/StdoutCapture.h"

#include "llvm/Support/raw_ostream.h"

#include <array>
#include <sys/mman.h>
#include <unistd.h>

using namespace rollfuzz::handles;

StdoutCapture::StdoutCapture(std::string &text)
    : text(text), original(dup(STDOUT_FILENO)),
      file(original < 0 ? -1 : memfd_create("stdout", MFD_CLOEXEC)) {
  llvm::outs().flush();
  if (file >= 0)
    dup2(file, STDOUT_FILENO);
}

StdoutCapture::~StdoutCapture() {
  llvm::outs().flush();
  if (file >= 0) {
    dup2(original, STDOUT_FILENO);
    lseek(file, 0, SEEK_SET);
    std::array<char, 4096> buffer;
    for (ssize_t size; (size = read(file, buffer.data(), buffer.size())) > 0;)
      text.append(buffer.data(), size);
    close(file);
  }
  if (original >= 0)
    close(original);
}
