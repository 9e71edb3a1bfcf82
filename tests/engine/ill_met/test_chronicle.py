"""The story that is dealt on top of the rules."""

import re
from itertools import pairwise

import pytest

from engine.ill_met.chronicle.months import months_in
from engine.ill_met.game import GAME
from engine.story.premise import Premise
from engine.story.query import query
from engine.story.validation import load_tables
from narrator import api
from narrator.writing.briefs import Briefs
from tests.support.books import played

SEEDS = range(40)
WORN = {name for key, names in load_tables(*GAME.tables).lists.items() if key.startswith("worn-") for name in names}


def test_every_event_has_its_scene():
    for record in (played("ill-met", seed) for seed in SEEDS):
        told = [beat for beat in record.beats if beat.kind not in ("household", "arrival", "passing")]
        assert len(told) == len(record.events)
        assert [beat.kind for beat in told[-5:]] == ["reveal", "vision", "vision", "vision", "farewell"]


def test_nothing_is_lost_that_the_reader_has_not_met():
    losses = 0
    for scene in (scene for seed in SEEDS for scene in played("ill-met", seed).scenes):
        for entry in scene.beat.changes if scene.beat.kind in ("blow", "undoing") else ():
            before = scene.world.get(entry.id)
            if (entry.tags - (before.tags if before else set())) & {"dead", "gone", "estranged", "hurt"}:
                assert before and "met" in before.tags, (scene.beat.situations, entry.name)
                losses += 1
    assert losses > 15 * len(SEEDS)


def test_the_prologue_uses_the_players_own_answers():
    keys = ("guise", "true_form", "business", "place", "insult", "secrecy", "curse", "retort")
    for seed in range(12):
        draft = (
            api.play("ill-met", seed, Premise(answers={key: f"the {key} {{{{7*7}}}}" for key in keys})).beats[0].draft
        )
        assert all(f"he {key} {{{{7*7}}}}" in draft for key in keys)


def test_visions_of_one_suit_have_different_subjects():
    for seed in SEEDS:
        assert len(played("ill-met", seed).ledger.tagged("envisioned")) == 3


@pytest.mark.parametrize("premise", [Premise(era="Lisbon, 1974"), Premise(answers={"business": "writing software"})])
def test_another_era_or_trade_gets_no_mills_or_carriages(premise):
    period = re.compile(rf"\b({'|'.join(load_tables(*GAME.tables).vocabulary.period_words['candlelit'])})\b")
    for seed in range(10):
        beats = api.play("ill-met", seed, premise).beats
        assert not period.findall(" ".join(f"{beat.title} {beat.draft}" for beat in beats))
        assert sum(beat.veiled for beat in beats) <= 1


def test_a_family_as_players_type_it():
    family = "Zoë, his elder sister, 30; Kit (husband); Ash, they/them, lodger"
    people = api.play("ill-met", 1, Premise(answers={"family": family})).scenes[0].world.values()
    found = [(p.name, p.pronouns, p.facts["tie"], "spouse" in p.tags) for p in people if "founding" in p.tags]
    assert found == [
        ("Zoë", "she", "elder sister", False),
        ("Kit", "he", "husband", True),
        ("Ash", "they", "lodger", False),
    ]


def scenes():
    return (scene for seed in SEEDS for scene in played("ill-met", seed).scenes)


def test_a_passion_is_named_in_the_first_scene_that_uses_it():
    for seed in SEEDS:
        known = set()
        for beat in played("ill-met", seed).beats:
            for passion in (entry for entry in beat.cast if "passion" in entry.tags and entry.id not in known):
                assert passion.name in beat.draft.lower(), beat.situations
                known.add(passion.id)


def test_an_old_trouble_is_retold_once_and_only_if_its_name_does_not_say_what_happened():
    bulletins = {row.id for row in load_tables(*GAME.tables).by_outcome["also/old-trouble"]}
    retold, old = [], 0
    for seed in SEEDS:
        first = {}
        for beat in played("ill-met", seed).beats:
            for trouble in (entry for entry in beat.changes if "resolved" in entry.tags):
                origin = first[trouble.id]
                is_old = beat.cue.time - origin.cue.time > 7
                old += is_old
                if bulletins.intersection(beat.situations):
                    assert is_old and origin.memory.replace('"', "'") in beat.aside
                    assert trouble.name.lower() in beat.draft.lower()
                    retold.append((seed, trouble.id))
            first = {entry.id: beat for entry in beat.changes} | first
    assert 0 < len(retold) == len(set(retold)) < old / 4


