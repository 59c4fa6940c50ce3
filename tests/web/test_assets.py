import gzip

import pytest

from app.web.assets import url_path


@pytest.fixture
def database():
    return {}


@pytest.mark.parametrize("encoding", ["gzip", "br", "zstd"])
def test_static_files_are_compressed_and_cached_for_good(player, encoding):
    for tag in player.open().all("link[rel=stylesheet], script"):
        reply = player.client.get(
            tag.get("href") or tag["src"], headers={"Accept-Encoding": encoding}
        )
        assert reply.cache_control.immutable
        assert reply.cache_control.max_age >= 365 * 24 * 60 * 60
        assert "Set-Cookie" not in reply.headers
        assert reply.content_encoding == encoding or len(reply.data) < 500


def test_their_address_changes_with_their_content(tmp_path):
    (tmp_path / "a.css").write_text("one")
    before = url_path(tmp_path)
    assert url_path(tmp_path) == before
    (tmp_path / "a.css").write_text("two")
    assert url_path(tmp_path) != before


def test_the_manifest_has_what_a_home_screen_needs(player):
    manifest = player.client.get(player.open().one("link[rel=manifest]")["href"]).json
    assert (manifest["display"], manifest["start_url"]) == ("standalone", "/")
    assert {icon["sizes"] for icon in manifest["icons"]} == {"192x192", "512x512"}
    assert {player.client.get(icon["src"]).mimetype for icon in manifest["icons"]} == {"image/png"}


def test_a_range_gets_the_whole_file(player):
    address = player.open().all("link[rel=stylesheet]")[0]["href"]
    reply = player.client.get(address, headers={"Range": "bytes=0-999", "Accept-Encoding": "gzip"})
    assert (reply.status_code, reply.content_range.units) == (200, None)
    assert gzip.decompress(reply.data) == player.client.get(address).data
