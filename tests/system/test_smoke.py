"""The one real server that `make test` starts."""

from contextlib import closing

import pytest

from tests.system.site import MISSES, Site


@pytest.mark.smoke
def test_a_new_site_sets_itself_up_and_takes_a_guess(tmp_path, small_wordnet):
    with closing(Site(tmp_path / "data", **small_wordnet)) as site:
        server = site.serve()
        player = server.browser().open_board()
        assert player.guess(MISSES[0], 1).status == 303
        assert len(player.rows()) == 1
        assert player.get("/healthz").status == 200
        assert server.stop() == 0
