"""Lines of several clauses, as one person says them to a table of computers."""

from dataclasses import replace

import pytest

from tests.reading.trials import PLAYERS, reader
from wolfbot.files.written_acts import write_act
from wolfbot.reading.thread import Thread

DAY = Thread(partner=1, topic=5, computers=frozenset(range(1, 9)), is_alone=True)
AS_THE_SEER = replace(DAY, own_role="seer", owes_a_result=True)
IN_THE_PACK = replace(DAY, in_pack=True, is_night=True, mates=frozenset({1}))


def written(thread, said):
    acts = replace(reader(), thread=thread).talk(said, 0)
    return "; ".join(write_act(act, PLAYERS) for act in acts).lower().replace(".bot", "")


def cases(text):
    return pytest.mark.parametrize(
        ("said", "meant"), [line.strip().split(" => ") for line in text.strip().splitlines()]
    )


@cases("""
    hazel claimed seer, checked ivo, ivo is clear => defend ivo
    im the guardian. night 1 hazel, night 2 ivo. so ivo is innocent => claim guardian; defend ivo
    hazel is acting like im the seer => mention seer about hazel
    im the seer so hazel is a wolf => claim seer; accuse hazel
    im the seer and i got a wolf on ivo => claim seer; found ivo werewolf
    im the seer and i found ivo to be a wolf => claim seer; found ivo werewolf
    im the seer, and ivo is a wolf or the hunter => claim seer
    ok you got me, im a wolf. well played => claim werewolf
    im the seer, one of hazel and ivo is a wolf => claim seer; accuse hazel; accuse ivo
    im the seer, i checked ivo thinking he was a wolf but hes a villager => claim seer
    first im a wolf, now im a liar => mention
    STOP im the seer!! => claim seer
    im the seer, ivo checked as villager => claim seer; found ivo villager
    one wolf dead and nobody lost, witch you legend => mention witch
    hazel, theres a seer check on ivo => mention hazel seer about ivo
    theres a guilty result on ivo, vote him => accuse ivo
    the fact is a seer checked ivo and got wolf => mention seer about ivo
    im the seer, ivo is my red check => claim seer; found ivo werewolf
    no seer here => mention seer
""")
def test_only_what_he_says_of_his_own_card_and_looks_is_claimed(said, meant):
    assert written(DAY, said) == meant


@cases("""
    i checked ivo because hazel was suspicious of him. hes clean => found ivo not_wolf
    i checked ivo, who hazel called a wolf, and hes a villager => found ivo villager
    i saw ivo. hes not the wolf, sorry ivo => found ivo not_wolf
    saw ivo last night, hes a wolf. hazel is fine => found ivo werewolf; defend hazel
    i should have checked ivo, he is a wolf for sure => accuse ivo
    i checked ivo instead of hazel, hes clean => found ivo not_wolf
    ivo is a wolf. thats not a check, just a read => accuse ivo
    result: ivo, werewolf => found ivo werewolf
""")
def test_a_finding_is_on_the_player_who_was_looked_at(said, meant):
    assert written(AS_THE_SEER, said) == meant


@cases("""
    not hazel, ivo => defend hazel; accuse ivo
    neither hazel nor ivo is a wolf => defend hazel; defend ivo
    hazel and ivo cant both be wolves => mention about hazel
    hazel lied about ivo being a wolf => mention about ivo
    hazel didnt vote ivo => mention about ivo
    im moving my vote from hazel to ivo => accuse ivo
    im the guardian. lynch me and ivo dies tonight => claim guardian
    hazel its you me and ivo. he voted late, its him => mention hazel about ivo; accuse ivo
    town: hazel. wolves: ivo and marta => defend hazel; accuse ivo; accuse marta
    ill vote whoever hazel picks => mention about hazel
    guardian, stay on hazel => advise otto about hazel
    hazel you should hang ivo => accuse ivo to hazel
    hazel you jumped on ivo, so scummy => accuse hazel
    the case on ivo is fake => mention about ivo
    i changed my mind, ivo is a liar => accuse ivo
    hazel you were so eager to kill ivo. thats wolfy => mention hazel; accuse hazel
    hazel accused ivo and he ignored it. hes hiding something => mention about ivo
    ill check ivo next => advise about ivo
    so ivo isnt really cleared => mention about ivo
    if we skip they kill hazel, so vote ivo => accuse ivo
    ivo. he has been on me since yesterday => accuse ivo
    its two of hazel ivo marta => accuse hazel; accuse ivo; accuse marta
    hazel voted for ivo, who was a villager => voted hazel about ivo
""")
def test_a_stance_is_on_the_player_who_is_judged(said, meant):
    assert written(DAY, said) == meant


def test_to_repeat_a_finding_is_not_to_report_one():
    thread = replace(DAY, reported=frozenset({3}))
    assert written(thread, "ivo came back a wolf") == "accuse ivo"
    assert written(thread, "i checked ivo, he came back a wolf") == "found ivo werewolf"


def test_an_answer_does_not_accuse_the_one_who_asked():
    said = "otto id choose ivo, he agreed too easily"
    assert written(replace(DAY, is_asked=True), said) == "accuse ivo to otto"
    said = "otto, one of the seers. probably ivo since he went second"
    assert "accuse otto" not in written(replace(DAY, is_asked=True), said)


