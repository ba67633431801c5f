"""The static site: a mapping from published names to bytes, and the writing of it to a folder."""

from game.tools.site.build import Content, Kept, Site, build_site, build_stock, preview_bytecode
from game.tools.site.output import check_folder, write_files

__all__ = [
    "Content",
    "Kept",
    "Site",
    "build_site",
    "build_stock",
    "check_folder",
    "preview_bytecode",
    "write_files",
]
