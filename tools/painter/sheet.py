"""Shows textures enlarged and tiled, which is how seams and repeats are found."""

import re
from pathlib import PurePosixPath

import numpy as np
from PIL import Image, ImageDraw

_CELL, _COLUMNS, _MARGIN = 160, 9, 14


def contact_sheet(pack, pattern):
    images = {PurePosixPath(path).stem: pixels for path, pixels in pack.files.items() if path.endswith(".png")}
    names = [name for name in images if re.fullmatch(pattern, name) and not name.endswith(("_n", "_s"))]
    pitch, rows = _CELL + _MARGIN, -(-len(names) // _COLUMNS)
    sheet = Image.new("RGB", (_COLUMNS * pitch, rows * pitch), "#3c4a5a")
    for index, name in enumerate(names):
        frame = images[name][: images[name].shape[1]]
        copies = 2 if (frame[..., 3] > 0).mean() > 0.6 else 1
        tile = Image.fromarray(np.tile(frame, (copies, copies, 1))).resize((_CELL, _CELL), Image.NEAREST)
        x, y = index % _COLUMNS * pitch, index // _COLUMNS * pitch
        sheet.paste(tile, (x, y + _MARGIN - 2), tile)
        ImageDraw.Draw(sheet).text((x, y), name)
    return sheet
