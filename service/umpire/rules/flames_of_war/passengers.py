"""Passengers: who rides in what, and what becomes of them when their vehicle is hit."""

from umpire.rules.catalogue import rule
from umpire.rules.flames_of_war.sources import (
    MOUNTING_REFERENCE,
    QUICK_REFERENCE,
    SPECIAL_RULES,
    TANK_RIDERS,
    THIRD_EDITION_TRANSPORTS,
)

CAPACITY = rule(
    "fow.passengers.capacity",
    "Room in a vehicle",
    "A tank carries three teams, unless it is given another capacity.",
    TANK_RIDERS,
    ruling="A transport or armored transporter carries six. An infantry or gun team takes one "
    "place in a fighting friendly vehicle, whether it is carried or towed.",
)
MOUNTING = rule(
    "fow.passengers.mounting",
    "Mounting and dismounting",
    "A team dismounts at the start of its move, before it or its vehicle has moved, and mounts at "
    "the end. Either way it counts as having moved.",
    MOUNTING_REFERENCE,
    ruling="After it mounts, neither it nor the vehicle moves, charges or storms in that turn. It "
    "does not do both in one turn, or mount after the double or after trying to dig in. It may "
    "leave a vehicle that is bailed out or bogged down. A new wave comes on dismounted.",
)
RIDING = rule(
    "fow.passengers.riding",
    "A team that is riding",
    "A team that is riding does not shoot.",
    TANK_RIDERS,
    ruling="It counts as fighting for morale, and for nothing else. It takes no action but "
    "dismounting, is not aimed at and holds no objective. Its unit is not pinned down or struck as "
    "infantry because of it.",
)
WRECK = rule(
    "fow.passengers.wreck",
    "Passengers of a transport that is destroyed",
    "Each passenger of a transport or armored transporter that is destroyed saves on 5+.",
    QUICK_REFERENCE,
    ruling="The survivors are dismounted, and their unit is pinned down. The passengers of any "
    "vehicle that is destroyed in a fight, or captured, are lost. If it is lost in any other way, "
    "such as to morale, they just dismount. A team that is set down by a vehicle that has moved "
    "goes no farther in that turn.",
)
TANK_RIDERS_HIT = rule(
    "fow.passengers.tank_riders",
    "Hits on tank riders",
    "Each hit on a tank is also a hit on each of its riders. They save on 5+, and have no save in "
    "a fight.",
    TANK_RIDERS,
    ruling="Those hits do not count towards a pin. If the tank is destroyed, the survivors are "
    "dismounted.",
)
TANKODESANTNIKI = rule(
    "fow.passengers.tankodesantniki",
    "Tankodesantniki on a tank",
    "One team of tankodesantniki that is alone on its tank saves on 3+, and shoots from it.",
    TANK_RIDERS,
    ruling="It has its moving rate of fire if the tank moved, and does not shoot if the tank moved "
    "at the double. It does not strike from the tank.",
)
PASSENGER_FIRED = rule(
    "fow.passengers.weapon",
    "Weapons that a passenger fires",
    "A passenger-fired weapon shoots only while its vehicle has a passenger aboard.",
    SPECIAL_RULES,
)
TO_THE_REAR = rule(
    "fow.passengers.rear",
    "Sending transports to the rear",
    "An empty transport may be sent to the rear in its movement step, and is not destroyed.",
    THIRD_EDITION_TRANSPORTS,
    ruling="It does not return, and counts for nothing, so a unit with only such teams left is "
    "destroyed. A unit's last team on the table stays, and so does the commander's.",
)

TRANSPORT_CAPACITY, TANK_CAPACITY = 6, 3
PASSENGERS_SAVE, TANKODESANTNIKI_SAVE = 5, 3
