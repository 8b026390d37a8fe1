// `transform.print` writes straight to standard output. This makes what it
// writes a part of the run's output, which twins compare.

#ifndef ROLLFUZZ_TRANSFORM_STDOUTCAPTURE_H
#define ROLLFUZZ_TRANSFORM_STDOUTCAPTURE_H

#include <string>

namespace rollfuzz::handles {

/// What `llvm::outs()` is given while this lives is added to `text` at its end.
/// With no file descriptor to spare, it captures nothing.
class StdoutCapture {
public:
  explicit StdoutCapture(std::string &text);
  StdoutCapture(const StdoutCapture &) = delete;
  ~StdoutCapture();

private:
  std::string &text;
  int original, file;
};

} // namespace rollfuzz::handles

#endif // ROLLFUZZ_TRANSFORM_STDOUTCAPTURE_H
