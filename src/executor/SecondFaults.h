// Finds the faults that hide behind a known finding in the same case.
//
// What goes wrong after a finding is listed as its harm. That is a guess, so it
// is put to the test: if some part of the case shows the same thing without the
// known finding, it is a fault of its own.

#ifndef ROLLFUZZ_EXECUTOR_SECONDFAULTS_H
#define ROLLFUZZ_EXECUTOR_SECONDFAULTS_H

#include "src/executor/Target.h"

namespace rollfuzz {

/// For each of the signatures that is such a fault: the text of that part.
std::vector<std::string> findSecondFaults(const Input &input,
                                          llvm::ArrayRef<std::string> followers,
                                          const CheckOptions &options);

} // namespace rollfuzz

#endif // ROLLFUZZ_EXECUTOR_SECONDFAULTS_H
