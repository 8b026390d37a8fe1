// Every unit test that comes with a fix, in one program.

#include "src/bugs/Fixture.inc"

#include "src/edits/unit_tests.inc"
