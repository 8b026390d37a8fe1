// The executor's side of the protocol.

#ifndef ROLLFUZZ_EXECUTOR_SERVE_H
#define ROLLFUZZ_EXECUTOR_SERVE_H

namespace rollfuzz {

/// If the engine started this process, does what it asks and then exits.
/// Otherwise returns, and leaves the command line to libFuzzer.
void serveIfAsked(int argc, char **argv);

} // namespace rollfuzz

#endif // ROLLFUZZ_EXECUTOR_SERVE_H
