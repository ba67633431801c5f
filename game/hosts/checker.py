"""Answers the plugin, which runs this Python in Node. A mistake comes back as `{"mistake": …}`."""

from typing import Any

from pygame import Surface

from game.hosts import authoring

_posters: list[Surface] = []  # the plugin reads the last one's pixels after the call


def answer(request: dict[str, Any]) -> dict[str, Any]:
    try:
        match request["about"]:
            case "attribute":
                return {"value": authoring.read_strictly(request["name"], request["value"])}
            case "accent":
                return {"value": authoring.read_accent(request["value"])}
            case "game":
                return _reviewed(authoring.review(request["attributes"], request["defaults"]))
            case "pack":
                return _reviewed(authoring.review_pack(request["text"]))
    except ValueError as error:
        return {"mistake": str(error).removesuffix("."), "line": getattr(error, "line", None)}
    if not (frame := authoring.first_frame(request["attributes"], request["accent"])):
        return {}
    _posters[:] = [frame.picture]
    return {
        "address": frame.picture._pixels_address,
        "size": frame.picture.get_size(),
        "widest": frame.widest,
    }


def _reviewed(review: authoring.Review) -> dict[str, Any]:
    return {
        "attributes": review.attributes,
        "problems": [problem._asdict() for problem in review.verdict.problems],
    }
