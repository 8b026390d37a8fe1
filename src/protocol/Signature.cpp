#include "src/protocol/Signature.h"

#include "src/protocol/DriverTerms.h"
#include "src/support/Names.h"

using namespace llvm;
using namespace rollfuzz;

Signature::Signature(Oracle oracle, const Twine &what, const Twine &detail)
    : oracle(oracle), what(what.str()), detail(detail.str()),
      text(nameIn(kOracleNames, oracle) + ("/" + this->what) +
           (this->detail.empty() ? "" : "/") + this->detail) {}

Signature Signature::parse(StringRef text) {
  auto [oracle, rest] = text.split('/');
  auto [what, detail] = rest.split('/');
  Signature signature(
      findNamed<Oracle>(kOracleNames, oracle).value_or(Oracle::Other), what,
      detail);
  signature.text = text;
  return signature;
}

bool Signature::isUnrestoredIR() const {
  // These two make one comparison, after an attempt and after the conversion.
  return (oracle == Oracle::Snapshot || oracle == Oracle::Outcome) &&
         StringRef(what).starts_with("ir-");
}

std::string rollfuzz::clueIn(const Signature &signature) {
  if (!signature.detail.empty())
    return signature.text;
  if (signature.isUnrestoredIR())
    return signature.what;
  StringRef table = StringRef(signature.what).split('-').first;
  bool isOfTables = signature.oracle == Oracle::Snapshot ||
                    signature.oracle == Oracle::Dangling;
  return isOfTables && findNamed<Table>(kTableNames, table)
             ? "the table " + table.str()
             : signature.text;
}
