//! A board as an SVG picture.

use std::fmt::Write as _;

use base64::prelude::{BASE64_STANDARD, Engine};

use super::screen::{Picture, paint_board};
use super::{Color, Paint, Painter, Place, Point, Shape, View};
use crate::kernel::Mark;

const WIDTH: f32 = 400.0;

pub(crate) fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// As a `data:` address, so that a page needs no other file.
pub(crate) fn address<G: View>(state: &G::State, marks: &[Mark], is_revealed: bool) -> String {
    let extent = G::grid(state, is_revealed).framed_extent();
    let height = (WIDTH * extent.y / extent.x).round();
    let mut svg = Svg(format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" viewBox="0 0 {WIDTH} {height}" stroke-linecap="round" stroke-linejoin="round" text-anchor="middle" font-family="system-ui,sans-serif" font-size="100" font-weight="600">"#
    ));
    let picture = Picture { width: WIDTH, marks, is_revealed, ..Picture::default() };
    paint_board::<G>(state, None, &picture, &mut svg, |_, _| {});
    format!("data:image/svg+xml;base64,{}", BASE64_STANDARD.encode(svg.0 + "</svg>"))
}

struct Svg(String);

fn css(color: Color) -> String {
    format!("#{:08x}", color.0)
}

/// An element's name and geometry.
fn element(shape: Shape) -> String {
    let xy = |point: &Point| format!("{:.3} {:.3}", point.x, point.y);
    let data: String = match shape {
        Shape::Rect { corner, size, radius } => {
            return format!(
                r#"rect x="{}" y="{}" width="{}" height="{}" rx="{radius}""#,
                corner.x, corner.y, size.x, size.y
            );
        }
        Shape::Ellipse { center, radii } => {
            return format!(
                r#"ellipse cx="{}" cy="{}" rx="{}" ry="{}""#,
                center.x, center.y, radii.x, radii.y
            );
        }
        Shape::Line(points) => (0..)
            .zip(points)
            .map(|(index, point)| format!("{}{}", if index == 0 { 'M' } else { 'L' }, xy(point)))
            .collect(),
        Shape::Segments(segments) => {
            segments.iter().map(|[from, to]| format!("M{}L{}", xy(from), xy(to))).collect()
        }
        Shape::Squares { centers, side } => centers
            .iter()
            .map(|center| format!("M{}m-{1}-{1}h{side}v{side}h-{side}z", xy(center), side / 2.0))
            .collect(),
        Shape::Path(data) => data.to_owned(),
    };
    format!(r#"path d="{data}""#)
}

impl Painter for Svg {
    fn fill(&mut self, shape: Shape, paint: Paint) {
        let fill = match paint {
            Paint::Solid(color) => css(color),
            Paint::Radial { center: Point { x, y }, radius, inner, outer } => {
                let (id, inner, outer) = (self.0.len(), css(inner), css(outer));
                let _ = write!(
                    self.0,
                    r#"<radialGradient id="g{id}" gradientUnits="userSpaceOnUse" cx="{x}" cy="{y}" r="{radius}"><stop stop-color="{inner}"/><stop offset="1" stop-color="{outer}"/></radialGradient>"#
                );
                format!("url(#g{id})")
            }
        };
        let _ = write!(self.0, r#"<{} fill="{fill}"/>"#, element(shape));
    }

    fn stroke(&mut self, shape: Shape, color: Color, width: f32) {
        let _ = write!(
            self.0,
            r#"<{} fill="none" stroke="{}" stroke-width="{width}"/>"#,
            element(shape),
            css(color)
        );
    }

    fn text(&mut self, text: &str, at: Point, size: f32, color: Color) {
        self.push(Place::sprite(at, size));
        let _ = write!(self.0, r#"<text y="36" fill="{}">{}</text>"#, css(color), escape(text));
        self.pop();
    }

    fn push(&mut self, Place { origin, scale, turns, opacity }: Place) {
        let _ = write!(
            self.0,
            r#"<g transform="translate({} {})rotate({})scale({} {})" opacity="{opacity}">"#,
            origin.x,
            origin.y,
            360.0 * turns,
            scale.x,
            scale.y
        );
    }

    fn pop(&mut self) {
        self.0 += "</g>";
    }
}
