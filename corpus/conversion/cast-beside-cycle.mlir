rollfuzz.case version 1 attributes {reconcile} {
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
}
"rf.top"() ({
  "rf.graph"() ({
    %a = "builtin.unrealized_conversion_cast"(%b) : (i64) -> (i32)
    %b = "builtin.unrealized_conversion_cast"(%a) : (i32) -> (i64)
    %c = "builtin.unrealized_conversion_cast"(%a) : (i32) -> (i64)
    "rf.b"(%c) : (i64) -> ()
  }) : () -> ()
}) : () -> ()
