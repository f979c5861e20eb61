"""Uploaded images. Only their pixels are kept: each is decoded, resized and encoded anew.

Pillow is imported when it is first needed, so a worker that serves only players never loads it.
"""

import hashlib
from contextlib import suppress
from io import BytesIO
from typing import TYPE_CHECKING

from django.core.exceptions import ValidationError
from django.core.files.uploadedfile import UploadedFile

from game.branding import colours
from game.models import Picture

if TYPE_CHECKING:
    from PIL.Image import Image

FORMATS = ["PNG", "JPEG", "WEBP", "GIF"]
MAX_MEGABYTES = 10
MAX_MEGAPIXELS = 16
# Decoding and resizing take memory for every row and column, however thin the image is.
MAX_SIDE = 10_000
LIMITS = (
    f"PNG, JPEG, WebP or GIF, up to {MAX_MEGABYTES} MB, {MAX_MEGAPIXELS} megapixels "
    f"and {MAX_SIDE:,} pixels a side."
)
TOO_LONG = f"This image is over {MAX_SIDE:,} pixels wide or high. Scale it down, and try again."
TOO_MANY_PIXELS = f"This image has over {MAX_MEGAPIXELS} megapixels. Scale it down, and try again."
UNREADABLE = "This file is damaged, or is not a PNG, JPEG, WebP or GIF image. SVG is not accepted."

# The box is three times the largest size at which a page shows the logo, so that the logo is sharp
# on high-density screens.
LOGO_BOX = (576, 120)
ICON, TAB_ICON = (512, 512), (64, 64)
PREVIEW = (1200, 630)
PAPER = colours.LIGHT_BACKGROUNDS[0]
# A transparent logo with less contrast than this against the page is given a background.
MIN_LOGO_CONTRAST = 2


def store(upload: UploadedFile, use: str) -> str:
    """Store an upload for use as a "logo", "icon" or "preview", and return the picture's name."""
    picture = {"logo": _logo, "icon": _icon, "preview": _preview}[use](_decode(upload))
    Picture.objects.bulk_create([picture], ignore_conflicts=True)
    return picture.name


def _decode(upload: UploadedFile) -> "Image":
    from PIL import Image, ImageOps

    if (upload.size or 0) > MAX_MEGABYTES * 2**20:
        raise ValidationError(f"This file is over {MAX_MEGABYTES} MB. Choose a smaller one.")
    image: Image.Image
    try:
        image = Image.open(upload, formats=FORMATS)
        if image.width * image.height > MAX_MEGAPIXELS * 10**6:
            raise Image.DecompressionBombError
        if max(image.size) > MAX_SIDE:
            raise ValidationError(TOO_LONG)
        image.draft("RGB", (max(PREVIEW), max(PREVIEW)))
        ImageOps.exif_transpose(image, in_place=True)
        if image.mode == "I;16":  # Pillow would clip 16-bit greys to white, so scale them.
            image = image.point(lambda grey: grey / 257)
        image = _in_srgb(image)
    except ValidationError:
        raise
    except Image.DecompressionBombError:
        raise ValidationError(TOO_MANY_PIXELS) from None
    except Exception:  # Pillow's decoders raise errors of many kinds.
        raise ValidationError(UNREADABLE) from None
    if not image.getbbox():
        raise ValidationError("This image is wholly transparent, so nothing would show.")
    image.info.clear()
    return image


def _in_srgb(image: "Image") -> "Image":
    # The colour profile is not saved, and browsers assume that an image without one is sRGB.
    from PIL import Image, ImageCms

    converted = image.convert("RGBA")
    if profile := image.info.get("icc_profile"):
        # A colour profile applies only to CMYK, greyscale or RGB data, so any palette or alpha
        # channel is removed for the conversion.
        mode = "CMYK" if image.mode == "CMYK" else Image.getmodebase(image.mode)
        # A profile that is damaged or does not match the image is ignored, as browsers do.
        with suppress(ImageCms.PyCMSError):
            colours = ImageCms.profileToProfile(
                image.convert("RGB" if mode == "P" else mode),
                BytesIO(profile),
                ImageCms.createProfile("sRGB"),
                outputMode="RGB",
            )
            assert colours is not None
            colours.putalpha(converted.getchannel("A"))
            return colours
    return converted


def _logo(image: "Image") -> Picture:
    image = image.crop(image.getbbox())
    image.thumbnail(LOGO_BOX)
    return _picture("logo", image, "webp", _tone(image))


def _tone(logo: "Image") -> str:
    """Name the theme, if any, in which a transparent logo needs a background."""
    from PIL import ImageStat

    opacity = logo.getchannel("A")
    if ImageStat.Stat(opacity).mean[0] > 240 or not opacity.getbbox():
        return ""
    colour = colours.as_hex(*ImageStat.Stat(logo, opacity).mean[:3])
    themes = {"light": colours.LIGHT_BACKGROUNDS, "dark": colours.DARK_BACKGROUNDS}
    lost_in = (
        each for each in themes if colours.contrast(colour, themes[each]) < MIN_LOGO_CONTRAST
    )
    return next(lost_in, "")


def _icon(image: "Image") -> Picture:
    from PIL import Image

    scale = max(ICON) / max(image.size)
    image = image.resize((max(1, round(image.width * scale)), max(1, round(image.height * scale))))
    square = Image.new("RGBA", ICON)
    square.paste(image, ((square.width - image.width) // 2, (square.height - image.height) // 2))
    # A phone's home screen shows transparent pixels as black, so the icon gets a background.
    picture = _picture("icon", _flatten(square), "png")
    picture.small = _encode(square.resize(TAB_ICON), "png")
    return picture


def _preview(image: "Image") -> Picture:
    from PIL import ImageOps

    return _picture("preview", _flatten(ImageOps.fit(image, PREVIEW)), "jpeg")


def _flatten(image: "Image") -> "Image":
    from PIL import Image

    paper = Image.new("RGB", image.size, PAPER)
    paper.paste(image, mask=image)
    return paper


def _picture(use: str, image: "Image", format: str, tone: str = "") -> Picture:
    content = _encode(image, format)
    parts = [use, hashlib.sha256(content).hexdigest()[:16], f"{image.width}x{image.height}", tone]
    return Picture(name=f"{'-'.join(filter(None, parts))}.{format}", content=content)


def _encode(image: "Image", format: str) -> bytes:
    image.save(encoded := BytesIO(), format, quality=85)
    return encoded.getvalue()
