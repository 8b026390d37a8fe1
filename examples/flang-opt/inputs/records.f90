! A derived type, complex numbers and an optional argument.
module particles
  type particle
    real :: mass
    complex :: place
  end type
contains
  function heavier(p, extra) result(q)
    type(particle), intent(in) :: p
    real, optional, intent(in) :: extra
    type(particle) :: q
    q = p
    if (present(extra)) q%mass = q%mass + extra
    q%place = q%place * (0.0, 1.0)
  end function

  real function doubled_mass(p)
    type(particle), intent(in) :: p
    type(particle) :: q
    q = heavier(p, p%mass + 0.0)
    doubled_mass = q%mass
  end function
end module
