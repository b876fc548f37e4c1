from django.http import Http404


def of_party(request, **address):
    raise Http404
