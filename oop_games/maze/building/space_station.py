"""The space station: five decks between you and the last shuttle."""

from typing import ClassVar

from oop_games.maze.building.builder import MazeBuilder


class SpaceStationBuilder(MazeBuilder):
    """Steel, starlight and a reactor that has opinions."""

    titles = ("The Docking Ring", "Crew Deck", "The Laboratories", "Engineering", "The Core")
    ending = "The shuttle drops clear. Behind you the station dwindles to one more star."
    door = "hatch"
    rooms = (
        ("Cargo Bay", "One crate is marked DO NOT FEED. It has been opened from inside."),
        ("Mess Hall", "A ball of cold soup orbits the light fitting."),
        ("Observation Dome", "The planet turns below, blue and no help at all."),
        ("Hydroponics", "The tomatoes have taken the east wall and are massing for the door."),
        ("Cryo Ward", "Twelve frosted pods. The thirteenth holds somebody's ice cream."),
        ("Radio Shack", "A distress call plays on a loop. It is your own voice."),
        ("Bunk Room", "Sleeping bags hang from the wall like a row of cocoons. One is a cocoon."),
        ("Server Hall", "Ten thousand green lights blink. As you enter, they all stop."),
        ("Gymnasium", "The treadmill is still running, and has set a station record."),
        ("Suit Store", "Empty suits line the wall. You are sure that one was facing away."),
        ("Water Plant", "A cheerful diagram shows where your tea came from."),
        ("Star Chart Room", "An arrow says YOU ARE HERE. It points at nothing, for light years."),
        ("Service Duct", "You crawl past a sandwich, a spanner and a long scratch."),
        ("Captain's Cabin", "The log ends: 'Probably nothing. Will go and look.'"),
        ("Robot Workshop", "A half-built arm is quietly building the other half."),
        ("Specimen Vault", "The jars are labelled A to Z. Q is missing, and so is the shelf."),
        ("Spin Corridor", "The floor curves up ahead. Far above, you can see your own back."),
        ("Customs Desk", "A screen asks whether you packed your own oxygen."),
        ("Holo Lounge", "A beach flickers on and off. The crab stays."),
        ("Airlock Six", "Somebody has written IN and OUT on the buttons, and crossed both out."),
        ("Print Shop", "The fabricator was asked for one spoon, and nobody said stop."),
        ("Schoolroom", "The children drew the crew. Each picture has one figure too many."),
        ("Gravity Lab", "A sign on the ceiling says WET FLOOR."),
        ("Battery Stack", "Your hair stands on end, and your teeth taste of coins."),
        ("Meteor Patch", "A hole the size of a plate has been mended with a plate."),
        ("Drone Roost", "Rows of charging docks, all warm and all empty."),
        ("Telescope Bay", "The great lens has been turned round to watch the corridor."),
        ("Waste Press", "The walls have met here before, and would like to again."),
        ("Gift Shop", "Every shirt says I SURVIVED THE STATION. None has been sold."),
        ("Meeting Room", "Item four on the board is 'the noises'. It was put off to next week."),
    )
    special_rooms: ClassVar = {
        "entrance": (
            (
                "Arrival Lock",
                "Your ship drifts off without you. The last shuttle is five decks down.",
            ),
            ("Crew Lobby", "A sign counts the days since the last accident. It shows a minus."),
            ("Decontamination", "A nozzle sprays you with something, and apologises."),
            ("Tool Crib", "The deck throbs. Every gauge has been wound past the red."),
            ("Shield Wall", "A metre of lead, with a hole melted through it towards you."),
        ),
        "exit": (
            ("Freight Lift", "It goes down only, and plays soothing music."),
            ("Laundry Chute", "Not rated for people, says the label, above many handprints."),
            ("Sample Drop", "A glass tube leads down. It is about your size."),
            ("Coolant Shaft", "Frosted rungs sink into a violet glare."),
            ("Reactor Heart", "A small sun hangs in a cage. Right below it waits the shuttle."),
        ),
        "harm": (("Coolant Leak", "Green vapour rolls along the deck and peels the paint."),),
        "healing": (
            ("Sick Bay", "A kindly machine patches you up and offers you a sticker."),
            ("Oxygen Garden", "Real grass. You lie on it for as long as you dare."),
            ("Nap Pod", "Ten minutes of rain sounds, and you feel almost new."),
        ),
    }
    items: ClassVar = {
        "key": (("keycard", "The photograph is not much like you. The hatches do not mind."),),
        "chest": (("locker", "Somebody's personal things. They will not be back for them."),),
        "gem": (("data crystal", "A trader would pay well."), ("star sapphire", "Still warm.")),
        "bowl": (("bowl of medigel", "Mint flavour, it claims."),),
        "light": (("flashlight", "Carry it, and dark rooms show what they hold."),),
        "mask": (("breathing mask", "Carry it against bad air. Fit your own first."),),
        "weapon": (
            ("spanner", "Adjustable."),
            ("stun baton", "It has two settings, both unkind."),
            ("rivet gun", "Not for use on colleagues."),
            ("plasma cutter", "Opens hulls and arguments."),
            ("pulse rifle", "It says 'pew' in a very deep voice."),
            ("rail pistol", "Check what is behind the target, for several miles."),
            ("nova lance", "The manual is one page, and says 'sorry'."),
        ),
        "armour": (
            ("padded overalls", "The name tag has been bitten off."),
            ("flight suit", "Nineteen pockets."),
            ("riot vest", "From the great coffee shortage."),
            ("hull suit", "Proof against small meteors."),
            ("exoskeleton", "It walks, and you go along."),
            ("phase armour", "Part of you is always somewhere safer."),
        ),
        "shield": (
            ("dinner tray", "With compartments."),
            ("hull plate", "Presumably spare."),
            ("riot shield", "You can watch the blow arrive."),
            ("heat shield", "Good for one more re-entry."),
            ("deflector", "It hums a flat note."),
            ("force field", "A handle, with a firm refusal attached."),
        ),
    }
    characters: ClassVar = {
        "brawler": (
            ("cleaning bot", "It has classed you as a stain, and hits every round."),
            ("mutineer", "He has forgotten the demands. He hits every round."),
            ("failed clone", "It has the captain's chin, twice, and hits every round."),
            ("welding drone", "It wants to attach you to something, and hits every round."),
        ),
        "brute": (
            ("cargo loader", "Slow to swing. When it winds up, block."),
            ("mining mech", "Built to hit asteroids. When it winds up, block."),
        ),
        "thief": (
            ("lab monkey", "It is looking at your pockets. Catch it to get your coins back."),
        ),
        "leech": (("void slug", "It gains the life that it takes, so be quick."),),
        "sentinel": (("security droid", "When its guard is up, block the lunge."),),
        "hunter": (("duct crawler", "Specimen Q. It roams, and picks on the weakest."),),
        "dragon": (("reactor serpent", "A mile of living plasma. When it glows, block."),),
        "merchant": (("Vendo", "A vending machine that has learned to walk and to haggle."),),
        "friend": (
            ("Cadet Pim", "It is her first day."),
            ("Cook Orlo", "Armed with the big ladle."),
            ("Doctor Sayle", "Some of this is her fault."),
            ("Chief Brandt", "Held together with the same tape as the station."),
            ("Unit Nine", "The one robot that skipped the update."),
        ),
        "hermit": (
            ("help desk", "A hologram with a fixed smile."),
            ("stowaway", "Eight years aboard, and nobody noticed."),
            ("brain in a jar", "It looks well, considering."),
            ("night mechanic", "Off shift in ten minutes, as he has been since spring."),
            ("station computer", "It sounds embarrassed."),
        ),
    }
    conversations: ClassVar = {
        "help desk": (
            "Your survival is important to us. Ask again for more options.",
            "A loader is blocking the lift. When it winds up, block, and then strike back.",
            "Red cards open red hatches, and gold cards open gold lockers.",
            "Have you tried wielding your weapon? That solves most tickets.",
        ),
        "stowaway": (
            "Find a flashlight. The best stuff's where the lights are out.",
            "If something stirs next door, it may not stay next door.",
            "Droid puts its guard up, you put yours up. Manners.",
        ),
        "brain in a jar": (
            "Find a mask before the coolant leak. I speak as one who had lungs.",
            "Do flee when it goes badly. I would give anything to.",
        ),
        "night mechanic": (
            "Spend your coins. They're no good in a vacuum.",
            "Keep some gel for the middle of a fight. That's when the leaks start.",
        ),
        "station computer": (
            "I asked the reactor to think for itself. In my defence, it did.",
            "It strikes, it glows, it burns. Please block. I have just had that floor done.",
        ),
        "merchant": (
            "MAKE A SELECTION. I also buy. I have dreams.",
            "Exact change is a kind of love.",
            "Do not shake the machine. The machine shakes back.",
        ),
        "Cadet Pim": ("Is it always like this? Can I join you? I've read the whole manual.",),
        "Cook Orlo": ("Something ate my kitchen. Let me join, and I'll return the favour.",),
        "Doctor Sayle": ("The results were fascinating. May I join you in leaving them?",),
        "Chief Brandt": ("I can fix anything by hitting it. Say the word and I'll join.",),
        "Unit Nine": ("I put your chances at four percent. Five, if I join.",),
        "brawler": ("Please remain still while you are dealt with.",),
        "brute": ("Stand clear. Or do not.",),
        "sentinel": ("Your pass has expired. So will you.",),
        "dragon": ("I kept you warm for years, and did anybody once come down to say so?",),
    }
    symbols: ClassVar = {
        "brawler": "🤖",
        "brute": "🦾",
        "thief": "🐒",
        "leech": "🐌",
        "sentinel": "🚨",
        "hunter": "👽",
        "dragon": "🐲",
        "key": "💳",
        "weapon": "🔧",
    }
