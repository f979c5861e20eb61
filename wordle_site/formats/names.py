"""Django's short names of months and weekdays, listed so that our catalogues can correct them.

Some of Django's translations are wrong, such as the French "jui" and "jul". Dates use ours instead,
since a project's catalogue comes before Django's.
"""

from django.utils.translation import gettext_noop

SHORT_MONTHS = [
    # Translators: These twelve are months as a date shortens them, as in "12 jan".
    gettext_noop("jan"),
    gettext_noop("feb"),
    gettext_noop("mar"),
    gettext_noop("apr"),
    gettext_noop("may"),
    gettext_noop("jun"),
    gettext_noop("jul"),
    gettext_noop("aug"),
    gettext_noop("sep"),
    gettext_noop("oct"),
    gettext_noop("nov"),
    gettext_noop("dec"),
]
SHORT_WEEKDAYS = [
    # Translators: These seven are weekdays as a date shortens them, as in "Mon 12 Jan".
    gettext_noop("Mon"),
    gettext_noop("Tue"),
    gettext_noop("Wed"),
    gettext_noop("Thu"),
    gettext_noop("Fri"),
    gettext_noop("Sat"),
    gettext_noop("Sun"),
]
