"""What Schnipp's panels are built from."""

from bot.games.schnipp.draft import Draft
from bot.games.schnipp.model import View
from bot.ui.desk import Desk

SchnippDesk = Desk[View, Draft]
