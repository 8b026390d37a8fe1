// known on 22: sanity/crash/fatal-error-reads-freed-op
// RUN: rollfuzz opt -- --test-legalize-patterns=allow-pattern-rollback=0 %s
"test.region_builder"() : () -> ()
