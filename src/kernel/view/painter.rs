//! The few drawing operations that views need. `web` implements them on a canvas.

use std::ops::{Add, Mul, Sub};

pub(crate) trait Painter {
    fn fill(&mut self, shape: Shape, paint: Paint);
    /// With round ends and corners.
    fn stroke(&mut self, shape: Shape, color: Color, width: f32);
    /// Centred on `at`, and no smaller than `least_type`.
    fn text(&mut self, text: &str, at: Point, size: f32, color: Color);
    /// The smallest type that can be read, in the units of the current place. A lecture sets one.
    fn least_type(&self) -> f32 {
        0.0
    }
    fn push(&mut self, place: Place);
    fn pop(&mut self);
}

impl dyn Painter + '_ {
    pub(crate) fn solid(&mut self, shape: Shape, color: Color) {
        self.fill(shape, Paint::Solid(color));
    }

    /// Fills, then outlines.
    pub(crate) fn outlined(&mut self, shape: Shape, fill: Color, line: Color, width: f32) {
        self.solid(shape, fill);
        self.stroke(shape, line, width);
    }

    pub(crate) fn within(&mut self, place: Place, draw: impl FnOnce(&mut dyn Painter)) {
        self.push(place);
        draw(self);
        self.pop();
    }
}

/// Roughly, in ems. A Chinese character is twice as wide as a letter.
pub(crate) fn text_width(text: &str) -> f32 {
    let width = |letter| match letter {
        '\u{3000}'.. => 1.0,
        ' ' | ',' | '.' | '/' | 'i' | 'j' | 'l' | 'r' | 't' | 'f' => 0.36,
        'm' | 'w' | 'M' | 'W' | '%' | '½' | '∞' | '≤' | '≥' | '−' | '+' | '✓' | '✗' => {
            0.9
        }
        _ => 0.66,
    };
    text.chars().map(width).sum()
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Point {
    pub(crate) x: f32,
    pub(crate) y: f32,
}

pub(crate) const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Point {
    pub(crate) fn toward(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;
    fn mul(self, factor: f32) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Shape<'a> {
    Rect {
        corner: Point,
        size: Point,
        radius: f32,
    },
    Ellipse {
        center: Point,
        radii: Point,
    },
    Line(&'a [Point]),
    Segments(&'a [[Point; 2]]),
    /// Equal squares, by their centres, drawn in one operation.
    Squares {
        centers: &'a [Point],
        side: f32,
    },
    /// SVG path data.
    Path(&'static str),
}

impl Shape<'_> {
    pub(crate) const fn circle(center: Point, radius: f32) -> Self {
        Self::Ellipse { center, radii: point(radius, radius) }
    }

    pub(crate) const fn ellipse(x: f32, y: f32, width_radius: f32, height_radius: f32) -> Self {
        Self::Ellipse { center: point(x, y), radii: point(width_radius, height_radius) }
    }

    pub(crate) fn centered(center: Point, size: Point, radius: f32) -> Self {
        Self::Rect { corner: center - size * 0.5, size, radius }
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Paint {
    Solid(Color),
    Radial { center: Point, radius: f32, inner: Color, outer: Color },
}

/// `0xRRGGBBAA`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Color(pub(crate) u32);

impl Color {
    pub(crate) const BLACK: Self = Self::rgb(0x000000);
    pub(crate) const WHITE: Self = Self::rgb(0xffffff);

    pub(crate) const fn rgb(rgb: u32) -> Self {
        Self(rgb << 8 | 0xff)
    }

    pub(crate) const fn alpha(self, alpha: f32) -> Self {
        Self(self.0 & !0xff | (alpha * 255.0) as u8 as u32)
    }
}

/// Where a nested drawing goes: it is scaled, then turned, then moved.
#[derive(Clone, Copy)]
pub(crate) struct Place {
    pub(crate) origin: Point,
    pub(crate) scale: Point,
    /// Clockwise, in whole turns.
    pub(crate) turns: f32,
    pub(crate) opacity: f32,
}

impl Place {
    pub(crate) const fn at(origin: Point) -> Self {
        Self { origin, scale: point(1.0, 1.0), turns: 0.0, opacity: 1.0 }
    }

    /// For art drawn in a box from −50 to 50, which is to be `size` wide.
    pub(crate) fn sprite(center: Point, size: f32) -> Self {
        Self::at(center).scaled(size / 100.0, size / 100.0)
    }

    pub(crate) fn scaled(self, x: f32, y: f32) -> Self {
        Self { scale: point(self.scale.x * x, self.scale.y * y), ..self }
    }

    pub(crate) fn turned(self, turns: f32) -> Self {
        Self { turns, ..self }
    }

    /// Turns art that faces right to face along a unit step on the screen.
    pub(crate) fn facing(self, step: Point) -> Self {
        self.turned(if step.x < 0.0 { 0.5 } else { step.y * 0.25 })
    }

    pub(crate) fn faded(self, opacity: f32) -> Self {
        Self { opacity, ..self }
    }
}
