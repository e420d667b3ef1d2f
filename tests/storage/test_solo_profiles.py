"""The campaigns' profiles on disk."""

from game.storage.campaign_progress import VERSION, CampaignProgress, SavedCampaigns
from game.storage.solo_profiles import SoloProfiles
from game.storage.stored_files import StoredFiles


def opened(folder):
    return SoloProfiles(StoredFiles(folder))


def stars(people):
    return (
        people.part("journeys", SavedCampaigns, VERSION)
        .value.by_campaign.get("x", CampaignProgress())
        .stars
    )


def win(people, name):
    part = people.part("journeys", SavedCampaigns, VERSION)
    part.value.by_campaign.setdefault("x", CampaignProgress()).stars[name] = 3
    part.save()


def test_each_profile_keeps_its_own_progress_and_the_last_picked_comes_back(home):
    people = opened(home)
    win(people, "first")
    people.create("../Mio")
    win(people, "second")
    people = opened(home)
    assert (people.current.name, stars(people)) == ("../Mio", {"second": 3})
    people.pick(people.all[0])
    assert stars(opened(home)) == {"first": 3}


def test_deleting_the_only_profile_leaves_an_empty_one(home):
    people = opened(home)
    win(people, "first")
    people.delete(people.current)
    assert len(opened(home).all) == 1 and stars(opened(home)) == stars(people) == {}
    assert not (home / "profiles" / "1").exists()


def test_losing_the_list_of_names_loses_no_progress(home):
    people = opened(home)
    people.create("Mio")
    win(people, "second")
    for path in home.glob("profiles.json*"):
        path.write_text("{")
    assert stars(opened(home)) == {"second": 3}


def test_two_copies_of_the_game_keep_each_others_profiles_and_wins(home):
    first, second = opened(home), opened(home)
    assert stars(first) == stars(second) == {}
    win(first, "a")
    win(second, "b")
    assert stars(opened(home)) == {"a": 3, "b": 3}
    first.create("Mio")
    second.create("Ren")
    assert sorted(each.name for each in opened(home).all) == ["", "Mio", "Ren"]
