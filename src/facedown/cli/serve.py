"""`facedown serve`."""

import logging
import sys
from typing import Annotated

import typer

from facedown.cli.common import DataFlag, data_folder, read_list
from facedown.core.text import counted
from facedown.web.settings import Settings

app = typer.Typer()


@app.command()
def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
    data: DataFlag = None,
    lan: Annotated[bool, typer.Option("--lan", help="Let phones on the same Wi-Fi join.")] = False,
    lan_address: Annotated[
        str | None,
        typer.Option(metavar="ADDRESS", help="As --lan, with the address that phones should use."),
    ] = None,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The address of a proxy or tunnel in front of it.")
    ] = None,
    open_to_all: Annotated[
        bool, typer.Option("--open", help="With --public-url, let anyone make tables, decks and lab jobs.")
    ] = False,
    allow_host: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Another name that this server answers to.")
    ] = None,
    expire_after: Annotated[
        int | None,
        typer.Option(min=1, max=36_500, metavar="DAYS", help="Delete tables that lie idle for so long."),
    ] = None,
) -> None:
    """Serve the table, the odds and the lab to browsers.

    Example: facedown serve --lan
    """
    from facedown.table import expiry, owner
    from facedown.web import hosts, server
    from facedown.web import lan as network
    from facedown.web.app import create_app

    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    origin = hosts.as_origin(public_url) if public_url is not None else None
    allowed = tuple(hosts.as_host("--allow-host", name) for name in read_list(allow_host))
    if lan_address is not None:
        lan, lan_address = True, hosts.as_host("--lan-address", lan_address)
    elif lan:
        lan_address = network.lan_address()
    listener = server.listen(port, everywhere=lan)
    port = listener.getsockname()[1]
    lan_url = lan_address and hosts.origin("http", lan_address, port)
    settings = Settings(data_folder(data), origin, lan_url, open_to_all, allowed, expire_after)
    site = create_app(settings)
    addresses = [each for each in (f"http://localhost:{port}", settings.lan_url, origin) if each]
    site.state.keeper_key = owner.announce_server(settings.data, port, addresses).key

    _say_where(settings, port, lan=lan)
    if origin:
        _say_who_owns(settings)
    if expire_after:
        idle = len(expiry.idle_tables(site.state.tables, expire_after))
        print(f"Tables idle for {counted(expire_after, 'day')} are deleted. In an hour, {idle:,} will go.")
    sys.stdout.flush()
    server.run(site, listener)


def _say_where(settings: Settings, port: int, *, lan: bool) -> None:
    import segno

    print(f"Facedown is at http://localhost:{port}")
    print(f"Tables are saved in {settings.data}")
    if settings.lan_url:
        print(f"On the same Wi-Fi: {settings.lan_url}")
        if "utf" in sys.stdout.encoding.lower():
            segno.make(settings.lan_url).terminal(compact=True, border=2)
    else:
        print("This computer is on no network." if lan else "To let phones join, start it with --lan.")
    if settings.public_url:
        print(f"From anywhere: {settings.public_url}")


def _say_who_owns(settings: Settings) -> None:
    from facedown.table import owner

    needs = "Your own decks need" if settings.open_to_all else "Making tables needs"
    # Output that is not a terminal is someone's log, and a key must not end up there.
    if sys.stdout.isatty() and not owner.has_key(settings.data):
        print(f"{needs} the owner's key. It is shown only now: {owner.new_key(settings.data)}")
    else:
        print(f"{needs} the owner's key. `facedown owner-key` makes a new one.")


@app.command()
def owner_key(data: DataFlag = None) -> None:
    """Make a new owner's key for a server with --public-url. The old one stops working.

    Example: facedown owner-key
    """
    from facedown.table import owner

    print(owner.new_key(data_folder(data)))
