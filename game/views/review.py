from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from game import access, links
from game.views.helpers import see_other
from game.visitors import Visitor


@require_safe
def review(request: HttpRequest, puzzle_id: str) -> HttpResponse:
    game = access.open_game(Visitor.of(request), puzzle_id)
    return see_other(links.board_path(game.puzzle))
