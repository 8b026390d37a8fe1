// known on 22: reference/output/argument-attributes-shift
rollfuzz.case version 1 {
  rollfuzz.converter {i1 = []}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.func", converter = 0} {
    rollfuzz.do "convert-function"
  }
}
"rf.top"() ({
  "rf.func"() ({
  }) {arg_attrs = [{}, {rf.mark}, {}], function_type = (i1, i32, i64) -> (), sym_name = "f"} : () -> () loc("op1")
}) : () -> () loc("op0")
