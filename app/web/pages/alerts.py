"""A device's subscription to alerts. The page's script calls these routes, and so does the service worker."""

from typing import Annotated

from fastapi import Depends, Request, Response
from fastapi.responses import JSONResponse

from app.store.subscriptions import Subscription
from app.tables.alerts.web_push import ENDED
from app.tables.errors import Problem, TableError
from app.web.dependencies import CurrentVisitor, no_cookie, rate_limits_of, registry_of
from app.web.language import _, language
from app.web.pages.responses import Text, done
from app.web.rate_limits import Rate
from app.web.routing import RequestRefused, guarded, page_router
from app.web.wording.alerts import why_failed

router = page_router("/alerts")

SUBSCRIPTION_BYTES = 8 * 1024


async def _device(request: Request, visitor: CurrentVisitor) -> str:
    if visitor.device is None:
        raise no_cookie(request)
    return visitor.device


CurrentDevice = Annotated[str, Depends(_device)]


@router.get("/subscription")
async def subscription(request: Request, device: CurrentDevice) -> Response:
    push = registry_of(request).alerts.push
    return JSONResponse({"key": await push.public_key(), "is_on": await push.subscription_at(device) is not None})


@router.post("/subscribe")
@guarded(body_limit=SUBSCRIPTION_BYTES)
async def subscribe(request: Request, device: CurrentDevice, endpoint: Text, p256dh: Text, auth: Text) -> Response:
    rate_limits_of(request).spend(request.scope, Rate.ALERTS)
    await registry_of(request).alerts.push.subscribe(Subscription(device, endpoint, p256dh, auth, language.get().code))
    return done()


@router.post("/unsubscribe")
async def unsubscribe(request: Request, device: CurrentDevice) -> Response:
    await registry_of(request).alerts.push.unsubscribe(device)
    return done()


@router.post("/test")
async def send_test(request: Request, device: CurrentDevice) -> Response:
    rate_limits_of(request).spend(request.scope, Rate.ALERTS)
    if (failure := await registry_of(request).alerts.test_push(device, language.get().code)) is None:
        return done()
    if failure.status in ENDED:
        raise TableError(Problem.NOT_SUBSCRIBED)
    # A proxy may replace the body of a 502, so this has the status for a failed dependency.
    message = _("The test did not reach this browser’s push service. %(why)s") % {"why": why_failed(failure)}
    raise RequestRefused(424, "push_failed", message)
