#include "src/protocol/Messages.h"

#include "src/protocol/Json.h"

#include <sys/socket.h>

using namespace rollfuzz;

template <typename Message>
void Connection::send(const Message &message) {
  std::string line = encodeLine(message);
  for (llvm::StringRef rest = line; !rest.empty();) {
    ssize_t sent =
        ::send(fileno(stream), rest.data(), rest.size(), MSG_NOSIGNAL);
    rest = rest.substr(sent < 0 ? rest.size() : sent);
  }
}

template <typename Message>
bool Connection::receive(Message &message) {
  char *line = nullptr;
  size_t capacity = 0;
  bool isWhole =
      getline(&line, &capacity, stream) > 0 && decodeLine(line, message);
  free(line);
  return isWhole;
}

template void Connection::send(const Request &);
template void Connection::send(const Reply &);
template bool Connection::receive(Request &);
template bool Connection::receive(Reply &);
