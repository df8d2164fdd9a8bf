import re

import evennia


def flags(seat):
    return evennia.SESSION_HANDLER[seat.sessid].protocol_flags


def test_the_map_fills_in_as_one_walks(anna):
    assert "Phalen Creek" not in anna.do("map")
    drawing = anna.do("goto bluff path", "map")
    assert "[Lam]---[Pha]---[ @ ]---  ?" in drawing and "Sandstone" not in drawing
    assert "The Lamp: 2 west." in anna.do("map words")
    assert "`map words`" in anna.do("map of france")


def test_a_screen_reader_gets_the_map_in_words_even_after_a_restart(game, anna):
    assert "is on" in anna.do("screenreader ON") and flags(anna)["SCREENREADER"]
    game.restart()
    assert anna.do("map").startswith("You are at The Lamp.")
    assert "[ @ ]" in anna.do("screenreader off", "map")
    assert "`screenreader on` or `screenreader off`" in anna.do("screenreader perhaps")


def test_the_clients_word_holds_until_the_player_chooses(anna):
    news = {"sessid": anna.sessid, "protocol_flags": {"SCREENREADER": True, "CLIENT_SCREENREADER": True}}
    evennia.SESSION_HANDLER.portal_session_sync(news)
    assert "is on" in anna.do("screenreader")
    anna.do("screenreader off")
    evennia.SESSION_HANDLER.portal_session_sync(news)
    assert not flags(anna)["SCREENREADER"]
    assert "is on" in anna.do("screenreader auto")


def test_ambient_off_hushes_chatter_for_one_player_and_not_speech(anna, bo):
    assert "is off" in anna.do("ambient off")
    anna.body.room.announce("Lars coughs.", kind="ambient")
    assert "coughs" in bo.read() and not anna.read()
    bo.do("say to anna hej")
    assert "hej" in anna.read()
    assert "is on" in anna.do("ambient on")


def test_replay_repeats_speech_in_order_and_is_not_itself_remembered(anna, bo):
    anna.body.recent_speech.clear()
    assert "Nothing has been said" in anna.do("replay")
    bo.do("whisper anna ett", "whisper anna två", "whisper anna tre")
    anna.do("look")
    last_two = anna.do("replay 2")
    assert "ett" not in last_two and last_two.index("två") < last_two.index("tre")
    assert len(anna.do("replay 99").splitlines()) == 3
    assert all("How many?" in anna.do(f"replay {junk}") for junk in ("0", "-1", "²", "all", "9" * 4000))


def test_the_charset_can_be_named_in_any_spelling(anna):
    assert "latin-1" in anna.do("charset ISO-8859-1") and flags(anna)["CHARSET"] == "latin-1"
    assert "`charset utf-8`" in anna.do("charset klingon")
    assert "auto" in anna.do("charset auto") and flags(anna)["CHARSET"] is None


def test_no_name_runs_into_its_help(anna):
    assert re.search("screenreader +Have the game", anna.do("help"))
