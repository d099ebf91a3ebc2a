"""Plain HTTP: a few files, server-sent events down, and POST up."""

import asyncio
import logging
import socket
from contextlib import suppress
from functools import partial
from typing import Any

import msgspec
from aiohttp import web
from aiohttp.http import HttpProcessingError

from game.phone import files
from game.phone.guards import HEADERS, Doorway, Guards
from game.phone.reception import Reception, Reply
from game.phone.requests import AnyGesture, Arrival, Joining
from game.present.language import first_known
from net import limits

HEARTBEAT = 2.0
_PATIENCE = 5.0  # with a request's body, or with a phone that does not read
_JOINING_COST = 40.0  # of a sender's allowance, since a password is slow to check
_LAST_WORDS = 0.1


async def serve(listener: socket.socket, reception: Reception, closing: asyncio.Event) -> None:
    guards, loop = Guards(), asyncio.get_running_loop()
    log = logging.getLogger(__name__)
    log.addFilter(_is_own_fault)
    app = web.Server(
        partial(_answer, reception, guards), handler_cancellation=True, access_log=None, logger=log
    )
    server = await loop.create_server(lambda: Doorway(guards, app), sock=listener)
    await closing.wait()
    server.close()
    reception.close()
    await asyncio.sleep(_LAST_WORDS * reception.has_been_reached)
    guards.close()


async def _answer(
    reception: Reception, guards: Guards, request: web.BaseRequest
) -> web.StreamResponse:
    guards.check(request, _JOINING_COST if request.path == "/join" else 1)
    address = request.remote or ""
    match request.method, request.path:
        case "GET", "/events":
            return await _events(reception, request)
        case "GET", path if file := files.listed().get(path):
            reception.has_been_reached = True
            kept = "max-age=86400" if path.startswith(("/art/", "/sounds/")) else "no-cache"
            about = {"Content-Type": files.TYPES[file.suffix], "Cache-Control": kept}
            headers = HEADERS | about | {"Content-Encoding": "gzip"}
            return web.Response(body=files.zipped(file), headers=headers)
        case "POST", "/hello":
            return _json(reception.greet(await _arrival(request, Arrival), address))
        case "POST", "/join":
            return _json(await reception.join(await _arrival(request, Joining), address))
        case "POST", "/do":
            gesture = await _body(request, AnyGesture)
            try:
                is_known = reception.obey(gesture)
            except ValueError as error:
                raise web.HTTPBadRequest(text=str(error)) from None
            return web.Response(status=204 if is_known else 403, headers=HEADERS)
    raise web.HTTPNotFound(text="There is no such page at this table.")


async def _events(reception: Reception, request: web.BaseRequest) -> web.StreamResponse:
    if not (feed := reception.attach(request.query.get("token", ""))):
        raise web.HTTPForbidden(text="That is not the token of a seat at this table.")
    about = {"Content-Type": "text/event-stream", "Cache-Control": "no-store"}
    response = web.StreamResponse(headers=HEADERS | about)
    with suppress(asyncio.QueueShutDown, ConnectionError):
        await response.prepare(request)
        while True:
            news = b"null"
            with suppress(TimeoutError):
                news = await asyncio.wait_for(feed.get(), HEARTBEAT)
            try:
                await asyncio.wait_for(response.write(b"data: %b\n\n" % news), _PATIENCE)
            except TimeoutError:
                if request.transport:
                    request.transport.abort()
                break
    return response


async def _arrival[T: Arrival](request: web.BaseRequest, kind: type[T]) -> T:
    """In the language that it asks for, or else its browser's."""
    arrival: T = await _body(request, kind)
    tags = request.headers.get("Accept-Language", "").lower().split(",")
    arrival.language = first_known([arrival.language, *(tag.strip()[:2] for tag in tags)])
    return arrival


async def _body(request: web.BaseRequest, kind: Any) -> Any:
    size = request.content_length
    if size is None or size > limits.GUEST_FRAME or "Content-Encoding" in request.headers:
        raise web.HTTPBadRequest(text=f"A request is at most {limits.GUEST_FRAME} plain bytes.")
    try:
        return msgspec.json.decode(await asyncio.wait_for(request.read(), _PATIENCE), type=kind)
    except TimeoutError:
        raise web.HTTPRequestTimeout from None
    except (ValueError, RecursionError) as error:
        raise web.HTTPBadRequest(text=f"This request makes no sense: {error}") from None


def _json(reply: Reply) -> web.Response:
    status = 403 if reply.get("problem") else 200
    body = msgspec.json.encode(reply)
    return web.Response(status=status, body=body, content_type="application/json", headers=HEADERS)


def _is_own_fault(record: logging.LogRecord) -> bool:
    """Junk on the port has had its answer, and is not worth a traceback in the terminal."""
    error = record.exc_info[1] if record.exc_info else None
    return not isinstance(error, HttpProcessingError | ConnectionError)
