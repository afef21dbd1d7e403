"""The page's one typeface. With it, text that fits in a test fits on every phone."""

from tools.build.runtime import Pin, unpacked

NUNITO = Pin(
    "@fontsource-variable/nunito",
    "5.3.1",
    "u19JtI1Qw2Hn0875WF1a3ggiLj+hy5pgS+/JDuYOh/YpzK9cOa4M+DyIWXveA23BMaPKXzacelgz7RSswOXjPQ==",
)


def typeface() -> bytes:
    """The Latin subset, in every weight. Other letters come from the device's own font."""
    return (unpacked(NUNITO) / "files" / "nunito-latin-wght-normal.woff2").read_bytes()
