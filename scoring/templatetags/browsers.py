"""Spares other phones what only Apple's need."""

from django import template

from scoring.site.installed_app import is_apple_webkit

register = template.Library()
register.filter("is_apple_webkit", is_apple_webkit)
