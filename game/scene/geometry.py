"""Points and affine transforms, as bare tuples because every node needs one every frame."""

from pygame import FRect

Point = tuple[float, float]
Matrix = tuple[float, float, float, float, float, float]
"""(a, b, c, d, e, f) takes (x, y) to (ax + cy + e, bx + dy + f)."""

IDENTITY: Matrix = (1.0, 0.0, 0.0, 1.0, 0.0, 0.0)


def compose(outer: Matrix, inner: Matrix) -> Matrix:
    """The transform that applies `inner`, then `outer`."""
    a, b, c, d, e, f = outer
    g, h, i, j, k, m = inner
    return (
        a * g + c * h,
        b * g + d * h,
        a * i + c * j,
        b * i + d * j,
        a * k + c * m + e,
        b * k + d * m + f,
    )


def apply(matrix: Matrix, point: Point) -> Point:
    a, b, c, d, e, f = matrix
    x, y = point
    return a * x + c * y + e, b * x + d * y + f


def unapply(matrix: Matrix, point: Point) -> Point | None:
    """The point that `matrix` takes to `point`; None if the matrix flattens the plane."""
    a, b, c, d, e, f = matrix
    determinant = a * d - b * c
    if abs(determinant) < 1e-12:
        return None
    x, y = point[0] - e, point[1] - f
    return (d * x - c * y) / determinant, (a * y - b * x) / determinant


def enclose(matrix: Matrix, box: FRect) -> FRect:
    """The smallest upright rectangle around a transformed one."""
    corners = (box.topleft, box.topright, box.bottomleft, box.bottomright)
    xs, ys = zip(*(apply(matrix, corner) for corner in corners), strict=True)
    return FRect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
