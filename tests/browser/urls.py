"""The app's addresses, and a page that has only the card in its query."""

import json

from django.http import HttpResponse
from django.template import RequestContext, Template
from django.urls import path

from kozel_scores.urls import *  # noqa: F403
from kozel_scores.urls import urlpatterns as shipped

PAGE = '{% extends "base.html" %}{% block content %}<h1>A</h1>{% include "card/_offer.html" %}{% endblock %}'


def show_card(request):
    context = RequestContext(request, {"card": json.loads(request.GET["card"])})
    return HttpResponse(Template(PAGE).render(context))


urlpatterns = [*shipped, path("test/card/", show_card)]