def test_one_who_claims_no_finders_role_reports_only_in_the_first_person():
    thread = replace(DAY, own_role="villager")
    assert written(thread, "checked ivo, wolf") == "mention"
    assert written(thread, "i checked ivo, wolf") == "found ivo werewolf"
    assert written(DAY, "im the seer and ivo is the seer") == "claim seer"


def test_to_agree_to_a_plan_for_the_day_names_no_victim():
    thread = replace(IN_THE_PACK, suspects={1: 3}, is_proposed=True, is_for_the_vote=True)
    assert written(thread, "yeah do that") == "deal otto about ivo"


def test_to_say_that_a_claim_is_true_or_false_takes_a_side():
    thread = replace(DAY, holders={"seer": 3})
    assert written(thread, "ivo is the real seer") == "defend ivo"
    assert written(thread, "ivo isnt the seer") == "accuse ivo"
    assert written(thread, "hazel isnt the seer") == "mention seer about hazel"


@cases("""
    why did hazel vote ivo? => ask hazel why ivo
    hazel, why ivo over marta? => ask hazel why ivo
    why didnt you speak up earlier ivo? => ask ivo timing
    hazel whats your read on ivo => ask hazel trust ivo
    i see why youd think that, but im town => defend sam
    otto, ivo, get on jo => accuse jo_; deal otto about jo_; deal ivo about jo_
    hazel, ivo cleared you => cleared hazel about ivo
    anyone got anything from last night? => ask findings
    hazel you are voting me for talking? => ask hazel why sam
    why would i kill ivo => motive sam
    hazel which seer do you believe => ask hazel trust
    hazel was quick with ivo. hazel, why did you vote him? => ask hazel why ivo
    ooh hazel did you block me? => ask hazel findings
    hazel, give me your top scumread and a reason => ask hazel suspect
    why otto? => ask case about otto
    im voting ivo, whos with me? => accuse ivo; deal otto about ivo
    ok hazel and ivo, what are your roles? => ask hazel role; ask ivo role
    what did i do hazel => ask hazel why sam
    hazel explain => ask hazel why
    ivo voted late, explain that ivo => ask ivo why
    hazel, i did look. why are you protecting ivo? => ask hazel why ivo; motive hazel
    hazel, ivo? => ask hazel suspect; ask ivo suspect
    hunter, was it you? => mention hunter
    hazel is lying. are you kidding me => accuse hazel
""")
def test_a_question_is_put_to_the_player_who_can_answer_it(said, meant):
    assert written(DAY, said) == meant


@cases("""
    ugh, two mislynches in a row and both were started by ivo => mention about ivo
    good point, though a wolf could have done that too => mention
    so im a wolf because i voted late? come on => mention
    someone here is playing very carefully => mention
""")
def test_an_interjection_is_not_the_point_of_a_long_line(said, meant):
    assert written(DAY, said) == meant


@cases("""
    id rather eat ivo than hazel => accuse ivo
    kill ivo, it makes hazel look guilty => accuse ivo
    theyre going for ivo now. what do we say? => ask suspect
    ivo instead of hazel => accuse ivo
    kill ivo or hazel. i say ivo => accuse ivo
    hazel is the seer but the guardian will be on her, so ivo => accuse ivo
    dont defend me, just bus me => bus
    dont claim tomorrow, just vote with me on ivo => accuse ivo; deal otto about ivo; unclaim
""")
def test_the_pack_hears_his_last_word_on_the_victim(said, meant):
    assert written(IN_THE_PACK, said) == meant


@cases("""
    hazel its just us two. vote ivo with me or they win => accuse ivo; deal hazel about ivo
    hazel leave ivo alone, hes good, trust me on this => defend ivo to hazel
    ivo was cleared, so its you hazel => accuse hazel
    otto and marta, stop it, neither of you has a case. hazel why ivo? => ask hazel why ivo
    ivo wont claim, thats sus => accuse ivo
    nobody asked you to claim, hazel => mention hazel
""")
def test_a_player_is_not_judged_by_words_that_are_not_about_him(said, meant):
    assert written(DAY, said) == meant


@cases("""
    ivo today, hazel tomorrow => accuse ivo
    vote ivo now and lynch hazel tomorrow => accuse ivo
    its ivo or hazel. im leaning hazel => accuse hazel
    hazel, are you with us on ivo? => accuse ivo; deal hazel about ivo
    hazel, why arent you voting? => urge hazel
    hazel why arent you voting for ivo? => ask hazel why
    please unvote => defend sam to otto
    if we skip, its 3v2 => count
    its 3v2, if we miss we lose => count 3 2
""")
def test_what_he_wants_today_is_told_from_what_may_come_later(said, meant):
    assert written(DAY, said) == meant


@cases("""
    ivo is a villager, checked him. so 2 wolves among otto hazel marta => found ivo villager
    ivo is clean => found ivo not_wolf
    ivo is innocent, just a feeling => defend ivo
""")
def test_a_seer_may_give_his_result_in_passing(said, meant):
    assert written(AS_THE_SEER, said) == meant


@cases("""
    id rather do ivo, hazel is easy to frame later => accuse ivo
    bus me, then kill ivo tonight => accuse ivo; bus; prey ivo
    should i vote ivo tomorrow? => ask votes
""")
def test_the_pack_tells_a_victim_from_a_plan_for_the_vote(said, meant):
    assert written(replace(IN_THE_PACK, is_night=False), said) == meant
