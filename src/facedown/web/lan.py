"""Finds the address of this computer that phones on the same network can use."""

import subprocess
import sys
from ipaddress import ip_address
from pathlib import Path

import ifaddr

# Parts of adapters' names. A VPN may hold the default route, and still no phone can reach it.
_VPNS = ("tun", "tap", "wg", "wireguard", "tailscale", "vpn")
_VIRTUAL = ("docker", "br-", "bridge", "veth", "virbr", "vbox", "vmnet", "virtual")


def lan_address() -> str | None:
    """The default route's, or else a real adapter's before a virtual one's, and a home network's first."""
    route = _default_route()
    found = [
        (
            any(part in adapter.nice_name.lower() for part in _VPNS),
            adapter.name not in route and ip.ip not in route,
            any(part in adapter.nice_name.lower() for part in _VIRTUAL),
            not ip.ip.startswith("192.168."),
            ip.ip,
        )
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not (ip_address(ip.ip).is_loopback or ip_address(ip.ip).is_link_local)
    ]
    return min(found)[-1] if found else None


def _default_route() -> list[str]:
    """The words of its line. Linux and macOS name the adapter there, and Windows gives its address."""
    for words in map(str.split, _routing_table().splitlines()):
        if words[1:2] == ["00000000"] or words[:1] == ["default"] or words[:2] == ["0.0.0.0", "0.0.0.0"]:
            return words
    return []


def _routing_table() -> str:
    try:
        if sys.platform == "linux":
            return Path("/proc/net/route").read_text()
        return subprocess.check_output(["netstat", "-rn"], errors="replace", timeout=5)
    except (OSError, subprocess.SubprocessError):
        return ""
