#include "src/oracle/Assertions.h"

#include <cassert>
#include <exception>

static rollfuzz::AssertionHandler assertionHandler = nullptr;

void rollfuzz::setAssertionHandler(AssertionHandler handler) {
  assertionHandler = handler;
}

void rollfuzz::assertionFailed(const char *expression, const char *file,
                               unsigned line, const char *function) {
  if (std::uncaught_exceptions())
    return;
  if (assertionHandler)
    return assertionHandler(expression);
  __assert_fail(expression, file, line, function);
}
