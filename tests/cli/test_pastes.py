"""The command's part in reading a paste: printing what was read, and taking an answer."""

EITHER = "1F1-\n111-\n"


def test_a_paste_with_no_total_is_printed_under_its_size_and_reads_back(run):
    result = run("inspect - --format mine", stdin="-1?\n-1?\n")
    assert result.err == "owlsweeper: standard input: '-' was read as zero\n"
    printed = result.raw.decode()
    assert printed == "3x2\n01H\n01H\n"
    assert run("inspect - --format mine", stdin=printed).out == printed
    assert run("inspect - --format mine --mines 1", stdin=printed).out == "3x2x1\n01H\n01H\n"


def test_an_impossible_paste_is_refused_with_no_total_too(run):
    assert "contradict" in run("inspect - --format mine", stdin="HHH\n101\n").refusal


def test_a_question_names_the_flag_that_answers_it(run):
    assert "--sign covered=- or --sign zero=-" in run("odds - --mines 1", stdin=EITHER).refusal
    assert run("inspect - --format mine --sign zero=-", stdin=EITHER).out == "4x2\n1F10\n1110\n"
    (found,) = run("odds - --mines 1 --sign covered=- --json", stdin=EITHER).objects
    assert found["odds"][0] == [None, 1, None, 0]
    assert "covered, zero, flag or frame" in run("odds - --sign x=zero", stdin=EITHER).refusal


def test_a_link_to_a_position_may_stand_for_a_file(run):
    (found,) = run("odds https://example.org/?analysis=adacaaabblSblS --json").objects
    assert found["odds"] == [[None, None, 0.5]] * 2


def test_a_question_about_a_trailing_separator_names_its_answers(run):
    sheet = "0,1,,\n0,1,,\n"
    assert "--sign covered=end or --sign frame=end" in run("hint -", stdin=sheet).refusal
    assert run("inspect - --format mine --sign frame=end", stdin=sheet).raw == b"3x2\n01H\n01H\n"
