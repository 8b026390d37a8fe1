// known on 22: sanity/crash/pass-root-replaced
// RUN: rollfuzz opt -- --no-implicit-module --convert-func-to-spirv %s
func.func @identity(%v: i32) -> i32 {
  return %v : i32
}
