! Characters of several lengths.
subroutine greet(name, line)
  character(*), intent(in) :: name
  character(20), intent(out) :: line
  line = 'dear ' // trim(name)
end subroutine

integer function grade(letter)
  character, intent(in) :: letter
  select case (letter)
  case ('a':'c')
    grade = 1
  case default
    grade = 0
  end select
end function
