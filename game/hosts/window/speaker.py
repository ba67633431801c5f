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
def samples(sound: Sound, rate: int = RATE, channels: int = 1) -> bytes:
    """Signed 16-bit, the same in each channel."""
    wave = [0.0] * (2 + int(rate * max(start + seconds for _, start, seconds in sound.notes)))
    for hertz, start, seconds in sound.notes:
        for index in range(int(rate * seconds)):
            time = index / rate
            level = min(time / _ATTACK_SECONDS, 1) * _FADE ** (time / seconds)
            wave[int(rate * start) + index] += level * math.sin(math.tau * hertz * time)
    return array("h", (round(value * _LOUDNESS * 32767) for value in wave for _ in range(channels))).tobytes()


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
            rate, _, channels = pygame.mixer.get_init() or (RATE, -16, 1)  # pygbag lets the browser choose
            pygame.mixer.Sound(buffer=samples(sound, rate, channels)).play()
        except (pygame.error, NotImplementedError):
            self._works = False
