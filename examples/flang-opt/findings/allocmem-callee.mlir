// known on 22: pattern/behind-rewriter/AllocMemOpConversion
// RUN: flang-opt --force -- --fir-to-llvm-ir %s
// The attribute `callee` is set directly.
module {
  func.func @_QPclip() {
    %0 = fir.allocmem !fir.array<6x!fir.logical<4>> {bindc_name = ".tmp.array", uniq_name = ""}
    return
  }
}
