! Masked and indexed assignment.
subroutine clip(a, limit)
  real, intent(inout) :: a(6)
  real, intent(in) :: limit
  where (a > limit) a = limit
end subroutine

subroutine diagonal(m)
  integer, intent(inout) :: m(4, 4)
  integer :: i
  forall (i = 1:4) m(i, i) = m(5 - i, i)
end subroutine
