from django import template

from games.common import phrases

register = template.Library()

register.filter(phrases.translated)  # Needed only before a filter that changes the text.
register.filter(phrases.all_of)
register.filter(phrases.one_of)
