"""A figure as SVG, from the shapes that paper has too. The style sheet gives the colours."""

from tutor.engine.content.blocks import Drawn
from tutor.render.html.markup import Html, markup, tag
from tutor.render.shapes import Shape, drawing, label_width

_POINTS_TO_AN_EM = 10
_FITS_A_PHONE, _FITS_A_COLUMN = 345, 620  # Points. A wider figure scrolls, and doesn't shrink.
_ANCHORS = {"left": "start", "center": "middle", "right": "end"}
_DOTS = {"●": "dot", "o": "ring"}


def svg(figure: Drawn) -> Html:
    drawn = drawing(figure)
    width, height = round(drawn.width, 1), round(drawn.height, 1)
    size = "narrow" if width <= _FITS_A_PHONE else "wide" if width <= _FITS_A_COLUMN else ""
    return tag(
        f"svg.{size}",
        map(_shape, drawn.shapes),
        viewBox=f"0 0 {width:g} {height:g}",
        width=f"{width / _POINTS_TO_AN_EM:g}em",
        role="img",
        aria_label=drawn.description,
    )


def _shape(shape: Shape) -> Html:
    (x, y), (right, bottom) = shape.points[0], shape.points[-1]
    match shape.kind:
        case "line" | "trace" | "grid" | "shade":
            points = " ".join(f"{across:g},{down:g}" for across, down in shape.points)
            return tag(f"polyline.{shape.kind}", points=points)
        case "node" | "leaf":
            return _box(shape.kind, x, y, right - x, bottom - y)
        case "mark" if shape.text in _DOTS:
            return tag(f"circle.{_DOTS[shape.text]}", cx=x, cy=y, r=2.5)
    text = tag(f"text.{shape.kind}", shape.text, x=x, y=y, text_anchor=_ANCHORS[shape.anchor])
    if shape.kind != "tag" or not shape.text:
        return text
    width = label_width(shape.text)
    return markup(_box("backing", x - width / 2, y - 5.5, width, 11), text)


def _box(kind: str, x: float, y: float, width: float, height: float) -> Html:
    return tag(f"rect.{kind}", x=f"{x:g}", y=f"{y:g}", width=f"{width:g}", height=f"{height:g}")