def test_facts_lent_to_an_aside_stay_out_of_the_brief():
    lent = set()
    for record in (played("ill-met", seed) for seed in SEEDS):
        for scene in record.scenes:
            if facts := {fact for entry in scene.beat.cast for fact in entry.facts} & {"names", "story", "years"}:
                assert not re.search(r"\b(Names|Story|Years): ", Briefs(record).prompt(scene, small=False).user)
                lent |= facts
    assert lent == {"names", "story", "years"}


def test_an_undoing_tells_the_loss_of_what_the_repair_had_brought_back():
    lost = set()
    for record in (played("ill-met", seed) for seed in range(80)):
        for repair, undoing in pairwise(record.scenes):
            if undoing.beat.kind != "undoing" or "resolved" not in {t for e in repair.beat.changes for t in e.tags}:
                continue
            gain = f"{repair.beat.cue.key}/{repair.beat.outcome}/leaves"
            changed = {entry.id: entry for entry in undoing.beat.changes}
            for back in (e for e in repair.beat.changes if e.id in repair.world and gain in changed):
                for state in (repair.world[back.id].tags - back.tags) & {"gone", "estranged"}:
                    assert changed[back.id].tags & {state, "dead"}
                    assert back.name.lower() in undoing.beat.draft.lower()
                    lost.add(state)
    assert lost == {"gone", "estranged"}


def test_a_trouble_that_is_renamed_points_at_no_untold_event():
    assert all(name.startswith(("a ", "an ", "one of ")) for name in WORN)
    renamed = [e for seed in SEEDS for e in played("ill-met", seed).ledger.tagged("trouble") if e.name in WORN]
    assert renamed
    assert all("reopened" in trouble.tags and "owing" not in trouble.tags for trouble in renamed)


def test_each_aside_has_a_paragraph_to_itself():
    crowded = [b for seed in SEEDS for b in played("ill-met", seed).beats if len(b.situations) > 2]
    assert crowded
    assert all(beat.aside.count("\n\n") == len(beat.situations) - 2 for beat in crowded)


def test_a_ward_grows_out_of_it():
    beats = [beat for seed in SEEDS for beat in played("ill-met", seed).beats if beat.kind != "visit"]
    wards = [(e.age(beat.cue.time), e.facts["tie"]) for beat in beats for e in beat.cast if "ward" in e.tags]
    assert {tie for age, tie in wards if age < 18} == {"ward"}
    assert {tie for age, tie in wards if age > 18} >= {"former ward"}


@pytest.mark.parametrize("seed", [97, 170, 239, 330, 345])
def test_a_blow_finds_a_scene_when_only_a_child_or_an_invalid_is_left(seed):
    assert all(beat.situations for beat in played("ill-met", seed).beats)


def test_alberichs_creature_is_introduced_before_it_does_anything():
    for record in (played("ill-met", seed) for seed in SEEDS):
        first = next(beat for beat in record.beats if any(entry.id == "sign" for entry in beat.cast))
        assert record.ledger["sign"].name.removeprefix("the ") in first.aside


def test_a_ruined_firm_has_no_clerk():
    premise = Premise(answers={"family": "Ann, clerk; Kit, bookkeeper; Tom, partner"})
    ties = {
        entry.facts["tie"]
        for seed in range(20)
        for beat in api.play("ill-met", seed, premise).beats
        for entry in beat.cast
        if "staff" in entry.tags and "business-ruined" in beat.cue.flags and "arrival" not in entry.id
    }
    assert ties & {"former clerk", "former bookkeeper", "former partner"}
    assert not ties & {"clerk", "bookkeeper", "partner"}


def test_a_plan_is_not_spoiled_after_the_person_or_passion_in_it_has_gone():
    spoiled = [(s, e) for s in scenes() if s.beat.outcome == "ruin-prospects" for e in s.beat.cast if e.of]
    owners = [scene.world[plan.of] for scene, plan in spoiled if "prospect" in plan.tags]
    assert owners
    assert not any(owner.tags & {"dead", "gone", "estranged"} for owner in owners)


