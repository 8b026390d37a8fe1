! Array expressions, which need temporaries.
subroutine rotate(a)
  real, intent(inout) :: a(:)
  a = a(size(a):1:-1) * 2.0
end subroutine

real function weigh(a, w)
  real, intent(in) :: a(8), w(8)
  weigh = sum(a * w) + maxval(a)
end function
