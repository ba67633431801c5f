"""Beam."""

from game.beam.campaign import site_campaign
from game.beam.drawing import poster
from game.beam.rules import BeamRules, series
from game.beam.view import BeamView
from game.play.game import Game

site_campaign()  # it is the same for every reader, so a snapshot may hold it

GAME = Game(
    BeamRules(),
    BeamView,
    poster.draw_poster,
    draw_thumbnail=poster.draw_thumbnail,
    draw_teaser=poster.draw_teaser,
    judge=series.judge,
    judge_pack=series.judge_pack,
    first_frame=poster.first_frame,
)
