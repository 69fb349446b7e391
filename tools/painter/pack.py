"""Collects the files of a resource pack, checks that they refer only to each other, and writes them."""

import io
import json

import numpy as np
from PIL import Image

from .drawing import draw
from .maps import color_map, normal_map, specular_map

# Folders that hold nothing but the painter's output, so that what it no longer makes is removed.
_OWNED = ("blockstates", "models/block", "textures/block")


def block_id(name):
    """`stone` as `block/stone`. A namespace stays in front, and a `#variable` stays as it is."""
    namespace, colon, path = name.rpartition(":")
    return name if name.startswith("#") else f"{namespace}{colon}block/{path}"


def _path(folder, identifier, extension):
    namespace, _, path = identifier.rpartition(":")
    return f"assets/{namespace or 'minecraft'}/{folder}/{path}.{extension}"


def _png(pixels):
    """The smallest of the lossless encodings."""
    candidates = [Image.fromarray(pixels if (pixels[..., 3] < 255).any() else pixels[..., :3])]
    colors, indices = np.unique(pixels.view("<u4"), return_inverse=True)
    if len(colors) <= 256:
        candidates.append(Image.fromarray(indices.reshape(pixels.shape[:2]).astype(np.uint8)))
        candidates[-1].putpalette(colors.tobytes(), "RGBA")
    files = [io.BytesIO() for _ in candidates]
    for image, file in zip(candidates, files):
        image.save(file, "PNG", compress_level=9)
    return min((file.getvalue() for file in files), key=len)


def _encode(content):
    if isinstance(content, np.ndarray):
        return _png(content)
    text = content if isinstance(content, str) else json.dumps(content, separators=(",", ":"))
    return f"{text}\n".encode()


def _references(content):
    """The paths of the models and textures that some JSON names."""
    if isinstance(content, list):
        for item in content:
            yield from _references(item)
    elif isinstance(content, dict):
        yield from (_path("models", content[key], "json") for key in ("model", "parent") if key in content)
        names = content.get("textures", {}).values()
        yield from (_path("textures", name, "png") for name in names if not name.startswith("#"))
        yield from _references(list(content.values()))


class Pack:
    def __init__(self):
        description = "voxshade's built-in art"
        self.files = {
            "pack.mcmeta": {"pack": {"pack_format": 34, "description": description}},
            "assets/minecraft/optifine/texture.properties": "format=lab-pbr/1.3",
        }

    def _add(self, path, content):
        if path in self.files:
            raise ValueError(f"{path} is made twice")
        self.files[path] = content

    def image(self, identifier, pixels):
        self._add(_path("textures", identifier, "png"), np.ascontiguousarray(pixels, np.uint8))

    def texture(self, name, drawing, *inks):
        self.picture(block_id(name), [draw(drawing)], inks)

    def animation(self, name, frames, *inks, ticks=2):
        self.picture(block_id(name), frames, inks)
        for suffix in ("", "_n", "_s"):
            self._add(_path("textures", block_id(name + suffix), "png.mcmeta"), {"animation": {"frametime": ticks}})

    def picture(self, identifier, frames, inks):
        """Drawings, one below the other, with their normal and specular maps."""
        for suffix, render in (("", color_map), ("_n", normal_map), ("_s", specular_map)):
            self.image(identifier + suffix, np.vstack([render(frame, inks) for frame in frames]))

    def figure(self, name, content):
        self._add(_path("figures", f"voxshade:{name}", "json"), content)

    def model(self, name, shape=None, *, smooth=True, **textures):
        """`shape` is a parent's name or a list of elements. Returns the name."""
        content = {} if smooth else {"ambientocclusion": False}
        if isinstance(shape, str):
            content["parent"] = block_id(shape)
        elif shape:
            content["elements"] = shape
            first_face = next(iter(shape[0]["faces"].values()))
            textures.setdefault("particle", first_face["texture"])
        if textures:
            content["textures"] = {variable: block_id(texture) for variable, texture in textures.items()}
        self._add(_path("models", block_id(name), "json"), content)
        return name

    def variants(self, name, variants):
        self._add(_path("blockstates", name, "json"), {"variants": variants})

    def multipart(self, name, parts):
        """`parts` are pairs of a condition, which may be empty, and what to show."""
        cases = [({"when": when} if when else {}) | {"apply": apply} for when, apply in parts]
        self._add(_path("blockstates", name, "json"), {"multipart": cases})

    def alias(self, name, original):
        """A block that looks just like another."""
        self._add(_path("blockstates", name, "json"), self.files[_path("blockstates", original, "json")])

    def check_references(self):
        missing = {wanted for content in self.files.values() for wanted in _references(content)} - self.files.keys()
        if missing:
            raise ValueError(f"named but never made: {', '.join(sorted(missing))}")

    def write(self, root):
        for folder in _OWNED:
            for file in (root / "assets/minecraft" / folder).glob("*"):
                if file.relative_to(root).as_posix() not in self.files:
                    file.unlink()
        for path, content in self.files.items():
            (root / path).parent.mkdir(parents=True, exist_ok=True)
            (root / path).write_bytes(_encode(content))
