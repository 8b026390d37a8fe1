#include "src/targets/transform/Header.h"
#include "src/support/Names.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace rollfuzz;
using namespace rollfuzz::handles;

static constexpr StringLiteral kFlags = "// FLAGS: ", kReuse = "// REUSE: ";
static constexpr StringLiteral kNoChecks = "disable-expensive-checks";

bool handles::isHeaderLine(StringRef line) {
  return line.starts_with(kFlags) || line.starts_with(kReuse);
}

Header handles::readHeader(StringRef text) {
  Header header;
  for (StringRef line : split(text, '\n')) {
    if (line.starts_with(kFlags)) {
      StringRef value = line.split(kNoChecks).second;
      header.expensiveChecks = !line.contains(kNoChecks) ||
                               value.starts_with_insensitive("=false") ||
                               value.starts_with("=0");
    }
    if (!line.consume_front(kReuse))
      continue;
    auto [policy, passOver] = line.trim().split(' ');
    for (auto [at, name] : enumerate(kReusePolicyNames))
      if (policy == name)
        header.reuse.policy = static_cast<ReusePolicy>(at);
    passOver.getAsInteger(10, header.reuse.passOver);
  }
  return header;
}

void handles::writeHeader(Lines &lines, const Header &header) {
  erase_if(lines, isHeaderLine);
  if (header.reuse.policy != ReusePolicy::Never)
    lines.insert(lines.begin(),
                 kReuse.str() + nameIn(kReusePolicyNames, header.reuse.policy) +
                     " " + utostr(header.reuse.passOver));
  lines.insert(lines.begin(),
               kFlags.str() + "--transform-interpreter" +
                   (header.expensiveChecks ? "" : "=" + kNoChecks.str()));
}
