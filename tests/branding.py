"""Pictures, and an owner who dresses the site."""

import struct
from io import BytesIO

from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image, ImageCms, ImageDraw

from tests.admin.support import Editor

PAGE = "/admin/game/sitebranding/"


def encoded(image, format="PNG", **options):
    image.save(content := BytesIO(), format, **options)
    return content.getvalue()


def plain(size=(80, 80), colour="teal", format="PNG"):
    return encoded(Image.new("RGB", size, colour), format)


def cut_out(colour, size=(200, 200)):
    """An oval with no background."""
    image = Image.new("RGBA", size)
    ImageDraw.Draw(image).ellipse((10, 10, size[0] - 11, size[1] - 11), colour)
    return encoded(image)


def swapped_profile():
    """sRGB with its red and blue exchanged, so that the numbers for olive mean teal."""
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    return srgb.replace(b"rXYZ", b"?XYZ").replace(b"bXYZ", b"rXYZ").replace(b"?XYZ", b"bXYZ")


def teal_ink_profile():
    """A press whose coloured inks all print teal: an ICC header, and one table from CMYK to Lab."""
    white, black, teal = bytes([255, 128, 128]), bytes([0, 128, 128]), bytes([122, 98, 119])
    linear = bytes(range(256))
    identity = struct.pack(">9i", *[65536, 0, 0, 0] * 2, 65536)
    table = b"mft1" + bytes([0, 0, 0, 0, 4, 3, 2, 0]) + identity
    table += linear * 4 + white + black + (teal + black) * 7 + linear * 3
    header = struct.pack(">I4xI12s12x4s", 144 + len(table), 0x02100000, b"prtrCMYKLab ", b"acsp")
    return header.ljust(128, b"\0") + struct.pack(">I4sII", 1, b"A2B0", 144, len(table)) + table


def uploads(**fields):
    """Bytes stand for a file that was chosen."""
    files = {name: value for name, value in fields.items() if isinstance(value, bytes)}
    chosen = {f"{name}-file": SimpleUploadedFile("a.png", files[name]) for name in files}
    return {name: fields[name] for name in fields if name not in files} | chosen


class Owner(Editor):
    def __init__(self, name="olive"):
        super().__init__(name, rights=["change_sitebranding"])

    def dress(self, page=PAGE, button="_save", **fields):
        return self.form(page, button).send(**uploads(**fields))


def birds():
    return {
        "name": "Bird Words",
        "tagline": "A bird a day",
        "accent": "#b5451b",
        "logo": plain((900, 300)),
        "icon": plain(),
        "preview": plain(colour="navy"),
        "home_url": "www.birds.example/news",
        "about": "# Who we are\nWe *watch* birds.",
        "privacy": "Write to <mailto:wren@birds.example>.",
    }
