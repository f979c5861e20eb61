"""Renders the operator's text for the About page, in Markdown without HTML or images."""

from functools import lru_cache
from urllib.parse import urlsplit

from django.utils.safestring import SafeString, mark_safe

from game.models import SiteBranding

RULES = ["heading", "list", "blockquote", "emphasis", "link", "autolink", "newline", "escape"]
SCHEMES = ("http", "https", "mailto")


def about_page_context(branding: SiteBranding) -> dict[str, SafeString]:
    return {"own_about": as_html(branding.about, 2), "own_privacy": as_html(branding.privacy, 3)}


@lru_cache(maxsize=8)
def as_html(text: str, heading_level: int) -> SafeString:
    """Render Markdown with every heading at one level, to keep the page's outline in order."""
    if not text:
        return SafeString()
    from markdown_it import MarkdownIt  # The import is late, as few pages need it.

    markdown = MarkdownIt("zero").enable(RULES)
    markdown.validateLink = _is_safe_link  # type: ignore[method-assign]
    tokens = markdown.parse(text)
    for token in tokens:
        if token.type in ("heading_open", "heading_close"):
            token.tag = f"h{heading_level}"
    return mark_safe(markdown.renderer.render(tokens, markdown.options, {}))


def _is_safe_link(url: str) -> bool:
    # A link such as "www.birds.example" is refused, because browsers treat it as a relative path.
    try:
        return urlsplit(url).scheme in SCHEMES or url.startswith(("/", "#"))
    except ValueError:
        return False
