from django.http import Http404


def show(request, **address):
    raise Http404


def facts(request, **address):
    raise Http404
