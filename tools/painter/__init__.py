"""Paints the built-in resource pack. README.md explains how."""
