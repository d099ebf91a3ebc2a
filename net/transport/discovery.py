"""Announcing a table with zeroconf, and keeping a live list of the tables that others announce."""

import asyncio
import contextlib
import secrets
from collections.abc import AsyncIterator, Callable

import msgspec
import zeroconf
from zeroconf import DNSQuestionType, IPVersion, ServiceStateChange, Zeroconf
from zeroconf.asyncio import AsyncServiceBrowser, AsyncServiceInfo, AsyncZeroconf

from net.protocol import limits
from net.protocol.table import Advert
from net.transport.addresses import LOOPBACK, likeliest_first, own_addresses

SERVICE = "_durak._tcp.local."
# A long-lived browser keeps dead tables for many minutes, so each sweep starts with no memory.
# At 20% packet loss one sweep in ten misses a table: it is dropped only after two.
SWEEP = 2.5
MISSED_SWEEPS = 2
# While the list stays as it is, sweeps grow longer. A table that opens announces itself anyway.
QUICK_SWEEPS = 12
LONGEST_SWEEP = 20.0
UPDATE_INTERVAL = 0.25
RETRY_INTERVAL = 3.0
_TEXT_FIELDS = ("version", "name", "preset", "players", "seats", "playing", "locked")


def describe(advert: Advert, instance: str) -> AsyncServiceInfo:
    text = {field: str(getattr(advert, field)) for field in _TEXT_FIELDS}
    return AsyncServiceInfo(
        SERVICE,
        f"{instance}.{SERVICE}",
        port=advert.contact.port,
        properties={**text, "id": advert.id.hex(), "key": advert.contact.fingerprint.hex()},
        server=f"{instance}.local.",
        parsed_addresses=list(advert.contact.addresses),
    )


def understand(info: zeroconf.ServiceInfo) -> Advert | None:
    """The advert in a stranger's record, or None unless every field is in order."""
    addresses = likeliest_first(info.parsed_addresses(IPVersion.V4Only))[: limits.ADDRESSES]
    try:
        text = {key.decode(): (value or b"").decode() for key, value in info.properties.items()}
        fields = {
            **text,
            "id": bytes.fromhex(text["id"]),
            "contact": [addresses, info.port, bytes.fromhex(text["key"])],
        }
        values = [fields[name] for name in Advert.__struct_fields__]
        return msgspec.convert(values, Advert, strict=False)
    except KeyError, ValueError, msgspec.ValidationError:
        return None


@contextlib.asynccontextmanager
async def _responder(
    interface: str | None, direct: bool = False
) -> AsyncIterator[AsyncZeroconf | None]:
    """None where no interface can multicast: hosting and typed addresses still work there."""
    # Loopback is how two windows on one computer find each other without a network.
    addresses = {interface} if interface else {*own_addresses(), LOOPBACK}
    try:
        responder = AsyncZeroconf(sorted(addresses), unicast=direct, ip_version=IPVersion.V4Only)
    except OSError, RuntimeError, ValueError:
        yield None
        return
    try:
        yield responder
    finally:
        await responder.async_close()


async def announce(current: Callable[[], Advert], interface: str | None) -> None:
    """Keep `current()` announced until cancelled, and then withdraw it."""
    while True:
        try:
            await _announce_until_moved(current, interface)
        except OSError, zeroconf.Error:
            await asyncio.sleep(RETRY_INTERVAL)


async def _announce_until_moved(current: Callable[[], Advert], interface: str | None) -> None:
    """A responder never notices a new interface, so new addresses need a new responder."""
    shown = current()
    addresses = set(shown.contact.addresses)
    # Random names need no probing for conflicts, which takes over a second.
    instance = f"durak-{secrets.token_hex(8)}"
    async with _responder(interface and shown.address) as responder:
        if not responder:
            raise OSError("no interface can multicast")
        info = describe(shown, instance)
        await responder.async_register_service(info, cooperating_responders=True)
        while set((advert := current()).contact.addresses) == addresses:
            if advert != shown:
                shown = advert
                await responder.async_update_service(describe(shown, instance))
            await asyncio.sleep(UPDATE_INTERVAL)


def sweep_time(unchanged: int) -> float:
    """How long a sweep lasts, after that many in which the list stayed as it was."""
    return min(SWEEP * max(1, unchanged - QUICK_SWEEPS), LONGEST_SWEEP)


class Sweeper:
    """Calls `found` with all the nearby tables whenever they change."""

    def __init__(self, found: Callable[[tuple[Advert, ...]], None], interface: str | None) -> None:
        self._found = found
        self._interface = interface
        self._sweep = self._changed_in = 0
        self._seen: dict[str, tuple[Advert, int]] = {}
        self._listed: tuple[Advert, ...] = ()

    async def run(self) -> None:
        while True:
            self._sweep += 1
            # Multicast brings the news of tables that open and close. But a host holds back a
            # multicast answer for a second after its last, and a direct answer never.
            async with asyncio.TaskGroup() as sweeps:
                for direct in False, True:
                    sweeps.create_task(self._listen(direct))
            recent = self._sweep - MISSED_SWEEPS
            self._seen = {name: seen for name, seen in self._seen.items() if seen[1] > recent}
            self._publish()

    async def _listen(self, direct: bool) -> None:
        question = DNSQuestionType.QU if direct else DNSQuestionType.QM
        lookups: dict[str, asyncio.Task[None]] = {}

        def changed(
            zeroconf: Zeroconf, service_type: str, name: str, state_change: ServiceStateChange
        ) -> None:
            if lookup := lookups.pop(name, None):
                lookup.cancel()
            if state_change is ServiceStateChange.Removed:
                self._seen.pop(name, None)
                self._publish()
            elif len(lookups) < 2 * limits.NEARBY_TABLES:
                lookups[name] = asyncio.create_task(self._look_up(zeroconf, name, question))

        async with (
            _responder(self._interface, direct) as responder,
            contextlib.AsyncExitStack() as sweep,
        ):
            if responder:
                browser = AsyncServiceBrowser(
                    responder.zeroconf, SERVICE, [changed], question_type=question
                )
                sweep.callback(lambda: [lookup.cancel() for lookup in lookups.values()])
                sweep.push_async_callback(browser.async_cancel)
            await asyncio.sleep(sweep_time(self._sweep - self._changed_in))

    async def _look_up(self, responder: Zeroconf, name: str, question: DNSQuestionType) -> None:
        with contextlib.suppress(zeroconf.Error):
            info = AsyncServiceInfo(SERVICE, name)
            if not await info.async_request(responder, SWEEP * 1000, question):
                return
            has_room = name in self._seen or len(self._seen) < limits.NEARBY_TABLES
            if has_room and (advert := understand(info)):
                self._seen[name] = advert, self._sweep
                self._publish()

    def _publish(self) -> None:
        # A host that came back has a new name here, and its old one lingers for two sweeps.
        by_age = sorted(self._seen.values(), key=lambda seen: seen[1])
        hosts = {advert.contact.fingerprint: advert for advert, _ in by_age}
        listed = tuple(sorted(hosts.values(), key=lambda advert: (advert.name, advert.id)))
        if listed != self._listed:
            self._listed, self._changed_in = listed, self._sweep
            self._found(listed)
