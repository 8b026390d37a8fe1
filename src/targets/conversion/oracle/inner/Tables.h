// The oracles in this folder read the driver's private state, through the
// probe. Those in the folder above see only what any user of the driver can.

#ifndef ROLLFUZZ_CONVERSION_ORACLE_INNER_TABLES_H
#define ROLLFUZZ_CONVERSION_ORACLE_INNER_TABLES_H

#include "src/driver/probe/DriverState.h"

namespace rollfuzz::events {

/// After a rollback, the tables have been read for the snapshot.
struct TablesRead {
  const DriverState &state;
};

} // namespace rollfuzz::events

#endif // ROLLFUZZ_CONVERSION_ORACLE_INNER_TABLES_H
