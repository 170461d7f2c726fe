"""Fetching one file from the web. This is the only code that touches the network, and only when asked."""

import http.client
import ssl
import time
import urllib.error
import urllib.request
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import truststore

from beachhead import __version__
from beachhead.files.errors import InputError
from beachhead.files.limits import MAX_DOWNLOAD_BYTES
from beachhead.files.reading import too_large

_SILENCE_SECONDS = 30
_LONGEST_SECONDS = 3600
_CHUNK = 64 * 1024
_BY_HAND = "download the zip in a browser and add that file."


class NotFoundError(InputError):
    pass


def download(address: str, progress: Callable[[int, int | None], None]) -> bytes:
    with _opened(address) as response:
        return _body(response, address, progress)


def leads_to(address: str) -> str:
    """The address at which its redirects end."""
    with _opened(address) as response:
        return response.url


@contextmanager
def _opened(address: str) -> Iterator[http.client.HTTPResponse]:
    try:
        request = urllib.request.Request(address, headers={"User-Agent": f"Beachhead/{__version__}"})
        with _opener().open(request, timeout=_SILENCE_SECONDS) as response:
            yield response
    except urllib.error.HTTPError as error:
        error.close()
        if error.code == http.HTTPStatus.NOT_FOUND:
            raise NotFoundError(
                address, "There is nothing at this address (404).", "Check its spelling."
            ) from None
        raise InputError(
            address, f"The server refused ({error.code}).", f"Try later, or {_BY_HAND}"
        ) from None
    except http.client.IncompleteRead:
        raise _cut_off(address) from None
    except (ValueError, http.client.InvalidURL):
        raise InputError(address, "This is not a web address.", "Check its spelling.") from None
    except (OSError, http.client.HTTPException) as error:
        reason = getattr(error, "reason", None) or error
        problem = f"The download failed ({getattr(reason, 'strerror', None) or reason})."
        raise InputError(address, problem, f"Check the connection, or {_BY_HAND}") from None


def _opener() -> urllib.request.OpenerDirector:
    """Web addresses only, so that no redirect can lead to a file on this computer."""
    opener = urllib.request.OpenerDirector()
    # A bundled Python has no certificates of its own, so ask the system.
    context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    for handler in (
        urllib.request.ProxyHandler(),
        urllib.request.UnknownHandler(),
        urllib.request.HTTPHandler(),
        urllib.request.HTTPSHandler(context=context),
        urllib.request.HTTPDefaultErrorHandler(),
        urllib.request.HTTPRedirectHandler(),
        urllib.request.HTTPErrorProcessor(),
    ):
        opener.add_handler(handler)
    return opener


def _body(
    response: http.client.HTTPResponse, address: str, progress: Callable[[int, int | None], None]
) -> bytes:
    promised = response.length
    if promised is not None and promised > MAX_DOWNLOAD_BYTES:
        raise too_large(address, MAX_DOWNLOAD_BYTES)
    body, deadline = bytearray(), time.monotonic() + _LONGEST_SECONDS
    progress(0, promised)
    while chunk := response.read1(_CHUNK):
        body += chunk
        if len(body) > MAX_DOWNLOAD_BYTES:
            raise too_large(address, MAX_DOWNLOAD_BYTES)
        if time.monotonic() > deadline:
            raise _cut_off(address)
        progress(len(body), promised)
    if promised is not None and len(body) < promised:
        raise _cut_off(address)
    return bytes(body)


def _cut_off(address: str) -> InputError:
    return InputError(address, "The download was cut off.", f"Try again, or {_BY_HAND}")
