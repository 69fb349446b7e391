"""One module a family of blocks. Each has add(pack)."""

from importlib import import_module
from pkgutil import iter_modules


def add(pack):
    for module in iter_modules(__path__):
        import_module(f"{__name__}.{module.name}").add(pack)
