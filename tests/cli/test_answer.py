"""`hint` on a position from another game, which may lack its total or be cut off."""

ONE_TWO_ONE = "HHHHH\n11211\n00000\n"


def note(run, arguments, paste):
    return run(f"hint - {arguments}", stdin=paste).out.split("\n\n")[1]


def test_people_get_the_answer_first_and_programs_the_simplest_move(run):
    toss_up = "6x2x2\nH1001H\n11001H\n"
    assert note(run, "", toss_up).startswith("A guess is needed\n")
    assert run("hint - --json", stdin=toss_up).objects[0]["mines"] == [[0, 0]]
    assert note(run, "--mines 2", ONE_TWO_ONE).startswith("No guess is needed\n1-2-1")


def test_with_no_total_the_numbers_alone_speak(run):
    with_total = run("hint - --json --mines 2", stdin=ONE_TWO_ONE).objects
    assert run("hint - --json", stdin=ONE_TWO_ONE).objects == with_total
    assert note(run, "", "01HH\n01HH\n").startswith("It depends on the total\n")
    assert "contradict" in run("hint -", stdin="HHH\n101\n").refusal


def test_a_cut_edge_takes_a_proof_away_and_cells_keep_their_numbers(run):
    one_one = "HHHH\n11HH\n"
    assert note(run, "--cut left", one_one).startswith("It depends on the rest of the board")
    (whole,) = run("hint - --json", stdin=one_one).objects
    (cut,) = run("hint - --json --cut top", stdin=one_one).objects
    assert (cut["safe"], cut["numbers"]) == (whole["safe"], whole["numbers"])
    assert cut["drawing"][0]["groups"] == whole["drawing"][0]["groups"]
    board, _, key = run("hint - --cut top", stdin=one_one).out.split("\n\n")
    assert " -1  ~  ~  ~  ~" in board and "Open 2,0  2,1" in key
