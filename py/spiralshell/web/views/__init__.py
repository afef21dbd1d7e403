"""Functions from state to markup that several screens share."""
