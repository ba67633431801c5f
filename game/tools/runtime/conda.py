"""Installs packages from conda-forge, or from its mirror."""

import asyncio
from collections.abc import Sequence
from pathlib import Path

from game.tools.runtime import mirrors
from game.tools.runtime.download import USER_AGENT, say


def install(specs: Sequence[str], prefix: Path, downloads: Path | None = None) -> None:
    asyncio.run(_install(specs, prefix, downloads))


async def _install(specs: Sequence[str], prefix: Path, downloads: Path | None) -> None:
    import rattler  # slow to import, and needed once

    client = rattler.Client([rattler.networking.RetryMiddleware()], user_agent=USER_AGENT)
    records = await rattler.solve(
        [mirrors.conda_forge()],
        specs,
        gateway=rattler.Gateway(cache_dir=downloads and downloads / "index", client=client),
        virtual_packages=rattler.VirtualPackage.detect(),
    )
    megabytes = sum(record.size or 0 for record in records) / 1e6
    say(f"Downloading {len(records)} packages, {megabytes:.0f} MB, into {prefix} (once)")
    packages = downloads and downloads / "packages"
    await rattler.install(records, prefix, cache_dir=packages, client=client, show_progress=True)
