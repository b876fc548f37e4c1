from django.http import Http404


def of_league(request, **address):
    raise Http404


def of_player(request, **address):
    raise Http404
