! Allocation, and a function that returns an array.
function ramp(n) result(r)
  integer, intent(in) :: n
  integer, allocatable :: r(:)
  integer :: i
  allocate(r(n))
  do i = 1, n
    r(i) = i
  end do
end function

integer function last_of_ramp(n)
  integer, intent(in) :: n
  interface
    function ramp(n) result(r)
      integer, intent(in) :: n
      integer, allocatable :: r(:)
    end function
  end interface
  integer, allocatable :: r(:)
  r = ramp(n)
  last_of_ramp = r(n)
  deallocate(r)
end function
