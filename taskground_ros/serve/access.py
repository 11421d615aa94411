"""Who may reach an HTTP server: loopback only, unless a bearer token is set."""

import hashlib
import hmac
import os
import re
from collections.abc import Sequence
from ipaddress import ip_address

from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from taskground_ros.world.errors import InputError

MIN_TOKEN_CHARACTERS = 16


def read_token(variable: str) -> str | None:
    """It comes from the environment, because any user can read a command line."""
    token = os.environ.get(variable, "").strip()
    if token and (len(token) < MIN_TOKEN_CHARACTERS or not all("!" <= c <= "~" for c in token)):
        wanted = f"at least {MIN_TOKEN_CHARACTERS} ASCII characters without spaces"
        raise InputError(f"{variable} must be {wanted}; `openssl rand -hex 32` makes one")
    return token or None


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def in_url(host: str) -> str:
    return f"[{host}]" if ":" in host else host


class OwnSiteOnly:
    """ASGI middleware against other sites in the user's browser, and against DNS rebinding."""

    def __init__(self, app: ASGIApp, names: Sequence[str]) -> None:
        self._app = app
        self._names = {in_url(name).lower() for name in ("127.0.0.1", "localhost", "::1", *names)}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        refusal = None if scope["type"] == "lifespan" else self._refusal(Headers(scope=scope))
        await (refusal or self._app)(scope, receive, send)

    def _refusal(self, headers: Headers) -> ASGIApp | None:
        # A tunnel or proxy changes the port in Host. A page on another port is another origin.
        host = ",".join(headers.getlist("host")).lower()
        if re.sub(r":\d+$", "", host) not in self._names:
            return PlainTextResponse("this server does not go by that name; see --allow-host", 421)
        own = (f"http://{host}", f"https://{host}")
        if any(origin.lower() not in own for origin in headers.getlist("origin")):
            return PlainTextResponse("requests from other sites are refused", 403)
        return None


class RequireToken:
    """ASGI middleware that turns away any request without the token, before its body is read."""

    def __init__(self, app: ASGIApp, token: str) -> None:
        self._app = app
        self._digest = _digest(token)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self._app
        if scope["type"] != "lifespan" and not self._admits(Headers(scope=scope)):
            challenge = {"WWW-Authenticate": "Bearer"}
            app = PlainTextResponse("the bearer token is missing or wrong", 401, challenge)
        await app(scope, receive, send)

    def _admits(self, headers: Headers) -> bool:
        scheme, _, token = headers.get("authorization", "").partition(" ")
        matches = hmac.compare_digest(_digest(token.strip()), self._digest)
        return matches and scheme.lower() == "bearer"


def _digest(token: str) -> bytes:
    """Digests are of one length, so comparing them does not give the token's away."""
    return hashlib.sha256(token.encode()).digest()