def test_whoever_a_repair_wins_back_is_lost_again_if_it_is_undone():
    undone = 0
    for record in (played("ill-met", seed) for seed in range(80)):
        for repair, undoing, after in zip(record.scenes, record.scenes[1:], record.scenes[2:], strict=False):
            back = [e.id for e in repair.beat.changes if "person" in e.tags and e.id in repair.world]
            back = [id for id in back if "estranged" in repair.world[id].tags - undoing.world[id].tags]
            troubles = [e.id for e in repair.beat.cast if "trouble" in e.tags]
            if back and any("reopened" in after.world[id].tags - repair.world[id].tags for id in troubles):
                assert all("estranged" in after.world[id].tags for id in back)
                undone += 1
    assert undone


@pytest.mark.parametrize(
    ("wanted", "ruin"), [("fancy", "passions-ruined"), ("spouse ward cousin sibling", "family-ruined")]
)
def test_a_situation_that_brings_in_what_he_has_lost_for_good_allows_for_it(wanted, ruin):
    for situation in load_tables(*GAME.tables).situations:
        new = {tag for slot in map(query, situation.slots.values()) if slot.new for tag in (slot.new, *slot.mentioned)}
        # A focus is not played once it is ruined, and nothing is ruined by the first visit.
        safe = all(ruin.split("-")[0] in outcome.split("/") for outcome in situation.outcome)
        if new & set(wanted.split()) and not safe:
            assert query(situation.when).mentioned & {ruin, "first-visit"}, situation.id


def test_the_ruin_of_the_family_says_what_becomes_of_the_children():
    children = 0
    for seed in range(40):
        premise = Premise(answers={"family": "Ann, wife; Tib, daughter, 0; Kit, son, 0"})
        for scene in api.play("ill-met", seed, premise).scenes:
            for entry in scene.beat.changes if scene.beat.outcome == "family/ruin" else ():
                if "person" in entry.tags and "adult" not in entry.tags_at(scene.beat.cue.time):
                    assert entry.name in scene.beat.draft or "The children" in scene.beat.aside
                    children += 1
    assert children


def test_amends_are_made_for_the_newest_wrong():
    newest = []
    for scene in (s for s in scenes() if s.beat.outcome in ("reputation/repair", "reputation/mend")):
        troubles = [e for e in scene.world.values() if {"trouble", "reputation"} <= e.tags and "resolved" not in e.tags]
        if troubles[1:] and troubles[-1].tags.isdisjoint({"neglect", "sickbed", "grief"}):
            newest.append(any(e.id == troubles[-1].id and "resolved" in e.tags for e in scene.beat.changes))
    assert newest
    assert all(newest)


def test_a_debt_that_was_paid_once_is_not_paid_again_under_the_same_name():
    for seed in SEEDS:
        repairs = [beat for beat in played("ill-met", seed).beats if beat.outcome.startswith("business/")]
        paid = [(e.id, e.name) for b in repairs for e in b.changes if "resolved" in e.tags and "money" in e.tags]
        kept = {e.id for e in played("ill-met", seed).ledger.tagged("treasure-lost")}
        assert all(paid.count(debt) == 1 for debt in paid if debt[0] not in kept)


def test_the_ruin_of_the_family_names_everyone_who_goes_and_leaves_nobody():
    ruins = [scene for scene in scenes() if scene.beat.outcome == "family/ruin"]
    assert ruins
    for scene in ruins:
        after = scene.world | {entry.id: entry for entry in scene.beat.changes}
        assert all(e.tags & {"dead", "gone", "estranged"} for e in after.values() if "close" in e.tags)
        gone = [e for e in scene.beat.changes if {"estranged", "adult"} <= e.tags_at(scene.beat.cue.time)]
        assert all(e.name in scene.beat.draft for e in gone)


def test_the_ruin_of_his_passions_names_the_pets_and_plants_that_go():
    ruins = [scene.beat for scene in scenes() if scene.beat.outcome == "passions/ruin"]
    gone = [
        (e, beat) for beat in ruins for e in beat.changes if {"met", "gone"} <= e.tags and e.tags & {"pet", "plant"}
    ]
    assert gone
    assert all(fancy.name.lower() in beat.draft.lower() for fancy, beat in gone)


def test_a_death_is_remembered_in_the_next_year():
    deaths = 0
    for beats in (played("ill-met", seed).beats for seed in SEEDS):
        focuses = {beat.cue.time: beat for beat in beats if beat.cue.key.endswith("/focus")}
        for beat in beats:
            for grief in (e for e in beat.changes if "grief" in e.tags and e.id.startswith(beat.cue.key)):
                died = any(e.id == grief.of and "dead" in e.tags for e in beat.changes)
                if died and (following := focuses.get(beat.cue.time + 1)):
                    assert any(entry.tags & {"dead", "grief"} for entry in following.cast), grief.name
                    deaths += 1
    assert deaths


