def test_search_prints_the_best_page_with_its_sources(stillpoint):
    done = stillpoint("rules search encumbrance --game STILLPOINT")
    assert (done.status, done.err) == (0, "")
    assert done.out.startswith("STILLPOINT: Slots [Book]\n")
    assert "You have 10 plus" in done.out
    assert "Pillars" not in done.out


def test_search_covers_both_games_and_takes_loose_words(stillpoint):
    out = stillpoint("rules search who goes first").out
    assert "STILLPOINT: The Stutter" in out
    assert "Pillars: Turn order" in out


def test_search_prints_tables_and_marks_stand_ins(stillpoint):
    out = stillpoint("rules search levels --game stillpoint").out
    assert "Level 6 | Grains: 100 | Prowess: 3 [Book]" in out
    assert out.startswith("STILLPOINT: Levels [Stand-in]")


def test_mistakes_name_their_cause(stillpoint):
    assert "“zzzzqq”" in stillpoint("rules search zzzzqq").refusal()
    assert "no game called “chess”" in stillpoint("rules search hp --game chess").refusal()
    assert "TEXT" in stillpoint("rules search").refusal()
    assert "one file" in stillpoint("rules check a.toml b.toml").refusal()


def test_check_is_given_the_file(stillpoint):
    assert "absent.toml" in stillpoint("rules check absent.toml").refusal()


def test_the_game_that_has_the_word_comes_first(stillpoint):
    assert stillpoint("rules search push").out.startswith("Pillars: Push")
