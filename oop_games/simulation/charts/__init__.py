"""The four kinds of chart. matplotlib draws them, except in a browser, where they are plain SVG."""

from oop_games.simulation.charts.kinds import Fortunes, HeatMap, Rates, Spread

__all__ = ["Fortunes", "HeatMap", "Rates", "Spread"]
