import os
import tempfile
import time
from weakref import WeakSet

from django.conf import settings
from django.http import HttpResponse
from django.urls import path
from django.views.decorators.csrf import csrf_exempt

from kozel_scores import urls
from kozel_scores.serving import workers
from scoring.core.heavy_work import Rank, Work, allow_stopping, leave_to_worker, report_progress
from scoring.league.services.hidden_leagues import hidden_until_filled
from scoring.models import League

alive = WeakSet()


def wait_to_be_let(name):
    (settings.DATA_DIR / f"began-{name}-{os.getpid()}").touch()
    report_progress("Testing", 1, 2)
    while not (settings.DATA_DIR / f"let-{name}").exists():
        time.sleep(0.01)
    (settings.DATA_DIR / f"ended-{name}").touch()
    return HttpResponse(str(os.getpid()))


@csrf_exempt
def job(request, work, whose, name):
    leave_to_worker(whose, Work(work), Rank.OWNER if work == "job" else Rank.WATCHER)
    if name.startswith("preview"):
        wait_to_be_let(f"parsing-{name}")
        allow_stopping()
    return wait_to_be_let(name)


@csrf_exempt
def staging(request):
    leave_to_worker("staging")
    _descriptor, name = tempfile.mkstemp()
    (settings.DATA_DIR / "temporary").write_text(name)
    with hidden_until_filled(League(name="Half made")):
        return wait_to_be_let("staging")


def greedy(request):
    leave_to_worker("greedy")
    return HttpResponse(str(len(bytes(3 << 30))))  # Untouched pages, so harmless without a cap.


@csrf_exempt
def echo(request):
    return HttpResponse(request.body, headers={"From": request.META["REMOTE_ADDR"]})


@csrf_exempt
def tangled(request):
    """Leaves its request in a cycle, as a traceback does, and says how many such are alive."""
    if "in-worker" in request.GET:
        leave_to_worker("tangled")
    request.itself = request
    alive.add(request)
    return HttpResponse(str(len(alive)))


def time_limit(request, seconds):
    workers.TIME_LIMIT_SECONDS = seconds
    return HttpResponse()


handler403, handler404 = urls.handler403, urls.handler404
urlpatterns = [
    *urls.urlpatterns,
    path("test/<work>/<whose>/<name>/", job),
    path("test/staging/", staging),
    path("test/greedy/", greedy),
    path("test/tangled/", tangled),
    path("test/echo/", echo),
    path("test/time-limit/<int:seconds>/", time_limit),
    path("test/large/", lambda request: HttpResponse(b"x" * 30_000_000)),
    path("test/hidden/", lambda request: HttpResponse(str(League.with_hidden.filter(hidden=True).count()))),
]
