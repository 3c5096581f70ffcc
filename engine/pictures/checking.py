"""From the bytes of a file to a picture that is safe to hand on."""

import io
import warnings

from examfit.engine.base.bank_folder import UnusableFile
from examfit.engine.pictures.names import suffix_of
from examfit.i18n import _

SUFFIXES = (".png", ".jpg", ".jpeg", ".svg")
MAX_MEGABYTES = 5
MAX_MEGAPIXELS = 25


def checked(content: bytes) -> bytes:
    """A PNG or JPEG as it is, or an SVG with only what draws. Raises UnusableFile."""
    if suffix_of(content) == "svg":
        from examfit.engine.pictures.svg import cleaned

        return cleaned(content)
    from PIL import Image

    message = _("The picture has more than {limit} million pixels.").format(limit=MAX_MEGAPIXELS)
    too_large = UnusableFile(message, _("Make it smaller."))
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(io.BytesIO(content), formats=["PNG", "JPEG"]) as image,
        ):
            if image.width * image.height > MAX_MEGAPIXELS * 1_000_000:
                raise too_large
            image.load()
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, SyntaxError, ValueError):
        raise UnusableFile(_("The picture is damaged."), _("Save it again.")) from None
    return content
