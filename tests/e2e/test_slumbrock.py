"""A first day with the giant, on the real server."""


def test_a_phone_strikes_the_creature_and_a_check_in_shelters_the_day(hollow):
    with hollow.walker("Anna") as (anna, api):
        anna.do("goto bluff path", "1,500 of 1,500 health left")
        api.post("/api/steps", json={"steps": 900})
        anna.expect(r"900 steps land[\s\S]*?600\s+of\s+1,500")
        anna.do("steps 3000", r"3,000[\s\S]*?Caught![\s\S]*?gains 15 XP")
        anna.do("east", "Keeping close by him")
        anna.do("guide", "1 of 12 creatures")
        anna.do("say to slumbrock I have caught a cold", r"goal is excused[\s\S]*?Slumbrock murmurs")
        anna.do("weather", "ill or hurt")
        anna.do("checkin undo", "like any other")
        anna.do("slumbrock", "Stage 1 of 4. 15 XP")
    assert "caught a cold" not in hollow.logs()
