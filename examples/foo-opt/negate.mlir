%x = "foo.input"() : () -> f32
%y = arith.negf %x : f32
"foo.output"(%y) : (f32) -> ()