def test_the_last_night_says_what_became_of_a_destitute_man():
    reveals = [s.beat for s in scenes() if s.beat.kind == "reveal" and "destitute" in s.beat.cue.flags]
    assert reveals
    assert all(re.search("house|roof", beat.aside) for beat in reveals)


def test_the_flags_say_how_he_stands():
    for scene in (s for s in scenes() if s.beat.kind == "farewell"):
        people = [e for e in scene.world.values() if "close" in e.tags and not e.tags & {"dead", "gone", "estranged"}]
        assert ("alone" in scene.beat.cue.flags) == (not people)
        assert not {"thriving", "business-ruined"} <= set(scene.beat.cue.flags)


def test_a_loss_keeps_its_own_name_until_it_has_been_made_good_once():
    old = 0
    for seed in SEEDS:
        first, mended = {}, set()
        for beat in played("ill-met", seed).beats:
            for trouble in (e for e in beat.changes if "trouble" in e.tags):
                name, year = first.setdefault(trouble.id, (trouble.name, beat.cue.time))
                if {"business", "resolved"} <= trouble.tags and trouble.id not in mended:
                    assert trouble.name == name
                    mended.add(trouble.id)
                    old += beat.cue.time - year > 14
    assert old


def test_the_children_are_accounted_for_when_their_mother_dies_or_leaves():
    premise, losses = Premise(answers={"family": "Ann, wife; Tib, daughter, 0"}), 0
    for beats in (api.play("ill-met", seed, premise).scenes for seed in range(20)):
        focuses = {s.beat.cue.time: s for s in beats if s.beat.cue.key.endswith("/focus")}
        for scene in (s for s in beats if s.beat.kind == "blow" and s.beat.cue.time < 15):
            left = [e for e in scene.beat.changes if e.name == "Ann" and e.tags & {"dead", "estranged"}]
            following = focuses.get(scene.beat.cue.time + 1)
            if left and following and "family-ruined" not in following.beat.cue.flags:
                tib = following.world["family/1"]
                if "estranged" not in scene.world[left[0].id].tags and not tib.tags & {"dead", "gone", "estranged"}:
                    assert "Tib" in following.beat.draft
                    losses += 1
    assert losses


def test_a_treasure_is_seldom_lost_in_the_scene_after_it_came():
    pairs = [pair for seed in SEEDS for pair in pairwise(played("ill-met", seed).beats)]
    next_scenes = [after.kind for before, after in pairs if before.outcome == "arrival/treasure"]
    assert next_scenes.count("blow") < len(next_scenes) / 4


def test_the_months_of_a_year_seldom_run_backwards():
    forwards = []
    for before, after in (pair for seed in SEEDS for pair in pairwise(played("ill-met", seed).beats)):
        earlier, later = months_in(before.draft), months_in(f"{after.opening} {after.happens} {after.closing}")
        if before.cue.time == after.cue.time and earlier and later and after.kind in ("success", "setback", "blow"):
            forwards.append(max(earlier) <= later[0])
    assert sum(forwards) > 0.9 * len(forwards)


def test_a_blow_spares_a_newcomer_while_there_is_anybody_else():
    spared = []
    for scene in (s for s in scenes() if s.beat.outcome in ("do-harm", "break-bonds")):
        year = scene.beat.cue.time
        people = [e for e in scene.world.values() if {"close", "met", "adult"} <= e.tags_at(year)]
        people = [e.id for e in people if not scene.world[e.id].tags & {"dead", "gone", "estranged"}]
        new = [id for id in people if id.startswith(f"{year}/")]
        if new and new != people:
            spared.append(not any(e.id in new and e.tags & {"hurt", "estranged"} for e in scene.beat.changes))
    assert spared
    assert all(spared)


def test_a_scene_is_undone_before_the_aside_that_came_with_it():
    pairs = 0
    for seed in SEEDS:
        beats = [beat for beat in played("ill-met", seed).beats if beat.kind != "arrival"]
        for first, second in pairwise(beats):
            if first.kind == second.kind == "undoing":
                assert not any("slight" in entry.tags for entry in first.cast), first.situations
                pairs += 1
    assert pairs


def test_no_two_visions_are_of_a_supper():
    suppers = {"vision-future-prospect", "vision-present-trade", "vision-present-name"}
    counts = {len(suppers.intersection(played("ill-met", seed).ledger.used)) for seed in SEEDS}
    assert counts == {0, 1}
