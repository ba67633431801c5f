"""The one loop that every host runs."""

from collections.abc import Mapping

from game.events import Close, View
from game.host import Host
from game.options import parse_options
from game.session import Session
from game.system.time_and_chance import REAL, TimeAndChance


async def run(
    host: Host, attributes: Mapping[str, str], view: View, time_and_chance: TimeAndChance = REAL
) -> None:
    """Play until the host sends `Close`. Raises InputError if the attributes cannot be played."""
    await drive(host, Session(host, parse_options(attributes), view, time_and_chance))


async def drive(host: Host, session: Session) -> None:
    while True:
        frame, sleep = session.frame()
        host.present(frame)
        events = await host.wait(sleep)
        session.advance(host.now())
        for event in events:
            session.handle(event)
            if isinstance(event, Close):
                return
