"""Who wants what from the maze, and why."""

from oop_games.designs.design import Story
from oop_games.designs.maze import customizing, scenarios

START = Story(
    "Start a game",
    actors=["Player"],
    story="As a player, I want to start under my name as a hero of my choice, "
    "so that the score is mine.",
    scenario=scenarios.start_a_game,
)
LOCATE = Story(
    "Choose a location",
    extends=[START],
    story="As a player, I want to pick the dungeon or the space station, "
    "so that I can play in a world that I like.",
    scenario=scenarios.choose_a_location,
)
CONTINUE = Story(
    "Continue a game",
    actors=["Player"],
    story="As a player, I want to go on from where I quit, so that I can finish another day.",
    scenario=scenarios.continue_a_game,
)
SCORES = Story(
    "See the high scores",
    actors=["Player"],
    story="As a player, I want my points, bonus and time to be kept, "
    "so that I can try to beat them.",
    scenario=scenarios.see_the_high_scores,
)
ENTER = Story(
    "Enter a room",
    story="As a player, I want to be told what is in each room, "
    "so that I can decide what to do there.",
    scenario=scenarios.enter_a_room,
)
MOVE = Story(
    "Move the party",
    actors=["Player"],
    includes=[ENTER],
    story="As a player, I want to lead the party from room to room, so that we explore together.",
    scenario=scenarios.move_the_party,
)
DOOR = Story(
    "Unlock a door",
    extends=[MOVE],
    story="As a player, I want keys to open doors, so that searching pays off.",
    scenario=scenarios.unlock_a_door,
)
FINISH = Story(
    "Finish a level",
    extends=[MOVE],
    story="As a player, I want each level to unlock the next, "
    "so that I never have to start from the top.",
    scenario=scenarios.finish_a_level,
)
TAKE = Story(
    "Take an item",
    actors=["Player"],
    story="As a player, I want to grab keys and other items, so that I gain points and tools.",
    scenario=scenarios.take_an_item,
)
USE = Story(
    "Use an item",
    actors=["Player"],
    story="As a player, I want to use what I carry, so that I can get past a problem.",
    scenario=scenarios.use_an_item,
)
TREASURE = Story(
    "Unlock treasure",
    extends=[USE],
    story="As a player, I want to open chests, so that a detour makes me richer.",
    scenario=scenarios.unlock_treasure,
)
DRINK = Story(
    "Drink a bowl",
    extends=[USE],
    story="As a player, I want bowls to restore my life, so that one bad fight is not the end.",
    scenario=scenarios.drink_a_bowl,
)
HOLD = Story(
    "Hold a weapon",
    extends=[USE],
    story="As a player, I want to swap my weapon for a better one, "
    "so that I keep up with the monsters.",
    scenario=scenarios.hold_a_weapon,
)
STRIKE = Story(
    "Strike",
    story="As a player, I want my strength and my weapon to count in each blow, "
    "so that getting stronger matters.",
    scenario=scenarios.strike,
)
FIGHT = Story(
    "Fight a monster",
    actors=["Player"],
    includes=[STRIKE],
    story="As a player, I want to fight by turns, so that I have time to think.",
    scenario=scenarios.fight_a_monster,
)
BLOCK = Story(
    "Block",
    extends=[FIGHT],
    story="As a player, I want to block a blow that I see coming, "
    "so that watching the monster pays off.",
    scenario=scenarios.block,
)
FLEE = Story(
    "Flee",
    extends=[FIGHT],
    story="As a player, I want to run from a fight, so that I can come back stronger.",
    scenario=scenarios.flee,
)
DUEL = Story(
    "Attack a player",
    extends=[STRIKE],
    story="As a player, I want to fight other players if we have agreed to, "
    "so that we can be rivals.",
    scenario=scenarios.attack_a_player,
)
TALK = Story(
    "Talk",
    actors=["Player"],
    story="As a player, I want to talk to those I meet, so that I learn how to get through.",
    scenario=scenarios.talk,
)
TRADE = Story(
    "Buy or sell",
    actors=["Player"],
    story="As a player, I want to trade at the listed value, "
    "so that what I find pays for what I need.",
    scenario=scenarios.trade,
)
JOIN = Story(
    "Join the party",
    actors=["Player"],
    story="As a player, I want friends and other players to join me, so that I need not go alone.",
    scenario=scenarios.join_the_party,
)
LEAVE = Story(
    "Leave the party",
    actors=["Player"],
    story="As a player, I want to step out and wait at the entrance, "
    "so that the others can play on.",
    scenario=scenarios.leave_the_party,
)
CHECK = Story(
    "Check the maze",
    story="As a customizer, I want to be told what blocks my maze, "
    "so that nobody gets stuck in it.",
    scenario=customizing.check_the_maze,
)
BUILD = Story(
    "Build a maze",
    actors=["Customizer"],
    includes=[CHECK],
    story="As a customizer, I want to lay out rooms and doors, so that I have a level of my own.",
    scenario=customizing.build_a_maze,
)
HERO = Story(
    "Customize the hero",
    extends=[BUILD],
    story="As a customizer, I want to set the hero's looks, stats and talent, "
    "so that the hero suits my maze.",
    scenario=customizing.customize_the_hero,
)
ROOM = Story(
    "Customize a room",
    extends=[BUILD],
    story="As a customizer, I want to set how a room looks and what it does, "
    "so that each one is a place to remember.",
    scenario=customizing.customize_a_room,
)
MONSTER = Story(
    "Customize a monster",
    extends=[BUILD],
    story="As a customizer, I want to give any monster any looks, stats and behaviour, "
    "so that I can surprise the player.",
    scenario=customizing.customize_a_monster,
)
SHARE = Story(
    "Save and share a maze",
    actors=["Customizer"],
    story="As a customizer, I want my maze in a text file, so that others can play and edit it.",
    scenario=customizing.share_a_maze,
)
TRY = Story(
    "Try the maze",
    actors=["Customizer"],
    includes=[CHECK],
    story="As a customizer, I want to play my maze at once, so that I find out whether it is fun.",
    scenario=customizing.try_the_maze,
)

EXPLORING = [START, LOCATE, CONTINUE, SCORES, MOVE, ENTER, DOOR, FINISH, JOIN, LEAVE]
IN_A_ROOM = [TAKE, USE, TREASURE, DRINK, HOLD, FIGHT, STRIKE, BLOCK, FLEE, DUEL, TALK, TRADE]
CUSTOMIZING = [BUILD, HERO, ROOM, MONSTER, CHECK, TRY, SHARE]
STORIES = [*EXPLORING, *IN_A_ROOM, *CUSTOMIZING]
