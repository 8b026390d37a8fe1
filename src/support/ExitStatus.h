// The exit statuses of every command.

#ifndef ROLLFUZZ_SUPPORT_EXITSTATUS_H
#define ROLLFUZZ_SUPPORT_EXITSTATUS_H

namespace rollfuzz {

enum ExitStatus { kNothingNew = 0, kTrouble = 2, kFinding = 3 };

} // namespace rollfuzz

#endif // ROLLFUZZ_SUPPORT_EXITSTATUS_H
