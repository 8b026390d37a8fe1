// shows outcome/ir-block-order
rollfuzz.case version 1 attributes {listener, twin = "heap"} {
  rollfuzz.converter {f32 = [index]}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
  "rf.a"() ({
  ^b2(%b2_0: f32):
    %v2 = "rf.const"() : () -> (f32) loc("op2")
  }, {
  ^b3:
  }) : () -> () loc("op1")
}) : () -> () loc("op0")
