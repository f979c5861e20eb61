from wsgiref.util import setup_testing_defaults

import pytest

from wordle_site.wsgi import application


@pytest.mark.parametrize(
    "parameters",
    ["charset*=nonsense''%41", "charset*0*=nonsense''%41", "a*0=x; a*=y"],
)
def test_a_content_type_that_django_cannot_parse_is_ignored(transactional_db, parameters):
    environ = {"PATH_INFO": "/no-such-page/", "CONTENT_TYPE": f"text/plain; {parameters}"}
    setup_testing_defaults(environ)
    statuses = []
    application(environ, lambda status, headers: statuses.append(status))
    assert statuses == ["404 Not Found"]
