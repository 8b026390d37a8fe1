// shows sanity/null-deref/in-commit-of-convert-block
rollfuzz.case version 1 attributes {twin = "reuse"} {
  rollfuzz.converter {i1 = [index]}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert-region"
    rollfuzz.do "create-block" {types = [i1]}
    rollfuzz.do "convert" {op = "rf.d"}
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "convert" {op = "rf.b"}
  }
}
"rf.top"() ({
  "rf.b"() : () -> () loc("op1")
  "rf.a"() : () -> () loc("op2")
}) : () -> () loc("op0")
