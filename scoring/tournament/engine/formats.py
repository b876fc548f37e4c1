"""The formats of a tournament: how many may enter each, and how many stages it has."""

from enum import StrEnum

Side = tuple[int, ...]  # Indexes of entrants: one, or two in a mixer.
Meeting = tuple[Side, ...]  # Two sides, or one for a bye.
Draw = list[Meeting]  # One stage.


class Format(StrEnum):
    ROUND_ROBIN = "round_robin"
    KNOCKOUT = "knockout"
    SWISS = "swiss"
    MIXER = "mixer"


ENTRANTS: dict[Format, range] = {
    Format.ROUND_ROBIN: range(3, 33),
    Format.KNOCKOUT: range(2, 129),
    Format.SWISS: range(4, 129),
    Format.MIXER: range(4, 65),
}

LARGEST_FULL_MIXER = 24
STAGES_OF_A_LARGER_MIXER = 15


def most_stages(format: Format, count: int) -> int:
    """Up to here the draw keeps its promises to `count` entrants. Of a round robin, one cycle."""
    match format:
        case Format.ROUND_ROBIN:
            return count if count % 2 else count - 1
        case Format.KNOCKOUT:
            return _halvings(count)
        case Format.SWISS:
            return (count + 1) // 2
        case Format.MIXER:
            if count > LARGEST_FULL_MIXER:
                return STAGES_OF_A_LARGER_MIXER
            return count if count % 4 else count - 1


def usual_stages(format: Format, count: int) -> int:
    return _halvings(count) if format == Format.SWISS else most_stages(format, count)


def _halvings(count: int) -> int:
    return (count - 1).bit_length()
