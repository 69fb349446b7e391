"""Geometry and block states, shared by the families."""
