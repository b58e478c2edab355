//! [`Painter`] on a 2D canvas. A call fails only on numbers that are not finite, and then leaves
//! one shape out, so results are ignored.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::f64::consts::TAU;

use web_sys::{CanvasRenderingContext2d, Path2d};

use crate::kernel::view::{Color, Paint, Painter, Place, Point, Shape};

/// Text is set at this size and then scaled, since browsers round tiny font sizes.
const FONT_SIZE: f64 = 100.0;

thread_local! {
    static PARSED_PATHS: RefCell<BTreeMap<&'static str, Option<Path2d>>> = RefCell::default();
}

/// The second is the least type in each place that is open, the innermost last.
pub(super) struct Canvas<'a>(&'a CanvasRenderingContext2d, Vec<f32>);

impl<'a> Canvas<'a> {
    pub(super) fn new(context: &'a CanvasRenderingContext2d) -> Self {
        context.set_line_cap("round");
        context.set_line_join("round");
        context.set_text_align("center");
        context.set_text_baseline("alphabetic");
        context.set_font(&format!("600 {FONT_SIZE}px system-ui, sans-serif"));
        Self(context, Vec::new())
    }

    /// In CSS pixels.
    pub(super) fn with_least_type(self, size: f32) -> Self {
        Self(self.0, vec![size])
    }
}

fn css(color: Color) -> String {
    format!("#{:08x}", color.0)
}

fn xy(point: Point) -> (f64, f64) {
    (point.x.into(), point.y.into())
}

fn trace(shape: Shape) -> Option<Path2d> {
    if let Shape::Path(data) = shape {
        let parse = || Path2d::new_with_path_string(data).ok();
        return PARSED_PATHS
            .with_borrow_mut(|paths| paths.entry(data).or_insert_with(parse).clone());
    }
    let path = Path2d::new().ok()?;
    match shape {
        Shape::Rect { corner, size, radius } => {
            let ((left, top), (right, bottom)) = (xy(corner), xy(corner + size));
            let corners =
                [(right, top), (right, bottom), (left, bottom), (left, top), (right, top)];
            path.move_to((left + right) / 2.0, top);
            for pair in corners.windows(2) {
                path.arc_to(pair[0].0, pair[0].1, pair[1].0, pair[1].1, radius.into()).ok()?;
            }
            path.close_path();
        }
        Shape::Ellipse { center, radii } => {
            let ((x, y), (across, down)) = (xy(center), xy(radii));
            path.ellipse(x, y, across, down, 0.0, 0.0, TAU).ok()?;
        }
        Shape::Line(points) => {
            points.iter().map(|&at| xy(at)).for_each(|(x, y)| path.line_to(x, y))
        }
        Shape::Segments(segments) => {
            for &[from, to] in segments {
                path.move_to(from.x.into(), from.y.into());
                path.line_to(to.x.into(), to.y.into());
            }
        }
        Shape::Squares { centers, side } => {
            let side = f64::from(side);
            for (x, y) in centers.iter().map(|&center| xy(center)) {
                path.rect(x - side / 2.0, y - side / 2.0, side, side);
            }
        }
        Shape::Path(_) => {}
    }
    Some(path)
}

impl Painter for Canvas<'_> {
    fn fill(&mut self, shape: Shape, paint: Paint) {
        let Some(path) = trace(shape) else { return };
        match paint {
            Paint::Solid(color) => self.0.set_fill_style_str(&css(color)),
            Paint::Radial { center, radius, inner, outer } => {
                let (x, y) = xy(center);
                let Ok(gradient) = self.0.create_radial_gradient(x, y, 0.0, x, y, radius.into())
                else {
                    return;
                };
                let _ = gradient.add_color_stop(0.0, &css(inner));
                let _ = gradient.add_color_stop(1.0, &css(outer));
                self.0.set_fill_style_canvas_gradient(&gradient);
            }
        }
        self.0.fill_with_path_2d(&path);
    }

    fn stroke(&mut self, shape: Shape, color: Color, width: f32) {
        let Some(path) = trace(shape) else { return };
        self.0.set_stroke_style_str(&css(color));
        self.0.set_line_width(width.into());
        self.0.stroke_with_path(&path);
    }

    fn text(&mut self, text: &str, at: Point, size: f32, color: Color) {
        let scale = size.max(self.least_type()) / FONT_SIZE as f32;
        self.push(Place::at(at).scaled(scale, scale));
        self.0.set_fill_style_str(&css(color));
        // Digits stand about 0.72 em tall, so this baseline centres them in any system font.
        let _ = self.0.fill_text(text, 0.0, 0.36 * FONT_SIZE);
        self.pop();
    }

    fn least_type(&self) -> f32 {
        self.1.last().copied().unwrap_or(0.0)
    }

    fn push(&mut self, place: Place) {
        self.1.push(self.least_type() / place.scale.y.abs().max(f32::EPSILON));
        let ((x, y), (wide, tall)) = (xy(place.origin), xy(place.scale));
        let angle = f64::from(place.turns) * TAU;
        let (sin, cos) = (js_sys::Math::sin(angle), js_sys::Math::cos(angle));
        self.0.save();
        let _ = self.0.transform(cos * wide, sin * wide, -sin * tall, cos * tall, x, y);
        if place.opacity < 1.0 {
            self.0.set_global_alpha(self.0.global_alpha() * f64::from(place.opacity));
        }
    }

    fn pop(&mut self) {
        self.1.pop();
        self.0.restore();
    }
}
