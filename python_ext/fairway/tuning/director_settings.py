"""The director's settings: the one home of their defaults, ranges and descriptions."""

from typing import Annotated

from pydantic import Field

from fairway.tuning.policy_names import POLICIES
from fairway.validation import Model, OneOf, Range


class DirectorSettings(Model):
    """How the director judges results and how far it may go."""

    policy: Annotated[str, OneOf.among(POLICIES)] = Field(
        default="learning",
        description="How results are judged. learning weighs each against its encounter's aim and "
        "rating, and learns how much a step helps; band steps whenever the average leaves the "
        "quiet band; steady is band, but waits for evidence.",
    )
    target: Annotated[float, Range(0.01, 0.99)] = Field(
        default=0.7,
        description="The win rate aimed for on the default level. Easier levels aim "
        "higher, and harder ones lower.",
    )
    tolerance: Annotated[float, Range(0, 1)] = Field(
        default=0.2, description="Half the width of the quiet band around the target."
    )
    alpha: Annotated[float, Range(0.001, 1)] = Field(
        default=0.2, description="The weight of the newest result in the average."
    )
    min_results: Annotated[int, Range(1, 1000)] = Field(
        default=6, description="Results needed before any judgement, and again after each step."
    )
    max_ease: Annotated[int, Range(0, 50)] = Field(
        default=3, description="Steps allowed below normal."
    )
    max_toughen: Annotated[int, Range(0, 50)] = Field(
        default=2, description="Steps allowed above normal."
    )
    step_size: Annotated[float, Range(0.001, 1)] = Field(
        default=0.1,
        description="The size of a step: strength is base_strength × (1 + step_size) ^ step.",
    )
    base_strength: Annotated[float, Range(0.001, 1000)] = Field(
        default=1.0, description="The strength at step 0, and while the director is off."
    )
