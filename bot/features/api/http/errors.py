"""The HTTP status and headers of each refusal."""

from http import HTTPStatus

CODES = {
    HTTPStatus.BAD_REQUEST: ("malformed_request",),
    HTTPStatus.UNAUTHORIZED: ("bad_api_key",),
    HTTPStatus.FORBIDDEN: ("wrong_server",),
    HTTPStatus.NOT_FOUND: ("not_found", "not_a_member"),
    HTTPStatus.METHOD_NOT_ALLOWED: ("method_not_allowed",),
    HTTPStatus.CONFLICT: ("idempotency_key_reused", "not_enough_chips", "wallet_full"),
    HTTPStatus.REQUEST_ENTITY_TOO_LARGE: ("body_too_large",),
    HTTPStatus.MISDIRECTED_REQUEST: ("wrong_shard",),
    HTTPStatus.UNPROCESSABLE_ENTITY: ("invalid_request",),
    HTTPStatus.TOO_MANY_REQUESTS: ("rate_limited",),
    HTTPStatus.INTERNAL_SERVER_ERROR: ("internal_error", "store_rejected"),
    HTTPStatus.SERVICE_UNAVAILABLE: (
        "bulk_action_running",
        "member_unconfirmed",
        "overloaded",
        "restarting",
        "store_unavailable",
        "store_unsure",
    ),
}
AIOHTTP_CODES = {404: "not_found", 405: "method_not_allowed", 413: "body_too_large"}
"""The codes, by status, of the requests that aiohttp turns down by itself."""
HEADERS = {
    HTTPStatus.UNAUTHORIZED: {"WWW-Authenticate": "Bearer"},
    # Each limit allows at least one request a second.
    HTTPStatus.TOO_MANY_REQUESTS: {"Retry-After": "1"},
    HTTPStatus.SERVICE_UNAVAILABLE: {"Retry-After": "5"},
}


def status_of(code: str) -> HTTPStatus:
    return next((status for status, codes in CODES.items() if code in codes), HTTPStatus.CONFLICT)
