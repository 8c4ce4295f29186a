from bot.engine.scene import Renderer
from renderers.kit import furniture, pages
from renderers.kit.encode import page
from renderers.kit.text import names_of


class SledRenderer(Renderer):
    def board(self, scene):
        at, turn = scene.view.at, scene.view.turn
        pieces = [
            *furniture.headline(names_of(scene)[turn], "to push", turn),
            furniture.badge(0, 80).at((80 + 130 * at, 180)),
        ]
        return page(furniture.night(280), pieces, f"The sled is at {at}.")

    def results(self, scene):
        return pages.results(scene, "Sled", ["", ""], furniture.badge(0, 120))

    def guide(self):
        return pages.guide(
            "Sled", [("Push", "Whoever takes the sled to five wins.", [furniture.badge(0, 80).at((0, 0))])]
        )

    def icon(self, size):
        return furniture.badge(0, size).image

    def prompt(self, view, names):
        return f"{names[view.turn]} to push."

    def narrate(self, event, names):
        return f"{names[event.seat]} pushed by {event.by}."

    def verdict(self, view, outcome, names):
        return f"{names[outcome.winners[0]]} brings the sled home!"


RENDERER = SledRenderer()
