// known on 19: reference/output/round-trip-cast
// When a cast from A to B is cast back to A, every use of the first cast is
// given the value of type A. Its other users get the wrong type, or a null
// operand.
rollfuzz.case version 1 {
  rollfuzz.converter {i32 = [i64]}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "create" {op = "builtin.unrealized_conversion_cast", types = [i32], values = ["operand 0"]}
    rollfuzz.do "replace-with-new" {op = "rf.e", values = ["operand 0", "new 0"]}
  }
}
"rf.top"() ({
^b1(%b1_0: i32):
  "rf.a"(%b1_0) : (i32) -> () loc("op1")
}) : () -> () loc("op0")
