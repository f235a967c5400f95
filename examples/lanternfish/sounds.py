from array import array
from functools import cache
from math import exp, sin, tau
from time import monotonic, sleep

from godot import AudioServer, AudioStreamPlayer, AudioStreamWAV, exposed

RATE = 22050


@exposed
class Sounds(AudioStreamPlayer):
    """Every sound is one fading tone that slides between two pitches."""

    def tone(self, from_hz: float, to_hz: float, seconds: float) -> None:
        self.stream = _tone(from_hz, to_hz, seconds)
        self.play()

    def _exit_tree(self) -> None:
        """The mixer lets go of a sound on its next pass. Godot reports a leak if it quits first."""
        self.stop()
        stopped = monotonic()
        while (waited := monotonic() - stopped) < 1:
            if AudioServer.get_time_since_last_mix() < waited:
                break
            sleep(0.002)
        AudioServer.lock()  # waits for the pass to end
        AudioServer.unlock()


@cache
def _tone(from_hz: float, to_hz: float, seconds: float) -> AudioStreamWAV:
    samples = array("h")
    for index in range(int(RATE * seconds)):
        time = index / RATE
        turns = time * (from_hz + (to_hz - from_hz) * time / seconds / 2)
        loudness = min(1, time * 200) * exp(-5 * time / seconds)
        samples.append(int(9000 * loudness * sin(tau * turns)))
    stream = AudioStreamWAV()
    stream.format, stream.mix_rate = AudioStreamWAV.FORMAT_16_BITS, RATE
    stream.data = samples.tobytes()
    return stream
