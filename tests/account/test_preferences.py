def test_settings_are_remembered(player):
    player.open("/help")
    page = player.submit("[name=sound]", theme="dark", left_handed="on", keys=None)
    assert "How to play" in page.one("h1").text
    root = player.open("/").one("html")
    assert (root["data-theme"], root["data-left-handed"]) == ("dark", "")
    assert not {"data-keys", "data-sound"} & set(root.attrs)


def test_one_setting_changed_in_an_old_tab_leaves_the_others(player):
    player.open("/help")
    player.submit("[name=sound]", left_handed="on", changed="left_handed")
    root = player.submit("[name=sound]", sound="on", changed="sound").one("html")
    assert {"data-left-handed", "data-sound"} <= set(root.attrs)
