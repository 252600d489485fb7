"""The dungeon: five floors under a castle whose owners left in a hurry."""

from typing import ClassVar

from oop_games.maze.building.builder import MazeBuilder


class DungeonBuilder(MazeBuilder):
    """Stone, torchlight and a dragon."""

    titles = ("The Cellars", "The Old Prison", "The Catacombs", "The Deep Forge", "The Hoard")
    ending = "You climb out into a wet, ordinary morning. Nothing has ever smelled better."
    door = "door"
    rooms = (
        ("Guardroom", "A game of cards lies unfinished. Everybody was cheating."),
        ("Wine Cellar", "Every cask is dry but one, and that one is breathing."),
        ("Echoing Hall", "Your footsteps come back to you, with one extra."),
        ("Kitchen", "The stew has been simmering for years. Nobody feeds the fire."),
        ("Library", "Damp has turned the books into one long, soft book."),
        ("Armoury", "Pale shapes on the wall show where the good swords used to hang."),
        ("Well Room", "You drop a pebble in. After a while, something throws it back."),
        ("Mushroom Garden", "Blue caps, knee high, turn slowly to follow you."),
        ("Portrait Gallery", "Eleven dukes, each more worried than the last."),
        ("Collapsed Passage", "One beam holds up the roof. You try not to sneeze."),
        ("Bone Store", "The skulls are sorted by size. There is a gap about as big as yours."),
        ("Flooded Stair", "Steps lead into black water, and wet footprints lead out."),
        ("Map Room", "A plan of this floor covers the table. Mice have eaten the useful part."),
        ("Empty Cell", "Somebody scratched nine hundred days here, and then 'not locked'."),
        ("Bell Chamber", "The great bell lies on its side, stuffed with pillows."),
        ("Root Tunnel", "An oak has pushed through the roof, and is slowly stealing a helmet."),
        ("Alchemist's Den", "A scorched outline on the wall still holds up one finger."),
        ("Banquet Hall", "Forty places are laid. Thirty-nine chairs were pushed back in haste."),
        ("Rope Bridge", "It sways over a crack so deep that it has its own weather."),
        ("Statue Court", "The statues are very lifelike. All of them are running."),
        ("Candle Works", "Wax has run down the steps and set, like a yellow waterfall."),
        ("Spider Loft", "The webs are as thick as rigging. One has been darned."),
        ("Counting House", "The last line of the ledger reads: 'Dragon, one. Unplanned.'"),
        ("Ice Cave", "A fish hangs in the frozen wall with a look of mild surprise."),
        ("Kennels", "The collars are as wide as cartwheels, and all of them are undone."),
        ("Mirror Walk", "Your reflection arrives a moment late and out of breath."),
        ("Laundry", "Grey sheets drift along the line. There is no line."),
        ("Clock Pit", "Cogs the size of millstones count down to something, without hurry."),
        ("Small Throne Room", "The throne is a stool. The crown has been used to boil eggs."),
        ("Salt Mine", "The walls glitter. Something tall has licked them smooth."),
    )
    special_rooms: ClassVar = {
        "entrance": (
            ("Cellar Steps", "The trapdoor thuds shut above you. The only way out is down."),
            ("Turnkey's Lodge", "Rows of hooks, and not one key. They must be lying about."),
            ("Lych Gate", "Carved over the arch: 'Quiet, please. Some of us are resting.'"),
            ("Ash Landing", "The floor is warm. Far off, a hammer keeps time."),
            ("Melted Gate", "These bars were as thick as your arm. They ran like honey."),
        ),
        "exit": (
            ("Coal Chute", "A black slide drops out of sight, polished by earlier trousers."),
            ("Oubliette", "A ladder goes down the hole where people were put to be forgotten."),
            ("Open Tomb", "There is no body in it, only stairs."),
            ("Ore Lift", "A bucket on a chain hangs over a red glow."),
            ("Dragon's Lair", "Dunes of gold slope down to a tunnel, and the tunnel to daylight."),
        ),
        "harm": (("Spore Pit", "Yellow dust puffs up at every step and settles in your throat."),),
        "healing": (
            ("Clear Spring", "Cold, clean water fills a basin worn by grateful hands."),
            ("Quiet Chapel", "One candle burns. Nothing in the dungeon will come near it."),
            ("Moss Bed", "A thread of sunlight has found its way down, and grown a mattress."),
        ),
    }
    items: ClassVar = {
        "key": (("key", "Heavy, cold, and painted to match its lock."),),
        "chest": (("chest", "Oak and iron. It rattles in a promising way."),),
        "gem": (("garnet", "A merchant would pay well."), ("ruby", "As big as a plum.")),
        "bowl": (("bowl of broth", "Still warm. Best not to wonder why."),),
        "light": (("torch", "Carry it, and dark rooms show what they hold."),),
        "mask": (("plague mask", "Its beak is full of herbs. Carry it against bad air."),),
        "weapon": (
            ("rusty dagger", "Mostly a danger to cheese."),
            ("short sword", "Plain and honest."),
            ("spiked mace", "It needs no instructions."),
            ("battle axe", "The notches are not from chopping wood."),
            ("knight's blade", "The knight has no more use for it."),
            ("rune hammer", "It hums when it is about to enjoy itself."),
            ("dragon lance", "Made for one job."),
        ),
        "armour": (
            ("leather jerkin", "It did little for the cow, but it may help you."),
            ("studded coat", "It jingles."),
            ("chain mail", "Twenty thousand rings, every one of them cold."),
            ("scale hauberk", "You look like a dangerous fish."),
            ("plate armour", "Like wearing a stove."),
            ("star-iron suit", "Light as linen."),
        ),
        "shield": (
            ("barrel lid", "It has a handle, so it is a shield."),
            ("buckler", "Small, round and dented."),
            ("kite shield", "It does not fly."),
            ("tower shield", "A door that you take with you."),
            ("mirror shield", "Monsters hate the picture on it."),
            ("dragon scale", "Shed, you hope."),
        ),
    }
    characters: ClassVar = {
        "brawler": (
            ("goblin", "All elbows and bad temper. It hits every round."),
            ("jailer", "Never told that the prison closed. He hits every round."),
            ("skeleton", "It has nothing left to lose, and hits every round."),
            ("orc", "It came for the fighting, and hits every round."),
        ),
        "brute": (
            ("ogre", "Slow to swing. When it winds up, block."),
            ("cave troll", "Its club was a pillar. When it winds up, block."),
        ),
        "thief": (("imp", "It is looking at your purse. Catch it to get your coins back."),),
        "leech": (
            *[("giant leech", "It gains the life that it takes, so be quick.")] * 2,
            ("vampire", "He gains the life that he takes, so be quick."),
        ),
        "sentinel": (("iron knight", "Empty armour. When its guard is up, block the lunge."),),
        "hunter": (("dire wolf", "It roams the halls and picks on the weakest."),),
        "dragon": (("dragon", "It goes on for longer than you expected. When it glows, block."),),
        "merchant": (("Pedlar Quill", "Somehow he is on every floor before you."),),
        "friend": (
            ("Tansy", "A scullery maid with a frying pan and a grudge."),
            ("Old Brannock", "A prisoner who has served his time twice over."),
            ("Sister Wren", "She came to bless the dead, and they would not hold still."),
            ("Dorrit", "A smith with forearms like loaves."),
            ("Sir Aldous", "The last dragon-slayer, slightly singed."),
        ),
        "hermit": (
            ("rat-catcher", "She has given up, and named them instead."),
            ("polite ghost", "He moves aside for you, although there is no need."),
            ("gravedigger", "Tired of doing the same ones again."),
            ("bellows boy", "Sixty years old, and still waiting for promotion."),
            ("talking raven", "It has seen many go in."),
        ),
    }
    conversations: ClassVar = {
        "rat-catcher": (
            "Five floors down and out the bottom. Ask me again, I know more.",
            "An ogre sits on the way down. When he winds up, block. Then hit him while he wobbles.",
            "Red key, red door. Gold key, gold chest. The locksmith was a simple man.",
            "A sword in your bag is just luggage. Wield it.",
        ),
        "polite ghost": (
            "Do find a torch. People drop the most useful things in the dark.",
            "The wolf walks about, I'm afraid. One hears it stirring next door.",
            "Never strike the iron knight while its guard is up. I did.",
        ),
        "gravedigger": (
            "Get a mask before the spore pit, or I'll see you professionally.",
            "Running away is allowed. None of my customers tried it.",
        ),
        "bellows boy": (
            "Spend your coins. There's no shop where you're going. Well, one.",
            "Keep a bowl for the fight itself. Being thrifty and dead is no use.",
        ),
        "talking raven": (
            "Claw, glow, fire. Claw, glow, fire. No imagination, dragons.",
            "If you don't block, may I have your eyes?",
        ),
        "merchant": (
            "I buy and sell at the same price. I make it up on volume.",
            "All stock has had one careful owner, and one careless one.",
            "People do try to rob me. That's where the stock comes from.",
        ),
        "Tansy": ("They ate my best pie. Ask me to join, and point me at them.", "Mind the pan."),
        "Old Brannock": ("I was in for stealing a goose. I'll join, if you'll have me.",),
        "Sister Wren": ("I forgive them all. Let me join you, and I'll do it up close.",),
        "Dorrit": ("They let my fire go out. I'd join anyone who's going their way.",),
        "Sir Aldous": ("I had it on the ropes. Let me join, and you can go first this time.",),
        "brawler": ("Less talk. More being hit.",),
        "brute": ("Hold still. This takes me a moment.",),
        "thief": ("What purse? Oh, this purse.",),
        "sentinel": ("None shall pass. I forget why.",),
        "dragon": ("Five floors, to bring me your own gold. How thoughtful.",),
    }
    symbols: ClassVar = {
        "brawler": "👺",
        "brute": "👹",
        "thief": "😈",
        "leech": "🦇",
        "sentinel": "🗿",
        "hunter": "🐺",
        "dragon": "🐉",
        "light": "🔥",
    }
