! Counted loops, a while loop and branches.
integer function collatz(start) result(steps)
  integer, intent(in) :: start
  integer :: n
  n = start
  steps = 0
  do while (n /= 1)
    if (mod(n, 2) == 0) then
      n = n / 2
    else
      n = 3 * n + 1
    end if
    steps = steps + 1
  end do
end function

subroutine smooth(v, n)
  integer, intent(in) :: n
  real, intent(inout) :: v(n)
  integer :: i
  do i = 2, n - 1
    v(i) = (v(i - 1) + v(i + 1)) / real(2)
  end do
end subroutine
