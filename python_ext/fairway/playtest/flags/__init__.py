"""The checks that raise flags. The advice follows their order, the most pressing first."""

from fairway.playtest.flags import (
    changes,
    never_lost,
    off_aim,
    out_of_order,
    spikes,
    too_few,
    walls,
)

CHECKS = (
    walls.CHECK,
    spikes.CHECK,
    never_lost.CHECK,
    out_of_order.CHECK,
    off_aim.CHECK,
    changes.CHECK,
    too_few.CHECK,
)
FLAGS = [kind.name for check in CHECKS for kind in check.kinds]
