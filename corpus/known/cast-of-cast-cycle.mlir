// known on 22: sanity/hang/cast-of-a-cycle-of-casts
rollfuzz.case version 1 attributes {twin = "reuse"} {
  rollfuzz.converter {index = [i32]}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "create" {op = "builtin.unrealized_conversion_cast", types = [index], values = ["scope 0"]}
    rollfuzz.do "erase-results"
    rollfuzz.do "replace" {on = "def 0", values = ["new 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
  "rf.graph"() ({
    %v2 = "rf.a"(%v3) : (index) -> (index) loc("op2")
    %v3 = "rf.graph"() : () -> (index) loc("op3")
  }) : () -> () loc("op1")
}) : () -> () loc("op0")
