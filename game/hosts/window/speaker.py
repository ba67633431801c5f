"""Plays the synthesised sounds, or nothing where there is no audio device."""

import math
from array import array
from functools import cache

import pygame

from game.cues import Sound

RATE = 22_050
_LOUDNESS = 0.09
_ATTACK_SECONDS = 0.008
_FADE = 0.001  # a note ends at this share of its loudness


@cache
def samples(sound: Sound) -> bytes:
    """Signed 16-bit mono."""
    wave = [0.0] * (2 + int(RATE * max(start + seconds for _, start, seconds in sound.notes)))
    for hertz, start, seconds in sound.notes:
        for index in range(int(RATE * seconds)):
            time = index / RATE
            level = min(time / _ATTACK_SECONDS, 1) * _FADE ** (time / seconds)
            wave[int(RATE * start) + index] += level * math.sin(math.tau * hertz * time)
    return array("h", (round(value * _LOUDNESS * 32767) for value in wave)).tobytes()


class Speaker:
    """It opens the device at the first sound, since most players never turn sound on."""

    def __init__(self) -> None:
        self._works = True

    def play(self, sound: Sound) -> None:
        if not self._works:
            return
        try:
            if not pygame.mixer.get_init():
                pygame.mixer.init(RATE, -16, 1, allowedchanges=0)
            pygame.mixer.Sound(buffer=samples(sound)).play()
        except (pygame.error, NotImplementedError):
            self._works = False
