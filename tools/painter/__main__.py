"""Repaints assets/resources, or shows some of its textures on a contact sheet."""

import argparse
from pathlib import Path

from . import families
from .models import parents
from .pack import Pack
from .sheet import contact_sheet

OUTPUT = Path(__file__).resolve().parents[2] / "assets" / "resources"


def main():
    parser = argparse.ArgumentParser(prog="python3 -m tools.painter", description=__doc__)
    parser.add_argument("--sheet", nargs=2, metavar=("REGEX", "FILE.png"), help="draw the matching textures instead")
    arguments = parser.parse_args()

    pack = Pack()
    parents.add(pack)
    families.add(pack)
    pack.check_references()
    if arguments.sheet:
        pattern, path = arguments.sheet
        contact_sheet(pack, pattern).save(path)
    else:
        pack.write(OUTPUT)


main()
